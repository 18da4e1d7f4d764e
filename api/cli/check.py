"""`dicehall check`, and the `--game` option of other commands."""

import faulthandler
import os
from typing import Annotated

import typer

from api.cli.progress import progress
from dicehall.engine.errors import SetupError

_UNSOUND, _UNLOADABLE = 1, 2
_FROZEN_SECONDS = 20

GameFiles = Annotated[
    list[str] | None,
    typer.Option("--game", metavar="FILE", help="A game's Python file to add. Repeatable."),
]


def install_games(files: list[str] | None = None) -> None:
    """Load the site's games and these files, here and in any worker started from here."""
    from api.settings import configured_games
    from domain.kinds import catalog

    choices = configured_games()
    if files:
        if any("," in file for file in files):
            raise SetupError("--game takes one file, with no comma in its path; repeat it for more")
        choices = [*(choices or catalog.installed_names()), *files]
        os.environ["DICEHALL_GAMES"] = ",".join(choices)
    catalog.install(choices)


def check(
    game: Annotated[str, typer.Argument(metavar="FILE_OR_NAME", help="The game to test.")],
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 40,
    seed: Annotated[int, typer.Option(help="Another seed plays other games.")] = 0,
) -> None:
    """Test a game by random play. Exits 0 if it is sound, 1 if not, and 2 if it does not load."""
    from dicehall.testing.checker import Unsound, examine
    from domain.kinds import catalog

    def on_progress(share: float) -> None:
        show(share)
        # A loop inside one call of C stops every thread, the watchdog's too, but not this timer.
        faulthandler.dump_traceback_later(_FROZEN_SECONDS, exit=True)

    try:
        with progress("Checking") as show:
            on_progress(0)
            warnings = examine(game, games, seed, on_progress, catalog.load)
    except SetupError as error:
        typer.echo(f"dicehall: {error}", err=True)
        raise typer.Exit(_UNLOADABLE) from None
    except Unsound as fault:
        typer.echo(f"Not sound: {fault}")
        raise typer.Exit(_UNSOUND) from None
    finally:
        faulthandler.cancel_dump_traceback_later()
    for warning in warnings:
        typer.echo(f"Warning: {warning}.")
    typer.echo(f"Sound: {games} random games ended, were stored and shown, and verified.")
