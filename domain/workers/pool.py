"""The server's side of the worker processes.

Plain pipes and threads, as not every event loop can start a process. So a pool belongs to no loop.
"""

import asyncio
import atexit
import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar, TypeVarTuple

from dicehall.engine.kind import Kind
from dicehall.kit import loading
from domain.errors import Unavailable
from domain.workers.wire import Call, Failed, Load, Returned, Working, pack, send, unpack

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")

_LOW_PRIORITY = getattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0)


class CallFailed(Exception):
    """The function raised or overran. The message is one line, with the place in a game's file."""


class CallOverran(CallFailed):
    """It took longer than its pool allows."""


class WorkerLost(CallFailed):
    """Its process ended during the call."""


class NoWorker(Unavailable):
    detail = "A worker process could not be started. Retry shortly."


class WorkerPool:
    """Processes of its own for one sort of work, which therefore never waits for another sort.

    Each starts when it is first needed. `seconds` is the limit on a call; starting a process,
    loading a kind and waiting for the CPU do not count against it.
    """

    def __init__(self, name: str, *, processes: int, seconds: float) -> None:
        self.seconds = seconds
        self._threads = ThreadPoolExecutor(processes, name)
        self._idle: list[_Process] = []
        atexit.register(self._stop_idle)

    async def run(
        self, function: Callable[[Kind, *Arguments], T], kind: Kind, *arguments: *Arguments
    ) -> T:
        """`function(kind, *arguments)` in a worker. Raises CallFailed, or NoWorker.

        It must be pure, and at the top of a module that is quick to import. Arguments and results
        are whatever pickles, and this kind's positions, rules and actions. The queue has no bound,
        so callers hold an AccountLimiter's slot.
        """
        call = Call(function, pack(kind, arguments), self.seconds)
        packed = await asyncio.wrap_future(self._threads.submit(self._call, kind, call))
        result: T = unpack(kind, packed)
        return result

    def _call(self, kind: Kind, call: Call) -> bytes:
        process = self._take()
        try:
            return process.call(kind, call)
        finally:
            if process.is_alive():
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

    def _stop_idle(self) -> None:
        while self._idle:
            self._idle.pop().stop()


class _Process:
    def __init__(self) -> None:
        self._kind: Kind | None = None
        self._child = subprocess.Popen(
            # It imports from where we do, and so not from the working folder unless we do.
            [sys.executable, "-P", "-u", "-m", "domain.workers"],
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            creationflags=_LOW_PRIORITY,
        )
        self._ask(None)

    def is_alive(self) -> bool:
        return self._child.poll() is None

    def call(self, kind: Kind, call: Call) -> bytes:
        if kind is not self._kind:
            self._ask(Load(loading.origin_of(kind)))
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
            self.stop()
            raise WorkerLost("its process ended, or was stuck in one long call") from None
        if isinstance(reply, Returned):
            return reply.packed
        if reply.overran:
            self.stop()
            raise CallOverran(reply.cause)
        raise CallFailed(reply.cause)
