"""The Python library, through a proxy that fails it."""

import asyncio
from contextlib import AsyncExitStack, aclosing

import pytest

from dicehall.client import Dicehall, _connection, _hedging
from tests.clients.proxy import proxy_to
from tests.clients.steps import next_events

pytestmark = [pytest.mark.anyio, pytest.mark.slow]


@pytest.fixture
async def proxy(shared_server):
    async with proxy_to(shared_server) as running:
        yield running


@pytest.fixture
async def ada(proxy, monkeypatch):
    # Longer than a test may take, so that none passes by waiting for these.
    monkeypatch.setattr(_connection, "_REPLY_SECONDS", 600)
    monkeypatch.setattr(_connection, "_SILENCE_SECONDS", 600)
    async with Dicehall(proxy.url) as hall:
        yield await hall.guest()


def soon(awaitable):
    return asyncio.wait_for(awaitable, 60)


async def test_a_move_finds_a_live_connection_among_dead_ones(ada, proxy, monkeypatch):
    game = await ada.create_game("race", rules={"target": 100})
    await asyncio.gather(*(ada.get("/v1/me") for _ in range(5)))
    monkeypatch.setattr(_hedging, "_SHORTEST_GAP_SECONDS", 0.1)
    proxy.cut()
    assert (await soon(ada.move(game, {"type": "turn"}))).game["move"] == 1


async def test_a_slow_line_makes_one_move_and_is_soon_sent_no_copies(ada, proxy, monkeypatch):
    game = await ada.create_game("race", rules={"target": 100})
    monkeypatch.setattr(_hedging, "_SHORTEST_GAP_SECONDS", 0.05)
    proxy.delay = 1
    for _ in range(3):
        game = (await soon(ada.move(game, {"type": "turn"}))).game
    assert proxy.count("/moves") > 3
    assert (await ada.get(f"/v1/games/{game['id']}"))["move"] == 3
    assert proxy.count("GET /v1/games/") == 1


async def test_a_dead_stream_is_replaced_during_a_timed_game(ada, proxy, shared_server):
    async with Dicehall(shared_server.url) as bob, aclosing(ada.updates()) as updates:
        lobby = await (await bob.guest()).create_game("race", seating="online", turn_seconds=600)
        await ada.join(lobby["invite_code"])
        await next_events(updates)
        proxy.cut()
        said = await bob.chat(lobby, "Still there?")
        assert await soon(next_events(updates)) == [said]


async def test_a_stream_outlasts_a_500_and_a_wait_of_an_hour(ada, proxy, monkeypatch):
    monkeypatch.setattr(_connection, "_LONGEST_OUTAGE_PAUSE_SECONDS", 0.1)
    game = await ada.create_game("race")
    proxy.refuse("/stream", 500)
    proxy.refuse("/stream", 503, retry_after=3600)
    async with aclosing(ada.updates()) as updates:
        assert (await soon(anext(updates))).game == game
    assert proxy.count("/stream") >= 3


async def test_requests_keep_their_connection_beside_many_streams(ada, proxy, monkeypatch):
    monkeypatch.setattr(_hedging, "_SHORTEST_GAP_SECONDS", 60)
    game = await ada.create_game("race")
    async with AsyncExitStack() as streams:
        for _ in range(21):
            await anext(await streams.enter_async_context(aclosing(ada.watch(game["id"]))))
        before = len(proxy.connections)
        for _ in range(5):
            await ada.get("/v1/me")
        assert len(proxy.connections) - before <= 1
