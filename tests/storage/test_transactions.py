import asyncio

import pytest
from sqlalchemy import text
from sqlmodel import select

from domain.storage.query import Query
from domain.storage.tables import SecretRow
from tests.storage.statements import GET, PUT, SET, names

pytestmark = pytest.mark.anyio

LOCK = Query(select(SecretRow.value).with_for_update(key_share=True), into=str)


async def test_a_failed_use_case_undoes_itself_and_none_of_its_neighbours(db):
    def put(tx, number):
        tx.run(PUT, name=f"raw {number}", value="")
        tx.session.add(SecretRow(name=f"orm {number}", value=""))
        tx.session.flush()
        tx.run(PUT, name=f"held {number}", value="")
        if number % 2:
            raise ValueError(number)

    results = await asyncio.gather(*(db.write(put, n) for n in range(40)), return_exceptions=True)
    assert [result and result.args[0] for result in results] == [
        n if n % 2 else None for n in range(40)
    ]
    kept = {f"{how} {number}" for how in ("raw", "orm", "held") for number in range(0, 40, 2)}
    assert await db.read(names) == kept


async def test_a_use_case_sees_its_own_writes_in_order(db):
    def work(tx):
        before = tx.first_later(GET, of="a")
        tx.run(PUT, name="a", value="1")
        tx.run(SET, of="a", to="2")
        between = tx.first_later(GET, of="a")
        tx.run(SET, of="a", to="3")
        return before(), between(), tx.session.get(SecretRow, "a").value

    assert await db.write(work) == (None, "2", "3")


async def test_a_read_asked_for_before_a_lock_sees_what_its_last_holder_wrote(db):
    def add_one(tx):
        count = tx.first_later(GET, of="count")
        tx.all(LOCK)
        tx.run(SET, of="count", to=str(int(count()) + 1))

    await db.write(lambda tx: tx.run(PUT, name="count", value="0"))
    await asyncio.gather(*(db.write(add_one) for _ in range(100)))
    assert await db.read(lambda tx: tx.first(GET, of="count")) == "100"


async def test_callers_who_give_up_do_not_use_up_the_database(db):
    for attempt in range(30):
        await db.read(names)
        task = asyncio.create_task(
            db.write(lambda tx, n: tx.run(PUT, name=n, value=""), str(attempt))
        )
        await asyncio.sleep(attempt / 10_000)
        task.cancel()
    await db.write(lambda tx: tx.run(PUT, name="last", value=""))
    assert "last" in await db.read(names)


async def test_commits_are_synced_to_disk(db, database_url):
    question, answer = (
        ("PRAGMA synchronous", 2)
        if "sqlite:" in database_url
        else ("SHOW synchronous_commit", "on")
    )
    assert await db.write(lambda tx: tx.session.exec(text(question)).scalar()) == answer


async def test_reads_and_writes_that_queue_together_stay_apart(db):
    def put(tx, number):
        tx.run(PUT, name=str(number), value="")

    await asyncio.gather(*(db.write(put, n) if n % 3 else db.read(names) for n in range(90)))
    assert await db.read(names) == {str(number) for number in range(90) if number % 3}


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
async def test_a_new_connection_looks_up_no_types_inside_its_first_transaction(db):
    # The driver's lookup reads pg_range, and a lock on that would last until the commit.
    lookups = text(
        "SELECT count(*) FROM pg_locks"
        " WHERE pid = pg_backend_pid() AND relation = 'pg_range'::regclass"
    )

    def work(tx):
        tx.first_later(GET, of="a")()
        return tx.session.connection().scalar(lookups)

    assert await db.write(work) == 0


async def test_a_read_from_a_busy_queue_sees_every_write_acknowledged_before_it(db):
    async def write_then_read(number):
        await db.write(lambda tx: tx.run(PUT, name=str(number), value=""))
        return [await db.read_small(lambda tx: tx.first(GET, of=str(number))) for _ in range(2)]

    found = await asyncio.gather(*map(write_then_read, range(40)))
    assert found == [[""] * 2] * 40
