"""Whether a request costs more as the data grows. Small and large take turns, one client each."""

import asyncio
import itertools
import random
import statistics
from collections.abc import Iterable
from datetime import timedelta

from sqlalchemy import text
from sqlmodel import SQLModel

from bench import load
from bench.setup import Lab, Site, print_table
from domain.ids import new_id
from domain.paging import cursor_at
from domain.standings.ranks import Tally
from domain.storage.connect import database_at
from domain.storage.database import Work
from domain.storage.query import Row, insert_row
from domain.storage.tables import BoardEntryRow, EventRow, UserRow
from domain.storage.transaction import system_clock

_TURNS = 10
_CHUNK = 20_000
_HEADER = ["Database", "Request", "Small, ms", "Large, ms", "Ratio"]

Target = tuple[Site, load.Requests]


def compare(small: Target, large: Target, each_turn: int) -> list[str]:
    latencies: tuple[list[float], list[float]] = ([], [])
    for _ in range(_TURNS):
        for (site, requests), kept in zip((small, large), latencies, strict=True):
            sample = load.run(site.server.port, [itertools.islice(requests, each_turn)], 60)
            if sample.errors:
                raise RuntimeError(f"{sample.errors} requests failed")
            kept += sample.latencies
    before, after = (statistics.median(kept) * 1000 for kept in latencies)
    return [f"{before:.2f}", f"{after:.2f}", f"{after / before:.2f}"]


def _write(site: Site, steps: Iterable[Work[object]], *, analyse: bool = True) -> None:
    """Straight into the tables: making this much through the API would take too long."""

    async def write() -> None:
        db = database_at(site.database_url)
        async with db.connected():
            for step in steps:
                await db.write(step)
            if analyse and site.database_url.startswith("postgres"):
                # What autovacuum would have done while a real site grew.
                await db.write(lambda tx: tx.session.connection().execute(text("ANALYZE")))

    asyncio.run(write())


def fill(site: Site, model: type[SQLModel], rows: Iterable[Row]) -> None:
    insert, remaining = insert_row(model), iter(rows)

    def inserting(chunk: list[Row]) -> Work[object]:
        return lambda tx: tx.run_each(insert, chunk)

    _write(site, map(inserting, iter(lambda: list(itertools.islice(remaining, _CHUNK)), [])))


def _moves_around(site: Site, move: int) -> Target:
    """Moves `move` - 25 to `move` + 25 of four games."""
    games = site.players(4)
    load.run(site.server.port, [itertools.islice(game, move - 25) for game in games], 600)
    return site, itertools.chain.from_iterable(itertools.islice(game, 50) for game in games)


def store_a_million_events(site: Site) -> None:
    token, now = site.guest(), system_clock()
    data = '{"seat":1,"die":null,"faces":[3],"score":9,"move":5,"client_seed":"","by":"player"}'
    games = [site.race(token) for _ in range(200)]
    events = (
        {"game_id": game, "seq": seq, "type": "rolled", "at": now, "data": data, "author_id": None}
        for game in games
        for seq in range(3, 5003)
    )
    fill(site, EventRow, events)


def measure_moves(lab: Lab) -> None:
    rows = []
    for database in lab.databases:
        with lab.site(database) as site:
            costs = compare(_moves_around(site, 50), _moves_around(site, 5000), 20)
            rows.append([database, "Move 50, move 5,000", *costs])
        with lab.site(database) as empty, lab.site(database) as full:
            store_a_million_events(full)
            costs = compare((empty, empty.players(1)[0]), (full, full.players(1)[0]), 100)
            rows.append([database, "A move with no events stored, with a million", *costs])
    print_table("Moves as the log grows", _HEADER, rows)


def _crowd(site: Site, players: int, name: str, mean: int) -> dict[str, load.Requests]:
    """A board with long ties and a long tail, and requests about the middle of it."""
    token, start, chance = site.guest(), system_clock(), random.Random(players)
    headers = {"Authorization": f"Bearer {token}"}
    times = [start + timedelta(microseconds=index) for index in range(players)]
    ids = [new_id(time) for time in times]
    values = [int(chance.expovariate(1 / mean)) for _ in ids]
    blank = {"id": "", "username_key": None, "password_hash": None, "created_at": start}
    names = {"username": "player", "display_name": "Player", "dice_skin": "classic"}
    user = UserRow.model_validate(blank | names).model_dump()
    fill(site, UserRow, (user | {"id": user_id} for user_id in ids))
    middle = players // 2
    ids[middle] = site.http.get("/v1/me", headers=headers).json()["id"]
    values[middle] = int(statistics.median(values))
    board = {"board": name, "period": "all", "hidden": False}
    entries = (
        {**board, "user_id": user_id, "value": value, "achieved_at": time}
        for user_id, value, time in zip(ids, values, times, strict=True)
    )
    fill(site, BoardEntryRow, entries)
    ordered = sorted(values)
    for start_at in range(0, players, _CHUNK):
        tally = Tally()
        for value in ordered[start_at : start_at + _CHUNK]:
            tally.add(name, "all", value, +1)
        _write(site, [tally.save], analyse=start_at + _CHUNK >= players)
    place = ("all", values[middle], times[middle], ids[middle])
    paths = {
        "Top page": "",
        "A page halfway down": f"?cursor={cursor_at(place)}",
        "Around me": "/me",
    }
    return {
        title: itertools.repeat(load.request("GET", f"/v1/leaderboards/{name}{path}", headers))
        for title, path in paths.items()
    }


def measure_boards(lab: Lab, board: str = "race", mean: int = 20) -> None:
    rows = []
    for database in lab.databases:
        with lab.site(database) as small, lab.site(database) as large:
            few, many = _crowd(small, 10_000, board, mean), _crowd(large, 1_000_000, board, mean)
            for name in few:
                rows.append([database, name, *compare((small, few[name]), (large, many[name]), 50)])
    print_table(f"The board {board} with ten thousand players and with a million", _HEADER, rows)
