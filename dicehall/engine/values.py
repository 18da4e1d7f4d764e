"""A position's values: what each seat can expect if everyone plays best from there."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, Generic, Literal, NamedTuple

from typing_extensions import TypeVar

from dicehall.engine.position import AnyAction, Position

# A seat's own final score, or its chance to win.
Unit = Literal["points", "chance"]

# In the steps that each solver estimates its work in; about a third of a second.
WORK_LIMIT = 8_000_000
# Values are rounded to this, so that equally good actions tie whatever their rounding errors.
DECIMALS = 9

P = TypeVar("P", bound=Position, default=Any)


class Choice(NamedTuple):
    action: AnyAction
    value: float


class Solver(ABC, Generic[P]):
    """The values of one position and of those that follow it, for which it may keep its work.

    It never sees a game's seed.
    """

    unit: ClassVar[Unit]

    def __init__(self, first: P) -> None:
        self.first = first

    @classmethod
    def work(cls, position: P) -> int:
        """An upper estimate, for values that are costly enough to need a limit."""
        return 0

    @classmethod
    def covers(cls, position: P) -> bool:
        """Whether these rules and seats have values, within the limit of work."""
        return cls.work(position) <= WORK_LIMIT

    @abstractmethod
    def values_in_play(self, position: P) -> Sequence[float]:
        """Each seat's, from seat 1, in a game that is not over."""

    @abstractmethod
    def action_values(self, position: P) -> Mapping[Any, float]:
        """Each action of the seat to move, with its value to that seat before its dice fall."""

    def values(self, position: P) -> list[float]:
        """Each seat's, from seat 1."""
        found: Sequence[float]
        if not position.is_over:
            found = self.values_in_play(position)
        elif self.unit == "points":
            found = [standing.score for standing in position.standings()]
        else:
            found = [seat in position.winner_seats for seat in sorted(position.turn_order)]
        return [float(value) for value in found]

    def choices(self, position: P) -> list[Choice]:
        """Those of the seat to move, best first. Equals keep the order that they were given in."""
        choices = (Choice(*each) for each in self.action_values(position).items())
        return sorted(choices, key=lambda choice: -round(choice.value, DECIMALS))
