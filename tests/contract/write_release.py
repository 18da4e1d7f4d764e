"""Save what this version offers and stores, for later versions to be tested against.

Usage: python -m tests.contract.write_release tests/contract/releases/VERSION
"""

import asyncio
import json
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from typer.main import get_command

from api.cli.main import COMMANDS, app_with
from domain.kinds import catalog
from domain.kinds.registry import KINDS
from tests.contract.sample_site import example_records, populate
from tests.contract.write_schema import current_schema
from tests.support.dumps import pg_dump
from tests.support.postgres import Postgres, find_programs
from tests.support.server import DICEHALL, environment
from tests.support.site import open_site

EXAMPLES = Path(__file__).parents[2] / "examples"

EXAMPLE_GAMES = ("backgammon", "crown_and_anchor", "expedition")


def commands(command=None, words="dicehall"):
    """Each command, alone and with each of its flags."""
    command = command or get_command(app_with(COMMANDS))
    flags = [flag for each in command.params for flag in each.opts if flag.startswith("-")]
    below = getattr(command, "commands", {})
    nested = [line for name in below for line in commands(below[name], f"{words} {name}")]
    return [words, *(f"{words} {flag}" for flag in flags), *nested]


async def populated(database_url):
    async with open_site(database_url) as site:
        return await populate(site)


async def records_of_examples(database_url):
    files = [str(EXAMPLES / f"{name}.py") for name in EXAMPLE_GAMES]
    async with open_site(database_url, games=files) as site:
        return await example_records(site, KINDS.values())


def sqlite_files():
    with tempfile.TemporaryDirectory() as scratch:
        replies, records = asyncio.run(populated(f"sqlite:///{scratch}/dicehall.db"))
        records += asyncio.run(records_of_examples(f"sqlite:///{scratch}/examples.db"))
        catalog.install()
        with closing(sqlite3.connect(f"{scratch}/dicehall.db")) as raw:
            raw.executescript("DELETE FROM hints; DELETE FROM secrets")
            dump = "\n".join(raw.iterdump())
    saved = {f"record-{record['kind']}.json": json.dumps(record) for record in records}
    return saved | {"dump.sql": dump, "replies.json": json.dumps(replies)}


def postgres_files():
    programs = find_programs() or sys.exit("PostgreSQL is not installed.")
    with Postgres(programs) as postgres:
        url = postgres.new_database()
        replies, _ = asyncio.run(populated(url))
        dump = pg_dump(programs, url, "--exclude-table-data=secrets")
    # Comments, and the commands that only some versions of psql know.
    dump = re.sub(r"^(--.*|\\(un)?restrict .*|)\n", "", dump, flags=re.MULTILINE).rstrip()
    return {"postgres-dump.sql": dump, "postgres-replies.json": json.dumps(replies)}


def write(folder):
    files = {
        "openapi.json": json.dumps(current_schema()),
        "commands.json": json.dumps(commands(), indent=1),
        **sqlite_files(),
        **postgres_files(),
    }
    folder.mkdir(parents=True)
    for name, text in files.items():
        (folder / name).write_text(text + "\n", encoding="utf-8")
    for example in EXAMPLES.glob("*.py"):
        shutil.copy(example, folder)
    for art in EXAMPLES.glob("*_art"):
        shutil.copytree(art, folder / art.name)
    train = [*DICEHALL, "train", "shut_the_box.py", "--players", "1"]
    subprocess.run(train, cwd=folder, env=environment(), check=True, capture_output=True)


if __name__ == "__main__":
    write(Path(sys.argv[1]))
