"""Limits on work in progress, so that nobody's requests make anyone else's wait long."""

import asyncio
import os
import time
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
    """Those being served, and those who wait. Most lines only ever hold one."""

    __slots__ = ("busy", "served", "waiting")

    def __init__(self) -> None:
        self.busy = 0
        self.served: set[object] = set()
        self.waiting: list[asyncio.Future[None]] = []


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
        if (line := self._lines.get(who)) and line.busy + len(line.waiting) >= self._room:
            raise Unavailable("Too many of your requests are waiting. Retry shortly.", seconds=2)

    def turn(self, who: str) -> "_Turn":
        """It lasts until the task next waits, so it covers the rendering of what was read.

        A task that has the turn already keeps it.
        """
        return _Turn(self, who)

    async def _wait_in(self, line: _Line, who: str) -> None:
        self.require_room(who)
        called: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        line.waiting.append(called)
        try:
            await called
        except asyncio.CancelledError:
            if not called.cancelled():
                self._pass_on(who, line)
            elif called in line.waiting:
                line.waiting.remove(called)
            raise

    def _rest_and_pass_on(self, who: str, line: _Line, began: float) -> None:
        rest = min(time.monotonic() - began - _FREE_SECONDS, _LONGEST_REST_SECONDS)
        if rest > 0:
            asyncio.get_running_loop().call_later(rest, self._pass_on, who, line)
        else:
            self._pass_on(who, line)

    def _pass_on(self, who: str, line: _Line) -> None:
        while line.waiting:
            if not (called := line.waiting.pop(0)).cancelled():
                called.set_result(None)
                return
        line.busy -= 1
        if not line.busy:
            del self._lines[who]


class _Turn:
    """A class, since `asynccontextmanager` would cost every request several per cent."""

    __slots__ = ("_began", "_line", "_task", "_turns", "_who")

    def __init__(self, turns: Turns, who: str) -> None:
        self._turns, self._who = turns, who

    async def __aenter__(self) -> None:
        turns, task = self._turns, asyncio.current_task()
        line = self._line = turns._lines.get(self._who) or turns._lines.setdefault(
            self._who, _Line()
        )
        self._task = None if task in line.served else task
        if self._task is None:
            return
        if line.busy < turns._at_once:
            line.busy += 1
        else:
            await turns._wait_in(line, self._who)
        line.served.add(task)
        self._began = time.monotonic()

    async def __aexit__(self, *_: object) -> None:
        if self._task is None:
            return
        turns, soon = self._turns, self._task.get_loop().call_soon
        self._line.served.remove(self._task)
        if turns._resting:
            soon(turns._rest_and_pass_on, self._who, self._line, self._began)
        else:
            soon(turns._pass_on, self._who, self._line)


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
