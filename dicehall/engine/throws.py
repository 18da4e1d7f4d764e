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
    """So many dice, all with the same number of sides."""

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
    """So many items out of a bag or a deck, without putting back. `take` reads its faces."""

    def __init__(self, items: int, out_of: int) -> None:
        Throw(items, out_of)
        if items > out_of:
            raise BrokenGame(f"Draw cannot take {items} out of {out_of}")
        super().__init__(range(out_of, out_of - items, -1))


AnyThrow = Throw | MixedThrow
# What a game's `throw` may return. The faces of a list's parts come one after another.
Throws = AnyThrow | Sequence[AnyThrow]


def take(bag: Sequence[Item], faces: Sequence[int]) -> tuple[tuple[Item, ...], tuple[Item, ...]]:
    """The items that a Draw's faces take out of `bag`, and those that are left.

    Each face counts from 1 among the items that the faces before it have left.
    """
    left = list(bag)
    return tuple(left.pop(face - 1) for face in faces), tuple(left)
