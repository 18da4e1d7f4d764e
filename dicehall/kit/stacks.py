"""Where a process's threads are, for those who watch for a game's method that never returns."""

import sys
import traceback
from types import FrameType

from dicehall.kit.faults import is_in_a_game

# Frames with their lines, the outermost first.
Stack = list[tuple[FrameType, int]]


def sample_stacks() -> dict[int, Stack]:
    """Return every thread's stack at this moment, by the thread's id."""
    innermost = sys._current_frames().items()
    return {thread: list(traceback.walk_stack(frame))[::-1] for thread, frame in innermost}


def call_into_a_game(stack: Stack) -> FrameType | None:
    """Return the outermost frame of a game's code. It is the same object until that call ends."""
    return next((frame for frame, _ in stack if is_in_a_game(frame)), None)
