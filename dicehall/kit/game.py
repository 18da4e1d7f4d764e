"""The class that is a whole game: its description, its state and its rules."""

import zlib
from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar, NamedTuple, Self, TypeVar

from pydantic import ConfigDict

from dicehall.engine.errors import BrokenGame
from dicehall.engine.event_models import Names
from dicehall.engine.kind import Board
from dicehall.engine.options import Table
from dicehall.engine.throws import Throws
from dicehall.kit.chance import chance_for_bot
from dicehall.kit.display import Block
from dicehall.kit.offers import Offer, action_of, without_take_backs
from dicehall.kit.parts import Action, Event, Model, Options

State = TypeVar("State")


class Achievement(NamedTuple):
    """An award that a game lists in its `achievements`.

    `earned_by` is given the last state of a ranked game, and a seat.

    Example:
        Achievement("ton", "Ton", "Score 100.", 25, lambda last, seat: last.scores[seat - 1] >= 100)
    """

    id: str
    name: str
    description: str
    xp: int
    earned_by: Callable[[Any, int], bool]


class BaseGame(Model):
    """What every game has, however many seats may act in it."""

    model_config = ConfigDict(validate_default=True)

    # By default these two follow from the class's name: `shut_the_box` and "Shut the box".
    kind: ClassVar[str]
    name: ClassVar[str]
    min_players: ClassVar[int] = 2
    max_players: ClassVar[int] = 8
    board: ClassVar[Board] = "wins"
    # Raise it to stop stored games from playing on, even if the new rules give their events.
    version: ClassVar[int] = 1
    achievements: ClassVar[Sequence[Achievement]] = ()

    options: Options
    order: tuple[int, ...]
    seat: int
    scores: tuple[int, ...]
    # In the order that they left, whether by the rules or by resigning.
    out: tuple[int, ...] = ()
    resigned: tuple[int, ...] = ()
    over: bool = False

    # The rules.

    def start(self) -> Self:
        """Fill in what depends on the options or the number of seats."""
        return self

    def begin_turn(self) -> Self:
        """Runs whenever the turn comes to `self.seat`, also after a resignation."""
        return self

    def resign(self, seat: int) -> Self:
        """Any seat that is still in may resign at any time. Alone, that scores 0."""
        return (self.add_score(-self.score) if len(self.order) == 1 else self).eliminate(seat)

    def merit(self, seat: int) -> Any:
        """Seats that are still in rank by this, highest first, and above those that are out."""
        return self.scores[seat - 1]

    @classmethod
    def is_ranked(cls, options: Any, table: Table) -> bool:
        if table.bots or options != type(options)():
            return False
        if table.players == 1:
            return cls.board == "best_score"
        return table.seating == "online" and 15 <= (table.turn_seconds or 0) <= 300

    # What is shown. These, and `actions`, are given only what `seen_by` leaves.

    def seen_by(self, seat: int | None) -> Self:
        """A copy without what that seat, or a spectator (None), must not know before the end."""
        return self

    def view(self, seat: int | None) -> Model | None:
        """The Game's `view`; annotate the Model returned. By default, the fields that you added."""
        return None

    def display(self, seat: int | None, name_of: Names) -> Iterable[Block]:
        return ()

    def odds(self) -> Model | None:
        """Annotate the Model returned. It runs in a worker process, with a time limit."""
        return None

    # Steps to build the next state from.

    @property
    def seats(self) -> range:
        return range(1, len(self.order) + 1)

    @property
    def score(self) -> int:
        """The current seat's."""
        return self.scores[self.seat - 1]

    def add_score(self, points: int, seat: int | None = None) -> Self:
        scores = list(self.scores)
        scores[(seat or self.seat) - 1] += points
        return self.changed(scores=scores)

    def end_turn(self, to: int | None = None) -> Self:
        """Pass the turn to the next seat, or `to` that one. A seat that is out is skipped."""
        if to is not None and to not in self.order:
            raise BrokenGame(f"end_turn cannot pass to seat {to!r}, which is none")
        index = self.order.index(self.seat) + 1 if to is None else self.order.index(to)
        in_turn = self.order[index:] + self.order[:index]
        passed = self.changed(seat=next(s for s in in_turn if s not in self.out))
        return state_from("begin_turn", passed.begin_turn())

    def end_game(self) -> Self:
        return self.changed(over=True)

    def eliminate(self, seat: int) -> Self:
        """Put `seat` out. The game ends once it has no two seats left."""
        rest = self.changed(out=(*self.out, seat))
        if len(self.order) - len(rest.out) < 2:
            return rest.end_game()
        return rest.end_turn() if seat == self.seat else rest


class Game(BaseGame):
    """A game of turns. An instance is one immutable moment, and a subclass adds fields and rules.

    Each field needs a default. The first paragraph of the subclass's docstring describes the game,
    and the rest says how to play. It needs `actions` and `play`; all else has a default. No method
    may use chance, the time or any I/O.

    Example:
        class Count(Game):
            def actions(self):
                return [Hold()]

            def play(self, action, faces):
                after = self.add_score(1)
                after = after.end_game() if after.score == 3 else after.end_turn()
                return after, [Banked(seat=self.seat, points=1)]
    """

    def actions(self) -> Iterable[Action | Offer]:
        """Every legal action of the current seat."""
        raise NotImplementedError

    def throw(self, action: Any) -> Throws | None:
        """The dice that `action` needs."""
        return None

    def play(self, action: Any, faces: tuple[int, ...]) -> tuple[Self, Sequence[Event]]:
        """The next state and its events, the first of which is about the seat that moved."""
        raise NotImplementedError

    def bot(self) -> Action:
        """A bot's move. By default the one that does best in imagined turns, by `merit`."""
        return default_bot(self, self.seat)

    def timeout(self) -> Action:
        """The move made for a player who runs out of time."""
        return self.bot(*chance_in_timeout(self))


def default_bot(state: BaseGame, seat: int) -> Action:
    # The search plays games, so its module needs this one.
    from dicehall.kit.search import default_action

    return default_action(state, seat)


def arbitrary(state: BaseGame, offered: Iterable[Action | Offer]) -> Action:
    choices = without_take_backs(offered)
    return action_of(choices[zlib.crc32(state.model_dump_json().encode()) % len(choices)])


def chance_in_timeout(state: BaseGame) -> list[Callable[[], float]]:
    """Return `chance_for_bot` for a bot that stands in for a player, from what that player sees."""
    return chance_for_bot(type(state), state.model_dump_json().encode())


def state_from(method: str, returned: State) -> State:
    if not isinstance(returned, BaseGame):
        raise BrokenGame(f"{method} must return a state, not {type(returned).__name__}")
    return returned
