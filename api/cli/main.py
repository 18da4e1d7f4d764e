"""The `dicehall` program: its table of commands, and its entry point."""

import sys
from collections.abc import Iterable
from importlib import import_module
from importlib.metadata import version
from typing import Annotated

import typer

from api import garbage
from dicehall.engine.errors import SetupError

# Each command is the function, or the Typer, of that name in that module of this folder.
COMMANDS = {
    "serve": "server",
    "play": "play",
    "verify": "verify",
    "review": "review",
    "new": "new",
    "check": "check",
    "simulate": "simulate",
    "train": "train",
    "users": "users",
    "reset-password": "users",
    "games": "games",
    "stats": "stats",
    "migrate": "database",
    "backup": "database",
    "restore": "database",
    "after-restore": "database",
    "copy-database": "database",
}


def cli() -> None:
    garbage.collect_less_often()
    run(sys.argv[1:])


def run(arguments: list[str]) -> None:
    """Run a command line, and exit with its status."""
    # Only the command that is named is imported, so that `play` does not wait for the server's.
    named = [word for word in arguments[:1] if word in COMMANDS]
    needed = named if named or arguments == ["--version"] else COMMANDS
    try:
        app_with(needed)(arguments, prog_name="dicehall")
    except SetupError as error:
        sys.exit(f"dicehall: {error}")


def app_with(commands: Iterable[str]) -> typer.Typer:
    app = typer.Typer(
        no_args_is_help=True,
        add_completion=False,
        # Rich tracebacks print local variables, secrets among them.
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
        callback=_options,
    )
    for name in commands:
        command = getattr(import_module(f"api.cli.{COMMANDS[name]}"), name.replace("-", "_"))
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name, no_args_is_help=True)
        else:
            app.command(name)(command)
    return app


def _print_version(asked: bool) -> None:
    if asked:
        typer.echo(f"dicehall {version('dicehall')}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Print the version.")
    ] = False,
) -> None:
    """A dice-game backend with verifiable dice."""
