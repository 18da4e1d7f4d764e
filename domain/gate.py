"""Limits on work in progress, so that nobody's requests make anyone else's wait long."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from domain.errors import Unavailable

# Half the cores at most, so that moves go on.
COSTLY_WORKERS = min(max((os.cpu_count() or 1) // 2, 1), 4)

# Far more than a client has in flight with every game, stream and poll that an account may open.
_LONGEST_LINE = 2000
_FREE_SECONDS = 0.025
_LONGEST_REST_SECONDS = 2


class _Line:
    def __init__(self, at_once: int) -> None:
        self.places = asyncio.Semaphore(at_once)
        self.present = 0
        self.served: set[object] = set()


class Turns:
    """A line for each account or address, of which only a few are served at once.

    So what they all share, such as the database's queue, never holds much of any one's work.
    With `resting`, a long turn is followed by as long a pause, which leaves the others at least
    half of the process's time.
    """

    def __init__(self, at_once: int, *, queue: int = _LONGEST_LINE, resting: bool = False) -> None:
        self._at_once, self._room, self._resting = at_once, at_once + queue, resting
        self._lines: dict[str, _Line] = {}

    def require_room(self, who: str) -> None:
        if who in self._lines and self._lines[who].present >= self._room:
            raise Unavailable("Too many of your requests are waiting. Retry shortly.", seconds=2)

    @asynccontextmanager
    async def turn(self, who: str) -> AsyncIterator[None]:
        """It lasts until the task next waits, so it covers the rendering of what was read.

        A task that has the turn already keeps it.
        """
        task = asyncio.current_task()
        line = self._lines.get(who) or self._lines.setdefault(who, _Line(self._at_once))
        if task in line.served:
            yield
            return
        self.require_room(who)
        line.present += 1
        try:
            await line.places.acquire()
        except asyncio.CancelledError:
            self._leave(who, line)
            raise
        loop = asyncio.get_running_loop()
        began = loop.time()
        line.served.add(task)
        try:
            yield
        finally:
            line.served.remove(task)
            loop.call_soon(self._end_turn, who, line, began if self._resting else None)

    def _end_turn(self, who: str, line: _Line, began: float | None) -> None:
        if began is not None:
            loop = asyncio.get_running_loop()
            if (rest := min(loop.time() - began - _FREE_SECONDS, _LONGEST_REST_SECONDS)) > 0:
                loop.call_later(rest, self._end_turn, who, line, None)
                return
        line.places.release()
        self._leave(who, line)

    def _leave(self, who: str, line: _Line) -> None:
        line.present -= 1
        if not line.present:
            del self._lines[who]


class Gate:
    """For costly work: a few at a time, a bounded queue, and a refusal beyond that."""

    def __init__(self, *, queue: int, refusal: str) -> None:
        self._turns = asyncio.Semaphore(COSTLY_WORKERS)
        self._room = COSTLY_WORKERS + queue
        self._refusal = refusal

    def require_room(self) -> None:
        if not self._room:
            raise Unavailable(self._refusal, seconds=2)

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[None]:
        self.require_room()
        self._room -= 1
        try:
            async with self._turns:
                yield
        finally:
            self._room += 1
