"""The SQLite file itself: connecting, checking, migrating and copying it."""

import os
import sqlite3
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from sqlalchemy import NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from domain.errors import SetupError
from domain.storage import migrations
from domain.storage.query import Compiled
from domain.storage.transaction import ENGINE_OPTIONS

BUSY_SECONDS = 5

# For RETURNING.
_OLDEST_SQLITE = (3, 35)
_MIGRATION_WAIT_MS = 120_000
_OWNER_ONLY = 0o600


class SqliteLink:
    def __init__(self, path: Path) -> None:
        self.raw = sqlite3.connect(
            f"{path.resolve().as_uri()}?mode=rw",
            uri=True,
            timeout=BUSY_SECONDS,
            isolation_level=None,
            check_same_thread=False,
        )
        try:
            self.raw.execute("PRAGMA synchronous=FULL")
            # On macOS a plain fsync leaves the data in the drive's cache.
            self.raw.execute("PRAGMA fullfsync=ON")
            self.raw.execute("PRAGMA foreign_keys=ON")
            # Savepoints would otherwise spill their undo logs to temporary files.
            self.raw.execute("PRAGMA temp_store=MEMORY")
            self.connection = create_engine(
                "sqlite://", creator=lambda: self.raw, poolclass=NullPool, **ENGINE_OPTIONS
            ).connect()
        except BaseException:
            self.raw.close()
            raise

    def execute(self, sql: str) -> None:
        self.raw.execute(sql)

    def fetch(self, statement: Compiled, arguments: Sequence[Any]) -> list[Any]:
        return self.raw.execute(statement.sql, arguments).fetchall()

    def fetch_later(
        self, statement: Compiled, arguments: Sequence[Any], deliver: Callable[[list[Any]], None]
    ) -> None:
        deliver(self.fetch(statement, arguments))

    def write(self, statement: Compiled, rows: Sequence[Sequence[Any]]) -> None:
        if not statement.returns_rows:
            self.raw.executemany(statement.sql, rows)
            return
        # Newer Pythons' `executemany` fails on a statement with RETURNING.
        for arguments in rows:
            self.fetch(statement, arguments)

    def flush(self) -> None:
        """Nothing is held back: there is no round trip to save."""

    def close(self) -> None:
        self.connection.close()


def driver_error(error: BaseException) -> BaseException:
    return error.orig or error if isinstance(error, DBAPIError) else error


@contextmanager
def _explained(failure: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise SetupError(f"{failure}: {error.strerror}") from None
    except (sqlite3.Error, DBAPIError) as error:
        raise SetupError(f"{failure}: {driver_error(error)}") from None


def migrate(path: Path) -> None:
    with _alone(path) as link:
        if migrations.needs_upgrade(link.connection, str(path)):
            with _orphaning_nothing(link, f"upgrading {path}"):
                migrations.upgrade(link.connection, str(path))


@contextmanager
def snapshot(path: Path) -> Iterator[SqliteLink]:
    require_existing(path)
    with _opened(path) as link:
        link.raw.execute("BEGIN")
        migrations.require_current(link.connection, str(path))
        yield link


@contextmanager
def filling(path: Path) -> Iterator[SqliteLink]:
    """Empty tables that take rows in any order. Unless all goes well, not even they remain."""
    with _alone(path) as link:
        migrations.create_empty(link.connection, str(path))
        with _orphaning_nothing(link, f"filling {path}"):
            yield link


@contextmanager
def _opened(path: Path, flags: int = os.O_RDWR) -> Iterator[SqliteLink]:
    failure = f"cannot use {path} as the database"
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        needed = ".".join(map(str, _OLDEST_SQLITE))
        raise SetupError(
            f"Dicehall needs SQLite {needed} or newer, and this Python has {sqlite3.sqlite_version}"
        )
    with _explained(failure):
        # SQLite would create the file readable by all, and open one it cannot write read-only.
        os.close(os.open(path, flags, _OWNER_ONLY))
        link = SqliteLink(path)
    with closing(link):
        try:
            yield link
        except (sqlite3.Error, DBAPIError) as error:
            raise SetupError(f"{failure}: {driver_error(error)}") from None


@contextmanager
def _alone(path: Path) -> Iterator[SqliteLink]:
    """One transaction with foreign keys off, on a file that is made if need be."""
    with _opened(path, os.O_RDWR | os.O_CREAT) as link:
        link.raw.execute(f"PRAGMA busy_timeout={_MIGRATION_WAIT_MS}")
        # SQLite alters a table by dropping it for a copy, which would cascade to its children.
        link.raw.execute("PRAGMA foreign_keys=OFF")
        link.raw.execute("BEGIN IMMEDIATE")
        yield link
        link.raw.execute("COMMIT")
        # Last, because it writes to the file, which until now might not have been ours.
        _switch_to_wal(link.raw)


@contextmanager
def _orphaning_nothing(link: SqliteLink, doing: str) -> Iterator[None]:
    # Rows that someone orphaned by hand are no reason to refuse an upgrade.
    before = _orphans(link)
    yield
    if orphaned := _orphans(link) - before:
        raise SetupError(
            f"{doing} would leave rows of {', '.join(sorted(orphaned))} "
            "without the rows that they refer to; nothing was changed"
        )


def _orphans(link: SqliteLink) -> Counter[str]:
    """How many rows of each table break a foreign key."""
    return Counter(table for table, *_ in link.raw.execute("PRAGMA foreign_key_check"))


def _switch_to_wal(raw: sqlite3.Connection) -> None:
    # SQLite does not wait for this lock by itself, and other processes may be starting too.
    give_up = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            raw.execute("PRAGMA journal_mode=WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                raise
            time.sleep(0.02)


def require_existing(path: Path) -> None:
    if not path.is_file():
        raise SetupError(f"there is no database at {path}")


def back_up(path: Path, target: Path) -> None:
    """Copy one moment of a database that may be in use. `target` appears whole or not at all."""
    require_existing(path)
    if target.exists():
        raise SetupError(f"{target} already exists; choose another name")
    partial = target.with_name(f"{target.name}.{os.getpid()}.partial")
    with _explained(f"cannot back up {path} to {target}"):
        partial.touch(_OWNER_ONLY, exist_ok=False)
        try:
            with closing(SqliteLink(path)) as source, closing(SqliteLink(partial)) as copy:
                source.raw.backup(copy.raw)
            partial.rename(target)
        finally:
            partial.unlink(missing_ok=True)
