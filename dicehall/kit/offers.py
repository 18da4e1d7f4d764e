"""An action as it is offered: with the look of its control, or for a whole range of numbers."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeVar, get_args

from dicehall.engine.errors import BrokenGame
from dicehall.kit.parts import Action

Emphasis = Literal["main", "minor", "risky"]


class TakeBack(Action):
    """An action that undoes a move of this turn: `class Undo(dicehall.TakeBack)`.

    Only people make one. Neither it, nor a move after which it is offered, restarts the clock.
    """


@dataclass(frozen=True)
class Offer:
    """`actions` may list one in place of its action. What is left out, the page guesses.

    `ranges` gives the lowest and highest value of a whole-number field: `{"chips": (1, 100)}`.
    """

    action: Action
    label: str | None = None
    emphasis: Emphasis | None = None
    tumbles: bool | None = None
    ranges: Mapping[str, tuple[int, int]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not isinstance(self.action, Action):
            raise BrokenGame("an Offer takes an action, such as Offer(Roll())")
        if self.emphasis not in (None, *get_args(Emphasis)):
            raise BrokenGame('an Offer\'s emphasis must be "main", "minor" or "risky"')
        for name, (low, high) in self.ranges.items():
            value = vars(self.action).get(name)
            if type(value) is not int or not low <= value <= high:
                where = f"{type(self.action).__name__}.{name}"
                raise BrokenGame(f"{where} must be offered as a whole number from {low} to {high}")

    def allows(self, action: Action) -> bool:
        if type(action) is not type(self.action):
            return False
        offered, chosen = vars(self.action), vars(action)
        ranges = self.ranges.items()
        if not all(
            type(chosen[n]) is int and low <= chosen[n] <= high for n, (low, high) in ranges
        ):
            return False
        return all(name in self.ranges or value == offered[name] for name, value in chosen.items())


def action_of(offered: Action | Offer) -> Action:
    return offered.action if isinstance(offered, Offer) else offered


Offered = TypeVar("Offered", bound=Action | Offer)


def without_take_backs(offered: Iterable[Offered]) -> list[Offered]:
    """Return those that take the game forward, which are all that a program should choose from."""
    return [each for each in offered if not isinstance(action_of(each), TakeBack)]
