"""SIGKILL for the workers and for PostgreSQL, each time in the middle of play."""

import asyncio
import random
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import psutil

from soak.ledger import Ledger
from tests.support.postgres import Postgres
from tests.support.server import Server

_MOVES_BETWEEN_KILLS = 30
_RECOVERY_SECONDS = 180


async def kill_something(server: Server, postgres: Postgres | None, ledger: Ledger) -> None:
    workers = await _wait_for_play_on_both_workers(server, ledger)
    await asyncio.sleep(random.uniform(0, 0.2))
    victims = {"one worker": 4, "both workers": 1, "PostgreSQL": 4 if postgres else 0}
    [victim] = random.choices(list(victims), list(victims.values()))
    if postgres and victim == "PostgreSQL":
        await asyncio.to_thread(postgres.crash)
        await asyncio.to_thread(postgres.start)
    else:
        doomed = random.sample(workers, 1 if victim == "one worker" else 2)
        for worker in doomed:
            worker.kill()
        await asyncio.to_thread(psutil.wait_procs, doomed, _RECOVERY_SECONDS)
    ledger.counts[f"kills of {victim}"] += 1


async def _wait_for_play_on_both_workers(server: Server, ledger: Ledger) -> list[psutil.Process]:
    """Killing a worker that is still starting would prove little."""
    goal = ledger.counts["acknowledged moves"] + _MOVES_BETWEEN_KILLS
    await _until(lambda: ledger.counts["acknowledged moves"] >= goal)
    await _until(lambda: len(_serving_workers(server)) == 2)
    return _serving_workers(server)


async def _until(condition: Callable[[], bool]) -> None:
    """On the event loop, as a waiting thread would hold up Ctrl-C."""
    async with asyncio.timeout(_RECOVERY_SECONDS):
        while not condition():
            await asyncio.sleep(0.05)


def _serving_workers(server: Server) -> list[psutil.Process]:
    """A worker's own file of metrics first names those of requests when it has answered one."""
    found = []
    for process in psutil.Process(server.process.pid).children(recursive=True):
        with suppress(psutil.Error, OSError):
            files = (Path(file.path) for file in process.open_files())
            own = (file for file in files if file.name == f"histogram_{process.pid}.db")
            if any(b"dicehall_request_seconds" in file.read_bytes() for file in own):
                found.append(process)
    return found
