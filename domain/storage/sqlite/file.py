"""The SQLite file itself: checking, migrating and filling it."""

import os
import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from dicehall.engine.errors import SetupError
from domain.storage import migrations
from domain.storage.restores import STAMP
from domain.storage.sqlite import stale_wal, wal
from domain.storage.sqlite.link import SqliteLink, explained

OWNER_ONLY = 0o600

# For RETURNING.
_OLDEST_SQLITE = (3, 35)
# Short, because SQLite's own wait is deaf to Ctrl-C.
_MIGRATION_WAIT_MS = 500


def migrate(path: Path) -> None:
    """Raises Locked if there is work to do and another process is writing."""
    with _opened(path, create=True) as link:
        with _transaction(link, "BEGIN"):
            is_current = not migrations.needs_upgrade(link.connection, str(path))
            is_new = migrations.revision_of(link.connection) is None
            if not is_current:
                migrations.require_no_older_node(link.connection, str(path))
        if is_current:
            # A backup is not in WAL mode.
            wal.switch_on(link)
            return
        link.execute(f"PRAGMA busy_timeout={_MIGRATION_WAIT_MS}")
        if not is_new:
            # Earlier releases left deleted text in free space. The copy may not fit in memory.
            link.execute("PRAGMA temp_store=FILE")
            link.execute("VACUUM")
        with _alone(link), _orphaning_nothing(link, f"upgrading {path}"):
            migrations.upgrade(link.connection, str(path))


@contextmanager
def snapshot(path: Path) -> Iterator[SqliteLink]:
    with _opened(path) as link:
        link.execute("BEGIN")
        migrations.require_current(link.connection, str(path))
        yield link


@contextmanager
def filling(path: Path) -> Iterator[SqliteLink]:
    """Empty tables that take rows in any order. Unless all goes well, not even they remain."""
    with _opened(path, create=True) as link, _alone(link):
        migrations.create_empty(link.connection, str(path))
        with _orphaning_nothing(link, f"filling {path}"):
            yield link


def require_existing(path: Path) -> None:
    if not path.is_file():
        raise migrations.NoDatabase(f"there is no database at {path}")


def stamp(link: SqliteLink, value: str = "") -> None:
    """Tell the next server to open this database that time has gone back."""
    link.raw.execute("REPLACE INTO secrets (name, value) VALUES (?, ?)", (STAMP, value))


@contextmanager
def _opened(path: Path, *, create: bool = False) -> Iterator[SqliteLink]:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        needed = ".".join(map(str, _OLDEST_SQLITE))
        raise SetupError(
            f"Dicehall needs SQLite {needed} or newer, and this Python has {sqlite3.sqlite_version}"
        )
    with explained(f"cannot use {path} as the database"):
        if not create:
            require_existing(path)
        path = path.resolve()
        _require_writable(path)
        was_replaced = stale_wal.set_aside(path) and path.exists() and path.stat().st_size > 0
        # SQLite would create the file readable by all.
        with suppress(FileExistsError):
            path.touch(OWNER_ONLY, exist_ok=False)
        with closing(SqliteLink(path)) as link:
            if was_replaced and migrations.revision_of(link.connection):
                stamp(link)
            yield link


def _require_writable(path: Path) -> None:
    """SQLite would open the database read-only, or blame it for its folder or its log."""
    for needed in (path.parent, path, wal.log_of(path), wal.index_of(path)):
        if _is_forbidden(needed):
            what = f"the folder {needed}" if needed.is_dir() else needed
            raise SetupError(f"cannot write to {what}: Permission denied, or a read-only disk")


def _is_forbidden(path: Path) -> bool:
    """Another process may create or delete a log between two looks, so it takes two refusals."""
    return all(
        path.exists() and not os.access(path, os.R_OK | os.W_OK) and path.exists() for _ in range(2)
    )


@contextmanager
def _transaction(link: SqliteLink, begin: str) -> Iterator[None]:
    link.execute(begin)
    yield
    link.execute("COMMIT")


@contextmanager
def _alone(link: SqliteLink) -> Iterator[None]:
    # SQLite alters a table by dropping it for a copy, which would cascade to its children.
    link.execute("PRAGMA foreign_keys=OFF")
    with _transaction(link, "BEGIN IMMEDIATE"):
        yield
    # Last, because it writes to the file, which until now might not have been ours.
    wal.switch_on(link)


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
