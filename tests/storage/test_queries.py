"""Queries and the session, mixed in one transaction."""

import asyncio
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import bindparam, delete, insert, text, tuple_, update
from sqlmodel import select

from domain.storage.query import Query, insert_if_absent, insert_row, upsert_row
from domain.storage.tables import LoginRow, RefreshTokenRow, SecretRow, UserRow
from tests.storage.statements import GET, PUT, SET, names

pytestmark = pytest.mark.anyio

NOON = datetime(2031, 3, 12, 12, tzinfo=UTC)
ALL = select(SecretRow.value)
LOCKS = {
    "plain": lambda tx: tx.all(Query(ALL.with_for_update(), into=str)),
    "nested": lambda tx: tx.all(Query(select(ALL.with_for_update().subquery()), into=str)),
    "session": lambda tx: tx.session.get(SecretRow, "count", with_for_update=True),
}


def put(tx, *stored):
    tx.run_each(PUT, ({"name": name, "value": "0"} for name in stored))


def add_login(tx):
    tx.session.add(
        UserRow(id="u", username="u", display_name="u", dice_skin="plain", created_at=NOON)
    )
    tx.session.flush()
    tx.session.add(LoginRow(id="l", user_id="u", expires_at=NOON))


@pytest.mark.parametrize("lock", LOCKS)
async def test_no_update_is_lost_however_the_lock_is_spelled(db, lock):
    def add_one(tx):
        count = tx.first_later(GET, of="count")
        LOCKS[lock](tx)
        tx.run(SET, of="count", to=str(int(count()) + 1))

    await db.write(put, "count")
    await asyncio.gather(*(db.write(add_one) for _ in range(30)))
    assert await db.read(lambda tx: tx.first(GET, of="count")) == "30"


@pytest.mark.parametrize("lock", ["plain", "session"])
async def test_a_row_that_was_read_before_its_lock_is_read_again(db, lock):
    def add_one(tx):
        row = tx.session.get(SecretRow, "count")
        LOCKS[lock](tx)
        row.value = str(int(row.value) + 1)

    await db.write(put, "count")
    await asyncio.gather(*(db.write(add_one) for _ in range(30)))
    assert await db.read(lambda tx: tx.first(GET, of="count")) == "30"


async def test_in_takes_lists_of_any_length(db):
    among = SecretRow.name.in_(bindparam("names", expanding=True))
    find = Query(
        select(SecretRow.name).where(among, SecretRow.value == bindparam("holding")), into=str
    )
    fixed = Query(select(SecretRow.name).where(SecretRow.name.in_(["a", "z"])), into=str)
    pairs = tuple_(SecretRow.name, SecretRow.value).in_(bindparam("pairs", expanding=True))

    def work(tx):
        put(tx, *"abcdef")
        later = tx.first_later(find, names=["b", "y", "z"], holding="0")
        for wanted in ("", "a", "abc"):
            found = tx.all(find, names=list(wanted), holding="0")
            assert set(found) == set(wanted)
        assert (later(), tx.all(fixed)) == ("b", ["a"])
        tx.run_each(Query(delete(SecretRow).where(among)), [{"names": ["a"]}, {"names": [*"bc"]}])
        tx.run(Query(delete(SecretRow).where(pairs)), pairs=[("d", "0"), ("e", "1")])

    await db.write(work)
    assert await db.read(names) == {"e", "f"}


async def test_the_items_of_a_list_are_converted_as_their_column_needs(db):
    times = LoginRow.expires_at.in_(bindparam("times", expanding=True))
    find = Query(
        select(LoginRow.id).where(times, LoginRow.expires_at < bindparam("before")), into=str
    )
    later = NOON + timedelta(days=1)
    await db.write(add_login)
    assert await db.read(lambda tx: tx.all(find, times=[later, NOON], before=later)) == ["l"]


async def test_a_query_sees_what_the_session_has_not_flushed(db):
    def work(tx):
        row = SecretRow(name="a", value="1")
        tx.session.add(row)
        added = tx.first_later(GET, of="a")
        row.value = "2"
        changed = tx.first(GET, of="a")
        tx.session.delete(row)
        return added(), changed, tx.first(GET, of="a")

    assert await db.write(work) == ("1", "2", None)


async def test_a_query_may_refer_to_a_row_that_the_session_has_just_added(db):
    def work(tx):
        add_login(tx)
        token = RefreshTokenRow(digest="d", login_id="l", parent=None, expires_at=NOON)
        tx.run(insert_row(RefreshTokenRow), **token.model_dump())

    await db.write(work)
    assert await db.read(lambda tx: tx.session.get(RefreshTokenRow, "d"))


async def test_the_session_sees_what_a_query_has_since_done(db):
    def work(tx):
        session = tx.session
        put(tx, "a", "b")
        kept, removed = session.get(SecretRow, "a"), session.get(SecretRow, "b")
        tx.run(SET, of="a", to="1")
        assert kept.value == "1"
        tx.run(upsert_row(SecretRow), name="a", value="2")
        assert kept.value == "2"
        tx.run(Query(text("UPDATE secrets SET value = '3'")))
        assert (kept.value, removed.value) == ("3", "3")
        tx.run(Query(delete(SecretRow).where(SecretRow.name == "b")))
        assert session.get(SecretRow, "b") is None
        tx.run(Query(update(SecretRow).values(value="4")))
        return kept

    assert (await db.write(work)).value == "4"


async def test_times_are_read_as_the_session_reads_them(db):
    expiry = Query(select(LoginRow.expires_at), into=datetime)

    def read(tx):
        alone, held = tx.first(expiry), tx.first_later(expiry)()
        return alone, held, tx.session.get(LoginRow, "l").expires_at

    await db.write(add_login)
    assert {time.isoformat() for time in await db.read(read)} == {NOON.isoformat()}


async def test_a_statement_that_returns_rows_can_be_run_for_many(db):
    add = insert(SecretRow).values(name=bindparam("new"), value="").returning(SecretRow.name)
    await db.write(lambda tx: tx.run_each(Query(add, into=str), [{"new": it} for it in "abc"]))
    assert await db.read(names) == {"a", "b", "c"}


async def test_a_row_is_inserted_only_if_it_is_absent(db):
    rows = [{"name": name, "value": ""} for name in "abca"]
    await db.write(lambda tx: tx.run_each(insert_if_absent(SecretRow), rows))
    assert await db.read(names) == {"a", "b", "c"}


async def test_a_query_must_say_what_its_rows_are(db):
    with pytest.raises(TypeError, match="needs `into`"):
        await db.read(lambda tx: tx.all(Query(ALL)))
