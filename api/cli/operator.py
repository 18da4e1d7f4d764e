"""The work behind `migrate`, `backup` and `reset-password`."""

import asyncio
from pathlib import Path

from api.cli import access
from api.settings import load_settings
from domain.errors import SetupError
from domain.players import credentials
from domain.storage.connect import database_at, sqlite_path
from domain.storage.sqlite import file as sqlite_file


def _database_url() -> str:
    return load_settings().database_url.get_secret_value()


def migrate() -> None:
    asyncio.run(database_at(_database_url()).migrate())


def back_up(target: Path) -> None:
    source = sqlite_path(_database_url())
    if source is None:
        raise SetupError("backup copies a SQLite file; for PostgreSQL use pg_dump")
    sqlite_file.back_up(source, target)


def reset_password(username: str) -> None:
    # Before the password is asked for.
    if path := sqlite_path(_database_url()):
        sqlite_file.require_existing(path)
    password_hash = access.new_password_hash()
    access.run(lambda db: db.write(credentials.reset_password, username, password_hash))
