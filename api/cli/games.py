"""`dicehall games`: an operator's powers over games."""

from typing import Annotated

import typer

from api.cli import access
from api.cli.access import ReasonOption
from dicehall.engine.errors import SetupError
from domain.errors import KindUnavailable, NotFound
from domain.games.results import voiding
from domain.moderation import powers
from domain.storage.database import Database

games = typer.Typer(help="Correct the results of games.")


@games.command()
def void(
    game_id: Annotated[str, typer.Argument(metavar="ID")], reason: ReasonOption = None
) -> None:
    """Take a finished game out of boards, leagues and statistics, for good."""

    async def work(db: Database) -> bool:
        try:
            return await voiding.with_recounts(
                db, lambda ahead: db.write(powers.void_game, None, game_id.strip(), reason, ahead)
            )
        except NotFound:
            raise SetupError(f"there is no game with the id {game_id!a}") from None
        except KindUnavailable as refusal:
            raise SetupError(f"{refusal.detail} Set DICEHALL_GAMES as for the server.") from None

    typer.echo("The game is voided." if access.run(work) else "The game was void already.")
