"""Nodes in the test's own process, on the real clock, whose database is about to fail."""

import asyncio
from contextlib import asynccontextmanager

from domain.storage.transaction import system_clock
from tests.process.load import Mover
from tests.process.patience import eventually
from tests.support.client import ok, online, seated, to_move
from tests.support.site import open_site


def node(url):
    return open_site(url, clock=system_clock)


async def served(request):
    """Its reply, asking again after each 503."""

    async def reply():
        return response if (response := await request()).status_code != 503 else None

    return ok(await eventually(reply))


async def has_status(site, status):
    return (await site.http.get("/readyz")).status_code == status


async def ranked_game(site):
    players = await site.guest(), await site.guest()
    game = await seated(online(200, turn_seconds=300), *players)
    assert game["ranked"]
    return game, players


async def take_turn(game, players):
    key = f"move-{game['move']}"
    return (await served(lambda: to_move(game, *players).act(game, "turn", key=key)))["game"]


async def is_ranked(game, player):
    return (await served(lambda: player.look(game)))["ranked"]


@asynccontextmanager
async def under_play(*sites):
    """Afterwards everyone moves again, and each acknowledged move must be stored once."""
    movers = [mover for site in sites for mover in await Mover.crowd(site.http, 2)]
    stopping = asyncio.Event()

    async def move(mover):
        key = f"move-{len(mover.acknowledged)}"
        moved = await served(lambda: mover.player.act(mover.game, "turn", key=key))
        mover.acknowledged.append(moved["events"][0])

    async def play(mover):
        while not stopping.is_set():
            await move(mover)
            await asyncio.sleep(0.02)
        await move(mover)

    await asyncio.gather(*map(move, movers))
    async with asyncio.TaskGroup() as tasks:
        for mover in movers:
            tasks.create_task(play(mover))
        yield
        stopping.set()
    for mover in movers:
        assert await mover.stored_rolls() == mover.acknowledged
