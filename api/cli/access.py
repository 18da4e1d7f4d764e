"""What the commands that use the site's database and settings share."""

import asyncio
import os
import time
from collections.abc import Awaitable, Callable
from typing import Annotated, Any, TypeVar

import typer
from pydantic import TypeAdapter, ValidationError

from api.schemas.safety import Reason
from api.settings import configured_games, load_settings
from dicehall.engine.errors import Refusal, SetupError
from domain.kinds import catalog
from domain.storage.connect import database_at, require_current
from domain.storage.database import Database
from domain.storage.migrations import NoDatabase, OlderNodeIsServing

T = TypeVar("T")

_UPGRADE_PATIENCE_SECONDS = 60

ReasonOption = Annotated[
    str | None,
    typer.Option(
        help="Why, for the admins' log.",
        callback=lambda given: checked("reason", Reason | None, given),
    ),
]


def database_url() -> str:
    return load_settings().database_url.get_secret_value()


def install_games(files: list[str] | None = None) -> None:
    """Load the site's games and these files, here and in any worker started from here."""
    choices = configured_games()
    if files:
        if any("," in file for file in files):
            raise SetupError("--game takes one file, with no comma in its path; repeat it for more")
        choices = [*(choices or catalog.installed_names()), *files]
        os.environ["DICEHALL_GAMES"] = ",".join(choices)
    catalog.install(choices)


def migrate() -> None:
    """Create or upgrade the schema, once any earlier release has stopped serving it."""
    waited = 0
    while True:
        try:
            return asyncio.run(database_at(database_url()).migrate())
        except OlderNodeIsServing as reason:
            if waited == _UPGRADE_PATIENCE_SECONDS:
                raise SetupError(f"{reason}; stop all its nodes, and try again") from None
            if not waited:
                patience = f"Waiting up to {_UPGRADE_PATIENCE_SECONDS} seconds for it to stop"
                typer.echo(f"dicehall: {reason}. {patience}.", err=True)
        time.sleep(1)
        waited += 1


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


def checked(what: str, shape: Any, given: str | None) -> Any:
    """Return a typed value as the API would read it, or refuse it as the API would."""
    try:
        return TypeAdapter(shape).validate_python(given)
    except ValidationError as error:
        fault = error.errors()[0]["msg"].removeprefix("Value error, ")
        raise SetupError(f"the {what} is not valid: {fault}") from None
