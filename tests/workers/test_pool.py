import asyncio
import sys

import psutil
import pytest

from domain.kinds.registry import KINDS
from domain.workers.pool import CallFailed, NoWorker, WorkerPool
from tests.workers import jobs

pytestmark = pytest.mark.anyio

QUICK = WorkerPool("quick", processes=1, seconds=0.5)
SLOW = WorkerPool("slow", processes=1, seconds=60)


async def test_a_kinds_positions_rules_and_actions_go_there_and_back():
    for kind in KINDS["race"], KINDS["yacht"]:
        position = kind.position.start(kind.rules(), (1, 2))
        values = (position, kind.rules(), {"moves": position.actions(1)})
        assert await SLOW.run(jobs.echo, kind, *values) == (kind.name, values)


async def test_a_full_pool_delays_no_other(tmp_path):
    slow = asyncio.create_task(SLOW.run(jobs.wait_for, KINDS["race"], tmp_path / "go"))
    await QUICK.run(jobs.own_pid, KINDS["race"])
    assert not slow.done()
    (tmp_path / "go").touch()
    await slow


@pytest.mark.parametrize(
    ("job", "cause"), [(jobs.spin, "over 0.5 seconds"), (jobs.hold_the_gil, "one long call")]
)
async def test_a_call_that_overruns_is_ended_with_its_process(job, cause):
    pid = await QUICK.run(jobs.own_pid, KINDS["race"])
    with pytest.raises(CallFailed, match=cause):
        await QUICK.run(job, KINDS["race"])
    assert not psutil.pid_exists(pid)


async def test_a_process_that_cannot_start_is_no_fault_of_the_games(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    with pytest.raises(NoWorker):
        await WorkerPool("new", processes=1, seconds=1).run(jobs.own_pid, KINDS["race"])
