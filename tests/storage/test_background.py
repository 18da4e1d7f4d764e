import asyncio

import pytest

from domain.errors import Unavailable
from domain.runtime.background import for_each, repeat, running
from domain.runtime.bus import Bus
from domain.runtime.messages import WorkDue

pytestmark = pytest.mark.anyio


async def test_neither_a_fault_nor_an_outage_in_one_item_stops_the_rest(caplog):
    done, postponed = [], []

    async def attend(item):
        if fault := {"broken": ZeroDivisionError, "locked": Unavailable}.get(item):
            raise fault
        done.append(item)

    async def postpone(item):
        postponed.append(item)

    with pytest.raises(Unavailable):
        await for_each(["broken", "locked", "sound"], attend, "%s failed", postpone=postpone)
    assert (done, postponed, caplog.messages) == (["sound"], ["broken"], ["broken failed"])


async def test_a_job_outlives_its_faults_and_a_message_ends_its_pause(caplog):
    bus, faults, ran = Bus(), [ZeroDivisionError, Unavailable], asyncio.Event()

    async def job():
        bus.publish([WorkDue("job")] if faults else [])
        if faults:
            raise faults.pop()
        ran.set()

    with bus.subscribe("job") as subscription:
        async with running(repeat("job", job, 3600, subscription.receive)), asyncio.timeout(60):
            await ran.wait()
    assert caplog.messages == ["The job 'job' failed"]
