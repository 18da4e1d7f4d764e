"""The two promises, against what each release stored and offered. Never edit those files.

1.0.0-supplement was written by release 1.0.0 too, and has what its first folder lacks.
"""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from dicehall.engine.record import Record
from dicehall.kit import loading
from dicehall.skill.trained import found
from domain.kinds import catalog
from tests.contract.compatibility import breaking_changes
from tests.contract.old_sites import (
    carry_on,
)
from tests.contract.write_release import commands, write
from tests.contract.write_schema import current_schema
from tests.support.dumps import psql
from tests.support.records import verify
from tests.support.releases import each_released, load

# Each has its upgrade step in CHANGELOG.md.
ON_PURPOSE = {
    *(
        f"{route} 200.{field}: may now be null"
        for route in ("GET /v1/games/{}/odds", "POST /v1/odds")
        for field in ("best_action", "best_action_to_win")
    ),
    "GET /metrics: needs other credentials",
}
NEW_VALUES = (".notice: may now be interrupted", ".notice: may now be rules_changed")
# All kinds share these shapes, but only a game with steps, mixed dice or tiles has the new forms.
ONLY_IN_NEW_KINDS = (".by: may now be rules", ".sides: may now be array", ".shape: may now be tile")


@each_released("openapi.json")
def test_its_clients_can_still_send_and_read_all_that_they_could(file):
    changes = breaking_changes(load(file), current_schema())
    allowed = NEW_VALUES + ONLY_IN_NEW_KINDS
    faults = [f for f in changes if f not in ON_PURPOSE and not f.endswith(allowed)]
    assert not faults, "\n".join(faults)


@each_released("commands.json")
def test_its_commands_and_flags_are_still_offered(file):
    assert set(load(file)) - set(commands()) == set()


@each_released("record-*.json")
def test_its_records_verify(file):
    record = Record.model_validate(load(file))
    if (game_file := file.with_name(f"{record.kind}.py")).exists():
        catalog.install([str(game_file)])
    verify(record)
    assert file.stem == f"record-{record.kind}"


@each_released("*.trained")
def test_its_trained_files_still_fit_their_games(file):
    [kind] = loading.load(str(file.with_name(f"{file.name.partition('.')[0]}.py")))
    assert found.find(kind) == []
    assert found.has_values(kind)


@each_released("dump.sql")
@pytest.mark.anyio
async def test_its_sqlite_database_opens_whole_and_its_games_play_on(file, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as raw:
        raw.executescript(file.read_text(encoding="utf-8"))
    await carry_on(f"sqlite:///{tmp_path}/old.db", load(file.with_name("replies.json")))


@each_released("postgres-dump.sql")
@pytest.mark.anyio
async def test_its_postgres_database_opens_whole_and_its_games_play_on(
    file, postgres, postgres_programs
):
    url = postgres.new_database()
    psql(postgres_programs, url, file.read_text(encoding="utf-8"))
    await carry_on(url, load(file.with_name("postgres-replies.json")))


@pytest.mark.slow
@pytest.mark.anyio
async def test_this_version_can_be_frozen_and_keeps_its_own_promises(
    tmp_path, postgres, postgres_programs
):
    await asyncio.to_thread(write, folder := tmp_path / "next")
    test_its_clients_can_still_send_and_read_all_that_they_could(folder / "openapi.json")
    test_its_records_verify(folder / "record-liars_dice.json")
    await test_its_sqlite_database_opens_whole_and_its_games_play_on(folder / "dump.sql", tmp_path)
    await test_its_postgres_database_opens_whole_and_its_games_play_on(
        folder / "postgres-dump.sql", postgres, postgres_programs
    )
