import asyncio
import random
from collections import Counter
from contextlib import suppress
from operator import methodcaller

import httpx
import pytest

from tests.support.client import THREE_DICE, guest, ok
from tests.support.clubs import App, at_club
from tests.support.server import wait_until

pytestmark = pytest.mark.anyio

PLAYERS, GAMES_EACH = 6, 6


async def test_a_reader_has_each_result_once_through_kills_of_the_nodes_and_of_itself(nodes):
    app, chance = await App.of(await guest(nodes[0].http)), random.Random(18)
    players = [await app.member(f"player-{number}") for number in range(PLAYERS)]
    games = [(each, await each.create(THREE_DICE)) for each in players for _ in range(GAMES_EACH)]
    # The app's own database, in which a result is stored together with its cursor.
    handled, feed = [], at_club(app.club, "/results")

    async def on_any_node(player, send):
        while True:
            with suppress(httpx.TransportError):
                reply = await send(player.through(chance.choice(nodes).http))
                if reply.status_code != 503:
                    return ok(reply)
            await asyncio.sleep(0.05)

    async def read():
        while len(handled) < len(games):
            query = {"after": handled[-1]["cursor"] if handled else "", "wait": 1, "limit": 5}
            page = await on_any_node(app.backend, methodcaller("get", feed, **query))
            for item in page["items"]:
                await asyncio.sleep(0.005)
                handled.append(item)

    def end(player, game):
        return on_any_node(player, lambda me: me.act(game, "resign", key=game["id"]))

    async with asyncio.timeout(240):
        for wave, victims in enumerate([nodes[:1], nodes[1:], nodes]):
            reader = asyncio.create_task(read())
            ending = [asyncio.create_task(end(*each)) for each in games[wave::3]]
            await asyncio.wait(ending, return_when=asyncio.FIRST_COMPLETED)
            for node in victims:
                node.kill()
                node.launch()
            await asyncio.gather(*ending)
            reader.cancel()
            for node in victims:
                await asyncio.to_thread(wait_until, node.answers)
        await read()

    assert Counter(item["game_id"] for item in handled) == Counter(game["id"] for _, game in games)
    assert await app.all_results() == handled
