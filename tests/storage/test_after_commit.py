"""What follows a commit: callbacks, and wake-ups in other processes."""

import asyncio
import threading

import pytest

from domain.storage.connect import database_at
from tests.storage.test_transactions import PUT, names

pytestmark = pytest.mark.anyio


async def test_only_committed_work_is_called_back_and_before_its_watchers_wake(db):
    called = []

    def put(tx, number):
        tx.after_commit(lambda: called.append((number, db.signals.version("topic"))))
        tx.run(PUT, name=str(number), value="")
        tx.announce("topic")
        if number % 2:
            raise ValueError

    before = db.signals.version("topic")
    await asyncio.gather(*(db.write(put, n) for n in range(6)), return_exceptions=True)
    assert sorted(number for number, _ in called) == [0, 2, 4]
    assert called[0][1] == before != db.signals.version("topic")


async def test_work_whose_last_write_fails_is_not_called_back(db):
    called = []

    def put_twice(tx):
        tx.after_commit(lambda: called.append(True))
        tx.run_each(PUT, [{"name": "a", "value": ""}] * 2)

    [outcome] = await asyncio.gather(db.write(put_twice), return_exceptions=True)
    assert isinstance(outcome, Exception)
    assert not called


async def test_a_failing_callback_is_logged_and_fails_nothing(db, caplog):
    called = []

    def put(tx):
        tx.after_commit(lambda: 1 / 0)
        tx.after_commit(lambda: called.append(True))
        tx.run(PUT, name="a", value="")

    await db.write(put)
    assert (called, await db.read(names)) == ([True], {"a"})
    assert "ZeroDivisionError" in caplog.text


@pytest.mark.parametrize("way", ["read", "glance"])
async def test_reads_are_called_back_on_the_event_loop(db, way):
    threads = []
    await getattr(db, way)(
        lambda tx: tx.after_commit(lambda: threads.append(threading.get_ident()))
    )
    assert threads == [threading.get_ident()]


async def test_a_glance_sees_only_what_is_committed_and_cannot_write(db):
    def put(tx, name):
        tx.run(PUT, name=name, value="")
        if name == "undone":
            raise ValueError

    writes = asyncio.gather(db.write(put, "undone"), db.write(put, "a"), return_exceptions=True)
    while not writes.done():
        assert await db.glance(names) <= {"a"}
        await asyncio.sleep(0)
    [outcome] = await asyncio.gather(db.glance(put, "b"), return_exceptions=True)
    assert isinstance(outcome, Exception)
    assert await db.glance(names) == {"a"}


@pytest.mark.parametrize(("count", "length"), [(500, 100), (1, 9000)])
async def test_topics_of_any_length_reach_another_process(db, database_url, caplog, count, length):
    topics = {f"{number}:{'é' * length}" for number in range(count)}
    other = database_at(database_url)
    with other.signals.watch(*topics) as watcher:
        async with other.connected(), asyncio.timeout(30):
            # It wakes everything once, when it starts to listen.
            await watcher.wait(30)
            await db.write(lambda tx: [tx.announce(topic) for topic in topics])
            while topics:
                topics -= await watcher.wait(30)
    assert "out of reach" not in caplog.text
