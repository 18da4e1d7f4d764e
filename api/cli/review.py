"""`dicehall review`: a record's luck and mistakes, with no server."""

from typing import Annotated

import typer

from api.cli.check import GameFiles
from api.cli.verify import Unreadable, fail, read_record
from domain.catalog import class_of
from domain.faults import cause_of
from domain.rules import record as records
from domain.rules import review as reviews
from domain.rules.kinds import KINDS


def review(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A game's record; - reads standard input.")
    ],
    game: GameFiles = None,
) -> None:
    """Print a record's luck and mistakes, as the JSON that the review route gives.

    Exits 1 if the record is not sound, and 2 if it cannot be read or has no review.
    """
    try:
        record = read_record(file, tuple(game or ()))
    except Unreadable as error:
        fail(str(error))
    try:
        records.verify(record)
        reviewed = reviews.review(KINDS[record.kind], record)
    except records.Fault as fault:
        typer.echo(f"Not sound: {fault}.", err=True)
        raise typer.Exit(1) from None
    except reviews.NoReview as reason:
        fail(str(reason))
    except Exception as error:
        fail(f"{record.kind} failed: {cause_of(error, class_of(KINDS[record.kind]))}")
    typer.echo(reviewed.model_dump_json(indent=2))
