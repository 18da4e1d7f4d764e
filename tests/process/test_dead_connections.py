"""Single connections fall silent while their server goes on, as behind a firewall."""

import asyncio
from contextlib import ExitStack

import psutil
import pytest
from sqlalchemy import text

from domain.errors import Unavailable
from domain.runtime.messages import MessagesMissed
from domain.storage.connect import database_at
from domain.storage.postgres import commits, database, notifications
from domain.storage.query import insert_row
from domain.storage.tables import SecretRow

pytestmark = pytest.mark.anyio

PUT = insert_row(SecretRow)


@pytest.fixture
def silence():
    def suspend(pid):
        backend = psutil.Process(pid)
        backend.suspend()
        stack.callback(backend.resume)

    with ExitStack() as stack:
        yield suspend


def backend(tx):
    return tx.session.exec(text("SELECT pg_backend_pid(), pg_sleep(0.2)")).scalar()


async def test_one_silent_idle_connection_condemns_the_others(postgres, silence, monkeypatch):
    monkeypatch.setattr(database, "_BEGIN_SECONDS", 2)
    db = database_at(postgres.migrated_database())
    async with db.connected():
        pool = set()
        while len(pool) < 8:
            pool = set(await asyncio.gather(*(db.read(backend) for _ in range(8))))
        for pid in pool:
            silence(pid)
        assert await db.write(backend) not in pool


async def test_a_silent_listener_condemns_the_transactions_in_flight(
    postgres, silence, monkeypatch
):
    def silence_all(tx):
        ours = "SELECT pid FROM pg_stat_activity WHERE datname = current_database()"
        for pid in tx.session.exec(text(f"{ours} AND usename = user")).scalars():
            silence(pid)

    monkeypatch.setattr(notifications, "_ANSWER_SECONDS", 2)
    monkeypatch.setattr(database, "TRANSACTION_SECONDS", 600)
    db = database_at(postgres.migrated_database())
    with db.bus.subscribe() as subscription:
        async with db.connected(), asyncio.timeout(40):
            # It has begun to listen.
            assert await subscription.receive(30) == [MessagesMissed()]
            with pytest.raises(Unavailable):
                await db.write(silence_all)


async def test_a_commit_that_never_reached_the_server_frees_its_connection(
    postgres, silence, monkeypatch
):
    def write_and_fall_silent(tx):
        pid = backend(tx)
        tx.session.exec(text("SELECT txid_current()"))
        tx.run(PUT, name="lost", value="")
        tx.session.exec(text("SELECT 1"))
        silence(pid)

    monkeypatch.setattr(database, "_POOL_SIZE", 1)
    monkeypatch.setattr(database, "ORPHAN_SECONDS", 0.2)
    monkeypatch.setattr(commits, "_STALL_SECONDS", 0.2)
    db = database_at(postgres.migrated_database())
    async with db.connected():
        with pytest.raises(Unavailable):
            await db.write(write_and_fall_silent)
        await db.write(lambda tx: tx.run(PUT, name="next", value=""))
