"""One connection to a SQLite file, with the settings that every connection needs."""

import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any

from sqlalchemy import NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from dicehall.engine.errors import SetupError
from domain.storage.query import Compiled
from domain.storage.transaction import ENGINE_OPTIONS

BUSY_SECONDS = 5
DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)

# An engine keeps the statements that it has compiled, so all links share one.
_opening: ContextVar[sqlite3.Connection] = ContextVar("opening")
_ENGINE = create_engine(
    "sqlite://", creator=lambda: _opening.get(), poolclass=NullPool, **ENGINE_OPTIONS
)


class Locked(SetupError):
    """Another process holds a lock that we need."""


class SqliteLink:
    def __init__(self, path: Path, access: str = "mode=rw") -> None:
        self.raw = sqlite3.connect(
            f"{path.resolve().as_uri()}?{access}",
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
            # SQLite's own checkpoints can meet the WAL-reset bug, so wal.py makes them all.
            self.raw.execute("PRAGMA wal_autocheckpoint=0")
            self.raw.execute("PRAGMA secure_delete=ON")
            # Savepoints would otherwise spill their undo logs to temporary files.
            self.raw.execute("PRAGMA temp_store=MEMORY")
            _opening.set(self.raw)
            self.connection = _ENGINE.connect()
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


def primary_code(error: BaseException) -> int:
    return getattr(driver_error(error), "sqlite_errorcode", 0) & 0xFF


@contextmanager
def explained(failure: str) -> Iterator[None]:
    """Turns what the system or SQLite raises into one line that starts with `failure`."""
    try:
        yield
    except OSError as error:
        raise SetupError(f"{failure}: {error.strerror}") from None
    except (sqlite3.Error, DBAPIError) as error:
        refusal = Locked if primary_code(error) == sqlite3.SQLITE_BUSY else SetupError
        raise refusal(f"{failure}: {driver_error(error)}") from None
