import asyncio
from datetime import datetime, timedelta

import pytest

from domain.live import heartbeat
from tests.support.client import ok, online, race, seated

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("seconds", [600, -3600])
async def test_a_jump_is_logged_and_costs_nobody_a_turn(
    site, alice, bob, monkeypatch, caplog, seconds
):
    game = await seated(online(turn_seconds=30), alice, bob)
    bots = await alice.create(race(100, bots=1))
    while bots["current_seat"] == 1:
        bots = ok(await alice.act(bots, "turn"))["game"]
    await site.beat()
    offset = heartbeat._clock_offset()
    monkeypatch.setattr(heartbeat, "_clock_offset", lambda: offset + seconds)
    site.clock.now += timedelta(seconds=seconds)
    async with asyncio.timeout(60):
        while f"jumped by {seconds:+} seconds" not in caplog.text:
            await asyncio.sleep(0.02)
    game = await alice.fresh(game)
    left = datetime.fromisoformat(game["deadline"]) - site.clock()
    assert (game["move"], round(left.total_seconds())) == (0, 30)
    await site.wait(seconds=1)
    assert (await alice.fresh(bots))["move"] > bots["move"]
