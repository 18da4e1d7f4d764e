"""Long work on the event loop, done in slices between which the loop is left idle."""

import asyncio
import time

_REST_FOR_EACH_SECOND = 3
# A slice that waited for the database is also charged for what others did meanwhile.
_LONGEST_REST_SECONDS = 0.02


class Pacer:
    """All who share one take turns, so that together they use a small part of the loop's time.

    Only yielding to the loop would not do: a move needs several of its rounds, and each round
    would run a slice for every one of them.
    """

    def __init__(self) -> None:
        self._free_at = 0.0

    async def rest_after(self, cpu_seconds: float) -> None:
        now = time.monotonic()
        rest = min(cpu_seconds * _REST_FOR_EACH_SECOND, _LONGEST_REST_SECONDS)
        self._free_at = max(self._free_at, now) + rest
        await asyncio.sleep(self._free_at - now)
