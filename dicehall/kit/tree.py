"""A kit game as the search, the solver and the learner see it: states, actions, dice, payoffs."""

import hashlib
import math
import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import combinations_with_replacement, product
from typing import Any, SupportsFloat

from pydantic_core import to_json, to_jsonable_python

from dicehall.engine.errors import BrokenGame
from dicehall.engine.kind import Kind
from dicehall.engine.options import Rules
from dicehall.engine.throws import AnyThrow
from dicehall.kit.extensions import Teams
from dicehall.kit.offers import Offer, TakeBack, action_of, without_take_backs
from dicehall.kit.parts import DISPLAY_ONLY, Action, Step
from dicehall.kit.position import KitPosition

# An instance of an author's class.
State = Any
Faces = tuple[int, ...]
# The sides of each die.
Sides = tuple[int, ...]

# Each item of a merit that is a tuple counts for this much of the one before.
_TIE_BREAK = 0.01
# It stands for an infinite merit.
_HUGE = 1e12


class Luck:
    """Seeded numbers for imagined games, the same in every version of Python."""

    def __init__(self, seed: int) -> None:
        self._state = int.from_bytes(hashlib.sha256(b"%d" % seed).digest()[:8])

    def below(self, bound: int) -> int:
        # Knuth's 64-bit linear congruential generator, whose high bits are the good ones.
        self._state = (self._state * 6364136223846793005 + 1442695040888963407) % 2**64
        return self._state * bound >> 64

    def faces(self, dice: Sides) -> Faces:
        return tuple([self.below(sides) + 1 for sides in dice])


class Tree:
    """Steps through a game of turns, with no events and none of the engine's checks.

    A Step is an action like any other, whose mover has no choice.
    """

    def __init__(self, position: type[KitPosition]) -> None:
        self._position = position
        game = position.game
        self.display_only = frozenset(
            name for name, field in game.model_fields.items() if DISPLAY_ONLY in field.metadata
        )
        self._left_out = {"options", *self.display_only}
        self._serializer = game.__pydantic_serializer__
        self._has_teams = issubclass(game, Teams)
        self._needs_sorting = _has_sets_or_dicts(game)

    @staticmethod
    def of(kind: Kind, seat: int = 1) -> "Tree":
        """Return a kit game's tree. Where several seats are awaited, `seat` moves first."""
        assert issubclass(kind.position, KitPosition)
        return _SimultaneousTree(kind.position, seat) if kind.simultaneous else Tree(kind.position)

    def first(self, rules: Rules, order: Sequence[int]) -> State:
        return self._position.start(rules, order).state

    def mover(self, state: State) -> int:
        seat: int = state.seat
        return seat

    def offers(self, state: State) -> list[Action | Offer]:
        """Return the ways on. No bot takes a move back."""
        offers = list(self._ask(state, "actions"))
        if self._position.has_take_backs:
            offers = without_take_backs(offers)
        if not offers:
            raise BrokenGame("actions lists no way on, but the game is not over")
        return offers

    def take_backs(self, state: State) -> list[Action]:
        """Return what a person may do besides, which a table of values must cover."""
        offers = self._ask(state, "actions") if self._position.has_take_backs else ()
        return [it for offer in offers for it in spread(offer) if isinstance(it, TakeBack)]

    def actions(self, state: State, most_in_range: float = math.inf) -> list[Action]:
        """Return the actions that go on. A range with over `most_in_range` gives an even spread."""
        return [each for offer in self.offers(state) for each in spread(offer, most_in_range)]

    def dice(self, state: State, action: Action) -> Sides:
        if not (asked := self._ask(state, "throw", action)):
            return ()
        if isinstance(asked, AnyThrow):
            return asked.each
        return tuple(sides for part in asked for sides in part.each)

    def after(self, state: State, action: Action, faces: Faces = ()) -> State:
        return self._ask(state, "play", action, faces)[0]

    def _ask(self, state: State, rule: str, *arguments: object) -> Any:
        return getattr(state, rule)(*arguments)

    def random_action(self, state: State, luck: Luck, avoided: Collection[str] = ()) -> Action:
        """Choose a type first, or one with many arguments would crowd out the rest."""
        offers = self.offers(state)
        chosen = offers[0]
        if len(offers) > 1:
            by_type: dict[str, list[Action | Offer]] = {}
            for offer in offers:
                by_type.setdefault(action_of(offer).type, []).append(offer)
            groups = [group for name, group in by_type.items() if name not in avoided] or [offers]
            group = groups[luck.below(len(groups))]
            chosen = group[luck.below(len(group))]
        if isinstance(chosen, Offer) and chosen.ranges:
            ranges = chosen.ranges.items()
            numbers = {name: low + luck.below(high - low + 1) for name, (low, high) in ranges}
            return chosen.action.changed(**numbers)
        return action_of(chosen)

    def are_allies(self, state: State, seat: int, other: int) -> bool:
        return seat == other or (self._has_teams and state.team_of(seat) == state.team_of(other))

    def plays_for_points(self, state: State) -> bool:
        """Say whether the game has a score but no winner, as one played alone has."""
        return len(state.order) == 1 and not self._has_teams

    def payoff(self, state: State, seat: int) -> float:
        """Return what a finished game is worth: the points, or 1, 0 or a half for a tie."""
        if self.plays_for_points(state):
            return float(state.score)
        if winners := self._position(state).winner_seats:
            return float(seat in winners)
        has_rivals = not all(self.are_allies(state, seat, other) for other in state.order)
        return 0.5 if has_rivals and seat not in state.out else 0.0

    def lead(self, state: State, seat: int) -> float:
        """Return the merit of that seat's side, less that of the best other side still in."""
        totals: dict[int, float] = {}
        own = state.team_of(seat) if self._has_teams else seat
        for each in state.order:
            side = state.team_of(each) if self._has_teams else each
            if side == own or each not in state.out:
                totals[side] = totals.get(side, 0.0) + _as_number(state.merit(each))
        return totals.pop(own) - max(totals.values(), default=0.0)

    def fields(self, state: State) -> dict[str, Any]:
        """Return what matters to the rules, as JSON's types. Equal states give equal data."""
        mode = "python" if self._needs_sorting else "json"
        dumped = self._serializer.to_python(state, mode=mode, exclude=self._left_out)
        fields: dict[str, Any] = _sorted(dumped) if self._needs_sorting else dumped
        return fields

    def key(self, state: State) -> int:
        """Return 64 bits that tell a table's positions apart, the same in every process."""
        if self._needs_sorting:
            text = to_json(self.fields(state))
        else:
            text = self._serializer.to_json(state, exclude=self._left_out)
        return int.from_bytes(hashlib.blake2b(text, digest_size=8).digest())

    def only_passes(self, state: State, after: State) -> bool:
        """Say whether nothing has changed but whose turn it is."""
        later = vars(after)
        for name, value in vars(state).items():
            if name != "seat" and name not in self._left_out and value != later[name]:
                return False
        return True


