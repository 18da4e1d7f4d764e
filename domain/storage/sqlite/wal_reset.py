"""SQLite's WAL-reset bug: a write and a checkpoint from two connections can corrupt the file."""

import sqlite3

_FIXED_IN = (3, 51, 3)
_BACKPORTS = ((3, 44, 6), (3, 50, 7))


def wal_reset_warning(version: tuple[int, int, int] = sqlite3.sqlite_version_info) -> str | None:
    """For those about to write from several processes, if this SQLite has the bug."""
    if version >= _FIXED_IN or any(version[:2] == fix[:2] and version >= fix for fix in _BACKPORTS):
        return None
    return (
        f"SQLite {'.'.join(map(str, version))} can, rarely, corrupt a database that several "
        "processes write to (the WAL-reset bug); use one worker, SQLite 3.51.3 or PostgreSQL"
    )
