"""`dicehall users` and `dicehall reset-password`."""

import asyncio
import json
import re
import sys
from typing import Annotated, Any

import typer
from pydantic import Field

from api.cli import access
from api.cli.access import ReasonOption, checked
from api.schemas.accounts import DisplayName, Username
from api.views import game_view
from dicehall.engine.errors import SetupError
from domain.cleanup.export import of_account
from domain.games.play import removals
from domain.moderation import powers
from domain.moderation.powers import Amendment, Authority
from domain.players import admin_log, credentials, directory, passwords
from domain.players.directory import AdminUser
from domain.players.names import read_username
from domain.storage.connect import require_current
from domain.storage.database import Database

users = typer.Typer(help="Find, add and moderate accounts.")

Name = Annotated[str, typer.Argument(metavar="NAME", help="A username, or an id.")]

_SWITCHES = {
    "ban": ("banned", True, "End an account's logins and games, and keep it out."),
    "unban": ("banned", False, "Let a banned account sign in again."),
    "mute": ("muted", True, "Stop an account from chatting, renaming itself and naming things."),
    "unmute": ("muted", False, "Undo `mute`."),
    "unrank": ("ranked", False, "Take an account off every board."),
    "rerank": ("ranked", True, "Put an account back on the boards."),
    "promote": ("admin", True, "Make an account an admin."),
    "demote": ("admin", False, "Undo `promote`."),
}
_FLAGS = ("guest", "external", "admin", "banned", "muted")
# JSON leaves these as they are, but they would drive a terminal or reorder its text.
_UNSAFE_IN_JSON = re.compile(r"[\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


@users.command()
def find(
    start: Annotated[str, typer.Argument(help="Of a username or a display name.")] = "",
    limit: Annotated[int, typer.Option(min=1, max=10_000, help="The most to list.")] = 50,
) -> None:
    """List accounts, newest first."""
    start = checked("search", Annotated[str, Field(max_length=100)], start)
    page = access.run(lambda db: db.read(directory.search, start, limit, None))
    for account in page.items:
        _show(account)
    if page.next_cursor:
        typer.echo("There are more: narrow the search, or raise --limit.", err=True)
    elif not page.items:
        typer.echo("No account matches.", err=True)


@users.command()
def add(username: str, display_name: Annotated[str | None, typer.Option()] = None) -> None:
    """Make an account, even where sign-ups are closed. Its password is typed or piped in."""
    username = checked("username", Username, username)
    display_name = checked("display name", DisplayName | None, display_name)
    password_hash = _new_password_hash(username)
    _show(
        access.run(
            lambda db: db.write(powers.add_account, username, password_hash, display_name),
            create=True,
        )
    )


def reset_password(username: str) -> None:
    """Set an account's password, typed or piped in, and end its logins."""
    # Before the password is asked for.
    asyncio.run(require_current(access.database_url()))
    password_hash = _new_password_hash(read_username(username))
    access.run(lambda db: db.write(credentials.reset_password, username, password_hash))
    typer.echo("The password is changed, and the account's logins have ended.")


@users.command()
def rename(name: Name, display_name: str, reason: ReasonOption = None) -> None:
    """Change an account's display name."""
    _amend(name, reason, display_name=checked("display name", DisplayName, display_name))


def _add_switch(command: str, flag: str, value: bool, summary: str) -> None:
    @users.command(command, help=summary)
    def switch(name: Name, reason: ReasonOption = None) -> None:
        _amend(name, reason, **{flag: value})


for _command, _switch in _SWITCHES.items():
    _add_switch(_command, *_switch)


def _amend(name: str, reason: str | None, **changes: Any) -> None:
    async def work(db: Database) -> AdminUser:
        user_id = await db.read(directory.id_of, name)
        account = await powers.amend(Authority(db), user_id, Amendment(**changes), reason)
        if account.banned:
            await _mention_games_left(db, user_id)
        return account

    _show(access.run(work))


@users.command()
def delete(
    name: Name,
    reason: ReasonOption = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask, even at a terminal.")] = False,
) -> None:
    """Delete an account for good, as if its owner had."""
    if sys.stdin.isatty() and not yes:
        typer.confirm(f"Delete {_inert(name)} for good?", abort=True)

    async def work(db: Database) -> None:
        user_id = await db.read(directory.id_of, name)
        await powers.delete_account(Authority(db), user_id, reason)
        await _mention_games_left(db, user_id)

    access.run(work)
    typer.echo("The account is deleted.")


@users.command()
def export(name: Name) -> None:
    """Print all that is kept about an account, as JSON."""
    lacking: set[str] = set()

    async def work(db: Database) -> None:
        user_id = await db.read(directory.id_of, name)
        await db.write(admin_log.note, None, "export", user_id=user_id)
        parts = of_account(lambda use_case: db.read(use_case, user_id), game_view, lacking)
        async for part in parts:
            escaped = _UNSAFE_IN_JSON.sub(lambda found: json.dumps(found[0])[1:-1], part.decode())
            typer.echo(escaped.encode(), nl=False)

    access.run(work)
    if lacking:
        raise SetupError(
            f"the export is incomplete, as games of {', '.join(sorted(lacking))} could not be "
            "read: set DICEHALL_GAMES to the server's games, with any --game files"
        )


async def _mention_games_left(db: Database, user_id: str) -> None:
    if left := len(await db.read(removals.games_of, user_id)):
        typer.echo(f"Games left to a server that has their kind: {left}", err=True)


def _new_password_hash(username: str) -> str:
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


def _show(account: AdminUser) -> None:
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
