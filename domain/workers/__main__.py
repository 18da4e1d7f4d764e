"""A worker process: it answers the server's requests one at a time, and times them itself."""

import faulthandler
import os
import pickle
import signal
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import IO

from dicehall.engine.kind import Kind
from dicehall.kit import loading
from dicehall.kit.faults import cause_of, place_of
from dicehall.kit.stacks import sample_stacks
from dicehall.skill.trained import found
from domain.kinds import catalog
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

_NICENESS = 10
_LOAD_SECONDS = 60
_TICK_SECONDS = 0.5
# With less of a core than this, a call is taken to be asleep, and not just waiting for the CPU.
_ASLEEP_SHARE = 0.01
# However busy the machine is, a call ends within this many times its limit.
_MOST_STRETCH = 30


class Worker:
    """Calls run in a second thread, so that this one can watch the time."""

    def __init__(self, replies: IO[bytes]) -> None:
        self._replies = replies
        self._nowhere = os.open(os.devnull, os.O_WRONLY)
        self._thread = ThreadPoolExecutor(1)
        self._thread_id = self._thread.submit(threading.get_ident).result()
        self._kind: Kind | None = None

    def serve(self, requests: IO[bytes]) -> None:
        send(self._replies, Returned(b""))
        while True:
            request = pickle.load(requests)
            if isinstance(request, Load):
                reply = self._within(_LOAD_SECONDS, self._load, request)
            else:
                reply = self._within(request.seconds, self._call, request)
            send(self._replies, reply)

    def _load(self, load: Load) -> bytes:
        self._kind = catalog.kind_from(load.origin)
        found.use(self._kind, load.trained)
        return b""

    def _call(self, call: Call) -> bytes:
        kind = self._kind
        assert kind
        return pack(kind, call.function(kind, *unpack(kind, call.packed_arguments)))

    def _within(
        self, seconds: float, handle: Callable[..., bytes], request: Load | Call
    ) -> Returned | Failed:
        running = self._thread.submit(handle, request)
        if not self._ends_within(seconds, running):
            place = place_of(sample_stacks()[self._thread_id])
            return Failed(f"it took over {seconds:g} seconds{place}", overran=True)
        if error := running.exception():
            return Failed(cause_of(error, loading.class_of(self._kind) if self._kind else None))
        return Returned(running.result())

    def _ends_within(self, seconds: float, running: Future[bytes]) -> bool:
        """Time spent waiting for the CPU is not counted, or a busy site would fail sound games."""
        # Ticks and not the clock, so that a pause of the host counts as one.
        spent, ticks_left = 0.0, seconds * _MOST_STRETCH / _TICK_SECONDS
        try:
            while spent < seconds and ticks_left > 0:
                ticks_left -= 1
                # One long call into C holds the GIL and so stops this loop, but not faulthandler.
                faulthandler.dump_traceback_later(
                    seconds + _TICK_SECONDS, exit=True, file=self._nowhere
                )
                before = time.process_time()
                if wait([running], _TICK_SECONDS).done:
                    return True
                used = time.process_time() - before
                spent += used if used > _TICK_SECONDS * _ASLEEP_SHARE else _TICK_SECONDS
                send(self._replies, Working())
            return running.done()
        finally:
            faulthandler.cancel_dump_traceback_later()


def main() -> None:
    # A stop that is sent to the whole process group is the server's to act on.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, signal.SIG_IGN)
    # A game that prints or reads must not touch the server's pipes.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    # On Windows the server sets the priority as it starts this process.
    if sys.platform != "win32":
        os.nice(_NICENESS)
    try:
        Worker(replies).serve(requests)
    except (EOFError, OSError):
        # The server has gone. An ordinary exit would wait for a call that is still running.
        os._exit(0)
    except (RuntimeError, MemoryError):
        # Not a game's, whose errors stay in the thread that runs it.
        os._exit(HOST_TROUBLE)


if __name__ == "__main__":
    main()
