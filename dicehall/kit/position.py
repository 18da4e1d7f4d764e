"""A kit game's state, as the Position that the engine plays."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from pydantic import ValidationError
from pydantic_core import from_json

from dicehall.engine.errors import BrokenGame, IllegalAction, InvalidRequest, WrongGameKind
from dicehall.engine.event_models import Names, Resigned
from dicehall.engine.options import Rules
from dicehall.engine.position import RESIGN, AnyAction, Effect, Position, Standing
from dicehall.engine.throws import NO_THROW, AnyThrow, MixedThrow
from dicehall.kit.chance import chance_for_bot
from dicehall.kit.display import Block
from dicehall.kit.extensions import Teams
from dicehall.kit.game import BaseGame, state_from
from dicehall.kit.offers import Offer, TakeBack, action_of
from dicehall.kit.parts import Action, Event, Step

_HIGHEST_SCORE = 10**8
_ACTIONS = "actions must return a list of actions, such as [Roll()]"
_PLAY = "play must return the next state and a list of events"
_DISPLAY = "display must yield only Text, Dice, Grid, Board and Seat"
_NOBODY = (
    "to_move names no seat, but there is no Step and the game is not over; "
    "end a wait with a Step, not in play, as the last awaited seat may resign"
)
_THROW = "throw must return a Throw, a Draw, a list of those, or None"


def all_of(expected: Any, returned: Iterable[Any], complaint: str) -> list[Any]:
    items = list(returned) if isinstance(returned, Iterable) else [None]
    if not all(issubclass(each, expected) for each in set(map(type, items))):
        raise BrokenGame(complaint)
    return items


def type_of(game: type[BaseGame], event: type[Event]) -> str:
    """Prefixed, so that a type of event has one shape whichever games are loaded."""
    return f"{game.kind}.{event.type}"


@dataclass(frozen=True)
class KitPosition(Position[Any]):
    """Each game has a subclass, which sets the class variables."""

    game: ClassVar[type[BaseGame]]
    choices: ClassVar[Mapping[str, type[Action]]]
    has_steps: ClassVar[bool]
    has_take_backs: ClassVar[bool]
    events: ClassVar[frozenset[type[Event]]]
    # In a game with secrets, by their types.
    without_seen_by: ClassVar[Mapping[str, type[Event]]]

    state: BaseGame

    @classmethod
    def start(cls, rules: Any, order: Sequence[int]) -> Self:
        blank = cls.game(options=rules, order=order, seat=order[0], scores=[0] * len(order))
        return cls(state_from("begin_turn", state_from("start", blank.start()).begin_turn()))

    @property
    def turn_order(self) -> tuple[int, ...]:
        return self.state.order

    @property
    def to_move(self) -> tuple[int, ...]:
        return () if self.state.over else (self.state.seat,)

    @property
    def is_over(self) -> bool:
        return self.state.over

    @property
    def winner_seats(self) -> tuple[int, ...]:
        state = self.state
        if not state.over:
            return ()
        if isinstance(state, Teams):
            winners = set(state.winners())
            return tuple(s for s in state.seats if s in winners and s not in state.resigned)
        first = tuple(seat for seat, standing in self.ranked_seats() if standing.rank == 1)
        return first if len(state.order) > 1 and len(first) == 1 else ()

    def team_of(self, seat: int) -> int:
        return self.state.team_of(seat) if isinstance(self.state, Teams) else seat

    def _ask(self, state: Any, rule: str, seat: int, *arguments: Any) -> Any:
        """Call one of the game's rules, for the seat that acts."""
        return getattr(state, rule)(*arguments)

    def _has_a_say(self, seat: int) -> bool:
        return seat in self.to_move

    def offers(self, seat: int) -> list[Action | Offer]:
        if not self._has_a_say(seat):
            return []
        return all_of((Action, Offer), self._ask(self.state, "actions", seat), _ACTIONS)

    def actions(self, seat: int) -> list[Action]:
        return [action_of(each) for each in self.offers(seat)]

    def offered(self, seat: int | None) -> dict[str, Any]:
        offered = self.offers(seat) if seat else []
        if self.has_take_backs:
            offered = [
                Offer(it, emphasis="minor") if isinstance(it, TakeBack) else it for it in offered
            ]
        offers = [(place, each) for place, each in enumerate(offered) if isinstance(each, Offer)]
        return {
            "actions": [action_of(each).described() for each in offered],
            "ranges": [
                {"action": place, "field": name, "min": low, "max": high}
                for place, offer in offers
                for name, (low, high) in offer.ranges.items()
            ],
            "controls": [
                {"action": place, "label": it.label, "emphasis": it.emphasis, "tumbles": it.tumbles}
                for place, it in offers
                if (it.label, it.emphasis, it.tumbles) != (None, None, None)
            ],
        }

    def is_provisional(self, seat: int, action: Action) -> bool:
        return self.has_take_backs and any(
            isinstance(each, TakeBack) for each in (action, *self.actions(seat))
        )

    def next_step(self) -> tuple[int, Action] | None:
        seat = self.state.seat
        actions = self.actions(seat) if self.has_steps else []
        if any(isinstance(action, Step) for action in actions):
            if len(actions) > 1:
                raise BrokenGame("a Step must be the only item of actions")
            return seat, actions[0]
        if not (self.state.over or self.to_move):
            raise BrokenGame(_NOBODY)
        return None

    def throw(self, seat: int, action: Action) -> AnyThrow:
        for each in self.offers(seat):
            if each.allows(action) if isinstance(each, Offer) else each == action:
                return self._dice_for(seat, action)
        raise IllegalAction

    def _dice_for(self, seat: int, action: Action) -> AnyThrow:
        asked = self._ask(self.state, "throw", seat, action) or NO_THROW
        if isinstance(asked, AnyThrow):
            return asked
        return MixedThrow([n for part in all_of(AnyThrow, asked, _THROW) for n in part.each])

    def apply(self, seat: int, action: Any, faces: Sequence[int]) -> tuple[Self, list[Effect]]:
        if action == RESIGN:
            after = self.state.changed(resigned=(*self.state.resigned, seat)).resign(seat)
            return self._playable(state_from("resign", after)), [Resigned(seat=seat).effect()]
        played = self._ask(self.state, "play", seat, action, tuple(faces))
        if not (isinstance(played, tuple) and len(played) == 2 and isinstance(played[0], BaseGame)):
            raise BrokenGame(_PLAY)
        after, events = played[0], all_of(Event, played[1], _PLAY)
        if not events or events[0].seat != seat:
            raise BrokenGame("the first event that play returns must be about the seat that moved")
        own, *others = map(self._effect, events)
        thrown = {
            "arguments": action.model_dump(mode="json"),
            "sides": self._dice_for(seat, action).sides,
            "faces": list(faces),
        }
        return self._playable(after), [Effect(own.type, own.data | thrown), *others]

    def _effect(self, event: Event) -> Effect:
        if type(event) not in self.events:
            raise BrokenGame(
                f"{type(event).__name__} must be defined or imported in the game's file"
            )
        if event.seat not in self.turn_order:
            raise BrokenGame(f"{type(event).__name__} is about seat {event.seat}, which is none")
        return Effect(type_of(self.game, type(event)), event.model_dump(mode="json"))

    def _playable(self, state: BaseGame) -> Self:
        """Refused now, these would otherwise be stored, and leave the game stuck."""
        if not state.over and (state.seat not in state.order or state.seat in state.out):
            raise BrokenGame(f"the turn went to seat {state.seat}, which is not in the game")
        if len(state.scores) != len(state.order) or max(map(abs, state.scores)) > _HIGHEST_SCORE:
            raise BrokenGame(f"each seat must have one score, within {_HIGHEST_SCORE:,} of 0")
        return type(self)(state)

    def standings(self) -> list[Standing]:
        state = self.state
        merits = {seat: state.merit(seat) for seat in state.seats if seat not in state.out}
        if state.over and isinstance(state, Teams):
            winners = self.winner_seats
            merits = {seat: seat in winners for seat in (*merits, *winners)}
        standings = []
        for seat, score in enumerate(state.scores, 1):
            if seat in merits:
                rank = 1 + sum(merit > merits[seat] for merit in merits.values())
                standings.append(Standing(score, rank, "finished" if state.over else "playing"))
            else:
                rank = len(state.order) - state.out.index(seat)
                standings.append(
                    Standing(score, rank, "resigned" if seat in state.resigned else "out")
                )
        return standings

    def bot_action(self, seat: int, key: bytes = b"") -> Any:
        return self._ask(self.state.seen_by(seat), "bot", seat, *chance_for_bot(self.game, key))

    def timeout_action(self, seat: int) -> Any:
        return self._ask(self.state.seen_by(seat), "timeout", seat)

    def seen_by(self, seat: int | None) -> Self:
        seen = self.state if self.state.over else self.state.seen_by(seat)
        return self if seen is self.state else type(self)(state_from("seen_by", seen))

    def check_new(self, effects: Sequence[Effect]) -> None:
        out = self.state.out
        if len(set(out) & set(self.turn_order)) < len(out):
            raise BrokenGame(f"`out` is {list(out)}, but it may hold only seats, and each once")
        for effect in effects if effects[0].data.get("faces") else ():
            if event := self.without_seen_by.get(effect.type):
                raise BrokenGame(
                    f"{event.__name__} follows a throw in a game with secrets, so it must define "
                    "seen_by; if all may see it, add `def seen_by(self, seat): return self`"
                )

    def shown(self, seat: int | None, name_of: Names) -> dict[str, Any]:
        view = self.state.view(seat)
        display = all_of(Block, self.state.display(seat, name_of), _DISPLAY)
        return {
            "view": view.model_dump(mode="json")
            if view
            else self.state.model_dump(mode="json", exclude=set(BaseGame.model_fields)),
            "display": [block.model_dump() for block in display],
        }

    def ending(self) -> dict[str, Any]:
        ending: dict[str, Any] = (
            {"score": self.state.scores[0]} if len(self.turn_order) == 1 else {}
        )
        return (
            ending | {"winner_seats": self.winner_seats}
            if isinstance(self.state, Teams)
            else ending
        )

    def stored(self) -> str:
        return self.state.model_dump_json(exclude={"options"})

    @classmethod
    def restored(cls, rules: Rules, stored: str) -> Self:
        return cls(cls.game.model_validate({**from_json(stored), "options": rules}))

    @classmethod
    def read_action(cls, described: Mapping[str, Any]) -> AnyAction:
        arguments = dict(described)
        choice = cls.choices.get(arguments.pop("type"))
        if choice is None:
            return super().read_action(described)
        try:
            return choice.model_validate(arguments)
        except ValidationError as error:
            first = error.errors()[0]
            field = ".".join(map(str, ("action", *first["loc"])))[:80]
            raise InvalidRequest((field, first["msg"].removeprefix("Value error, "))) from None

    @classmethod
    def check_kind(cls, action: AnyAction) -> None:
        # A classic game's route can name a type that this game also has, and mean another thing.
        if action != RESIGN and type(action) is not cls.choices.get(action.type):
            raise WrongGameKind
