"""What follows a commit: what readers see, and who is woken."""

import asyncio

import pytest

from domain.storage.connect import database_at
from tests.storage.test_transactions import PUT, names

pytestmark = pytest.mark.anyio


async def test_only_committed_work_wakes_its_watchers(database_url):
    def put(tx, topic, *keys):
        tx.announce(topic)
        tx.run_each(PUT, [{"name": key, "value": ""} for key in keys])
        if not keys:
            raise ValueError

    db = database_at(database_url)
    await db.migrate()
    with db.signals.watch("kept", "refused", "failed") as watcher:
        async with db.connected():
            await watcher.wait(30)  # it wakes everything once, when it starts to listen
            writes = [("refused",), ("failed", "a", "a"), ("kept", "b")]
            await asyncio.gather(*(db.write(put, *each) for each in writes), return_exceptions=True)
            assert await watcher.wait(30) == {"kept"}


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
