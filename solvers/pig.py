"""Solves Pig for two: `python -m solvers.pig`.

Row `i - 1`, column `j - 1` is the chance of a seat that starts its turn needing `i` points against
a rival who needs `j`. It depends on smaller needs and on its own mirror image, so each such pair is
iterated until it settles.
"""

import json

from dicehall.games._pig_chances import MOST_NEEDED, solve_turn
from dicehall.games._tables import path_of


def solve() -> list[list[float]]:
    table = [[0.5] * MOST_NEEDED for _ in range(MOST_NEEDED)]
    for high in range(MOST_NEEDED):
        for low in range(high + 1):
            change = 1.0
            while change > 1e-12:
                before = table[low][high]
                table[high][low] = solve_turn(high + 1, table[low]).roll[0]
                table[low][high] = solve_turn(low + 1, table[high]).roll[0]
                change = abs(table[low][high] - before)
    return table


if __name__ == "__main__":
    rows = (json.dumps([round(chance, 10) for chance in row]) for row in solve())
    path_of("pig").write_text("[" + ",\n".join(rows) + "]\n")
