"""The workloads, with this commit and its peers side by side in interleaved rounds."""

import statistics
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import cache, partial

import psutil

from bench import contenders
from bench.contenders import Running
from bench.load import Sample
from bench.setup import Lab, Plan, print_table
from bench.workloads import ONLINE, TITLES

_RELEASE = "Release 1.2.0"
_HEADER = ["", "For a CPU second", "Ratio to 1.2.0", "A second", "Bytes each", "p50 ms", "p99 ms"]
_HEADER += ["MB", "Errors"]
# What the release does in place of a workload that it lacks.
_STAND_IN = {"socket": "online"}


@dataclass
class Contender:
    name: str
    start: Callable[[], AbstractContextManager[Running]]
    workloads: Sequence[str] = tuple(TITLES)
    baseline: "Contender | None" = None
    failure: str | None = None
    megabytes: float = 0
    rounds: defaultdict[str, list[Sample]] = field(default_factory=lambda: defaultdict(list))

    @contextmanager
    def surviving(self, when: str) -> Iterator[None]:
        """One that fails drops out, and the others go on."""
        try:
            yield
        except Exception as error:
            self.failure = f"died {when}"
            print(f"{self.name} {self.failure}: {error!r}", file=sys.stderr)


def measure(lab: Lab) -> None:
    with lab.folder() as folder:
        release = cache(partial(contenders.install_release, folder))

        def start_release(database: str) -> AbstractContextManager[Running]:
            return contenders.dicehall(lab, database, release())

        entered = []
        for database in lab.databases:
            old = Contender(f"{_RELEASE}, {database}", partial(start_release, database))
            old.workloads = [name for name in TITLES if name not in _STAND_IN]
            start = partial(contenders.dicehall, lab, database)
            entered += [Contender(f"Dicehall, {database}", start, baseline=old), old]
        if lab.plan.peers:
            for store in {None, *lab.databases} - {"SQLite"}:
                start = partial(contenders.boardgame_io, lab, store)
                name = f"boardgame.io, {store or 'in memory'}"
                entered.append(Contender(name, start, ("moves", "socket")))
        compare(entered, lab.plan)


def compare(entered: Sequence[Contender], plan: Plan) -> None:
    with ExitStack() as stack:
        running = []
        for contender in entered:
            with contender.surviving("at start"):
                running.append((contender, stack.enter_context(contender.start())))
        for number in range(plan.rounds + 1):
            print(f"Round {number} of {plan.rounds}" if number else "Warming up", file=sys.stderr)
            for workload in plan.workloads:
                for contender, server in running:
                    if workload in contender.workloads and not contender.failure:
                        with contender.surviving(f"in round {number}"):
                            _take_round(contender, server, workload, number, plan)
            # So that nobody always follows the same neighbour.
            running.reverse()
    for workload in plan.workloads:
        rows = [_row(each, workload) for each in entered if workload in each.workloads]
        print_table(f"{TITLES[workload]}, {plan.clients} clients", _HEADER, rows)


def _take_round(who: Contender, running: Running, workload: str, number: int, plan: Plan) -> None:
    """Round 0 is a short one that does not count."""
    seconds = plan.seconds * (2 if workload in ONLINE else 1)
    run = running.prepare(workload, seconds if number else seconds / 4)
    process = psutil.Process(running.server.process.pid)
    before = sum(process.cpu_times()[:2])
    sample = run()
    if running.server.process.poll() is not None or len(sample.latencies) < 2:
        raise RuntimeError(f"it stopped answering: {running.server.log.read_text()[-500:]}")
    sample.cpu_seconds = sum(process.cpu_times()[:2]) - before
    who.megabytes = max(who.megabytes, running.server.megabytes())
    if number:
        who.rounds[workload].append(sample)


def _row(contender: Contender, workload: str) -> list[object]:
    if contender.failure:
        return [contender.name, contender.failure, *[""] * (len(_HEADER) - 2)]
    rounds = contender.rounds[workload]
    baseline = (
        contender.baseline.rounds[_STAND_IN.get(workload, workload)] if contender.baseline else []
    )
    ratios = [
        new.rate_per_cpu / old.rate_per_cpu for new, old in zip(rounds, baseline, strict=False)
    ]
    pooled = Sample(latencies=[each for sample in rounds for each in sample.latencies])
    games, done = sum(sample.games for sample in rounds), len(pooled.latencies)
    rate = f"{statistics.median(sample.rate for sample in rounds):,.0f}"
    traffic = sum(sample.traffic for sample in rounds)
    return [
        contender.name,
        _spread([sample.rate_per_cpu for sample in rounds], ",.0f"),
        _spread(ratios, ".2f") if ratios else "",
        f"{rate}; {done / games:.0f} a game" if games else rate,
        f"{traffic / done:,.0f}" if traffic else "",
        f"{pooled.percentile_ms(50):.0f}",
        f"{pooled.percentile_ms(99):.0f}",
        f"{contender.megabytes:.0f}",
        sum(sample.errors for sample in rounds),
    ]


def _spread(values: Sequence[float], style: str) -> str:
    return f"{statistics.median(values):{style}} ({min(values):{style}} to {max(values):{style}})"
