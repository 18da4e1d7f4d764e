"""`dicehall migrate`, `backup`, `restore`, `after-restore` and `copy-database`."""

import asyncio
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from api.cli import access
from dicehall.engine.errors import SetupError
from domain.games.play import restores
from domain.storage import connect, copying
from domain.storage.sqlite import backups

_URL = typer.Argument(help="An empty database: postgresql://... or sqlite:///FILE.")
_WHILE_SERVING = typer.Option(
    "--while-serving", help="Copy although a server is running. Its later writes are left behind."
)


def migrate() -> None:
    """Create or upgrade the database's schema."""
    access.migrate()
    typer.echo("The database is up to date.")


def backup(file: Annotated[Path, typer.Argument(help="A new file to write.")]) -> None:
    """Copy a SQLite database, even while it is being served."""
    schema = backups.back_up(_sqlite_path("backup", instead="pg_dump"), file)
    typer.echo(f"Backed up to {file} (schema {schema}).")


def restore(file: Annotated[Path, typer.Argument(help="A backup. It is left as it is.")]) -> None:
    """Put a backup in place of the SQLite database, which is kept under another name."""
    kept, gap = backups.restore(file, _sqlite_path("restore", instead="pg_restore"))
    typer.echo(f"Restored {file}." + (f" The database that it replaced is {kept}." if kept else ""))
    if gap:
        typer.echo(
            f"Every club key will be revoked, as {gap}. "
            "Bans, deletions and password changes since the backup may have to be done again."
        )
    else:
        typer.echo("Revocations, bans, password changes, logouts and deletions are carried over.")


def after_restore() -> None:
    """Declare a restore that Dicehall cannot know of: unrank games in play, revoke club keys."""
    typer.echo(f"Unfinished games affected: {access.run(restores.after_restore)}.")


def copy_database(
    url: Annotated[str, _URL], while_serving: Annotated[bool, _WHILE_SERVING] = False
) -> None:
    """Copy the configured database into an empty one, such as from SQLite to PostgreSQL."""
    source = access.database_url()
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


def _sqlite_path(command: str, instead: str) -> Path:
    url = access.database_url()
    if connect.is_postgres(url):
        raise SetupError(f"{command} copies a SQLite file; for PostgreSQL use {instead}")
    return connect.required_sqlite_path(url, connect.SETTING)
