"""Players who move without pause and remember what they were told."""

import asyncio

import httpx

from tests.support.client import guest, ok, race


class Mover:
    def __init__(self, player, game):
        self.player, self.game, self.acknowledged = player, game, []

    @classmethod
    async def crowd(cls, http, size):
        players = [await guest(http) for _ in range(size)]
        return [cls(player, await player.create(race(10_000))) for player in players]

    async def move(self):
        """Its key stays the same until a move is acknowledged."""
        reply = await self.player.act(self.game, "turn", key=f"move-{len(self.acknowledged)}")
        self.acknowledged.append(ok(reply)["events"][0])

    async def move_until_cut_off(self):
        for _ in range(3000):
            try:
                await self.move()
            except httpx.TransportError:
                return
        raise AssertionError("the server was never cut off")

    async def stored_rolls(self):
        return [event for event in await self.player.events(self.game) if event["type"] == "rolled"]


async def kill_under_load(server, movers):
    load = asyncio.gather(*(mover.move_until_cut_off() for mover in movers))
    goal = sum(len(mover.acknowledged) for mover in movers) + 100
    while sum(len(mover.acknowledged) for mover in movers) < goal and not load.done():
        await asyncio.sleep(0.01)
    server.kill()
    await load
