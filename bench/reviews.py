"""Reviews and advice in Pig and Yacht, and what endless reviews do to a bystander's moves."""

import asyncio
import itertools
import statistics
import time
from collections.abc import Iterator
from typing import Any

import uvloop

from bench import load
from bench.fairness import bystanders_moves, figures
from bench.setup import Lab, Site, print_table

_GAMES = 5
_CONNECTIONS = 8


def _timed(site: Site, token: str, path: str) -> tuple[Any, float]:
    """The reply, and its time in milliseconds."""
    started = time.perf_counter()
    reply = site.http.get(path, headers=load.bearer(token)).raise_for_status()
    return reply.json(), (time.perf_counter() - started) * 1000


def _play(site: Site, token: str, kind: str) -> tuple[str, int, list[float]]:
    """A game for two, played as advised: its path, its moves, and the time of each advice."""
    game = site.post("/v1/games", token, {"kind": kind, "players": 2})
    path, times = f"/v1/games/{game['id']}", []
    while game["status"] == "active":
        advice, ms = _timed(site, token, f"{path}/advice")
        times.append(ms)
        game = site.post(f"{path}/moves", token, {"action": advice["choices"][0]["action"]})["game"]
    return path, game["move"], times


def _row(what: str, times: list[float]) -> list[object]:
    """The first stands apart, as it may start a worker and load the game."""
    first, *rest = times
    return [what, len(times), *(f"{ms:.1f}" for ms in (first, statistics.median(rest), max(rest)))]


def _latencies(site: Site, token: str, kind: str, paths: list[str]) -> Iterator[list[object]]:
    played, moves, advice = zip(*(_play(site, token, kind) for _ in range(_GAMES)), strict=True)
    paths += played
    yield _row(f"Advice in {kind}", [*itertools.chain(*advice)])
    reviews = [_timed(site, token, f"{path}/review")[1] for path in played]
    yield _row(f"A review of {kind}, {min(moves)} to {max(moves)} moves", reviews)


async def _beside(
    port: int, moves: load.Requests, reviews: load.Requests, seconds: float
) -> tuple[load.Sample, load.Sample]:
    return await asyncio.gather(
        load.drive(port, [moves], seconds), load.drive(port, [reviews] * _CONNECTIONS, seconds)
    )


def measure(lab: Lab) -> None:
    alone, beside, seconds = [], [], 4 * lab.plan.seconds
    for database in lab.databases:
        with lab.site(database, rate_limits="on") as site:
            token, port = site.guest(), site.server.port
            paths: list[str] = []
            for kind in ("pig", "yacht"):
                alone += [[database, *row] for row in _latencies(site, token, kind, paths)]
            moves = bystanders_moves(site, site.guest())
            beside.append([database, "Nothing", *figures(site, load.run(port, [moves], seconds))])
            asks = (load.request("GET", f"{path}/review", load.bearer(token)) for path in paths)
            busy, reviews = uvloop.run(_beside(port, moves, itertools.cycle(asks), seconds))
            busy.errors += reviews.errors
            name = f"{len(reviews.latencies)} reviews for one account"
            beside.append([database, name, *figures(site, busy)])
    header = ["Database", "Request", "Times", "First ms", "p50 ms", "Slowest ms"]
    print_table("Reviews and advice", header, alone)
    header = ["Database", "Meanwhile", "Seconds", "p50 ms", "p99 ms", "Slowest ms", "Errors", "MB"]
    print_table("A bystander's moves", header, beside)
