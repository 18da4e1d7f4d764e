"""SQLite's writer keeps a game and a login between moves, and never trusts a stale one."""

import asyncio
import sqlite3
from contextlib import closing

import pytest

from domain.games import store
from domain.games.play import moves
from domain.games.play.moves import Attempt
from tests.moderation.steps import amend, new_admin
from tests.support.client import PIG, ok, online, race, refusal, seated, to_move
from tests.support.clubs import App, external
from tests.support.sqlite import migrated_sqlite

pytestmark = pytest.mark.anyio


@pytest.fixture
def database_url(tmp_path):
    return migrated_sqlite(tmp_path / "dicehall.db")


async def in_play(player):
    game = await player.create(race(1000))
    return ok(await player.act(game, "turn"))["game"]


@pytest.mark.parametrize("kind", ["race", "pig", "yacht", "liars_dice"])
async def test_the_kept_game_is_the_stored_one(site, alice, bob, kind):
    game = await seated(online(100) if kind == "race" else PIG | {"kind": kind}, alice, bob)

    def move_and_compare(tx, user_id, action):
        moves.move(tx, user_id, game["id"], Attempt(action))
        kept, stored = tx.cache.get(game["id"]), store.read(tx, game["id"])
        assert kept == stored
        assert kept.stored == stored.stored

    for _ in range(6):
        mover = to_move(await alice.fresh(game), alice, bob)
        await site.db.write(move_and_compare, mover.id, (await mover.fresh(game))["actions"][0])


async def test_a_move_that_is_rolled_back_is_forgotten(site, alice):
    game = await in_play(alice)

    def move_and_fail(tx):
        moves.move(tx, alice.id, game["id"], Attempt({"type": "turn"}))
        raise ValueError

    def move(tx):
        return moves.move(tx, alice.id, game["id"], Attempt({"type": "turn"})).game.move

    jobs = (site.db.write(job) for job in (move, move_and_fail, move))
    first, _, last = await asyncio.gather(*jobs, return_exceptions=True)
    assert [first, last] == [2, 3]
    assert (await alice.fresh(game))["move"] == 3


async def test_a_ban_and_a_logout_hold_at_the_next_move(site, alice, bob):
    hers, his = await in_play(alice), await in_play(bob)
    ok(await amend(await new_admin(site), alice, banned=True))
    assert refusal(await alice.act(hers, "turn")) == (401, "unauthenticated")
    assert (await bob.post("/v1/auth/logout")).is_success
    assert refusal(await bob.act(his, "turn")) == (401, "unauthenticated")


async def test_a_new_name_and_a_departure_show_at_the_next_move(site, alice, bob):
    game = await seated(online(100), alice, bob)
    await site.note_visitors()
    game = ok(await to_move(game, alice, bob).act(game, "turn"))["game"]
    ok(await bob.request("PATCH", "/v1/me", json={"display_name": "Rob"}))
    game = ok(await to_move(game, alice, bob).act(game, "turn"))["game"]
    assert game["seats"][1]["name"] == "Rob"
    await site.see_off(away := bob if to_move(game, alice, bob) is alice else alice)
    game = ok(await to_move(game, alice, bob).act(game, "turn"))["game"]
    assert [seat["online"] for seat in game["seats"] if seat["user_id"] == away.id] == [False]


async def test_another_processs_write_holds_at_the_next_move(tmp_path, alice):
    game = await in_play(alice)

    def ban():
        with closing(sqlite3.connect(tmp_path / "dicehall.db", timeout=60)) as other, other:
            other.execute("UPDATE users SET banned = 1")

    await asyncio.to_thread(ban)
    assert refusal(await alice.act(game, "turn")) == (403, "banned")


async def test_a_play_token_does_not_reach_a_kept_game_outside_its_club(site, alice):
    app = await App.of(alice)
    user, whole = await app.member("ann"), await external(site.http, app.key, "ann")
    assert refusal(await user.act(await in_play(whole), "turn")) == (403, "out_of_scope")
