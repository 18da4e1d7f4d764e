import asyncio
import random
from collections import Counter
from contextlib import AsyncExitStack, suppress

import httpx
import pytest

from tests.support.client import connect, guest, ok
from tests.support.clubs import at_tournament, in_play, matches, started
from tests.support.forking import ForkedServer
from tests.support.postgres import ask
from tests.support.server import wait_until

pytestmark = pytest.mark.anyio

ENTRANTS = 32
SEATS = """
    SELECT games.id, user_id FROM games JOIN members ON game_id = games.id ORDER BY games.id, seat
"""


async def test_each_game_is_opened_once_by_two_nodes_that_are_killed_in_mid_round(
    tmp_path, postgres
):
    url, chance = postgres.migrated_database(), random.Random(13)
    nodes = [ForkedServer.dicehall(tmp_path, database_url=url) for _ in range(2)]
    async with AsyncExitStack() as stack:
        for node in nodes:
            node.launch()
            stack.callback(node.kill)
        for node in nodes:
            wait_until(node.answers)
            node.http = await stack.enter_async_context(connect(node))
        players = {each.id: each for each in [await guest(nodes[0].http) for _ in range(ENTRANTS)]}
        organiser = await guest(nodes[0].http)
        cup = await started(organiser, *players.values())

        async def resign(match):
            loser = players[match["user_ids"][1]].through(chance.choice(nodes).http)
            with suppress(httpx.TransportError):
                await loser.act({"id": match["game_id"]}, "resign")

        # The last kill takes both, so that a restart alone has to pick the tournament up.
        kills = [nodes[:1], nodes[1:], nodes]
        async with asyncio.timeout(140):
            while cup["status"] == "active":
                resigning = [asyncio.create_task(resign(match)) for match in in_play(cup)]
                victims = kills.pop(0) if kills and len(resigning) > 1 else []
                for task in resigning[: len(resigning) // 2 + 1]:
                    await task
                for node in victims:
                    node.kill()
                    node.launch()
                await asyncio.gather(*resigning)
                for node in victims:
                    wait_until(node.answers)
                cup = ok(await organiser.get(at_tournament(cup)))

    assert not kills
    assert cup["winner_id"] == cup["rounds"][0][0]["user_ids"][0]
    expected = [(match["game_id"], each) for match in matches(cup) for each in match["user_ids"]]
    assert len(expected) == 2 * (ENTRANTS - 1)
    assert Counter(ask(url, SEATS)) == Counter(expected)
    for node in nodes:
        assert '"level":"error"' not in node.log.read_text()
    postgres.drop_database(url)
