"""Copying a database from one sort to the other."""

import asyncio
import sqlite3
from contextlib import closing, contextmanager, nullcontext
from datetime import UTC, datetime

import pytest
from sqlalchemy import TypeDecorator, insert, select
from sqlmodel import SQLModel

from dicehall.engine.errors import SetupError
from domain.storage import copying
from domain.storage.connect import database_at, sqlite_path
from domain.storage.restores import STAMP
from domain.storage.tables import SecretRow
from tests.contract.old_sites import carry_on
from tests.support.postgres import ask
from tests.support.releases import RELEASES, load
from tests.support.sqlite import migrated_sqlite

pytestmark = pytest.mark.anyio

RELEASE = RELEASES / "1.0.0-supplement"
SAMPLES = {
    str: lambda n: f"Zoë's 🎲\n{n}",
    int: lambda n: n,
    float: lambda n: n / 3,
    bool: lambda n: n % 2 == 0,
    bytes: lambda n: bytes([0, 255, n]),
    datetime: lambda n: datetime(2031, 3, 12, microsecond=n, tzinfo=UTC),
}


@pytest.fixture(autouse=True)
def no_wait_for_a_heartbeat(monkeypatch):
    monkeypatch.setattr(copying, "_SILENT_SECONDS", 0)


def copy(source, target, progress=lambda rows: nullcontext(lambda copied: None), **options):
    return copying.copy_database(source, target, progress, **options)


def sample(column, number):
    """Equal for equal types, so that each foreign key finds its row."""
    kind = column.type.impl_instance if isinstance(column.type, TypeDecorator) else column.type
    return None if column.nullable and number == 2 else SAMPLES[kind.python_type](number)


def fill_every_table(tx):
    for table in SQLModel.metadata.sorted_tables:
        tx.session.exec(table.delete())
        rows = [{column.name: sample(column, n) for column in table.c} for n in range(1, 6)]
        tx.session.exec(insert(table).values(rows))


def every_row(tx):
    tables = SQLModel.metadata.tables
    rows = {name: set(tx.session.exec(select(table))) for name, table in tables.items()}
    # PostgreSQL notes its own place, which is four numbers, when it is first used.
    rows["secrets"] -= {row for row in rows["secrets"] if row[0] == "lineage" and " " in row[1]}
    return rows


async def run(url, use_case):
    db = database_at(url)
    async with db.connected():
        return await db.write(use_case)


