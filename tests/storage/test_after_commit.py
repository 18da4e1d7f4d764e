"""What follows a commit: what readers see, and who is woken."""

import asyncio

import pytest

from domain.runtime.messages import (
    DatabaseWentBack,
    FollowGame,
    GameChanged,
    LoginEnded,
    MessagesMissed,
    decode,
)
from domain.storage.connect import database_at
from tests.storage.statements import PUT, names

pytestmark = pytest.mark.anyio


async def test_only_committed_work_reaches_subscribers(database_url):
    def put(tx, topic, *keys):
        tx.announce(GameChanged(topic))
        tx.run_each(PUT, [{"name": key, "value": ""} for key in keys])
        if not keys:
            raise ValueError

    db = database_at(database_url)
    await db.migrate()
    with db.bus.subscribe("kept", "refused", "failed") as subscription:
        async with db.connected():
            assert await subscription.receive(30) == [MessagesMissed()]  # as it starts to listen
            writes = [("refused",), ("failed", "a", "a"), ("kept", "b")]
            await asyncio.gather(*(db.write(put, *each) for each in writes), return_exceptions=True)
            assert await subscription.receive(30) == [GameChanged("kept")]


async def test_a_small_read_sees_only_what_is_committed_and_cannot_write(db):
    def put(tx, name):
        tx.run(PUT, name=name, value="")
        if name == "undone":
            raise ValueError

    writes = asyncio.gather(db.write(put, "undone"), db.write(put, "a"), return_exceptions=True)
    while not writes.done():
        assert await db.read_small(names) <= {"a"}
        await asyncio.sleep(0)
    [outcome] = await asyncio.gather(db.read_small(put, "b"), return_exceptions=True)
    assert isinstance(outcome, Exception)
    assert await db.read_small(names) == {"a"}


async def test_any_number_of_messages_reach_another_process_with_their_types(db, database_url):
    sent = {FollowGame("a" * 32, f"{number:032}", number) for number in range(500)}
    sent |= {DatabaseWentBack(), LoginEnded("a" * 32)}
    other, received = database_at(database_url), set()
    with other.bus.subscribe("a" * 32) as subscription:
        async with other.connected(), asyncio.timeout(30):
            assert await subscription.receive(30) == [MessagesMissed()]
            await db.write(lambda tx: [tx.announce(message) for message in sent])
            while received != sent:
                received.update(await subscription.receive(30))


def test_what_another_version_announces_makes_everyone_look_again():
    assert decode("0123abcd 4567abcd/89ab/3") == decode('["Unheard"]') == [MessagesMissed()]
