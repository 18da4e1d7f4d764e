import asyncio
from collections import Counter
from contextlib import AsyncExitStack
from datetime import UTC, datetime

import pytest

from domain.live.heartbeat import OUTAGE_SECONDS
from tests.process.patience import eventually
from tests.support.client import connect, guest, ok, online, race, refusal, seated, to_move, types

pytestmark = pytest.mark.anyio


def presence(game):
    return {seat["user_id"]: seat["online"] for seat in game["seats"]}


async def matched(player):
    """On a busy machine, the end of a long queue is told to ask again."""

    async def answer():
        reply = await player.post("/v1/lobby/quick", {"kind": "race"}, key="quick")
        return reply.status_code != 503 and ok(reply)

    return await eventually(answer)


async def test_two_nodes_match_players_carry_their_games_and_notice_a_death(nodes):
    survivor, doomed = nodes
    crowd = [await guest(node.http) for node in nodes * 20]
    games = await asyncio.gather(*map(matched, crowd))
    assert list(Counter(game["id"] for game in games).values()) == [2] * 20
    assert len(await crowd[0].every("/v1/lobby", status="active")) == 20

    alice, bob = await guest(survivor.http), await guest(doomed.http)
    async with AsyncExitStack() as stack:
        hers, his = [await stack.enter_async_context(p.own_stream()) for p in (alice, bob)]
        await asyncio.gather(hers.opening(), his.opening())
        ended = await bob.create(online(invite=[alice.id]))
        assert (await hers.until())[1]["invited"] == [alice.id]
        ended = ok(await alice.act(ended, "join"))
        ok(await to_move(ended, alice, bob).act(ended, "turn"))
        ok(await bob.act(ended, "resign"))
        events, _ = await hers.until(lambda game: game["status"] == "finished")
        assert events == (await alice.events(ended))[1:]
        said = ok(await bob.act(ended, "chat", text="Once more?"), 201)
        assert (await hers.until())[0] == [said]

        game = await seated(online(turn_seconds=600), bob, alice)
        await hers.until(lambda game: game["status"] == "active")
        assert presence(game) == {alice.id: True, bob.id: True}
        doomed.kill()
        events, later = await hers.until()
        assert events == []
        assert presence(later) == {alice.id: True, bob.id: False}


async def test_a_turn_whose_deadline_passed_while_the_server_was_down_starts_again(serve):
    server = serve()
    async with connect(server) as http:
        alice, bob = await guest(http), await guest(http)
        game = await seated(online(100, turn_seconds=int(OUTAGE_SECONDS)), alice, bob)
        server.kill()
        await asyncio.sleep(OUTAGE_SECONDS)
        restarted = datetime.now(UTC)
        server.start()
        async with alice.stream(game, after=game["last_event"]) as stream:
            deadlines = []
            while not (burst := await stream.burst())[0]:
                deadlines.append(datetime.fromisoformat(burst[1]["deadline"]))
    assert (deadlines[-1] - restarted).total_seconds() > OUTAGE_SECONDS
    assert datetime.fromisoformat(burst[0][0]["at"]) >= deadlines[-1]


async def test_no_account_makes_a_log_grow_for_free(serve):
    async with connect(serve(rate_limits="on")) as http:
        host, pest, friend = [await guest(http) for _ in range(3)]
        lobby = await host.create(online(players=3, visibility="public"))
        for _ in range(30):
            for action in ("join", "join", "leave"):
                assert (await pest.act(lobby, action)).is_success
        for refused in (
            await pest.act(lobby, "join"),
            await pest.post(f"/v1/invites/{lobby['invite_code']}/join"),
            await pest.post("/v1/lobby/quick", race(players=3)),
        ):
            assert refusal(refused) == (429, "rate_limited")
        assert (await host.fresh(lobby))["last_event"] == 61

        challenge = online(invite=[host.id])
        for _ in range(20):
            await pest.create(challenge)
        assert refusal(await pest.post("/v1/games", challenge)) == (429, "rate_limited")

        with_bots = online(1000, players=9, bots=7, visibility="public")
        games = [await seated(with_bots, pest, friend) for _ in range(3)]
        ok(await pest.request("DELETE", "/v1/me"), 204)
        assert await host.every("/v1/games", invited=True) == []
        assert len(await host.every("/v1/lobby", status="active")) == 3
        ok(await friend.request("DELETE", "/v1/me"), 204)
        for game in games:
            assert types(await host.events(game))[-2:] == ["resigned", "cancelled"]
