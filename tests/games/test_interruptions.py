"""A node that starts after a long silence cannot know that its database is not an old copy."""

import asyncio
from datetime import timedelta

import pytest
from sqlalchemy import delete

from domain.games.play import restores
from domain.live import heartbeat, interruptions
from domain.storage.connect import database_at
from domain.storage.tables.live import NodeRow
from tests.support.client import THREE_DICE, ok, online, play_out, seated, types
from tests.support.clubs import App, announce, at_tournament, in_play, once, standings, started
from tests.support.site import A_WEDNESDAY_NOON, Clock, open_site

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
def brief_wait_for_other_nodes(monkeypatch):
    monkeypatch.setattr(interruptions, "_LISTEN_SECONDS", 0)


def reopened(database_url, seconds, limit=120):
    at = A_WEDNESDAY_NOON + timedelta(seconds=seconds)
    return open_site(database_url, at, interruption_seconds=limit)


async def left_in_play(database_url):
    async with open_site(database_url) as site:
        alice = await site.guest()
        await site.beat()
        return alice, await alice.create(THREE_DICE)


@pytest.mark.parametrize(
    ("seconds", "limit", "ranked"),
    [(119, 120, True), (121, 120, False), (-121, 120, False), (121, 600, True), (600, "off", True)],
)
async def test_only_a_silence_over_the_limit_unranks(database_url, seconds, limit, ranked):
    alice, game = await left_in_play(database_url)
    async with reopened(database_url, seconds, limit) as site:
        game = await alice.through(site.http).fresh(game)
    assert game["ranked"] == ranked
    assert game["notice"] == (None if ranked else "interrupted")


async def test_games_play_on_unranked_and_keep_their_league_places(database_url):
    async with open_site(database_url) as site:
        alice, bob = await site.guest(), await site.guest()
        finished = await play_out(await alice.create(THREE_DICE), alice)
        race = await seated(online(turn_seconds=30), alice, bob)
    async with reopened(database_url, 200) as site:
        alice, bob = alice.through(site.http), bob.through(site.http)
        await restores.finish_all(site.db)
        assert await alice.fresh(finished) == finished
        race = await play_out(await alice.fresh(race), alice, bob)
        assert race["notice"] == "interrupted"
        assert types(await alice.events(race)).count("interrupted") == 1
        assert [seat["timeouts"] for seat in race["seats"]] == [0, 0]
        await alice.verified_record(race)
        for board in ("race", "race_league"):
            assert await standings(alice, board) == []
        assert ok(await alice.get("/v1/leaderboards/race_league/me"))["games_left"] == 9
        assert (await seated(online(), alice, bob))["ranked"]


async def test_no_match_is_played_again_and_no_key_revoked_but_a_draw_gets_a_new_seed(database_url):
    async with open_site(database_url) as site:
        alice, bob = await site.guest(), await site.guest()
        waiting, cup = await announce(alice, alice, bob), await started(alice, alice, bob)
        app = await App.of(alice)
    async with reopened(database_url, 200) as site:
        alice, bob = alice.through(site.http), bob.through(site.http)
        await restores.finish_all(site.db)
        [match] = in_play(cup)
        ok(await bob.act({"id": match["game_id"]}, "resign"))
        cup = await once(alice, cup, lambda now: in_play(now) != [match])
        assert cup["status"] == "finished"
        assert ok(await alice.get(at_tournament(waiting)))["commitment"] != waiting["commitment"]
        assert len(await alice.every(f"/v1/clubs/{app.club['id']}/keys")) == 1


async def test_a_draw_gets_a_new_seed_though_no_game_is_in_play(database_url):
    async with open_site(database_url) as site:
        alice = await site.guest()
        waiting = await announce(alice, alice)
        await site.beat()
    async with reopened(database_url, 200) as site:
        reopened_draw = ok(await alice.through(site.http).get(at_tournament(waiting)))
    assert reopened_draw["commitment"] != waiting["commitment"]


async def test_a_database_with_no_heartbeat_is_as_old_as_its_last_event(database_url):
    alice, game = await left_in_play(database_url)
    for seconds, ranked in ((100, True), (130, False)):
        db = database_at(database_url)
        async with db.connected():
            await db.write(lambda tx: tx.session.exec(delete(NodeRow)))
        async with reopened(database_url, seconds) as site:
            assert (await alice.through(site.http).fresh(game))["ranked"] == ranked


@pytest.mark.parametrize("other", ["lived through it", "started with it"])
async def test_a_node_spares_the_games_of_another_that_is_running(database_url, monkeypatch, other):
    await left_in_play(database_url)
    listening, heard = asyncio.Event(), asyncio.Event()

    async def listen(seconds):
        if not listening.is_set():
            listening.set()
            await heard.wait()

    monkeypatch.setattr(interruptions, "sleep", listen)
    late = database_at(database_url, Clock(A_WEDNESDAY_NOON + timedelta(seconds=200)))
    async with late.connected():
        starting = asyncio.create_task(interruptions.heed_silence(late, 120))
        await listening.wait()
        if other == "started with it":
            # Its decision alone must show, before any heartbeat.
            monkeypatch.setattr(heartbeat.Heartbeat, "beat", lambda _: asyncio.sleep(0))
        limit = "off" if other == "lived through it" else 120
        async with reopened(database_url, 200, limit) as site:
            await site.beat()
            game = await (player := await site.guest()).create(THREE_DICE)
            heard.set()
            await starting
            assert (await player.fresh(game))["ranked"]


async def test_a_restore_outranks_an_interruption_before_or_after_it(database_url):
    alice, game = await left_in_play(database_url)
    async with reopened(database_url, 200) as site:
        assert await restores.after_restore(site.db) == 1
        assert (await alice.through(site.http).fresh(game))["notice"] == "restored"
    async with reopened(database_url, 400) as site:
        assert (await alice.through(site.http).fresh(game))["notice"] == "restored"
