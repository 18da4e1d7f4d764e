"""Moves a second at 64 clients, side by side and in interleaved rounds."""

import json
import statistics
import subprocess
import sys
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from bench import load
from bench.load import Sample
from bench.setup import Lab, Site, print_table
from tests.support.server import Server, environment

CLIENTS = 64
ROUNDS = 5
ROUND_SECONDS = 5

_HERE = Path(__file__).parent


@dataclass
class Contender:
    name: str
    syncs: bool
    server: Server
    run_round: Callable[[], Sample]
    rounds: list[Sample] = field(default_factory=list)


def _dicehall(database: str, site: Site) -> Contender:
    def run_round() -> Sample:
        return load.run(site.server.port, site.players(CLIENTS), ROUND_SECONDS)

    return Contender(f"Dicehall, {database}", True, site.server, run_round)


def _bare(stack: ExitStack, lab: Lab, site: Site) -> Contender:
    token = site.guest()
    game_id = site.race(token)
    reply = site.post(f"/v1/games/{game_id}/turn", token, {"client_seed": "0" * 16})
    command = [sys.executable, str(_HERE / "bare.py"), json.dumps(reply)]
    server = stack.enter_context(Server(command, stack.enter_context(lab.folder()), environment()))

    def run_round() -> Sample:
        scripts = [load.turns(token, game_id) for _ in range(CLIENTS)]
        return load.run(server.port, scripts, ROUND_SECONDS)

    return Contender("Bare FastAPI", False, server, run_round)


def _boardgame(stack: ExitStack, lab: Lab, store: str) -> Contender:
    command = ["node", str(_HERE / "boardgame/server.cjs"), store]
    env = environment() | {"NODE_ENV": "production"}
    server = stack.enter_context(Server(command, stack.enter_context(lab.folder()), env))

    def run_round() -> Sample:
        driver = ["node", str(_HERE / "boardgame/load.cjs"), server.url]
        output = subprocess.check_output([*driver, str(CLIENTS), str(ROUND_SECONDS)], timeout=180)
        return Sample(**json.loads(output))

    return Contender(f"boardgame.io, {store} store", False, server, run_round)


def _row(contender: Contender, bare: Contender) -> list[object]:
    rates = [sample.rate for sample in contender.rounds]
    shares = [rate / ceiling.rate for rate, ceiling in zip(rates, bare.rounds, strict=True)]
    pooled = Sample(latencies=[each for sample in contender.rounds for each in sample.latencies])
    return [
        contender.name,
        "yes" if contender.syncs else "no",
        f"{statistics.median(rates):,.0f} ({min(rates):,.0f} to {max(rates):,.0f})",
        f"{statistics.median(shares):.2f} ({min(shares):.2f} to {max(shares):.2f})",
        f"{pooled.percentile_ms(50):.0f}",
        f"{pooled.percentile_ms(99):.0f}",
        f"{contender.server.megabytes():.0f}",
        sum(sample.errors for sample in contender.rounds),
    ]


def measure(lab: Lab) -> None:
    with ExitStack() as stack:
        sites = {database: stack.enter_context(lab.site(database)) for database in lab.databases}
        bare = _bare(stack, lab, sites["SQLite"])
        contenders = [
            bare,
            *(_dicehall(database, site) for database, site in sites.items()),
            *(_boardgame(stack, lab, store) for store in ("memory", "file")),
        ]
        for contender in contenders:
            contender.run_round()  # to warm up
        for _ in range(ROUNDS):
            for contender in contenders:
                contender.rounds.append(contender.run_round())
        print_table(
            f"Moves at {CLIENTS} clients",
            ["", "Syncs to disk", "Moves/s", "Of bare FastAPI", "p50 ms", "p99 ms", "MB", "Errors"],
            [_row(contender, bare) for contender in contenders],
        )
