"""The server's side of the worker processes.

Plain pipes and threads, as not every event loop can start a process. So a pool belongs to no loop.
"""

import asyncio
import atexit
import os
import pickle
import subprocess
import sys
import time
from collections import deque
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from typing import TypeVar, TypeVarTuple

from dicehall.engine.kind import Kind
from dicehall.kit import loading
from dicehall.skill.trained import found
from domain.errors import Unavailable
from domain.runtime.limiter import AccountLimiter
from domain.runtime.metrics import WORKER_FAILURES, WORKER_QUEUE
from domain.workers.wire import (
    HOST_TROUBLE,
    Call,
    Failed,
    Load,
    Returned,
    Working,
    pack,
    send,
    unpack,
)

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")

_LOW_PRIORITY = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)
# A process takes 40 MB or more, and half a second to start again.
_IDLE_SECONDS = 60
_EXIT_SECONDS = 5
# As Popen reports them. SIGKILL is what the system sends when memory runs out.
_ENDED_BY_THE_HOST = (-9, HOST_TROUBLE)
_POOLS: list["WorkerPool"] = []


class CallFailed(Exception):
    """The function raised or overran. The message is one line, with the place in a game's file."""


class CallOverran(CallFailed):
    """It took longer than its pool allows."""


class WorkerLost(CallFailed):
    """Its process ended during the call, by the call's own doing."""


class NoWorker(Unavailable):
    """The host's trouble, and no fault of the game's. Its `__cause__` says what happened."""

    detail = "A worker process was stopped, or could not be started. Retry shortly."


class WorkerPool:
    """Processes of its own for one sort of work, which therefore never waits for another sort.

    Each starts when it is needed, and `end_idle_workers` ends it. `seconds` is the limit on a call;
    starting a process, loading a kind and waiting for the CPU do not count against it.
    """

    def __init__(self, name: str, *, processes: int, seconds: float) -> None:
        self.seconds = seconds
        self._queue = WORKER_QUEUE.labels(name)
        self._game_failures = WORKER_FAILURES.labels(name, "game")
        self._host_failures = WORKER_FAILURES.labels(name, "host")
        self._threads = ThreadPoolExecutor(processes, name)
        # The longest idle first. The last is used next, so that those not needed grow old.
        self._idle: deque[_Process] = deque()
        _POOLS.append(self)
        atexit.register(self.end_idle, 0)

    async def run(
        self, function: Callable[[Kind, *Arguments], T], kind: Kind, *arguments: *Arguments
    ) -> T:
        """`function(kind, *arguments)` in a worker. Raises CallFailed, or NoWorker.

        It must be pure, and at the top of a module that is quick to import. Arguments and results
        are whatever pickles, and this kind's positions, rules and actions. The queue has no bound,
        so callers hold a slot from `queued`.
        """
        call = Call(function, pack(kind, arguments), self.seconds)
        try:
            packed = await self._submit(kind, call)
        except CallFailed:
            self._game_failures.inc()
            raise
        except NoWorker:
            self._host_failures.inc()
            raise
        result: T = unpack(kind, packed)
        return result

    @asynccontextmanager
    async def queued(self, limiter: AccountLimiter, who: str) -> AsyncIterator[None]:
        """Hold one of the limiter's slots, and count the wait for it in this pool's queue."""
        async with AsyncExitStack() as stack:
            with self._queue.track_inprogress():
                await stack.enter_async_context(limiter.slot(who))
            yield

    def end_idle(self, seconds: float) -> None:
        # A thread may take the last one meanwhile.
        with suppress(IndexError):
            while time.monotonic() - self._idle[0].idle_since >= seconds:
                self._idle.popleft().stop()

    def _submit(self, kind: Kind, call: Call) -> asyncio.Future[bytes]:
        try:
            return asyncio.wrap_future(self._threads.submit(self._call_or_repeat, kind, call))
        except RuntimeError as error:  # a thread could not start
            raise NoWorker from error

    def _call_or_repeat(self, kind: Kind, call: Call) -> bytes:
        """One lost process proves nothing: after a pause of the host, a sound call seems stuck."""
        met: set[type[Exception]] = set()
        while True:
            try:
                return self._call(kind, call)
            except (WorkerLost, NoWorker) as loss:
                if type(loss) in met:
                    raise
                met.add(type(loss))

    def _call(self, kind: Kind, call: Call) -> bytes:
        process = self._take()
        try:
            return process.call(kind, call)
        finally:
            if process.is_alive():
                process.idle_since = time.monotonic()
                self._idle.append(process)

    def _take(self) -> "_Process":
        with suppress(IndexError):
            while not (process := self._idle.pop()).is_alive():
                process.stop()
            return process
        try:
            return _Process()
        except (OSError, WorkerLost) as error:
            raise NoWorker from error


async def end_idle_workers() -> None:
    for pool in _POOLS:
        pool.end_idle(_IDLE_SECONDS)


class _Process:
    def __init__(self) -> None:
        self.idle_since = 0.0
        self._kind: Kind | None = None
        self._child = subprocess.Popen(
            # It imports from where we do, and so not from the working folder unless we do.
            [sys.executable, "-P", "-u", "-m", "domain.workers"],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), **found.ONE_THREAD},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            creationflags=_LOW_PRIORITY,
        )
        self._ask(None)

    def is_alive(self) -> bool:
        return self._child.poll() is None

    def call(self, kind: Kind, call: Call) -> bytes:
        if kind is not self._kind:
            self._ask(Load(loading.origin_of(kind), found.in_use(kind)))
            self._kind = kind
        return self._ask(call)

    def stop(self) -> None:
        with suppress(OSError), self._child:
            self._child.kill()

    def _ask(self, request: Load | Call | None) -> bytes:
        """With no request, waits for the reply that says that the process is ready."""
        assert self._child.stdin
        assert self._child.stdout
        reply: Working | Returned | Failed = Working()
        try:
            if request:
                send(self._child.stdin, request)
            while isinstance(reply, Working):
                reply = pickle.load(self._child.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            # It closes its pipe just before it ends, and our own kill would hide its status.
            with suppress(subprocess.TimeoutExpired):
                self._child.wait(_EXIT_SECONDS)
            status = self._child.returncode
            self.stop()
            if status in _ENDED_BY_THE_HOST:
                raise NoWorker from ChildProcessError(f"it ended with status {status}")
            raise WorkerLost("its process ended, or was stuck in one long call") from None
        if isinstance(reply, Returned):
            return reply.packed
        if reply.overran:
            self.stop()
            raise CallOverran(reply.cause)
        raise CallFailed(reply.cause)
