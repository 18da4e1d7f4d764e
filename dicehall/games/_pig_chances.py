"""The chance to win Pig for two, by the points that each seat still needs."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from dicehall.games._tables import table_of

MOST_NEEDED = 100


class Turn(NamedTuple):
    """The mover's chance after each choice, by turn total."""

    roll: list[float]
    hold: list[float]


def solve_turn(need: int, rival_chances: Sequence[float]) -> Turn:
    """`rival_chances[n - 1]` is the rival's as its turn starts, if the mover then needs `n`."""
    hold = [1 - rival_chances[need - total - 1] for total in range(need)]
    roll, best = [0.0] * need, [1.0] * (need + 6)
    for total in reversed(range(need)):
        # A 1 is as good as holding nothing.
        roll[total] = (hold[0] + sum(best[total + 2 : total + 7])) / 6
        best[total] = max(roll[total], hold[total])
    return Turn(roll, hold)


@lru_cache(maxsize=256)
def turn(need: int, rival_need: int) -> Turn:
    return solve_turn(need, table_of("pig")[rival_need - 1])
