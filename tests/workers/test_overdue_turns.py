import math
from datetime import timedelta

import pytest

from domain.errors import Unavailable
from domain.games.play import timers
from domain.games.play.timers import Scheduler
from tests.support.client import online, seated
from tests.support.server import METRICS_TOKEN
from tests.support.site import open_site

pytestmark = pytest.mark.anyio


async def metric(site, name):
    reply = await site.http.get("/metrics", headers={"Authorization": f"Bearer {METRICS_TOKEN}"})
    [line] = (line for line in reply.text.splitlines() if line.startswith(f"{name} "))
    return float(line.split()[1])


async def test_metrics_count_turns_that_the_scheduler_has_missed(database_url, monkeypatch):
    async def stuck(self):
        pass

    def down(tx):
        raise Unavailable

    monkeypatch.setattr(Scheduler, "sweep", stuck)
    async with open_site(database_url, metrics_token=METRICS_TOKEN) as site:
        writes = await metric(site, "dicehall_database_wait_seconds_count")
        await seated(online(turn_seconds=60), await site.guest(), await site.guest())
        assert await metric(site, "dicehall_database_wait_seconds_count") >= writes + 4
        site.clock.now += timedelta(seconds=64)
        assert await metric(site, "dicehall_overdue_turns") == 0
        site.clock.now += timedelta(seconds=2)
        assert await metric(site, "dicehall_overdue_turns") == 1
        monkeypatch.setattr(timers, "count_overdue", down)
        assert math.isnan(await metric(site, "dicehall_overdue_turns"))
