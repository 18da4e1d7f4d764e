import asyncio
from datetime import datetime, timedelta

import asyncpg
import pytest
from sqlmodel import update

from domain.games import store
from domain.games.play import timers
from domain.games.play.timers import Scheduler
from domain.storage.connect import database_at
from domain.storage.tables import GameRow
from tests.support.client import ok, online, race, refusal, seated, to_move, types
from tests.support.site import open_site

pytestmark = pytest.mark.anyio

PLAIN = {"bonus_face": None, "penalty_face": None}


def movers(events):
    return [(event["action"], event["by"]) for event in events if "move" in event]


async def test_the_server_rolls_at_the_deadline_and_not_before(site, alice, bob):
    game = await seated(online(100, turn_seconds=30), alice, bob)
    await site.wait(seconds=29)
    assert await alice.fresh(game) == game
    await site.wait(seconds=1)
    assert movers(await alice.events(game)) == [("turn", "timeout")]
    deadline = datetime.fromisoformat((await alice.fresh(game))["deadline"])
    assert abs(deadline - site.clock.now - timedelta(seconds=30)) < timedelta(seconds=1)


async def test_an_extra_roll_has_its_own_deadline(site, alice, bob):
    game = await seated(online(100, turn_seconds=30), alice, bob)
    await site.wait(seconds=20)
    await site.turns(game, [alice, bob], 6)
    await site.wait(seconds=20)
    assert (await alice.fresh(game))["move"] == 1


async def test_the_third_timeout_in_a_row_resigns_the_seat(site, alice, bob):
    game = await seated(online(100, rules=PLAIN), alice, bob)
    for _ in range(5):
        await site.wait(seconds=60)
    assert movers(await alice.events(game)) == [("turn", "timeout")] * 4 + [("resign", "timeout")]
    assert (await alice.fresh(game))["winner_seat"] == game["order"][1]
    await alice.verified_record(game)


async def test_rolling_clears_a_seats_timeouts(site, alice, bob):
    game = await seated(online(100, rules=PLAIN), alice, bob)
    for present in (False, False, True, False, False):
        for _ in game["seats"]:
            await (
                site.turns(await alice.fresh(game), [alice, bob], 2)
                if present
                else site.wait(seconds=60)
            )
    assert (await alice.fresh(game))["status"] == "active"


async def test_a_timeout_racing_the_players_own_roll_makes_one_move(site, alice, bob):
    games = [await seated(online(100), alice, bob) for _ in range(10)]
    await site.note_visitors()
    site.clock.now += timedelta(seconds=60)
    rolls = (to_move(game, alice, bob).act(game, "turn", expected_move=0) for game in games)
    _, _, *replies = await asyncio.gather(
        Scheduler(site.db).sweep(), Scheduler(site.db).sweep(), *rolls
    )
    for game, reply in zip(games, replies, strict=True):
        winner = "player" if reply.is_success else "timeout"
        assert movers(await alice.events(game)) == [("turn", winner)]


async def test_bots_move_within_a_second_and_nobody_rolls_for_them(site, alice):
    game = await alice.create(race(players=3, bots=2))
    assert [(seat["bot"], seat["user_id"]) for seat in game["seats"]][1:] == [(True, None)] * 2
    while game["status"] == "active":
        if game["current_seat"] == 1:
            ok(await alice.act(game, "turn"))
        else:
            assert refusal(await alice.act(game, "turn")) == (409, "not_your_turn")
            await site.wait(seconds=0.8)
        game, before = await alice.fresh(game), game
        assert game["move"] == before["move"] + 1
    moves = (await alice.verified_record(game))["moves"]
    assert {(move["seat"], move["by"]) for move in moves} == {(1, "player"), (2, "bot"), (3, "bot")}


async def test_a_lobby_is_cancelled_after_a_day(site, alice):
    game = await alice.create(online(visibility="public"))
    await site.wait(alice, hours=23, minutes=59)
    assert len(await alice.every("/v1/lobby")) == 1
    await site.wait(minutes=1)
    assert await alice.every("/v1/lobby") == []
    assert types(await alice.events(game)) == ["created", "cancelled"]


async def test_broken_games_do_not_stop_the_sweep(site, alice, bob, caplog, monkeypatch):
    monkeypatch.setattr(timers, "_BATCH", 2)
    *broken, sound = [await seated(online(100), alice, bob) for _ in range(4)]
    spoil = update(GameRow).where(GameRow.id != sound["id"]).values(position="{}")
    await site.db.write(lambda tx: tx.session.exec(spoil))
    await site.wait(seconds=60)
    assert (await alice.fresh(sound))["move"] == 1
    assert all(game["id"] in caplog.text for game in broken)


async def test_a_sweep_that_has_waited_through_an_outage_times_nobody_out(database_url):
    async with open_site(database_url) as site:
        game = await seated(online(100), await site.guest(), await site.guest())
        await site.note_visitors()
    site.clock.now += timedelta(seconds=60)
    db, steady_at_first = database_at(database_url, site.clock), iter([True])
    async with db.connected():
        await Scheduler(db, lambda: next(steady_at_first, False)).sweep()
        assert (await db.read(store.read, game["id"])).move == 0
        await Scheduler(db).sweep()
        assert (await db.read(store.read, game["id"])).move == 1


async def test_a_game_held_by_a_frozen_node_holds_up_nothing_else(postgres):
    url = postgres.new_database()
    async with open_site(url) as site:
        alice, bob = await site.guest(), await site.guest()
        held, free = [await seated(online(100), alice, bob) for _ in range(2)]
        await site.note_visitors()
        frozen = await asyncpg.connect(url)
        await frozen.execute(f"BEGIN; SELECT FROM games WHERE id = '{held['id']}' FOR UPDATE")
        site.clock.now += timedelta(seconds=60)
        await Scheduler(site.db).sweep()
        assert ok(await alice.look(free, "/events", after=free["last_event"], wait=30))["items"]
        assert refusal(await alice.act(held, "resign")) == (503, "unavailable")
        await frozen.close()
        ok(await alice.act(held, "resign"))
