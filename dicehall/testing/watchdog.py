"""Running a game's code so that a method which never returns is named, and left behind."""

import ctypes
import multiprocessing
import os
import signal
import sys
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from threading import Thread
from typing import TypeVar

from dicehall.kit.faults import place_of
from dicehall.kit.stacks import call_into_a_game, sample_stacks

T = TypeVar("T")

PATIENCE_SECONDS = 10.0
_TICK_SECONDS = 0.1
_INTERRUPTIONS = 10


class Hung(Exception):
    """One call of a game's code has gone on for too long."""


def watched(work: Callable[[], T], on_tick: Callable[[], None] = lambda: None) -> T:
    """Do `work` in a thread, while this one looks at its stack and calls `on_tick`."""
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except BaseException as error:
            outcome.set_exception(error)

    worker = Thread(target=run, daemon=True)
    worker.start()
    assert worker.ident
    call, since = None, 0.0
    try:
        while not wait([outcome], _TICK_SECONDS).done:
            on_tick()
            stack = sample_stacks().get(worker.ident, [])
            if not (running := call_into_a_game(stack)) or running is not call:
                call, since = running, time.monotonic()
            elif time.monotonic() - since > PATIENCE_SECONDS:
                method = running.f_code.co_qualname.replace("<module>", "loading its file")
                seconds = f"{PATIENCE_SECONDS:g} seconds"
                raise Hung(f"{method} has not returned after {seconds}{place_of(stack)}")
        return outcome.result()
    finally:
        _stop(worker.ident, outcome)


def _stop(thread: int, outcome: Future[T]) -> None:
    """Or it would spin for the rest of a test run. Python has no other way to end a thread."""
    # An interruption is lost if it lands in a finalizer, or a callback of the garbage collector.
    for _ in range(_INTERRUPTIONS):
        if outcome.done():
            return
        ctypes.pythonapi.PyThreadState_SetAsyncExc(
            ctypes.c_ulong(thread), ctypes.py_object(KeyboardInterrupt)
        )
        wait([outcome], _TICK_SECONDS)


def end_with_parent() -> None:
    """For a child process: Ctrl-C ends it with no traceback, and so does its parent's death.

    What it prints goes to standard error, as standard output is for the parent's result.
    """
    parent = multiprocessing.parent_process()
    assert parent

    def follow() -> None:
        parent.join()
        os.kill(os.getpid(), signal.SIGTERM)

    sys.stdout = sys.stderr
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    Thread(target=follow, daemon=True).start()
