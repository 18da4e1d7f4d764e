import asyncio
from collections import Counter

import pytest

from domain.kinds import catalog
from tests.kit.table import CROWN, GAMES, stake
from tests.support.client import connect, guest, ok, seated

pytestmark = pytest.mark.anyio

SEATS, ROUNDS = 8, 4


async def test_eight_seats_double_click_at_once_over_two_nodes(serve, database_url):
    # Replies are checked against the schemas of this process's kinds.
    catalog.install(GAMES)
    one, other = (serve("--game", GAMES[0], database_url=database_url) for _ in range(2))
    async with connect(one) as first, connect(other) as second:
        players = [await guest(first) for _ in range(SEATS)]
        settings = CROWN | {"players": SEATS, "turn_seconds": 300, "rules": {"rounds": ROUNDS}}
        game = await seated(settings, *players)
        for number in range(1, ROUNDS + 1):
            clicks = [each.through(node) for each in players for node in (first, second)]
            replies = await asyncio.gather(*(stake(each, game) for each in clicks))
            codes = [reply.json().get("code") for reply in replies]
            pairs = [Counter(codes[at : at + 2]) for at in range(0, len(codes), 2)]
            assert pairs == [{None: 1, "stale_move": 1}] * SEATS
            game = ok(await players[0].look(game))
            assert game["move"] == number * (SEATS + 1)
    assert game["status"] == "finished"
