import asyncio
import itertools
import re
from contextlib import AsyncExitStack
from datetime import datetime

import pytest

from domain.live.feeds import HEARTBEAT_SECONDS
from tests.process.load import Mover, kill_under_load
from tests.process.patience import closes
from tests.support.client import (
    connect,
    guest,
    metrics,
    ok,
    online,
    race,
    register,
    seated,
    sign_in,
    statuses,
)

pytestmark = pytest.mark.anyio


def before_a_heartbeat():
    """At a heartbeat a stream looks for itself, which would hide a missing announcement."""
    return asyncio.timeout(HEARTBEAT_SECONDS - 1)


async def test_a_roll_and_a_logout_on_one_node_reach_a_stream_on_another(nodes):
    a, b = (node.http for node in nodes)
    alice = await guest(a)
    game = await alice.create(race(50))
    async with alice.through(b).stream(game) as stream, before_a_heartbeat():
        await stream.burst()
        moved = ok(await alice.act(game, "turn"))
        assert await stream.burst() == (moved["events"], moved["game"])
        ok(await alice.post("/v1/auth/logout"), 204)
        assert (await alice.through(b).get("/v1/me")).status_code == 401
        assert await closes(stream)


async def test_racing_moves_and_timeouts_across_nodes_apply_once(nodes):
    alice, bob = [await guest(node.http) for node in nodes]
    everywhere = [alice.through(node.http) for node in nodes] * 10
    game = await alice.create(race(500))
    replies = await asyncio.gather(*(p.act(game, "turn", expected_move=0) for p in everywhere))
    assert statuses(replies) == {200: 1, 409: 19}
    replies = await asyncio.gather(*(p.act(game, "turn", key="k") for p in everywhere))
    assert {ok(reply)["game"]["move"] for reply in replies} == {2}

    hurried = online(100, turn_seconds=1, rules={"bonus_face": None})
    timed = [await seated(hurried, alice, bob) for _ in range(10)]
    for game in timed:
        while len(rolls := [e for e in await bob.events(game) if e["type"] == "rolled"]) < 3:
            await asyncio.sleep(0.2)
        times = [datetime.fromisoformat(roll["at"]) for roll in rolls]
        # A deadline met twice would put two rolls in one turn's time.
        assert all((b - a).total_seconds() > 0.5 for a, b in itertools.pairwise(times))


async def test_games_with_the_same_players_end_together_without_deadlock(nodes):
    a, b = (node.http for node in nodes)
    alice, bob = await guest(a), await guest(b)
    games = [await seated(online(), *pair) for pair in [(alice, bob), (bob, alice)] * 15]
    ends = (
        player.act(game, "resign") for player, game in zip([alice, bob] * 15, games, strict=True)
    )
    assert statuses(await asyncio.gather(*ends)) == {200: 30}
    board = await alice.every("/v1/leaderboards/race")
    assert [(entry["rank"], entry["value"]) for entry in board] == [(1, 15), (1, 15)]
    assert not any("lost a race" in node.log.read_text() for node in nodes)


async def test_when_one_node_dies_the_other_carries_on(nodes):
    doomed, survivor = nodes
    movers = await Mover.crowd(doomed.http, 8)
    with_bots = await movers[0].player.create(race(1000, players=8, bots=7))
    await kill_under_load(doomed, movers)
    for mover in movers:
        mover.player = mover.player.through(survivor.http)
        await mover.move()
        assert await mover.stored_rolls() == mover.acknowledged
    player = movers[0].player
    while (game := await player.fresh(with_bots))["current_seat"] == 1:
        ok(await player.act(game, "turn"))
    bot_moves = ok(await player.look(game, "/events", after=game["last_event"], wait=30))["items"]
    assert bot_moves[0]["by"] == "bot"


async def test_workers_share_streams_keys_logouts_and_metrics(serve, database_url):
    async with connect(serve("--workers", "2", database_url=database_url)) as http:
        alice = await guest(http)
        game = await alice.create(race(50))
        async with AsyncExitStack() as stack, before_a_heartbeat():
            streams = [await stack.enter_async_context(alice.stream(game)) for _ in range(20)]
            for stream in streams:
                await stream.burst()
            replies = await asyncio.gather(*(alice.act(game, "turn", key="k") for _ in range(20)))
            assert {ok(reply)["game"]["move"] for reply in replies} == {1}
            assert [(await stream.burst())[1]["move"] for stream in streams] == [1] * 20
            ok(await alice.post("/v1/auth/logout"), 204)
            assert all([await closes(stream) for stream in streams])
        assert re.search(r'count{.*/turn",status="200"} 20.0', await metrics(http))


async def test_reset_password_takes_effect_on_a_running_server(http, database_url, dicehall):
    def reset(username, typed):
        return dicehall("reset-password", username, stdin=typed, database_url=database_url)

    ada = await register(http, "ada")
    assert reset("ada", b"short\n")[2] == "dicehall: the password must be 8 to 128 characters\n"
    assert reset("nobody", b"long enough\n")[2] == "dicehall: there is no account named 'nobody'\n"
    async with ada.stream(await ada.create(race())) as stream, before_a_heartbeat():
        await stream.burst()
        assert reset("@ADA", b"a new password\r\n")[0] == 0
        assert await closes(stream)
    assert (await sign_in(http, "ada")).status_code == 401
    ok(await sign_in(http, "ada", "a new password"))
