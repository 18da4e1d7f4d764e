import asyncio

import pytest

from domain.errors import Unavailable
from domain.live import feeds, reader
from domain.runtime.messages import FollowGame, MessagesMissed
from tests.support.client import (
    THREE_DICE,
    Stream,
    ok,
    online,
    play_out,
    race,
    refusal,
    seated,
    to_move,
    types,
)

pytestmark = pytest.mark.anyio


async def test_it_opens_with_the_unfinished_games_and_the_invitations(alice, bob, carol):
    await play_out(await alice.create(THREE_DICE), alice)
    await carol.create(online(visibility="public"))
    games = [
        await alice.create(race()),
        await seated(online(), bob, alice),
        await carol.create(online(invite=[alice.id])),
    ]
    async with alice.own_stream() as stream:
        assert await stream.opening() == [await alice.fresh(game) for game in games]


async def test_each_event_comes_once_before_its_game_and_chat_outlasts_the_end(alice, bob):
    async with alice.own_stream() as stream:
        assert await stream.opening() == []
        game = await play_out(await seated(online(), alice, bob), alice, bob)
        ok(await bob.act(game, "chat", text="Well played \u2028"), 201)
        ok(await bob.act(game, "chat", text="Again?"), 201)
        log, received = await alice.events(game), []
        while len(received) < len(log):
            events, shown = await stream.until()
            received += events
            assert shown["last_event"] == len(received)
        assert (received, shown) == (log, await alice.fresh(game))


async def test_a_game_that_ended_before_connecting_still_brings_its_chat_and_rematch(alice, bob):
    game = await play_out(await seated(online(), alice, bob), alice, bob)
    async with alice.own_stream() as stream:
        await stream.opening()
        said = ok(await bob.act(game, "chat", text="Again?"), 201)
        assert await stream.named() == ("event", {"game_id": game["id"], "event": said})
        assert await stream.named() == ("game", await alice.fresh(game))
        again = ok(await bob.act(game, "rematch"))
        shown = {each["id"]: each for _, each in [await stream.until(), await stream.until()]}
        assert shown[game["id"]]["rematch_id"] == again["id"]
        assert shown[again["id"]]["invited"] == [alice.id]


async def test_a_backlog_longer_than_one_read_comes_whole(site, alice, monkeypatch):
    monkeypatch.setattr(reader, "BATCH", 2)
    game = await alice.create(race(500))
    async with alice.own_stream() as stream:
        await stream.opening()
        with monkeypatch.context() as deaf:
            deaf.setattr(site.db.bus, "publish", lambda messages: None)
            for _ in range(5):
                ok(await alice.act(game, "turn"))
        site.db.bus.publish([MessagesMissed()])
        assert await stream.until() == ((await alice.events(game))[2:], await alice.fresh(game))


@pytest.mark.parametrize("visibility", ["private", "public"])
async def test_a_game_is_gone_once_its_player_is_kicked(alice, bob, visibility):
    game = await seated(online(players=3, visibility=visibility), alice, bob)
    async with bob.own_stream() as stream:
        await stream.opening()
        ok(await alice.act(game, "kick", user_id=bob.id), 204)
        if visibility == "public":
            assert types((await stream.until())[0]) == ["left"]
        assert await stream.named() == ("gone", {"game_id": game["id"]})
        ok(await alice.act(game, "chat", text="Not for Bob"), 201)
        own = await bob.create(THREE_DICE)
        events, shown = await stream.until()
        assert (types(events), shown) == (["created", "started"], own)


async def test_each_seat_gets_only_its_own_secrets(alice, bob):
    game = await seated({"kind": "liars_dice", "seating": "online"}, alice, bob)
    async with alice.own_stream() as hers, bob.own_stream() as his:
        await asyncio.gather(hers.opening(), his.opening())
        ok(await to_move(game, alice, bob).act(game, "moves", action={"type": "roll"}))
        for player, stream in ((alice, hers), (bob, his)):
            events, shown = await stream.until()
            assert events == (await player.events(game))[game["last_event"] :]
            assert shown == await player.fresh(game)
            assert shown["view"]["cup"]


async def test_a_ticket_opens_this_stream_alone_and_logout_ends_both(site, alice):
    game = await alice.create(race())
    own = {"ticket": ok(await alice.post("/v1/me/stream-ticket"), 201)["ticket"]}
    of_game = {"ticket": ok(await alice.act(game, "stream-ticket"), 201)["ticket"]}
    for refused in (
        await site.http.get("/v1/me/stream"),
        await site.http.get("/v1/me/stream", params=of_game),
        await site.http.get(f"/v1/games/{game['id']}/stream", params=own),
        await site.http.get("/v1/me", headers={"Authorization": f"Bearer {own['ticket']}"}),
    ):
        assert refusal(refused) == (401, "unauthenticated")
    async with site.http.stream("GET", "/v1/me/stream", params=own) as response:
        stream = Stream(response)
        assert await stream.opening() == [game]
        ok(await alice.post("/v1/auth/logout"), 204)
        assert await stream.next() is None
    assert refusal(await site.http.get("/v1/me/stream", params=own)) == (401, "unauthenticated")


