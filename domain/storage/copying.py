"""Copying one moment of a database into an empty one, of either sort."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AbstractContextManager, asynccontextmanager

from sqlalchemy import Table, bindparam, func, insert, select, tuple_
from sqlalchemy.util import greenlet_spawn
from sqlmodel import SQLModel

import domain.storage.tables  # noqa: F401
from domain.errors import SetupError
from domain.storage.connect import SETTING, is_postgres, required_sqlite_path
from domain.storage.postgres import upkeep
from domain.storage.postgres.connector import Connector
from domain.storage.postgres.url import parse
from domain.storage.query import Query, Row
from domain.storage.sqlite import file as sqlite_file
from domain.storage.transaction import Link, Transaction, system_clock

# Given the number of rows, it yields the function to call with each number copied.
Progress = Callable[[int], AbstractContextManager[Callable[[int], None]]]

_CHUNK = 1000
_TARGET = "the target"


async def copy_database(source_url: str, target_url: str, progress: Progress) -> dict[str, int]:
    """Returns how many rows each table has. The target gets all of them, or stays as it was."""
    tables = SQLModel.metadata.tables.values()
    async with _snapshot(source_url) as source, _filling(target_url) as target:
        counts = await _count(source)
        with progress(sum(counts.values())) as advance:
            for table in tables:
                steps = _copy_table(source, target, table)
                while copied := await greenlet_spawn(next, steps, 0):
                    advance(copied)
                    # SQLite never waits, and Ctrl-C is heard only at a wait.
                    await asyncio.sleep(0)
        if differing := dict(counts.items() - (await _count(target)).items()):
            raise SetupError(f"the copy has the wrong number of rows in {', '.join(differing)}")
    return counts


def _copy_table(source: Link, target: Link, table: Table) -> Iterator[int]:
    """A chunk at each step, in the order of the primary key."""
    key = list(table.primary_key)
    first = select(table).order_by(*key).limit(_CHUNK)
    after = tuple_(*key) > tuple_(*(bindparam(column.name, type_=column.type) for column in key))
    following = Query(first.where(after))
    values: Row = {column.name: bindparam(column.name) for column in table.columns}
    put = Query(insert(table).values(values).inline())
    reading, writing = Transaction(source, system_clock), Transaction(target, system_clock)
    rows = reading.all(Query(first))
    while rows:
        writing.run_each(put, rows)
        target.flush()
        yield len(rows)
        rows = reading.all(following, **rows[-1])


async def _count(link: Link) -> dict[str, int]:
    tx, counts = Transaction(link, system_clock), {}
    for name, table in SQLModel.metadata.tables.items():
        query = Query(select(func.count().label("rows")).select_from(table))
        found: list[Row] = await greenlet_spawn(tx.all, query)
        counts[name] = found[0]["rows"]
    return counts


@asynccontextmanager
async def _snapshot(url: str) -> AsyncIterator[Link]:
    if is_postgres(url):
        async with upkeep.snapshot(Connector(parse(url, SETTING))) as link:
            yield link
    else:
        with sqlite_file.snapshot(required_sqlite_path(url, SETTING)) as file:
            yield file


@asynccontextmanager
async def _filling(url: str) -> AsyncIterator[Link]:
    if is_postgres(url):
        async with upkeep.filling(Connector(parse(url, _TARGET))) as link:
            yield link
    else:
        with sqlite_file.filling(required_sqlite_path(url, _TARGET)) as file:
            yield file
