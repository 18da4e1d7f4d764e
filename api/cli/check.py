"""`dicehall check`, and the `--game` option of other commands."""

import os
from typing import Annotated

import typer

from domain.errors import SetupError

_UNSOUND, _UNLOADABLE = 1, 2

GameFiles = Annotated[
    list[str] | None,
    typer.Option("--game", metavar="FILE", help="A game's Python file to add. Repeatable."),
]


def install_games(files: list[str] | None = None) -> None:
    """Load the site's games and these files, here and in any worker started from here."""
    from api.settings import configured_games
    from domain import catalog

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
    import dicehall

    try:
        dicehall.check(game, games=games, seed=seed)
    except SetupError as error:
        typer.echo(f"dicehall: {error}", err=True)
        raise typer.Exit(_UNLOADABLE) from None
    except dicehall.Unsound as fault:
        typer.echo(f"Not sound: {fault}")
        raise typer.Exit(_UNSOUND) from None
    typer.echo(f"Sound: {games} random games ended, were stored and shown, and verified.")
