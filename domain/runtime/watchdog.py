"""Logs where the process is stuck, as it is when a game's method never returns."""

import asyncio
import faulthandler
import logging
import sys
import threading
import time
import traceback
from types import FrameType

from dicehall.kit.faults import is_in_a_game, place_of

log = logging.getLogger(__name__)

_LOOK_SECONDS = 1
# Looks and not seconds, so that a machine that slept does not seem stuck.
_STUCK_AFTER_LOOKS = 5
_FROZEN_SECONDS = 8


def start() -> None:
    """Watch the running loop until it closes."""
    watched = (asyncio.get_running_loop(), threading.get_ident())
    threading.Thread(target=_watch, args=watched, name="watchdog", daemon=True).start()


def _watch(loop: asyncio.AbstractEventLoop, loop_thread: int) -> None:
    answered = threading.Event()
    # How many looks running have found each suspect.
    looks: dict[FrameType | None, int] = {}
    while True:
        # One long call into C holds the GIL and so stops this thread too, but not faulthandler.
        faulthandler.dump_traceback_later(_FROZEN_SECONDS)
        answered.clear()
        try:
            loop.call_soon_threadsafe(answered.set)
        except RuntimeError:  # it has closed
            faulthandler.cancel_dump_traceback_later()
            return
        time.sleep(_LOOK_SECONDS)
        suspects = _suspects(loop_thread, loop_is_late=not answered.is_set())
        looks = {call: looks.get(call, 0) + 1 for call in suspects}
        for call, frame in suspects.items():
            if looks[call] == _STUCK_AFTER_LOOKS:
                _report("A thread" if call else "The event loop", frame)


def _suspects(loop_thread: int, *, loop_is_late: bool) -> dict[FrameType | None, FrameType]:
    """Threads' innermost frames, by the call of a game's that each is in. None is the loop's."""
    frames = sys._current_frames()
    of_loop = frames.pop(loop_thread, None)
    suspects: dict[FrameType | None, FrameType] = {}
    if of_loop and loop_is_late:
        suspects[None] = of_loop
    for frame in frames.values():
        # The kit is the way into a game's code, and far cheaper to look for.
        stack = [each for each, _ in traceback.walk_stack(frame)]
        if any(".kit." in each.f_globals.get("__name__", "") for each in stack):
            suspects |= dict.fromkeys([*filter(is_in_a_game, stack)][-1:], frame)
    return suspects


def _report(what: str, frame: FrameType) -> None:
    stack = list(traceback.walk_stack(frame))[::-1]
    lines = traceback.StackSummary.extract(stack).format()
    seconds = _STUCK_AFTER_LOOKS * _LOOK_SECONDS
    message = f"{what} has been stuck for {seconds} seconds{place_of(stack)}"
    log.error("%s", message, extra={"traceback": lines})
