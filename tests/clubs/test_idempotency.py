"""An app that repeats a request for a game gets one game."""

import asyncio

import pytest
from sqlmodel import select

from domain.games import store
from domain.storage.tables import ReceiptRow
from tests.support.client import THREE_DICE, Player, faulty_fields, ok, refusal
from tests.support.clubs import App, at_club, new_key
from tests.support.releases import old_database
from tests.support.site import open_site

pytestmark = pytest.mark.anyio

_OF_A_CLUB = "FROM games WHERE club_id IS NOT NULL AND status = 'finished' ORDER BY id LIMIT 1"
KEPT_UNDER_TWO_KEYS = f"""
    UPDATE games SET invite_code = NULL WHERE club_id IS NOT NULL;
    INSERT INTO receipts SELECT 'first key', 'order-17', server_seed, id, 1, 2, created_at
    {_OF_A_CLUB};
    INSERT INTO receipts SELECT 'second key', 'order-17', server_seed, id, 1, 2, '2099-01-01 00:00'
    {_OF_A_CLUB};
"""


async def app_of(owner):
    app = await App.of(owner)
    await app.member("ann")
    return app


async def use_a_new_key(app, owner):
    key = await new_key(owner, app.club)
    app.backend = Player(owner.http, {"access_token": key["key"], "user": key})


async def opened(app, key="order-17"):
    return ok(await app.open("ann", key=key), 201)["id"]


async def test_any_key_of_the_club_gets_the_first_game(alice):
    app = await app_of(alice)
    first = await opened(app)
    await use_a_new_key(app, alice)
    ok(await alice.request("DELETE", at_club(app.club, f"/keys/{app.key['id']}")), 204)
    assert await opened(app) == first
    reused = await app.open("ann", key="order-17", reference="another")
    assert refusal(reused) == (422, "idempotency_key_reused")
    assert await opened(await app_of(alice)) != first


async def test_two_keys_that_ask_at_once_open_one_game(alice):
    app, asking = await app_of(alice), []
    for _ in range(4):
        await use_a_new_key(app, alice)
        asking.append(app.open("ann", key="order-17"))
    assert len({ok(reply, 201)["id"] for reply in await asyncio.gather(*asking)}) == 1


@pytest.mark.parametrize("engine", ["sqlite", "postgres"])
async def test_an_upgrade_gives_the_club_the_receipts_of_its_revoked_keys(request, engine):
    async with open_site(*old_database(request, "1.2.0", engine, KEPT_UNDER_TWO_KEYS)) as site:
        order = select(ReceiptRow).filter_by(key="order-17").order_by(ReceiptRow.created_at)
        first, second = await site.db.read(lambda tx: tx.session.exec(order).all())
        game = await site.db.read(store.read, first.game_id)
    assert first.user_id == game.setup.club_id
    assert second.user_id == "second key"
    assert game.opened_by == "key"


@pytest.mark.parametrize(
    ("quoted", "bare"), [('"k1"', "k1"), (r'"a \"b\\"', 'a "b\\'), (f'"{"k" * 128}"', "k" * 128)]
)
async def test_a_quoted_key_is_the_bare_one(alice, quoted, bare):
    game = ok(await alice.post("/v1/games", THREE_DICE, quoted), 201)
    assert ok(await alice.post("/v1/games", THREE_DICE, bare), 201) == game


@pytest.mark.parametrize("engine", ["sqlite", "postgres"])
async def test_an_upgrade_takes_the_quotes_off_stored_keys(request, engine):
    stored = "".join(
        f"INSERT INTO receipts SELECT 'ada', '{key}', server_seed, id, 2, 2, created_at"
        f" {_OF_A_CLUB};"
        for key in (r'"a \"b"', '"twice"', "twice", '"odd"one"')
    )
    async with open_site(*old_database(request, "1.2.0", engine, stored)) as site:
        own = select(ReceiptRow.key).filter_by(user_id="ada")
        keys = await site.db.read(lambda tx: set(tx.session.exec(own)))
    assert keys == {'a "b', '"twice"', "twice", '"odd"one"'}


async def test_a_move_reads_its_key_in_the_same_way(alice):
    game = await alice.create(THREE_DICE)
    first = ok(await alice.act(game, "dice/1/roll", '"k1"'))
    assert ok(await alice.act(game, "dice/1/roll", "k1")) == first
    assert faulty_fields(await alice.act(game, "dice/2/roll", '""')) == ["Idempotency-Key"]
