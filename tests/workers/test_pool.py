import asyncio
import signal
import sys
from threading import Thread
from unittest.mock import Mock

import psutil
import pytest
from prometheus_client import REGISTRY

from domain.kinds.registry import KINDS
from domain.runtime.limiter import AccountLimiter
from domain.workers import pool
from domain.workers.pool import CallFailed, NoWorker, WorkerLost, WorkerPool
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


async def test_a_call_whose_process_is_killed_once_is_made_again(tmp_path):
    assert await SLOW.run(jobs.die, KINDS["race"], tmp_path, 1, signal.SIGKILL) == 2


@pytest.mark.parametrize(
    ("cause", "raised", "fault"),
    [(signal.SIGKILL, NoWorker, "host"), (signal.SIGUSR1, WorkerLost, "game")],
)
async def test_only_a_kill_is_the_hosts_fault_if_it_happens_again(tmp_path, cause, raised, fault):
    labels = {"pool": "slow", "fault": fault}
    before = REGISTRY.get_sample_value("dicehall_worker_failures_total", labels)
    with pytest.raises(raised):
        await SLOW.run(jobs.die, KINDS["race"], tmp_path, 2, cause)
    assert REGISTRY.get_sample_value("dicehall_worker_failures_total", labels) == before + 1


async def test_a_thread_that_cannot_start_in_a_worker_is_no_fault_of_the_games():
    with pytest.raises(NoWorker):
        await SLOW.run(jobs.use_up_threads, KINDS["race"])


async def test_a_thread_that_cannot_start_in_the_server_is_no_fault_of_the_games(monkeypatch):
    monkeypatch.setattr(Thread, "start", Mock(side_effect=RuntimeError("can't start new thread")))
    with pytest.raises(NoWorker):
        await WorkerPool("new", processes=1, seconds=1).run(jobs.own_pid, KINDS["race"])


async def test_a_worker_ends_once_it_has_been_idle_for_long(monkeypatch):
    pid = await SLOW.run(jobs.own_pid, KINDS["race"])
    await pool.end_idle_workers()
    assert psutil.pid_exists(pid)
    monkeypatch.setattr(pool, "_IDLE_SECONDS", 0)
    await pool.end_idle_workers()
    assert not psutil.pid_exists(pid)


async def test_the_queue_counts_the_calls_that_wait():
    def waiting():
        return REGISTRY.get_sample_value("dicehall_worker_queue", {"pool": "slow"})

    async def take_a_turn():
        async with SLOW.queued(limiter, "all"):
            await asyncio.sleep(0)
            return waiting()

    limiter = AccountLimiter(1)
    assert await asyncio.gather(*(take_a_turn() for _ in range(3))) == [2, 1, 0]