def tables_in(url):
    if path := sqlite_path(url):
        with closing(sqlite3.connect(path)) as raw:
            return raw.execute("SELECT name FROM sqlite_master").fetchall()
    return ask(url, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")


@pytest.fixture
async def source(tmp_path):
    url = migrated_sqlite(tmp_path / "source.db")
    await run(url, fill_every_table)
    return url


@pytest.fixture
def released(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old.db")) as raw:
        raw.executescript((RELEASE / "dump.sql").read_text(encoding="utf-8"))
    return f"sqlite:///{tmp_path}/old.db"


async def test_every_value_of_every_table_goes_there_and_back(
    source, postgres, tmp_path, monkeypatch
):
    monkeypatch.setattr(copying, "_CHUNK", 2)
    there, back = postgres.new_database(), f"sqlite:///{tmp_path}/back.db"
    assert set((await copy(source, there)).values()) == {5}
    await copy(there, back)
    original = await run(source, every_row)
    assert await run(there, every_row) == original
    assert await run(back, every_row) == original


async def test_postgresql_keeps_its_constraints_and_counts_on_from_the_last_id(source, postgres):
    there = postgres.new_database()
    await copy(source, there)
    constraints = """SELECT conname, pg_get_constraintdef(oid) FROM pg_constraint
        WHERE connamespace = 'public'::regnamespace ORDER BY 1"""
    assert ask(there, constraints) == ask(postgres.migrated_database(), constraints)
    assert ask(there, "SELECT * FROM pg_sequences WHERE last_value IS DISTINCT FROM 5") == []


@pytest.mark.parametrize("and_back", [False, True])
async def test_a_released_database_gives_the_same_replies_and_plays_on(
    released, postgres, tmp_path, and_back
):
    there, back = postgres.new_database(), f"sqlite:///{tmp_path}/back.db"
    with pytest.raises(SetupError, match="dicehall migrate"):
        await copy(released, there)
    await database_at(released).migrate()
    await copy(released, there)
    if and_back:
        await copy(there, back)
    await carry_on(back if and_back else there, load(RELEASE / "replies.json"))


def writing_meanwhile(source, sql):
    @contextmanager
    def progress(rows):
        with closing(sqlite3.connect(sqlite_path(source), timeout=0)) as raw, raw:
            raw.execute(sql)
        yield lambda copied: None

    return progress


async def test_a_copy_while_serving_holds_up_no_write_and_is_stamped(source, database_url):
    expected = await run(source, every_row)
    expected["secrets"].add((STAMP, ""))
    progress = writing_meanwhile(source, "DELETE FROM events")
    await copy(source, database_url, progress, while_serving=True)
    assert await run(database_url, every_row) == expected


@pytest.mark.parametrize(
    "sql", ["UPDATE nodes SET seen_at = '2040-01-01 00:00:00.000000'", "DELETE FROM events"]
)
async def test_a_heartbeat_or_a_write_during_the_copy_undoes_it(source, database_url, sql):
    with pytest.raises(SetupError, match="wrote during the copy"):
        await copy(source, database_url, writing_meanwhile(source, sql))
    assert tables_in(database_url) == []


async def test_the_identity_of_a_postgresql_server_is_not_copied(source, tmp_path):
    expected = await run(source, every_row)
    await run(source, lambda tx: tx.session.add(SecretRow(name="lineage", value="1")))
    await copy(source, target := f"sqlite:///{tmp_path}/target.db")
    assert await run(target, every_row) == expected


async def test_a_target_may_be_migrated_but_must_have_no_rows(source, database_url):
    await database_at(database_url).migrate()
    await copy(source, database_url)
    for target in (database_url, source):
        with pytest.raises(SetupError, match="is not empty"):
            await copy(source, target)
    assert await run(database_url, every_row) == await run(source, every_row)


async def test_a_failed_copy_leaves_not_even_tables(source, database_url):
    with closing(sqlite3.connect(sqlite_path(source))) as raw, raw:
        raw.execute("DELETE FROM logins")
    with pytest.raises(SetupError, match="refresh_tokens"):
        await copy(source, database_url)
    assert tables_in(database_url) == []


async def test_a_copy_that_lacks_rows_is_undone(source, database_url, monkeypatch):
    copy_table = copying._copy_table
    monkeypatch.setattr(
        copying,
        "_copy_table",
        lambda source, target, table: (
            iter(()) if table.name == "events" else copy_table(source, target, table)
        ),
    )
    with pytest.raises(SetupError, match="wrong number of rows in events"):
        await copy(source, database_url)
    assert tables_in(database_url) == []


async def test_a_missing_source_or_a_bad_target_is_named(source, tmp_path):
    with pytest.raises(SetupError, match="there is no database at"):
        await copy(f"sqlite:///{tmp_path}/missing.db", f"sqlite:///{tmp_path}/new.db")
    with pytest.raises(SetupError, match="the target must be sqlite:///FILE"):
        await copy(source, "new.db")
    assert not {"missing.db", "new.db"} & {path.name for path in tmp_path.iterdir()}


async def test_an_interrupted_copy_stops_and_leaves_not_even_tables(source, database_url):
    with closing(sqlite3.connect(sqlite_path(source))) as raw, raw:
        # Enough that the driver sends a chunk in several parts.
        raw.executemany("INSERT INTO secrets VALUES (?, ?)", ((n, "x" * 1000) for n in range(3000)))

    def interrupt(copied):
        if copied == copying._CHUNK:
            # Two turns of the loop from now, the next chunk is on its way.
            loop = asyncio.get_running_loop()
            loop.call_soon(loop.call_soon, task.cancel)

    task = asyncio.create_task(copy(source, database_url, lambda rows: nullcontext(interrupt)))
    await asyncio.wait([task], timeout=20)
    assert task.cancelled()
    assert tables_in(database_url) == []
