"""`dicehall review`: a record's luck and mistakes, with no server."""

from typing import Annotated

import typer

from api.cli.arguments import GameFiles, fail, use_trained_files
from api.cli.verify import NotChecked, failure_of, sound_record
from dicehall.engine import record as records
from dicehall.skill import review as reviews


def review(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A game's record; - reads standard input.")
    ],
    game: GameFiles = None,
) -> None:
    """Print a record's luck and mistakes, as the JSON that the review route gives.

    Exits 1 if the record is not sound, and 2 if it cannot be checked or has no review.
    """
    try:
        record, kind = sound_record(file, tuple(game or ()))
    except NotChecked as error:
        fail(str(error))
    except records.Fault as fault:
        typer.echo(f"Not sound: {fault}.", err=True)
        raise typer.Exit(1) from None
    use_trained_files(kind)
    try:
        reviewed = reviews.review(kind, record)
    except reviews.NoReview as reason:
        fail(str(reason))
    except Exception as error:
        fail(failure_of(kind, error))
    typer.echo(reviewed.model_dump_json(indent=2))
