"""Whether a request costs more as the data grows. Small and large take turns, one client each."""

import asyncio
import itertools
import statistics
from collections.abc import Iterable
from typing import TypeVar

from sqlalchemy import text
from sqlmodel import SQLModel

from bench import load
from bench.setup import Site
from domain.storage.connect import database_at
from domain.storage.database import Work
from domain.storage.query import insert_row

_TURNS = 10
_CHUNK = 20_000

T = TypeVar("T")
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


def write(site: Site, steps: Iterable[Work[T]]) -> list[T]:
    """Straight into the tables: making this much through the API would take too long."""

    async def run() -> list[T]:
        db = database_at(site.database_url)
        async with db.connected():
            done = [await db.write(step) for step in steps]
            if site.database_url.startswith("postgres"):
                # What autovacuum would have done while a real site grew.
                await db.write(lambda tx: tx.session.connection().execute(text("ANALYZE")))
            return done

    return asyncio.run(run())


def fill(site: Site, model: type[SQLModel], rows: Iterable[dict[str, object]]) -> None:
    insert, remaining = insert_row(model), iter(rows)

    def inserting(chunk: list[dict[str, object]]) -> Work[object]:
        return lambda tx: tx.run_each(insert, chunk)

    write(site, map(inserting, iter(lambda: list(itertools.islice(remaining, _CHUNK)), [])))
