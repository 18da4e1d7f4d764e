"""Work is counted by the database, as time would depend on the machine."""

import pytest
from sqlalchemy import insert, text
from sqlmodel import select

from api.http import game_replies
from domain.games import listings
from domain.games.analysis import records
from domain.storage.tables import GameRow, MemberRow
from tests.support.client import ok, online, play_out, race, seated

pytestmark = pytest.mark.anyio

GAMES = 20_000
_ROWS_READ = text(
    "SELECT sum(pg_stat_get_xact_tuples_returned(oid)) FROM pg_class "
    "WHERE relnamespace = 'public'::regnamespace"
)


def multiply(tx, game_id, user_id, first):
    game = tx.session.get(GameRow, game_id).model_dump() | {"invite_code": None}
    seat = tx.session.get(MemberRow, (game_id, user_id)).model_dump()
    ids = [f"{number:032x}" for number in range(first, first + GAMES // 2)]
    tx.session.exec(insert(GameRow), params=[game | {"id": each} for each in ids])
    tx.session.exec(insert(MemberRow), params=[seat | {"game_id": each} for each in ids])
    tx.session.exec(text("ANALYZE" if on_postgres(tx) else "SELECT 1"))


def on_postgres(tx):
    return tx.session.connection().dialect.name == "postgresql"


def work_of(tx, use_case, *arguments, **filters):
    """Rows read on PostgreSQL, and tens of instructions on SQLite."""
    if on_postgres(tx):
        before = tx.session.scalar(_ROWS_READ)
        use_case(tx, *arguments, **filters)
        return tx.session.scalar(_ROWS_READ) - before
    steps, raw = [], tx.session.connection().connection.driver_connection
    raw.set_progress_handler(lambda: steps.append(1), 10)
    use_case(tx, *arguments, **filters)
    raw.set_progress_handler(None, 0)
    return len(steps)


@pytest.mark.slow
async def test_no_filter_reads_through_20000_games(site, alice, bob):
    public = online(visibility="public")
    finished = await play_out(await seated(public, alice, bob), alice, bob)
    await site.db.write(multiply, finished["id"], alice.id, 0)
    await site.db.write(multiply, (await bob.create(public))["id"], bob.id, GAMES)
    unfiltered, work = {"status": None, "kind": None, "my_turn": None}, {}

    async def count(use_case, **filters):
        page = {"limit": 10, "cursor": None, **filters}
        work[str(filters)] = await site.db.read(work_of, use_case, alice.id, **page)

    for filters in (
        {"kind": "pig"},
        {"kind": "race"},
        {"status": "cancelled"},
        {"status": "finished"},
        {"status": "active"},
        {"status": "cancelled", "kind": "race"},
        {"my_turn": True},
        {"invited": True},
    ):
        await count(listings.games_of, **unfiltered | filters)
    for filters in ({}, {"kind": "pig"}, {"kind": None}, {"status": "active"}):
        await count(listings.public_games, **filters)
    assert {name: amount for name, amount in work.items() if amount > GAMES / 20} == {}
    whole = await site.db.read(work_of, lambda tx: tx.session.exec(select(GameRow.move)).all())
    assert whole > GAMES / 20


async def test_a_reply_made_in_slices_is_the_whole_one(site, alice, monkeypatch):
    monkeypatch.setattr(records, "_EVENTS_PER_SLICE", 2)
    monkeypatch.setattr(game_replies, "_SEATS_PER_SLICE", 1)
    game = await alice.create(race(names=['"moves":[]']))
    for _ in range(5):
        ok(await alice.act(game, "chat", text="Between moves"), 201)
    game = await play_out(game, alice)
    record = await alice.verified_record(game)
    assert (len(record["moves"]), record["rankings"]) == (
        game["move"],
        ok(await alice.look(game, "/rankings"))["items"],
    )
    newer = await alice.create(race())
    assert await alice.every("/v1/games") == [newer, game]
