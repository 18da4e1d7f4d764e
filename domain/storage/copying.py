"""Copying one moment of a database into an empty one, of either sort."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AbstractContextManager, asynccontextmanager
from typing import Any

from sqlalchemy import Table, bindparam, delete, func, insert, select, tuple_
from sqlalchemy.util import greenlet_spawn
from sqlmodel import SQLModel, col

from dicehall.engine.errors import SetupError
from domain.storage.connect import is_postgres, required_sqlite_path, snapshot
from domain.storage.postgres import upkeep
from domain.storage.postgres.connector import Connector
from domain.storage.postgres.url import parse
from domain.storage.query import Query, columns_of, named_tuple_of, upsert_row
from domain.storage.restores import STAMP
from domain.storage.sqlite import file as sqlite_file
from domain.storage.tables import SecretRow
from domain.storage.tables.live import NodeRow
from domain.storage.transaction import Link, Transaction, system_clock

# Given the number of rows, it yields the function to call with each number copied.
Progress = Callable[[int], AbstractContextManager[Callable[[int], None]]]

_CHUNK = 1000
_TARGET = "the target"
# A server writes a heartbeat every second.
_SILENT_SECONDS = 3
_ADVICE = "stop it first, or pass --while-serving to leave its later writes behind"
_HEARTBEATS = Query(select(NodeRow).order_by(col(NodeRow.id)), into=columns_of(NodeRow))
_FORGET_IDENTITY = Query(delete(SecretRow).where(col(SecretRow.name).like("lineage%")))
_STAMP = upsert_row(SecretRow)


async def copy_database(
    source_url: str, target_url: str, progress: Progress, *, while_serving: bool = False
) -> dict[str, int]:
    """Returns how many rows each table has. The target gets all of them, or stays as it was."""
    tables = SQLModel.metadata.tables.values()
    async with snapshot(source_url) as source, _filling(target_url) as target:
        counts, beats = await _count(source), await _heartbeats(source)
        if beats and not while_serving:
            await _require_silence(source_url, beats)
        with progress(sum(counts.values())) as advance:
            for table in tables:
                steps = _copy_table(source, target, table)
                while copied := await greenlet_spawn(next, steps, 0):
                    advance(copied)
                    # SQLite never waits, and Ctrl-C is heard only at a wait.
                    await asyncio.sleep(0)
        if differing := dict(counts.items() - (await _count(target)).items()):
            raise SetupError(f"the copy has the wrong number of rows in {', '.join(differing)}")
        if not while_serving:
            await _require_unchanged(source_url, counts, beats)
        await greenlet_spawn(_note_origin, target, while_serving)
    return counts


async def _require_silence(url: str, beats: list[NodeRow]) -> None:
    """A stopped server leaves its last heartbeat behind, so only a new one shows that it runs."""
    for _ in range(_SILENT_SECONDS):
        await asyncio.sleep(1)
        async with snapshot(url) as now:
            if await _heartbeats(now) != beats:
                raise SetupError(f"a server is using the database; {_ADVICE}")


async def _require_unchanged(url: str, counts: dict[str, int], beats: list[NodeRow]) -> None:
    async with snapshot(url) as now:
        if await _heartbeats(now) != beats or await _count(now) != counts:
            raise SetupError(f"a server or a command wrote during the copy; {_ADVICE}")


async def _heartbeats(link: Link) -> list[NodeRow]:
    return await greenlet_spawn(Transaction(link, system_clock).all, _HEARTBEATS)


def _note_origin(target: Link, is_behind: bool) -> None:
    tx = Transaction(target, system_clock)
    # With the source's identity, the target would take itself for a restored backup.
    tx.run(_FORGET_IDENTITY)
    if is_behind:
        tx.run(_STAMP, name=STAMP, value="")
    target.flush()


def _copy_table(source: Link, target: Link, table: Table) -> Iterator[int]:
    """A chunk at each step, in the order of the primary key."""
    key = list(table.primary_key)
    first = select(table).order_by(*key).limit(_CHUNK)
    after = tuple_(*key) > tuple_(*(bindparam(column.name, type_=column.type) for column in key))
    into = named_tuple_of(table)
    following = Query(first.where(after), into=into)
    values: dict[str, Any] = {column.name: bindparam(column.name) for column in table.columns}
    put = Query(insert(table).values(values).inline())
    reading, writing = Transaction(source, system_clock), Transaction(target, system_clock)
    rows = reading.all(Query(first, into=into))
    while rows:
        writing.run_each(put, (row._asdict() for row in rows))
        target.flush()
        yield len(rows)
        rows = reading.all(following, **rows[-1]._asdict())


async def _count(link: Link) -> dict[str, int]:
    tx = Transaction(link, system_clock)
    counts: dict[str, int] = {}
    for name, table in SQLModel.metadata.tables.items():
        query = Query(select(func.count().label("rows")).select_from(table), into=int)
        [counts[name]] = await greenlet_spawn(tx.all, query)
    return counts


@asynccontextmanager
async def _filling(url: str) -> AsyncIterator[Link]:
    if is_postgres(url):
        async with upkeep.filling(Connector(parse(url, _TARGET))) as link:
            yield link
    else:
        with sqlite_file.filling(required_sqlite_path(url, _TARGET)) as file:
            yield file
