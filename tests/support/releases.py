"""Databases as earlier releases left them."""

import json
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest

from tests.support.dumps import psql

RELEASES = Path(__file__).parents[1] / "contract/releases"


def old_database(request, release, engine, changes=""):
    """Its address, and the time at which it was left. `changes` is SQL to run on it first."""
    folder, prefix = RELEASES / release, "postgres-" if engine == "postgres" else ""
    dump = (folder / f"{prefix}dump.sql").read_text(encoding="utf-8")
    if engine == "postgres":
        url = request.getfixturevalue("postgres").new_database()
        script = f"{dump}\nSET search_path = public;\n{changes}"
        psql(request.getfixturevalue("postgres_programs"), url, script)
    else:
        path = request.getfixturevalue("tmp_path") / "old.db"
        with closing(sqlite3.connect(path)) as raw:
            raw.executescript(dump + changes)
        url = f"sqlite:///{path}"
    replies = json.loads((folder / f"{prefix}replies.json").read_text())
    return url, datetime.fromisoformat(replies["at"])


def each_released(pattern):
    """A case for each such file. One that several releases left unchanged is tried once."""
    files = {file.read_bytes(): file for file in sorted(RELEASES.glob(f"*/{pattern}"))}
    assert files
    return pytest.mark.parametrize(
        "file", files.values(), ids=lambda file: f"{file.parent.name}-{file.stem}"
    )


def load(path):
    return json.loads(path.read_text())
