"""`dicehall games`: an operator's powers over games."""

from typing import Annotated

import typer

from api.cli.users import Reason

app = typer.Typer(help="Correct the results of games.", no_args_is_help=True, rich_markup_mode=None)


@app.command()
def void(game_id: Annotated[str, typer.Argument(metavar="ID")], reason: Reason = None) -> None:
    """Take a finished game out of boards, leagues and statistics, for good."""
    from api.cli import moderator

    moderator.void_game(game_id, reason)
