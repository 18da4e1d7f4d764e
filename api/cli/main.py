"""The commands. Each imports what it needs itself, so that `play` and `verify` start at once."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from api import garbage
from api.cli import games, users
from api.cli.check import GameFiles, check, install_games
from api.cli.copy import copy_database
from api.cli.new import new
from api.cli.play import play
from api.cli.review import review
from api.cli.simulate import simulate
from api.cli.verify import verify
from dicehall.engine.errors import SetupError

app = typer.Typer(
    help="A dice-game backend with verifiable dice.",
    no_args_is_help=True,
    add_completion=False,
    # Rich tracebacks print local variables, secrets among them.
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"dicehall {version('dicehall')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """The options that come before a command."""


@app.command()
def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, help="By default PORT, or 8000. 0 picks a free one."),
    ] = None,
    workers: Annotated[int, typer.Option(min=1, max=64, help="Processes to run.")] = 1,
    game: GameFiles = None,
    reload: Annotated[
        bool, typer.Option("--reload", help="Restart whenever a game's file is saved.")
    ] = False,
) -> None:
    """Migrate the database, then serve the API and the web client."""
    from api.cli import server
    from api.cli.reload import serve_and_reload
    from api.settings import configured_port

    port = configured_port() if port is None else port
    if reload:
        serve_and_reload(host, port, workers, game or [])
    else:
        install_games(game)
        server.serve(host, port, workers)


app.command()(play)
app.command()(verify)
app.command()(review)
app.command()(new)
app.command()(check)
app.command()(simulate)
app.add_typer(users.app, name="users")
app.add_typer(games.app, name="games")
app.command()(users.stats)


@app.command()
def migrate() -> None:
    """Create or upgrade the database's schema."""
    from api.cli import operator

    operator.migrate()
    typer.echo("The database is up to date.")


@app.command()
def backup(file: Annotated[Path, typer.Argument(help="A new file to write.")]) -> None:
    """Copy a SQLite database, even while it is being served."""
    from api.cli import operator

    schema = operator.back_up(file)
    typer.echo(f"Backed up to {file} (schema {schema}).")


@app.command()
def restore(file: Annotated[Path, typer.Argument(help="A backup. It is left as it is.")]) -> None:
    """Put a backup in place of the SQLite database, which is kept under another name."""
    from api.cli import operator

    typer.echo(operator.restore(file))


@app.command()
def after_restore() -> None:
    """Declare a restore that Dicehall cannot know of: unrank games in play, revoke club keys."""
    from api.cli import operator

    typer.echo(f"Unfinished games affected: {operator.after_restore()}.")


app.command()(copy_database)


@app.command()
def reset_password(username: str) -> None:
    """Set an account's password, typed or piped in, and end its logins."""
    from api.cli import moderator

    moderator.reset_password(username)
    typer.echo("The password is changed, and the account's logins have ended.")


def cli() -> None:
    garbage.collect_less_often()
    try:
        app(prog_name="dicehall")
    except SetupError as error:
        sys.exit(f"dicehall: {error}")
