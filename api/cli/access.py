"""What the commands that act on accounts share."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from typing import TypeVar

import typer

from api.cli.check import install_games
from api.settings import load_settings
from dicehall.engine.errors import Refusal, SetupError
from domain.players import passwords
from domain.storage.connect import database_at, require_current
from domain.storage.database import Database
from domain.storage.migrations import NoDatabase

T = TypeVar("T")


def database_url() -> str:
    return load_settings().database_url.get_secret_value()


def run(work: Callable[[Database], Awaitable[T]], *, create: bool = False) -> T:
    """Do `work` on the configured database, which a server may be using too.

    It never upgrades one: that would come before the backup, and under the running release.
    """
    install_games()
    url = database_url()

    async def connected() -> T:
        db = database_at(url)
        try:
            await require_current(url)
        except NoDatabase:
            if not create:
                raise
            await db.migrate()
        async with db.connected():
            return await work(db)

    try:
        return asyncio.run(connected())
    except Refusal as refusal:
        raise SetupError(refusal.detail) from None


def new_password_hash(username: str) -> str:
    try:
        password = passwords.check_new(_ask_password())
        return passwords.hash_password(passwords.check_is_not_username(password, username))
    except UnicodeError:
        raise SetupError("the password is not UTF-8 text") from None
    except ValueError as error:
        raise SetupError(f"the password {error}") from None


def _ask_password() -> str:
    # Never an argument: those show in the process list and the shell's history.
    if sys.stdin.isatty():
        return str(typer.prompt("New password", hide_input=True, confirmation_prompt=True))
    return sys.stdin.buffer.readline().decode("utf-8-sig").rstrip("\r\n")
