"""From a database URL to the Database that serves it."""

import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from dicehall.engine.errors import SetupError
from domain.storage.database import Database
from domain.storage.transaction import Clock, Link, system_clock

SETTING = "DICEHALL_DATABASE_URL"

_SQLITE = "sqlite:///"
# Other frameworks name their driver in the scheme.
_POSTGRES = re.compile(r"(jdbc:)?postgres(ql)?(\+\w+)?://")


def is_postgres(url: str) -> bool:
    return _POSTGRES.match(url) is not None


def sqlite_path(url: str) -> Path | None:
    return Path(url.removeprefix(_SQLITE)).expanduser() if url.startswith(_SQLITE) else None


def required_sqlite_path(url: str, name: str) -> Path:
    """For a URL that is not PostgreSQL's. `name` is what a refusal calls it."""
    path = sqlite_path(url)
    if path is None or path.name in ("", ":memory:"):
        raise SetupError(f"{name} must be sqlite:///FILE, postgresql://... or postgres://...")
    return path


def database_at(url: str, clock: Clock = system_clock) -> Database:
    # Imported here so that a process holds only the driver that it uses.
    if is_postgres(url):
        from domain.storage.postgres import PostgresDatabase
        from domain.storage.postgres.url import parse

        return PostgresDatabase(parse(url, SETTING), clock)
    from domain.storage.sqlite import SqliteDatabase

    return SqliteDatabase(required_sqlite_path(url, SETTING), clock)


@asynccontextmanager
async def snapshot(url: str) -> AsyncIterator[Link]:
    """One moment of a database. Raises SetupError unless it has this version's schema."""
    if is_postgres(url):
        from domain.storage.postgres import upkeep
        from domain.storage.postgres.connector import Connector
        from domain.storage.postgres.url import parse

        async with upkeep.snapshot(Connector(parse(url, SETTING))) as link:
            yield link
    else:
        from domain.storage.sqlite import file as sqlite_file

        with sqlite_file.snapshot(required_sqlite_path(url, SETTING)) as file:
            yield file


async def require_current(url: str) -> None:
    async with snapshot(url):
        pass
