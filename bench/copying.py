"""`dicehall copy-database` on a million events, while the source's server takes moves."""

import subprocess
import time
from contextlib import suppress

import psutil

from bench import growth, load
from bench.setup import Lab, Site, print_table
from tests.support.server import DICEHALL, environment

_CLIENTS = 4


def _copy(site: Site, target: str) -> list[object]:
    players, moves, peak = site.players(_CLIENTS), load.Sample(), 0
    command, env = (
        [*DICEHALL, "copy-database", target, "--while-serving"],
        environment(database_url=site.database_url),
    )
    started = time.perf_counter()
    with psutil.Popen(command, env=env, stdout=subprocess.DEVNULL) as copy:
        while copy.poll() is None:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, copy.memory_info().rss)
            # In bursts, or their games would end before the copy does.
            burst = load.run(site.server.port, players, 0.05)
            moves.latencies += burst.latencies
            moves.errors += burst.errors
            time.sleep(0.2)
    if copy.returncode:
        raise RuntimeError("the copy failed")
    return [
        f"{time.perf_counter() - started:.0f}",
        f"{peak / 1e6:.0f}",
        f"{len(moves.latencies):,}",
        f"{moves.percentile_ms(99):.0f}",
        moves.errors,
    ]


def measure(lab: Lab) -> None:
    rows = []
    for source, target in zip(lab.databases, reversed(lab.databases), strict=True):
        with lab.site(source) as site, lab.folder() as folder:
            growth.store_a_million_events(site)
            rows.append([f"{source} to {target}", *_copy(site, lab.new_database(target, folder))])
    header = ["", "Seconds", "Peak MB", "Moves meanwhile", "p99 ms", "Failed moves"]
    print_table("Copying a million events", header, rows)
