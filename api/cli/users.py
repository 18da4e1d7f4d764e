"""`dicehall users` and `dicehall stats`. Each imports its work itself, as all commands do."""

from typing import Annotated

import typer

app = typer.Typer(help="Find, add and moderate accounts.", no_args_is_help=True)

Name = Annotated[str, typer.Argument(metavar="NAME", help="A username, or an id.")]
Reason = Annotated[str | None, typer.Option(help="Why, for the admins' log.")]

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


@app.command()
def find(
    start: Annotated[str, typer.Argument(help="Of a username or a display name.")] = "",
    limit: Annotated[int, typer.Option(min=1, max=10_000, help="The most to list.")] = 50,
) -> None:
    """List accounts, newest first."""
    from api.cli import moderator

    moderator.find(start, limit)


@app.command()
def add(username: str, display_name: Annotated[str | None, typer.Option()] = None) -> None:
    """Make an account, even where sign-ups are closed. Its password is typed or piped in."""
    from api.cli import moderator

    moderator.add(username, display_name)


@app.command()
def rename(name: Name, display_name: str, reason: Reason = None) -> None:
    """Change an account's display name."""
    from api.cli import moderator

    moderator.rename(name, display_name, reason)


def _add_switch(command: str, flag: str, value: bool, summary: str) -> None:
    @app.command(command, help=summary)
    def switch(name: Name, reason: Reason = None) -> None:
        from api.cli import moderator

        moderator.amend(name, reason, **{flag: value})


for _command, _switch in _SWITCHES.items():
    _add_switch(_command, *_switch)


@app.command()
def delete(
    name: Name,
    reason: Reason = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask, even at a terminal.")] = False,
) -> None:
    """Delete an account for good, as if its owner had."""
    from api.cli import moderator

    moderator.delete(name, reason, sure=yes)


@app.command()
def export(name: Name) -> None:
    """Print all that is kept about an account, as JSON."""
    from api.cli import moderator

    moderator.print_export(name)


def stats(
    as_json: Annotated[bool, typer.Option("--json", help="As GET /v1/admin/stats.")] = False,
) -> None:
    """Show the site's accounts, people online, games in play, and last 30 days, by kind too."""
    from api.cli import moderator

    moderator.print_stats(as_json=as_json)
