"""Making a backup of a SQLite database, and putting one in its place."""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

from dicehall.engine.errors import SetupError
from domain.storage import migrations
from domain.storage.restores import KEYS_CHECKED
from domain.storage.sqlite import disk, stale_wal, wal
from domain.storage.sqlite.carry_over import carry_over
from domain.storage.sqlite.file import OWNER_ONLY, require_existing, stamp
from domain.storage.sqlite.link import DAMAGE, SqliteLink, explained, primary_code


class Restoration(NamedTuple):
    """Where the replaced database is kept, and why not all was carried over from it."""

    kept: Path | None
    gap: str | None


def back_up(path: Path, target: Path) -> str:
    """Copy one moment of a database that may be in use, and return its schema's revision.

    `target` appears whole, checked and on disk, or not at all.
    """
    require_existing(path)
    if target.exists():
        raise SetupError(f"{target} already exists; choose another name")
    with explained(f"cannot back up {path} to {target}"), _partial(target) as partial:
        with closing(_reader(path.resolve())) as source:
            revision = _revision(source, path)
            _copy(source, partial)
        _stamp(partial)
        _install(partial, target)
    return revision


def restore(backup: Path, path: Path) -> Restoration:
    """Put a copy of `backup` at `path`, with what it must not undo of the database there."""
    require_existing(backup)
    path = path.resolve()
    with explained(f"cannot restore {backup} to {path}"), _partial(path) as partial:
        _require_unused(path)
        with closing(_reader(backup.resolve())) as source:
            _revision(source, backup)
            # It refuses a schema that is newer than ours.
            migrations.needs_upgrade(source.connection, str(backup))
            _copy(source, partial)
        _require_unused(path)
        with closing(SqliteLink(partial)) as copy:
            gap = carry_over(copy.raw, path)
        _stamp(partial, "" if gap else KEYS_CHECKED)
        _require_unused(path)
        kept = _move_away(path)
        _install(partial, path)
    return Restoration(kept, gap)


def rescue(source: SqliteLink, target: Path) -> None:
    """Save a database that is still open, though its file may have no name any more."""
    if not target.exists():
        with explained(f"cannot write {target}"), _partial(target) as partial:
            _copy(source, partial)
            _install(partial, target)


def _reader(path: Path) -> SqliteLink:
    stale_wal.set_aside(path)
    # SQLite cannot make a log in a read-only folder, where nothing can be writing either.
    frozen = not os.access(path.parent, os.W_OK) and not wal.log_of(path).exists()
    return SqliteLink(path, "immutable=1" if frozen else "mode=rw")


def _revision(link: SqliteLink, path: Path) -> str:
    if revision := migrations.revision_of(link.connection):
        return revision
    raise SetupError(f"{path} is not a Dicehall database")


@contextmanager
def _partial(target: Path) -> Iterator[Path]:
    partial = target.resolve().with_name(f"{target.name}.{os.getpid()}.partial")
    partial.touch(OWNER_ONLY, exist_ok=False)
    try:
        yield partial
    finally:
        partial.unlink(missing_ok=True)


def _copy(source: SqliteLink, partial: Path) -> None:
    # Unlike a copy of the pages, this takes nothing that was deleted, and is not in WAL mode.
    source.raw.execute("VACUUM INTO ?", (str(partial),))
    with closing(SqliteLink(partial)) as copy:
        (verdict,) = copy.raw.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise sqlite3.DatabaseError(f"the database is damaged ({verdict.splitlines()[-1]})")


def _stamp(partial: Path, value: str = "") -> None:
    with closing(SqliteLink(partial)) as copy:
        stamp(copy, value)


def _install(partial: Path, target: Path) -> None:
    _sync(partial, os.O_RDWR)
    partial.rename(target)
    # A name is on disk only once its folder is. Windows cannot open a folder.
    if sys.platform != "win32":
        _sync(partial.parent, os.O_RDONLY)


def _sync(path: Path, flags: int) -> None:
    descriptor = os.open(path, flags)
    try:
        disk.sync(descriptor)
    finally:
        os.close(descriptor)


def _require_unused(path: Path) -> None:
    """In WAL mode every open connection holds a shared lock, which a kill releases."""
    stale_wal.set_aside(path)
    if not path.exists():
        return
    with closing(sqlite3.connect(path, timeout=0, isolation_level=None)) as probe:
        try:
            probe.execute("PRAGMA locking_mode=EXCLUSIVE")
            probe.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            if primary_code(error) == sqlite3.SQLITE_BUSY:
                raise SetupError(f"{path} is in use; stop the server first") from None
            # Damage is the usual reason for a restore.
            if primary_code(error) not in DAMAGE:
                raise


def _move_away(path: Path) -> Path | None:
    kept = path.with_name(f"{path.name}.replaced-{datetime.now(UTC):%Y%m%d-%H%M%S-%f}")
    existed = path.exists()
    for name in (Path, wal.log_of, wal.index_of):
        if name(path).exists():
            name(path).rename(name(kept))
    return kept if existed else None
