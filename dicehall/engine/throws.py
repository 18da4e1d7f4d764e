"""The dice that a move needs."""

from collections.abc import Sequence
from typing import NamedTuple, Self, TypeVar

from dicehall.engine.errors import BrokenGame

Item = TypeVar("Item")

MOST_DICE = 10_000
# A face comes from one 32-bit word.
MOST_SIDES = 2**32


class _Alike(NamedTuple):
    dice: int
    sides: int = 6


class Throw(_Alike):
    """A request for so many dice, all with the same number of sides.

    Example:
        def throw(self, action):
            return Throw(dice=2, sides=6) if action == Roll() else None
    """

    __slots__ = ()

    def __new__(cls, dice: int, sides: int = 6) -> Self:
        if not (isinstance(dice, int) and 0 <= dice <= MOST_DICE):
            raise BrokenGame(f"Throw takes from 0 to {MOST_DICE:,} dice, not {dice!r}")
        if not isinstance(sides, int):
            raise BrokenGame("Throw takes one number of sides; for mixed dice, list several Throws")
        if dice and not 1 <= sides <= MOST_SIDES:
            raise BrokenGame(f"Throw takes from 1 to {MOST_SIDES:,} sides, not {sides:,}")
        return super().__new__(cls, dice, sides)

    @property
    def each(self) -> tuple[int, ...]:
        """The sides of each die."""
        return (self.sides,) * self.dice


NO_THROW = Throw(0, 0)


class MixedThrow:
    """Dice that need not be alike. A record lists their `sides`."""

    def __init__(self, each: Sequence[int]) -> None:
        if len(each) > MOST_DICE:
            raise BrokenGame(f"a move can throw {MOST_DICE:,} dice, not {len(each):,}")
        self.each, self.sides = tuple(each), list(each)


class Draw(MixedThrow):
    """A request for so many items out of a bag or a deck, without putting back.

    `take` turns its faces into the items.

    Example:
        def throw(self, action):
            return Draw(3, out_of=len(self.bag))
    """

    def __init__(self, items: int, out_of: int) -> None:
        Throw(items, out_of)
        if items > out_of:
            raise BrokenGame(f"Draw cannot take {items} out of {out_of}")
        super().__init__(range(out_of, out_of - items, -1))


AnyThrow = Throw | MixedThrow
Throws = AnyThrow | Sequence[AnyThrow]
"""What a game's `throw` may return: a Throw, a Draw, or a list of them.

The faces of a list's parts come one after another.

Example:
    def throw(self, action) -> Throws:
        return [Throw(1, sides=4), Throw(2, sides=8)]
"""


def take(bag: Sequence[Item], faces: Sequence[int]) -> tuple[tuple[Item, ...], tuple[Item, ...]]:
    """Return the items that a Draw's faces take out of `bag`, and those that are left.

    Each face counts from 1 among the items that the faces before it have left.

    Example:
        drawn, left = take(["red", "green", "blue"], faces=[2, 2])
        assert drawn == ("green", "blue")
    """
    left = list(bag)
    return tuple(left.pop(face - 1) for face in faces), tuple(left)
