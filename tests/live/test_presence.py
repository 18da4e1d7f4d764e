from datetime import datetime, timedelta

import pytest

from domain.live import heartbeat, presence
from tests.process.patience import eventually
from tests.support.client import ok, online, race, refusal, seated, to_move
from tests.support.site import open_site

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
def quick_beats(monkeypatch):
    monkeypatch.setattr(heartbeat, "BEAT_SECONDS", 0.02)


def who_is_on(game):
    return [seat["online"] for seat in game["seats"]]


def time_left(site, game):
    return round((datetime.fromisoformat(game["deadline"]) - site.clock.now).total_seconds())


async def test_seats_show_presence_and_missed_turns_only_for_people_online(site, alice, bob):
    assert who_is_on(await alice.create(race(bots=1))) == [None, None]
    assert who_is_on(await seated(online(players=3, bots=1), alice, bob)) == [True, True, None]
    game = await seated(online(100), alice, bob)
    await site.wait(seconds=60)
    missed = {seat["user_id"]: seat["timeouts"] for seat in (await bob.fresh(game))["seats"]}
    assert missed == {alice.id: 0, bob.id: 0, to_move(game, alice, bob).id: 1}


async def test_a_stream_keeps_an_account_online_and_tells_of_others(site, alice, bob, monkeypatch):
    game = await seated(online(), alice, bob)
    async with alice.own_stream() as stream:
        await stream.opening()
        with monkeypatch.context() as hasty:
            hasty.setattr(presence, "LINGER_SECONDS", 0)
            events, away = await stream.until()
        assert (events, who_is_on(away)) == ([], [True, False])
        assert (away["move"], away["last_event"]) == (game["move"], game["last_event"])
        assert await site.db.read(presence.count_online) == 1
        await bob.me()
        assert await stream.until() == ([], game)


async def test_an_absent_host_holds_up_neither_a_start_nor_a_quick_match(
    alice, bob, carol, monkeypatch
):
    strict = await seated(online(players=3), alice, bob)
    lenient = await seated(online(players=3, start_without_host=True), alice, bob)
    deserted = ok(await alice.post("/v1/lobby/quick", {"kind": "pig"}))
    assert refusal(await bob.act(lenient, "start")) == (403, "not_host")
    async with bob.own_stream() as stream:
        monkeypatch.setattr(presence, "LINGER_SECONDS", 0)
        await stream.until(lambda game: who_is_on(game) == [False, True])
    assert refusal(await bob.act(strict, "start")) == (403, "not_host")
    assert ok(await bob.act(lenient, "start"))["status"] == "active"
    assert ok(await carol.post("/v1/lobby/quick", {"kind": "pig"}))["id"] != deserted["id"]


async def test_requests_and_moves_write_no_presence(site, alice, bob, monkeypatch):
    game = await seated(online(500), alice, bob)
    writes = []
    monkeypatch.setattr(presence, "_announce_games_of", lambda tx, ids: writes.append(ids))
    for _ in range(10):
        game = ok(await to_move(game, alice, bob).act(game, "turn"))["game"]
        await site.app.state.services.feeds.presence.write_changes()
    assert writes == []


async def test_time_with_no_server_is_not_charged(database_url):
    async with open_site(database_url) as site:
        alice, bob = await site.guest(), await site.guest()
        games = [await seated(online(100, turn_seconds=n), alice, bob) for n in (60, 600)]
        await site.wait(seconds=50)
    async with open_site(database_url, at=site.clock.now + timedelta(seconds=100)) as site:
        alice = alice.through(site.http)

        async def bob_is_away():
            return who_is_on(await alice.fresh(games[0])) == [True, False]

        await eventually(bob_is_away)
        games = [await alice.fresh(game) for game in games]
        assert [(game["move"], time_left(site, game)) for game in games] == [(0, 60), (0, 550)]
        site.clock.now += timedelta(seconds=60)
        assert ok(await alice.look(games[0], "/events", after=3, wait=30))["items"]


async def test_a_node_that_joins_others_gives_no_time_back(database_url):
    async with open_site(database_url) as first:
        alice, bob = await first.guest(), await first.guest()
        game = await seated(online(100), alice, bob)
        await first.wait(seconds=50)
        async with open_site(database_url, at=first.clock.now) as second:
            await second.beat()
        assert (await alice.fresh(game))["deadline"] == game["deadline"]
