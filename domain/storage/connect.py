"""From a database URL to the Database that serves it."""

from pathlib import Path

from domain.errors import SetupError
from domain.storage.database import Database
from domain.storage.transaction import Clock, system_clock

_SQLITE = "sqlite:///"
_POSTGRES = ("postgresql://", "postgres://")


def sqlite_path(url: str) -> Path | None:
    return Path(url.removeprefix(_SQLITE)).expanduser() if url.startswith(_SQLITE) else None


def database_at(url: str, clock: Clock = system_clock) -> Database:
    # Imported here so that a process holds only the driver that it uses.
    if url.startswith(_POSTGRES):
        from domain.storage.postgres import PostgresDatabase

        return PostgresDatabase(url, clock)
    path = sqlite_path(url)
    if path is None or path.name in ("", ":memory:"):
        raise SetupError(
            "DICEHALL_DATABASE_URL must be sqlite:///FILE, postgresql://... or postgres://..."
        )
    from domain.storage.sqlite import SqliteDatabase

    return SqliteDatabase(path, clock)
