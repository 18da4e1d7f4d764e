"""Each command in a process of its own, which has imported nothing for it.

`serve`, `play`, `simulate`, `verify` and `migrate` get theirs beside their other tests.
"""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.client import PASSWORD
from tests.support.sqlite import migrated_sqlite

RECORD = Path(__file__).parents[1] / "contract" / "releases" / "1.2.0" / "record-pig.json"


@pytest.mark.parametrize(
    ("command", "status", "words"),
    [
        (["review", RECORD], 0, '"luck"'),
        (["new", "mine"], 0, "Wrote mine.py"),
        (["check", "pig", "--games", 1], 0, "Sound"),
        (["users", "add", "ada"], 0, "ada"),
        (["reset-password", "nobody"], 1, "no account"),
        (["games", "void", "none"], 1, "no game with the id"),
        (["stats"], 0, "Accounts: 0"),
        (["backup", "copy.db"], 0, "Backed up"),
        (["restore", "earlier.db"], 0, "Restored"),
        (["after-restore"], 0, "affected: 0"),
        (["copy-database", "sqlite:///copy.db"], 0, "the counts agree"),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else "",
)
def test_a_command_runs_in_a_new_process(dicehall, tmp_path, command, status, words):
    for name in ("dicehall.db", "earlier.db"):
        migrated_sqlite(tmp_path / name)
    exited, output, error = dicehall(*command, stdin=PASSWORD.encode())
    assert exited == status, error
    assert words in output + error


def test_an_authors_commands_import_no_database_and_no_web_framework():
    program = (
        "import sys; from api.cli.main import app_with\n"
        "app_with(['play', 'verify', 'review', 'new', 'check', 'simulate', 'train'])\n"
        "print(*{'sqlalchemy', 'fastapi', 'uvicorn', 'numpy'} & sys.modules.keys())"
    )
    assert subprocess.check_output([sys.executable, "-c", program]).split() == []
