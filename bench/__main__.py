"""Run the benchmarks named on the command line, or all of them, and print Markdown tables."""

import sys
from contextlib import ExitStack

from bench import growth, odds, pressure, throughput
from bench.setup import Lab

BENCHMARKS = {
    "throughput": throughput.measure,
    "log": growth.measure_moves,
    "boards": growth.measure_boards,
    "odds": odds.measure,
    "pressure": pressure.measure,
}

if __name__ == "__main__":
    names = sys.argv[1:] or list(BENCHMARKS)
    if not BENCHMARKS.keys() >= set(names):
        sys.exit(f"choose from: {', '.join(BENCHMARKS)}")
    with ExitStack() as stack:
        lab = Lab(stack)
        if "PostgreSQL" not in lab.databases:
            print("PostgreSQL is not installed, so its rows are left out.")
        for name in names:
            BENCHMARKS[name](lab)
