"""Logs where the process is stuck, as it is when a game's method never returns."""

import asyncio
import logging
import threading
import time
import traceback
from types import FrameType

from dicehall.kit.faults import place_of
from dicehall.kit.stacks import Stack, call_into_a_game, sample_stacks

log = logging.getLogger(__name__)

_LOOK_SECONDS = 1
# Looks and not seconds, so that a machine that slept does not seem stuck.
_STUCK_AFTER_LOOKS = 5


def start() -> None:
    """Watch the running loop until it closes."""
    watched = (asyncio.get_running_loop(), threading.get_ident())
    threading.Thread(target=_watch, args=watched, name="watchdog", daemon=True).start()


def _watch(loop: asyncio.AbstractEventLoop, loop_thread: int) -> None:
    answered = threading.Event()
    # How many looks running have found each suspect.
    looks: dict[FrameType | None, int] = {}
    while True:
        answered.clear()
        try:
            loop.call_soon_threadsafe(answered.set)
        except RuntimeError:  # it has closed
            return
        time.sleep(_LOOK_SECONDS)
        suspects = _suspects(loop_thread, loop_is_late=not answered.is_set())
        looks = {call: looks.get(call, 0) + 1 for call in suspects}
        for call, stack in suspects.items():
            if looks[call] == _STUCK_AFTER_LOOKS:
                _report("A thread" if call else "The event loop", stack)


def _suspects(loop_thread: int, *, loop_is_late: bool) -> dict[FrameType | None, Stack]:
    """Return the stacks that may be stuck, by the call into a game. None is the loop's key."""
    stacks = sample_stacks()
    of_loop = stacks.pop(loop_thread, None)
    suspects: dict[FrameType | None, Stack] = {None: of_loop} if of_loop and loop_is_late else {}
    for stack in stacks.values():
        # The kit is the way into a game's code, and far cheaper to look for.
        in_kit = any(".kit." in frame.f_globals.get("__name__", "") for frame, _ in stack)
        if in_kit and (call := call_into_a_game(stack)):
            suspects[call] = stack
    return suspects


def _report(what: str, stack: Stack) -> None:
    lines = traceback.StackSummary.extract(stack).format()
    seconds = _STUCK_AFTER_LOOKS * _LOOK_SECONDS
    message = f"{what} has been stuck for {seconds} seconds{place_of(stack)}"
    log.error("%s", message, extra={"traceback": lines})
