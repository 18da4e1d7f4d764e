import asyncio
import sqlite3
from contextlib import closing

import pytest

from domain.errors import Unavailable
from domain.storage.sqlite import database as sqlite
from domain.storage.tables import SecretRow

pytestmark = [pytest.mark.anyio, pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)]


@pytest.fixture
def other_writer(db, tmp_path):
    with closing(sqlite3.connect(tmp_path / "dicehall.db")) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield connection


def put(tx):
    tx.session.add(SecretRow(name="a", value="1"))


def is_stored(tx):
    return tx.session.get(SecretRow, "a") is not None


async def test_reads_go_on_while_a_write_waits_for_another_process(db, other_writer):
    writing = asyncio.create_task(db.write(put))
    await asyncio.sleep(0.05)
    assert not await db.read(is_stored)
    assert not writing.done()
    other_writer.rollback()
    await writing
    assert await db.read(is_stored)


async def test_a_lock_held_too_long_is_an_outage_that_passes(db, other_writer, monkeypatch):
    monkeypatch.setattr(sqlite, "BUSY_SECONDS", 0.05)
    with pytest.raises(Unavailable):
        await db.write(put)
    other_writer.rollback()
    await db.write(put)
    assert await db.read(is_stored)