async def test_both_sorts_of_stream_ping_and_share_one_limit(site, alice, monkeypatch):
    monkeypatch.setattr(feeds, "PING_SECONDS", 0.01)
    monkeypatch.setattr(site.app.state.services.feeds._streams, "_most", 2)
    game = await alice.create(race())
    async with alice.own_stream() as own, alice.stream(game, ping=True) as one:
        await asyncio.gather(own.opening(), one.burst())
        assert [await own.next(), await one.next()] == [{"event": "ping", "data": {}}] * 2
        assert refusal(await alice.get("/v1/me/stream")) == (429, "rate_limited")


async def test_pings_quicken_only_while_a_clock_runs_or_may_start(alice, bob, monkeypatch):
    asked = []
    monkeypatch.setattr(feeds, "_rounded", lambda now, seconds: asked.append(seconds) or now + 0.01)

    async def pace(stream):
        for _ in range(2):
            while (await stream.next())["event"] != "ping":
                pass
        return asked[-1]

    async with alice.own_stream() as stream:
        await alice.create(race())
        await stream.until()
        assert await pace(stream) == 10
        game = await alice.create(online(visibility="public"))
        await stream.until(lambda game: game["status"] == "waiting")
        assert await pace(stream) == 3
        ok(await bob.act(game, "join"))
        await stream.until(lambda game: game["deadline"])
        assert await pace(stream) == 3
        ok(await bob.act(game, "resign"))
        await stream.until(lambda game: game["status"] == "finished")
        assert await pace(stream) == 10


async def test_it_makes_up_for_lost_wake_ups_and_failed_reads(site, alice, monkeypatch):
    for name in ("PING_SECONDS", "RELIST_SECONDS", "_RETRY_SECONDS"):
        monkeypatch.setattr(feeds, name, 0.01)
    monkeypatch.setattr(site.db.bus, "publish", lambda messages: None)
    outages, shown_to = [Unavailable()] * 3, reader.shown_to

    async def flaky(caller, burst):
        if outages:
            raise outages.pop()
        return await shown_to(caller, burst)

    async with alice.own_stream() as stream:
        await stream.opening()
        monkeypatch.setattr(reader, "shown_to", flaky)
        game = await alice.create(race(50))
        assert (await stream.until())[1] == game
        moved = ok(await alice.act(game, "turn"))
        assert await stream.until() == (moved["events"], moved["game"])
    assert outages == []


async def test_a_long_poll_returns_when_a_game_becomes_the_callers_turn(site, alice, bob):
    assert ok(await alice.get("/v1/games", my_turn=True, wait=0.05))["items"] == []
    polls = {
        p: asyncio.ensure_future(p.get("/v1/games", my_turn=True, wait=30)) for p in (alice, bob)
    }
    await asyncio.gather(*(site.until_waiting(player.id) for player in polls))
    game = await seated(online(100, rules={"bonus_face": None}), alice, bob)
    for _ in range(2):
        player = to_move(game, alice, bob)
        assert [each["move"] for each in ok(await polls.pop(player))["items"]] == [game["move"]]
        assert not any(poll.done() for poll in polls.values())
        game = ok(await player.act(game, "turn"))["game"]


async def test_a_late_word_to_follow_a_former_game_repeats_none_of_its_events(site, alice):
    async with alice.own_stream() as stream:
        await stream.opening()
        game = await alice.create(race())
        ok(await alice.act(game, "resign"))
        await stream.until(lambda shown: shown["status"] == "cancelled")
        await site.until_waiting(alice.id)
        site.db.bus.publish([FollowGame(alice.id, game["id"], 0)])
        later = await alice.create(THREE_DICE)
        events, shown = await stream.until()
    assert (events, shown["id"]) == (await alice.events(later), later["id"])


async def test_a_spectator_is_not_sent_the_invite_code_that_a_players_stream_has(alice, bob, carol):
    game = await seated(online(50, visibility="public"), alice, bob)
    async with carol.stream(game) as watching, alice.stream(game) as playing:
        await asyncio.gather(watching.burst(), playing.burst())
        ok(await to_move(game, alice, bob).act(game, "turn"))
        codes = [(await stream.burst())[1]["invite_code"] for stream in (watching, playing)]
    assert codes == [None, game["invite_code"]]