class _SimultaneousTree(Tree):
    """Awaited seats move one after another, `seat` first. Nobody calls out of turn."""

    def __init__(self, position: type[KitPosition], seat: int) -> None:
        super().__init__(position)
        self._seat = seat

    def mover(self, state: State) -> int:
        position = self._position(state)
        if step := position.next_step():
            return step[0]
        return self._seat if self._seat in position.to_move else position.to_move[0]

    def _ask(self, state: State, rule: str, *arguments: object) -> Any:
        return getattr(state, rule)(self.mover(state), *arguments)


def is_step(offers: Sequence[Action | Offer]) -> bool:
    return isinstance(action_of(offers[0]), Step)


def spread(offer: Action | Offer, most: float = math.inf) -> Iterator[Action]:
    """Yield the actions that an offer stands for: all, or about `most` that include its ends."""
    if not (isinstance(offer, Offer) and offer.ranges):
        yield action_of(offer)
        return
    for_each = max(most ** (1 / len(offer.ranges)), 2)
    numbers: list[Sequence[int]] = []
    for low, high in offer.ranges.values():
        gaps = int(min(for_each - 1, high - low))
        numbers.append([low + (high - low) * n // max(gaps, 1) for n in range(gaps + 1)])
    for chosen in product(*numbers):
        yield offer.action.changed(**dict(zip(offer.ranges, chosen, strict=True)))


def count_outcomes(dice: Sides, *, in_order: bool = True) -> int:
    if in_order or len(set(dice)) != 1:
        return math.prod(dice)
    return math.comb(dice[0] + len(dice) - 1, len(dice))


def outcomes(dice: Sides, *, in_order: bool = True) -> Iterator[tuple[Faces, float]]:
    """Yield each way that the dice can fall, and its chance. Like dice may be taken as sorted."""
    ways = math.prod(dice)
    if in_order or len(set(dice)) != 1:
        for faces in product(*(range(1, sides + 1) for sides in dice)):
            yield faces, 1 / ways
        return
    for faces in combinations_with_replacement(range(1, dice[0] + 1), len(dice)):
        yield faces, _orderings(faces) / ways


def _orderings(faces: Faces) -> int:
    return math.factorial(len(faces)) // math.prod(map(math.factorial, Counter(faces).values()))


def _as_number(merit: object) -> float:
    if isinstance(merit, (int, float)):
        return merit if abs(merit) < _HUGE else _HUGE if merit > 0 else -_HUGE
    if isinstance(merit, (tuple, list)):
        total = 0.0
        for part in reversed(merit):
            total = _as_number(part) + total * _TIE_BREAK
        return total
    return float(merit) if isinstance(merit, SupportsFloat) else 0.0


@cache
def _has_sets_or_dicts(game: Any) -> bool:
    schema = repr(game.__pydantic_core_schema__)
    return bool(re.search(r"'type': '(set|frozenset|dict|any)'", schema))


def _sorted(value: Any) -> Any:
    kind = type(value)
    if kind is int or kind is str or kind is bool or value is None:
        return value
    if isinstance(value, (tuple, list)):
        return [each if type(each) is int else _sorted(each) for each in value]
    if isinstance(value, dict):
        named = {str(_sorted(name)): _sorted(each) for name, each in value.items()}
        return dict(sorted(named.items()))
    if isinstance(value, set | frozenset):
        return sorted(map(_sorted, value), key=repr)
    return to_jsonable_python(value)
