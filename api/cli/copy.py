"""`dicehall copy-database`."""

import asyncio
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

import typer

_URL = typer.Argument(help="An empty database: postgresql://... or sqlite:///FILE.")
_WHILE_SERVING = typer.Option(
    "--while-serving", help="Copy although a server is running. Its later writes are left behind."
)


def copy_database(
    url: Annotated[str, _URL], while_serving: Annotated[bool, _WHILE_SERVING] = False
) -> None:
    """Copy the configured database into an empty one, such as from SQLite to PostgreSQL."""
    from api.settings import load_settings
    from domain.storage import copying

    source = load_settings().database_url.get_secret_value()
    counts = asyncio.run(
        copying.copy_database(source, url, _progress_bar, while_serving=while_serving)
    )
    typer.echo(
        f"Copied {sum(counts.values()):,} rows in {len(counts)} tables, and the counts agree.\n"
        "To use it, set DICEHALL_DATABASE_URL to its URL."
    )


@contextmanager
def _progress_bar(rows: int) -> Iterator[Callable[[int], None]]:
    with typer.progressbar(length=rows, label="Copying", file=sys.stderr) as bar:
        yield bar.update
