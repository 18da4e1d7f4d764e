"""Run the benchmarks named on the command line, or all of them, and print Markdown tables."""

import argparse
from collections.abc import Callable
from contextlib import ExitStack

from bench import (
    bots,
    fairness,
    idle,
    large_club,
    memory,
    page,
    pressure,
    results,
    reviews,
    throughput,
)
from bench.setup import DATABASES, Lab, Plan
from bench.workloads import TITLES

BENCHMARKS: dict[str, Callable[[Lab], None]] = {
    "throughput": throughput.measure,
    "page": page.measure,
    "results": results.measure,
    "large_club": large_club.measure,
    "reviews": reviews.measure,
    "pressure": pressure.measure,
    "fairness": fairness.measure,
    "idle": idle.measure,
    "memory": memory.measure,
    "bots": lambda _: bots.main(),
}


def main() -> None:
    usual, parser = Plan(), argparse.ArgumentParser(prog="python -m bench", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"any of: {', '.join(BENCHMARKS)}")
    parser.add_argument("--database", action="append", choices=DATABASES, type=str.lower)
    group = parser.add_argument_group("for throughput")
    group.add_argument("--workload", action="append", choices=TITLES)
    group.add_argument("--rounds", type=int, default=usual.rounds)
    group.add_argument("--seconds", type=float, default=usual.seconds, help="twice that online")
    group.add_argument("--clients", type=int, default=usual.clients)
    group.add_argument("--no-peers", action="store_true", help="only this commit and 1.2.0")
    asked = parser.parse_args()
    if not BENCHMARKS.keys() >= set(asked.names):
        parser.error(f"choose from: {', '.join(BENCHMARKS)}")
    if not all(amount > 0 for amount in (asked.rounds, asked.seconds, asked.clients)):
        parser.error("--rounds, --seconds and --clients must be over 0")
    if asked.clients % 2:
        parser.error("--clients must be even, as they race in pairs")
    plan = Plan(
        databases=[DATABASES[name] for name in dict.fromkeys(asked.database or DATABASES)],
        workloads=list(dict.fromkeys(asked.workload or TITLES)),
        rounds=asked.rounds,
        seconds=asked.seconds,
        clients=asked.clients,
        peers=not asked.no_peers,
    )
    with ExitStack() as stack:
        lab = Lab(stack, plan)
        for name in asked.names or BENCHMARKS:
            BENCHMARKS[name](lab)


if __name__ == "__main__":
    main()
