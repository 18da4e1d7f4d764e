"""Solves Yacht: `python -m solvers.yacht`.

Entry `n` is the mean still to come, between turns, for a card on which the categories of the bits
of `n` are free. It depends only on earlier entries.
"""

import json

from dicehall.games._tables import path_of
from dicehall.games._yacht_means import solve_turn
from dicehall.games.yacht import CATEGORIES


def solve() -> list[float]:
    table = [0.0]
    for free in range(1, 2 ** len(CATEGORIES)):
        with_all_rolls = solve_turn(free, table)[-1]
        table.append(with_all_rolls[-1])
    return table


if __name__ == "__main__":
    path_of("yacht").write_text(json.dumps([round(mean, 10) for mean in solve()]) + "\n")
