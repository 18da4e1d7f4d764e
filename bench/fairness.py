"""What one account's costliest requests do to a bystander's moves, with rate limits on."""

import asyncio
import itertools
import json
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import uvloop

from bench import load
from bench.setup import Lab, Site, print_table
from tests.support import hoards
from tests.support.client import race
from tests.support.clubs import promote
from tests.support.server import wait_until
from tests.support.site import open_site

_QUIET_SECONDS = 3
_LONGEST_SECONDS = 600
_BYSTANDERS_GAMES = 40
_MOVES_A_GAME = 5000
_SLOW_BOTS = Path(__file__).with_name("slow_bots.py")

Greed = dict[str, list[bytes]]


async def _hoard(database_url: str) -> Greed:
    """Each kind of greed, as the requests that one account sends at once."""
    async with open_site(database_url, datetime.now(UTC)) as site:
        greedy, veteran = await site.guest(), await site.guest()
        await hoards.wide_races(greedy)
        long_game = await hoards.long_race(site, veteran)
        first_game = await hoards.many_games(site, veteran, 20_000)
        admin = await promote(site, await site.guest())
        await hoards.stored_keys(site, greedy.id, 300_000)

    def ask(player: Any, method: str, path: str, body: object = None) -> bytes:
        headers = player.headers | {"Connection": "close", "Content-Type": "application/json"}
        return load.request(method, path, headers, json.dumps(body) if body else "")

    record = ask(veteran, "GET", f"/v1/games/{long_game['id']}/record")
    return {
        "32 lists of 100 hundred-seat races": [ask(greedy, "GET", "/v1/games?limit=100")] * 32,
        "16 records of 13,000 moves": [record] * 16,
        "70 odds": [ask(greedy, "POST", "/v1/odds", race(100 + n, 4)) for n in range(70)],
        "An export of 20,000 games": [ask(veteran, "GET", "/v1/me/export")],
        "A void of one of them": [ask(admin, "POST", f"/v1/admin/games/{first_game}/void")],
        "A deletion with 300,000 keys": [ask(greedy, "DELETE", "/v1/me")],
    }


async def _succeeds(port: int, request: bytes) -> bool:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    writer.write(request)
    status = await reader.readline()
    while await reader.read(1 << 16):
        pass
    writer.close()
    return status.startswith(b"HTTP/1.1 2")


async def _moves_during(site: Site, moves: load.Requests, greed: list[bytes]) -> load.Sample:
    replies = asyncio.gather(*(_succeeds(site.server.port, request) for request in greed))
    sample = await load.drive(site.server.port, [_until(replies.done, moves)], _LONGEST_SECONDS)
    sample.errors += (await replies).count(False)
    return sample


def _until(done: Callable[[], bool], moves: load.Requests) -> load.Requests:
    """Not `takewhile`, which would skip a move and make every later one stale."""
    while not done():
        yield next(moves)


def _beside_slow_bots(lab: Lab, database: str) -> Iterator[list[object]]:
    """On a site of its own, which has that game."""
    with lab.site(database, games=f"race,{_SLOW_BOTS}") as site:
        token = site.guest()
        moves = bystanders_moves(site, token)
        quiet = load.run(site.server.port, [moves], _QUIET_SECONDS)
        yield [database, "Nothing, on the bots' site", *figures(site, quiet)]
        games = [site.post("/v1/games", token, {"kind": "slow_bots", "bots": 1}) for _ in range(6)]

        def moves_of_bots() -> list[int]:
            paths = (f"/v1/games/{game['id']}" for game in games)
            return [
                site.http.get(path, headers=load.bearer(token)).json()["move"] for path in paths
            ]

        wait_until(lambda: all(moves_of_bots()))
        before = sum(moves_of_bots())
        busy = load.run(site.server.port, [moves], 2 * _QUIET_SECONDS)
        name = f"6 bots that think for 0.3 s ({sum(moves_of_bots()) - before} moves)"
        yield [database, name, *figures(site, busy)]


def bystanders_moves(site: Site, token: str) -> load.Requests:
    games = [load.turns(token, site.race(token)) for _ in range(_BYSTANDERS_GAMES)]
    return itertools.chain(*(itertools.islice(game, _MOVES_A_GAME) for game in games))


def figures(site: Site, sample: load.Sample) -> list[object]:
    times = (sample.percentile_ms(50), sample.percentile_ms(99), max(sample.latencies) * 1000)
    megabytes = site.server.megabytes()
    return [
        f"{sample.seconds:.0f}",
        *(f"{ms:.1f}" for ms in times),
        sample.errors,
        f"{megabytes:.0f}",
    ]


def measure(lab: Lab) -> None:
    rows = []
    for database in lab.databases:
        with lab.site(database, rate_limits="on") as site:
            greeds = asyncio.run(_hoard(site.database_url))
            moves = bystanders_moves(site, site.guest())
            quiet = load.run(site.server.port, [moves], _QUIET_SECONDS)
            rows.append([database, "Nothing", *figures(site, quiet)])
            for name, greed in greeds.items():
                sample = uvloop.run(_moves_during(site, moves, greed))
                rows.append([database, name, *figures(site, sample)])
        rows += _beside_slow_bots(lab, database)
    header = ["Database", "Meanwhile", "Seconds", "p50 ms", "p99 ms", "Slowest ms", "Errors", "MB"]
    print_table("A bystander's moves", header, rows)
