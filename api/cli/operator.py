"""The work behind `migrate`, `backup`, `restore` and `after-restore`."""

import asyncio
from pathlib import Path

from api.cli import access
from dicehall.engine.errors import SetupError
from domain.games.play import restores
from domain.storage import connect
from domain.storage.sqlite import backups


def migrate() -> None:
    asyncio.run(connect.database_at(access.database_url()).migrate())


def back_up(target: Path) -> str:
    return backups.back_up(_sqlite_path("backup", instead="pg_dump"), target)


def restore(backup: Path) -> str:
    """Returns what to tell the operator."""
    kept, gap = backups.restore(backup, _sqlite_path("restore", instead="pg_restore"))
    said = f"Restored {backup}." + (f" The database that it replaced is {kept}." if kept else "")
    if gap:
        return (
            f"{said}\nEvery club key will be revoked, as {gap}. "
            "Bans, deletions and password changes since the backup may have to be done again."
        )
    return f"{said}\nRevocations, bans, password changes, logouts and deletions are carried over."


def after_restore() -> int:
    return access.run(restores.after_restore)


def _sqlite_path(command: str, instead: str) -> Path:
    url = access.database_url()
    if connect.is_postgres(url):
        raise SetupError(f"{command} copies a SQLite file; for PostgreSQL use {instead}")
    return connect.required_sqlite_path(url, connect.SETTING)
