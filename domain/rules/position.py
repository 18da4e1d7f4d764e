"""What a kind of game provides, so that play, storage and replay need not know which it is."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, ClassVar, Literal, NamedTuple, Self

from domain.rules.errors import GameNotActive, IllegalAction, NotYourTurn, WrongGameKind

ActionType = Literal["roll", "turn", "stand", "resign"]
SeatState = Literal["playing", "finished", "out", "resigned"]


class Action(NamedTuple):
    type: ActionType
    die: int | None = None

    def described(self) -> dict[str, Any]:
        return {"type": self.type} if self.die is None else {"type": self.type, "die": self.die}


TURN = Action("turn")
STAND = Action("stand")
RESIGN = Action("resign")


class Throw(NamedTuple):
    """The dice that an action needs."""

    dice: int
    sides: int


NO_THROW = Throw(0, 0)


class Effect(NamedTuple):
    """Something that happened. Once logged, it is an event."""

    type: str
    data: dict[str, Any]


class Standing(NamedTuple):
    score: int
    rank: int | None
    state: SeatState


class Position(ABC):
    """One immutable moment of a game. Chance is an input: faces are passed to `apply`.

    A subclass is a frozen dataclass with a `rules` field. Its other fields are what is stored.
    """

    __slots__ = ()

    action_types: ClassVar[frozenset[ActionType]]

    @classmethod
    @abstractmethod
    def start(cls, rules: Any, order: Sequence[int]) -> Self: ...

    @property
    @abstractmethod
    def turn_order(self) -> tuple[int, ...]: ...

    @property
    @abstractmethod
    def current_seat(self) -> int | None:
        """Who is to act; None once the game is over."""

    @property
    @abstractmethod
    def winner_seat(self) -> int | None: ...

    @abstractmethod
    def actions(self) -> list[Action]:
        """What to offer the current seat. Bots and timeouts take the first."""

    @abstractmethod
    def throw(self, action: Action) -> Throw:
        """The dice that the current seat's `action` needs; a Refusal if it is not allowed."""

    @abstractmethod
    def apply(self, seat: int, action: Action, faces: Sequence[int]) -> tuple[Self, list[Effect]]:
        """The position after a checked move, and its effects, the move's own first."""

    @abstractmethod
    def standings(self) -> list[Standing]:
        """One for each seat, in seat order."""

    def details(self) -> dict[str, Any]:
        """What only this kind shows of a game."""
        return {}

    def seat_details(self, seat: int) -> dict[str, Any]:
        """What only this kind shows of a seat."""
        return {}

    def ending(self) -> dict[str, Any]:
        """What only this kind says when the game is over."""
        return {}

    @classmethod
    def check_kind(cls, action: Action) -> None:
        if action.type not in cls.action_types:
            raise WrongGameKind

    def check(self, seat: int, action: Action) -> Throw:
        """Refuse a move that `seat` may not make; otherwise say which dice it needs."""
        self.check_kind(action)
        if self.current_seat is None:
            raise GameNotActive
        if action.die is not None and action.type != "roll":
            raise IllegalAction("Only a roll names a die.")
        if action == RESIGN:
            if self.standings()[seat - 1].state != "playing":
                raise IllegalAction("Only a seat that is still playing can resign.")
            return NO_THROW
        if seat != self.current_seat:
            raise NotYourTurn
        return self.throw(action)

    def ranked_seats(self) -> list[tuple[int, Standing]]:
        """Seat numbers with their standings, by rank and then by seat."""
        return sorted(enumerate(self.standings(), 1), key=lambda pair: pair[1].rank or 0)
