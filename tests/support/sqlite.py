"""SQLite files that need no migration."""

import tempfile
from functools import cache
from pathlib import Path

from domain.storage.sqlite.file import migrate


def migrated_sqlite(path: Path) -> str:
    """Write a new database at `path`, and return its URL."""
    path.touch(0o600, exist_ok=False)
    path.write_bytes(_template())
    return f"sqlite:///{path}"


@cache
def _template() -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "template.db")
        migrate(path)
        return path.read_bytes()
