"""Memory and delay with many clients, many streams, and a flood of sign-ins."""

import asyncio
import itertools
import resource
import statistics
import time
from collections.abc import Awaitable
from typing import TypeVar

import uvloop

from bench import load, online
from bench.setup import Lab, Site, print_table
from domain.live.feeds import MAX_STREAMS
from domain.runtime.background import running

T = TypeVar("T")

_SECONDS = 10
_STREAMS = 2000
_ROLLS = 20

Stream = tuple[asyncio.StreamReader, asyncio.StreamWriter]


async def _with_peak_memory(site: Site, work: Awaitable[T]) -> tuple[T, str]:
    readings = []

    async def keep_reading() -> None:
        while True:
            readings.append(site.server.megabytes())
            await asyncio.sleep(0.25)

    async with running(keep_reading()):
        result = await work
    return result, f"{max(readings):.0f}"


def _figures(moves: load.Sample) -> list[object]:
    p50, p99 = moves.percentile_ms(50), moves.percentile_ms(99)
    return [f"{moves.rate:,.0f}", f"{p50:.0f}", f"{p99:.0f}", moves.errors]


async def _many_clients(site: Site) -> list[object]:
    work = load.drive(site.server.port, site.players(256), _SECONDS)
    moves, peak = await _with_peak_memory(site, work)
    return ["256 clients making local moves", *_figures(moves), peak]


async def _many_racers(site: Site) -> list[object]:
    work = online.drive(
        site.server.port, online.RACE, [site.account() for _ in range(256)], _SECONDS
    )
    moves, peak = await _with_peak_memory(site, work)
    return ["256 clients in online races", *_figures(moves), peak]


async def _sign_in_flood(site: Site) -> list[object]:
    site.post("/v1/auth/register", body={"username": "flood", "password": "a long password"})
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    form = "username=flood&password=a+long+password"
    sign_in = itertools.repeat(load.request("POST", "/v1/auth/token", headers, form))
    work = asyncio.gather(
        load.drive(site.server.port, site.players(64), _SECONDS),
        load.drive(site.server.port, [sign_in] * 256, _SECONDS),
    )
    (moves, flood), peak = await _with_peak_memory(site, work)
    outcome = f"{len(flood.latencies):,} served, {flood.errors:,} turned away"
    return [f"64 clients, and 256 signing in without pause ({outcome})", *_figures(moves), peak]


async def _open_stream(site: Site, token: str, game_id: str) -> Stream:
    reader, writer = await asyncio.open_connection("127.0.0.1", site.server.port)
    headers = {"Authorization": f"Bearer {token}"}
    writer.write(load.request("GET", f"/v1/games/{game_id}/stream", headers))
    await reader.readuntil(b"event: game")
    return reader, writer


async def _delays(site: Site, token: str, game_id: str, streams: list[Stream]) -> list[str]:
    """From sending a roll to each watcher's having it: the median, and the slowest of all."""

    async def arrival(reader: asyncio.StreamReader) -> float:
        await reader.readuntil(b"event: game")
        return time.perf_counter()

    delays = []
    _, mover = await asyncio.open_connection("127.0.0.1", site.server.port)
    for roll in itertools.islice(load.turns(token, game_id), _ROLLS):
        arrivals = asyncio.gather(*(arrival(reader) for reader, _ in streams))
        await asyncio.sleep(0.2)
        sent = time.perf_counter()
        mover.write(roll)
        delays += [(at - sent) * 1000 for at in await asyncio.wait_for(arrivals, 60)]
    mover.close()
    return [f"{statistics.median(delays):.0f}", f"{max(delays):.0f}"]


async def _many_streams(site: Site) -> list[object]:
    host = site.guest()
    crowded, quiet = (site.race(host, visibility="public") for _ in range(2))
    tokens = [site.guest() for _ in range(_STREAMS // MAX_STREAMS)] * MAX_STREAMS
    crowd = [await _open_stream(site, token, crowded) for token in tokens]
    table = [await _open_stream(site, host, quiet) for _ in range(4)]
    few = await _delays(site, host, quiet, table)
    many, peak = await _with_peak_memory(site, _delays(site, host, crowded, crowd))
    for _, writer in crowd + table:
        writer.close()
    return [*few, *many, peak]


def measure(lab: Lab) -> None:
    hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (2 * _STREAMS, hard_limit))
    loads, streams = [], []
    for database in lab.databases:
        for scenario in (_many_clients, _many_racers, _sign_in_flood):
            with lab.site(database) as site:
                loads.append([database, *uvloop.run(scenario(site))])
        with lab.site(database) as site:
            streams.append([database, *uvloop.run(_many_streams(site))])
    header = ["Database", "Load", "Moves/s", "p50 ms", "p99 ms", "Failed moves", "Peak MB"]
    print_table("Under pressure", header, loads)
    header = [
        "Database",
        "4 watchers, median ms",
        "slowest",
        "2,000 watchers, median ms",
        "slowest",
    ]
    print_table("From a roll to its watchers, 2,004 streams open", [*header, "Peak MB"], streams)
