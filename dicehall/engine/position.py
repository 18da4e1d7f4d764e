"""What a kind of game provides, so that play, storage and replay need not know which it is."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from typing import Any, ClassVar, Generic, Literal, NamedTuple, Protocol, Self

from pydantic import TypeAdapter
from pydantic_core import from_json
from typing_extensions import TypeVar

from dicehall.engine.errors import (
    GameNotActive,
    IllegalAction,
    InvalidRequest,
    NotYourTurn,
    Refusal,
    WrongGameKind,
)
from dicehall.engine.options import Rules
from dicehall.engine.throws import NO_THROW, AnyThrow

ActionType = Literal["roll", "turn", "stand", "resign"]
SeatState = Literal["playing", "finished", "out", "resigned"]


class AnyAction(Protocol):
    @property
    def type(self) -> str: ...

    def described(self) -> dict[str, Any]:
        """As clients see and send it."""


A = TypeVar("A", bound=AnyAction, default=Any)


class Action(NamedTuple):
    """An action of the classic games, or a resignation from any."""

    type: ActionType
    die: int | None = None

    def described(self) -> dict[str, Any]:
        return {"type": self.type} if self.die is None else {"type": self.type, "die": self.die}


TURN = Action("turn")
STAND = Action("stand")
RESIGN = Action("resign")


class Effect(NamedTuple):
    """An EventModel as it is logged."""

    type: str
    data: dict[str, Any]


class Standing(NamedTuple):
    score: int
    rank: int | None
    state: SeatState


class Position(ABC, Generic[A]):
    """One immutable moment of a game. Chance is an input: faces are passed to `apply`.

    A subclass is a frozen dataclass with a `rules` field. Its other fields are what is stored.
    """

    __slots__ = ()

    action_types: ClassVar[frozenset[str]]

    @classmethod
    @abstractmethod
    def start(cls, rules: Any, order: Sequence[int]) -> Self: ...

    @property
    @abstractmethod
    def turn_order(self) -> tuple[int, ...]: ...

    @property
    @abstractmethod
    def to_move(self) -> tuple[int, ...]:
        """The seats that the game waits for."""

    @property
    def is_over(self) -> bool:
        return not self.to_move

    @property
    @abstractmethod
    def winner_seats(self) -> tuple[int, ...]: ...

    @property
    def winner_seat(self) -> int | None:
        winners = self.winner_seats
        return winners[0] if len(winners) == 1 else None

    def team_of(self, seat: int) -> int:
        """Where there are no teams, each seat is its own."""
        return seat

    def may_act(self, seat: int) -> bool:
        """Whether that seat is awaited, or can call out of turn."""
        return seat in self.to_move

    def is_provisional(self, seat: int, action: A) -> bool:
        """Whether the move that has led here took another back, or can itself be taken back."""
        return False

    def next_step(self) -> tuple[int, A] | None:
        """A move that the rules make before any seat may, and the seat that it is logged for."""
        return None

    @abstractmethod
    def actions(self, seat: int) -> list[A]:
        """What to offer that seat. One for a range of numbers stands once."""

    def offered(self, seat: int | None) -> dict[str, Any]:
        """The fields of a Game that say what that seat may do."""
        return {"actions": [action.described() for action in self.actions(seat)] if seat else []}

    @abstractmethod
    def throw(self, seat: int, action: A) -> AnyThrow:
        """The dice that `action` needs, for a seat that may act; a Refusal if it is not allowed."""

    @abstractmethod
    def apply(self, seat: int, action: A, faces: Sequence[int]) -> tuple[Self, list[Effect]]:
        """The position after a checked move, and its effects, the move's own first."""

    @abstractmethod
    def standings(self) -> list[Standing]:
        """One for each seat, in seat order."""

    def bot_action(self, seat: int, key: bytes = b"") -> A | None:
        """None declines a call out of turn."""
        return self.actions(seat)[0]

    def timeout_action(self, seat: int) -> A | None:
        return self.bot_action(seat)

    def seen_by(self, seat: int | None) -> Self:
        """Without what that seat, or a spectator, must not know. Only this is shown."""
        return self

    def check_new(self, effects: Sequence[Effect]) -> None:
        """Raise BrokenGame if the move that has just led here would leak a secret, or misrank."""

    def shown(self, seat: int | None, name_of: Callable[[int], str]) -> dict[str, Any]:
        """The fields that this kind adds to a Game, for one viewer."""
        return self.details()

    def details(self) -> dict[str, Any]:
        """What only this kind shows of a game."""
        return {}

    def seat_details(self, seat: int) -> dict[str, Any]:
        """What only this kind shows of a seat."""
        return {}

    def ending(self) -> dict[str, Any]:
        """What only this kind says when the game is over."""
        return {}

    def stored(self) -> str:
        return _codec(type(self)).dump_json(self, exclude={"rules"}).decode()

    @classmethod
    def restored(cls, rules: Rules, stored: str) -> Self:
        position: Self = _codec(cls).validate_python({**from_json(stored), "rules": rules})
        return position

    @classmethod
    def read_action(cls, described: Mapping[str, Any]) -> AnyAction:
        """The action that a client or a record describes, legal or not."""
        action = Action(described["type"], described.get("die"))
        cls.check_kind(action)
        known = {"type", "die"} if action.type == "roll" else {"type"}
        if unknown := sorted(described.keys() - known):
            raise InvalidRequest((f"action.{unknown[0][:40]}", "is not a field of this action"))
        if action.type == "roll" and type(action.die) is not int:
            raise InvalidRequest(("action.die", "must be the number of a die"))
        return action

    @classmethod
    def check_kind(cls, action: AnyAction) -> None:
        if action.type not in cls.action_types:
            raise WrongGameKind

    def check(self, seat: int, action: A) -> AnyThrow:
        """Refuse a move that `seat` may not make; otherwise say which dice it needs."""
        self.check_kind(action)
        if self.is_over:
            raise GameNotActive
        if isinstance(action, Action) and action.die is not None and action.type != "roll":
            raise IllegalAction("Only a roll names a die.")
        if action == RESIGN:
            if self.standings()[seat - 1].state != "playing":
                raise IllegalAction("Only a seat that is still playing can resign.")
            return NO_THROW
        if not self.may_act(seat):
            raise NotYourTurn
        return self.throw(seat, action)

    def allows(self, seat: int, action: A) -> bool:
        try:
            self.check(seat, action)
        except Refusal:
            return False
        return True

    def ranked_seats(self) -> list[tuple[int, Standing]]:
        """Seat numbers with their standings, by rank and then by seat."""
        return sorted(enumerate(self.standings(), 1), key=lambda pair: pair[1].rank or 0)


@cache
def _codec(position_type: type) -> TypeAdapter[Any]:
    return TypeAdapter(position_type)
