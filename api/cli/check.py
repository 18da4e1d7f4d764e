"""`dicehall check`."""

import faulthandler
from typing import Annotated

import typer

from api.cli.arguments import fail
from api.cli.progress import progress
from dicehall.engine.errors import SetupError
from dicehall.testing.checker import Unsound, examine
from domain.kinds import catalog

_FROZEN_SECONDS = 20


def check(
    game: Annotated[str, typer.Argument(metavar="FILE_OR_NAME", help="The game to test.")],
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 40,
    seed: Annotated[int, typer.Option(help="Another seed plays other games.")] = 0,
) -> None:
    """Test a game by random play. Exits 0 if it is sound, 1 if not, and 2 if it does not load."""

    def on_progress(share: float) -> None:
        show(share)
        # A loop inside one call of C stops every thread, the watchdog's too, but not this timer.
        faulthandler.dump_traceback_later(_FROZEN_SECONDS, exit=True)

    try:
        with progress("Checking") as show:
            on_progress(0)
            warnings = examine(game, games, seed, on_progress, catalog.load)
    except SetupError as error:
        fail(error)
    except Unsound as fault:
        typer.echo(f"Not sound: {fault}")
        raise typer.Exit(1) from None
    finally:
        faulthandler.cancel_dump_traceback_later()
    for warning in warnings:
        typer.echo(f"Warning: {warning}{'' if warning.endswith('?') else '.'}")
    typer.echo(f"Sound: {games} random games ended, were stored and shown, and verified.")
