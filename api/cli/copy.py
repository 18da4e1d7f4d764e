"""`dicehall copy-database`."""

import asyncio
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

_URL = typer.Argument(help="An empty database: postgresql://... or sqlite:///FILE.")


def copy_database(url: Annotated[str, _URL]) -> None:
    """Copy the configured database into an empty one, such as from SQLite to PostgreSQL."""
    from api.settings import load_settings
    from domain.storage import copying

    source = load_settings().database_url.get_secret_value()
    counts = asyncio.run(copying.copy_database(source, url, _progress_bar))
    typer.echo(
        f"Copied {sum(counts.values()):,} rows in {len(counts)} tables, and the counts agree. "
        "Whatever was written after the copy began is not in it.\n"
        "To use it, set DICEHALL_DATABASE_URL to its URL."
    )


@contextmanager
def _progress_bar(rows: int) -> Iterator[Callable[[int], None]]:
    with typer.progressbar(length=rows, label="Copying", file=sys.stderr) as bar:
        yield bar.update
