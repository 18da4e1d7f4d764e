"""The work behind `migrate`, `backup` and `reset-password`."""

import asyncio
import sys
from pathlib import Path

import typer

from api.settings import load_settings
from domain.errors import SetupError
from domain.players import credentials, passwords
from domain.rules.errors import Refusal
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
    url = _database_url()
    if path := sqlite_path(url):
        sqlite_file.require_existing(path)
    try:
        password_hash = passwords.hash_password(passwords.check_new(_ask_password()))
    except UnicodeError:
        raise SetupError("the password is not valid text in this terminal's encoding") from None
    except ValueError as error:
        raise SetupError(f"the password {error}") from None

    async def reset() -> None:
        db = database_at(url)
        await db.migrate()
        async with db.connected():
            await db.write(credentials.reset_password, username, password_hash)

    try:
        asyncio.run(reset())
    except Refusal as refusal:
        raise SetupError(refusal.detail) from None


def _ask_password() -> str:
    # Never an argument: those show in the process list and the shell's history.
    if sys.stdin.isatty():
        return str(typer.prompt("New password", hide_input=True, confirmation_prompt=True))
    return sys.stdin.readline().removeprefix("\ufeff").rstrip("\r\n")
