"""The work behind `dicehall users`, `dicehall games` and `dicehall stats`."""

import asyncio
import json
import re
import sys
from typing import Annotated, Any

import typer
from pydantic import Field, TypeAdapter, ValidationError
from pydantic_core import to_json

from api.cli import access
from api.schemas.accounts import DisplayName, Username
from api.schemas.safety import Reason
from api.views import game_view
from dicehall.engine.errors import SetupError
from domain.cleanup import export
from domain.errors import KindUnavailable, NotFound
from domain.games.play import removals
from domain.moderation import powers, stats
from domain.moderation.powers import Amendment, Authority
from domain.players import admin_log, credentials, directory
from domain.players.directory import Account
from domain.players.names import read_username
from domain.storage.connect import require_current
from domain.storage.database import Database

_FLAGS = ("guest", "external", "admin", "banned", "muted")
# JSON leaves these as they are, but they would drive a terminal or reorder its text.
_UNSAFE_IN_JSON = re.compile(r"[\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def find(start: str, limit: int) -> None:
    start = _checked("search", Annotated[str, Field(max_length=100)], start)
    page = access.run(lambda db: db.read(directory.search, start, limit, None))
    for account in page.items:
        _show(account)
    if page.next_cursor:
        typer.echo("There are more: narrow the search, or raise --limit.", err=True)
    elif not page.items:
        typer.echo("No account matches.", err=True)


def add(username: str, display_name: str | None) -> None:
    username = _checked("username", Username, username)
    display_name = _checked("display name", DisplayName | None, display_name)
    password_hash = access.new_password_hash(username)
    _show(
        access.run(
            lambda db: db.write(powers.add_account, username, password_hash, display_name),
            create=True,
        )
    )


def reset_password(username: str) -> None:
    # Before the password is asked for.
    asyncio.run(require_current(access.database_url()))
    password_hash = access.new_password_hash(read_username(username))
    access.run(lambda db: db.write(credentials.reset_password, username, password_hash))


def rename(name: str, display_name: str, reason: str | None) -> None:
    amend(name, reason, display_name=_checked("display name", DisplayName, display_name))


def amend(name: str, reason: str | None, **changes: Any) -> None:
    reason = _checked("reason", Reason | None, reason)

    async def work(db: Database) -> Account:
        user_id = await db.read(directory.id_of, name)
        account = await powers.amend(Authority(db), user_id, Amendment(**changes), reason)
        if account.banned:
            await _mention_games_left(db, user_id)
        return account

    _show(access.run(work))


def delete(name: str, reason: str | None, *, sure: bool) -> None:
    reason = _checked("reason", Reason | None, reason)
    if sys.stdin.isatty() and not sure:
        typer.confirm(f"Delete {_inert(name)} for good?", abort=True)

    async def work(db: Database) -> None:
        user_id = await db.read(directory.id_of, name)
        await powers.delete_account(Authority(db), user_id, reason)
        await _mention_games_left(db, user_id)

    access.run(work)
    typer.echo("The account is deleted.")


def print_export(name: str) -> None:
    lacking: set[str] = set()

    async def work(db: Database) -> None:
        user_id = await db.read(directory.id_of, name)
        await db.write(admin_log.note, None, "export", user_id=user_id)
        parts = export.of_account(lambda use_case: db.read(use_case, user_id), game_view, lacking)
        async for part in parts:
            escaped = _UNSAFE_IN_JSON.sub(lambda found: json.dumps(found[0])[1:-1], part.decode())
            typer.echo(escaped.encode(), nl=False)

    access.run(work)
    if lacking:
        raise SetupError(
            f"the export is incomplete, as games of {', '.join(sorted(lacking))} could not be "
            "read: set DICEHALL_GAMES to the server's games, with any --game files"
        )


def void_game(game_id: str, reason: str | None) -> None:
    reason = _checked("reason", Reason | None, reason)

    async def work(db: Database) -> bool:
        try:
            return await db.write(powers.void_game, None, game_id.strip(), reason)
        except NotFound:
            raise SetupError(f"there is no game with the id {game_id!a}") from None
        except KindUnavailable as refusal:
            raise SetupError(f"{refusal.detail} Set DICEHALL_GAMES as for the server.") from None

    typer.echo("The game is voided." if access.run(work) else "The game was void already.")


def print_stats(*, as_json: bool) -> None:
    site = access.run(stats.of_site)
    if as_json:
        typer.echo(to_json(site, indent=2))
        return
    typer.echo(f"Accounts: {site.accounts}\nOnline: {site.online}")
    typer.echo(f"Games in play: {site.games_in_play}\n\nDay (UTC)   Players    Games")
    for day in site.days:
        typer.echo(f"{day.date} {day.players:8} {day.games:8}")
    typer.echo(f"\n{'Kind':<24}    Games  Abandoned")
    for each in site.kinds:
        typer.echo(f"{each.kind:<24} {each.games:8} {each.abandoned_share:10.0%}")
    games = sum(each.games for each in site.kinds)
    typer.echo(f"{'All':<24} {games:8} {site.abandoned_share:10.0%}")


async def _mention_games_left(db: Database, user_id: str) -> None:
    if left := len(await db.read(removals.games_of, user_id)):
        typer.echo(f"Games left to a server that has their kind: {left}", err=True)


def _checked(what: str, shape: Any, given: str | None) -> Any:
    """By the rules that the API has for it."""
    try:
        return TypeAdapter(shape).validate_python(given)
    except ValidationError as error:
        fault = error.errors()[0]["msg"].removeprefix("Value error, ")
        raise SetupError(f"the {what} is not valid: {fault}") from None


def _show(account: Account) -> None:
    flags = [flag for flag in _FLAGS if getattr(account, flag)]
    if not account.ranked:
        flags.append("unranked")
    # The name comes last, so that nothing in it can pass for another column.
    columns = f"{account.id}  {account.username:<23}  {','.join(flags) or '-':<12}"
    typer.echo(f"{columns}  {_inert(account.display_name)}")


def _inert(text: str) -> str:
    """With escapes for whatever a terminal would obey, hide or be unable to show."""
    shown = "".join(each if each.isprintable() else ascii(each)[1:-1] for each in text)
    return shown.encode(sys.stdout.encoding, "backslashreplace").decode(sys.stdout.encoding)
