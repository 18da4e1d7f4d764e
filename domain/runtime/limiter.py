"""Limits on work in progress, so that nobody's requests make anyone else's wait long."""

import asyncio
import time

from domain.errors import Unavailable
from domain.runtime.cores import usable_cores

# Half the cores at most, so that moves go on.
COSTLY_WORKERS = min(max(usable_cores() // 2, 1), 4)
# As `who`, for a limit that all accounts share.
EVERYONE = ""

# Far more than a client has in flight with every game, stream and poll that an account may open.
_LONGEST_QUEUE = 2000
_FREE_SECONDS = 0.025
_LONGEST_REST_SECONDS = 2


class _Queue:
    """One account's slots in use, and its waiters. Most only ever hold one task."""

    __slots__ = ("busy", "holders", "waiters")

    def __init__(self) -> None:
        self.busy = 0
        self.holders: set[object] = set()
        self.waiters: list[asyncio.Future[None]] = []


class AccountLimiter:
    """A few slots for each account or address, a bounded queue for them, and a refusal beyond.

    So what they all share, such as the database's queue, never holds much of any one's work.
    With `resting`, a slot that was held for long stays shut for as long again, which leaves the
    others at least half of the process's time.
    """

    def __init__(
        self,
        slots: int,
        *,
        queue: int = _LONGEST_QUEUE,
        resting: bool = False,
        refusal: str = "Too many of your requests are waiting. Retry shortly.",
    ) -> None:
        self._slots, self._room, self._resting = slots, slots + queue, resting
        self._refusal = refusal
        self._queues: dict[str, _Queue] = {}

    def require_room(self, who: str) -> None:
        if (queue := self._queues.get(who)) and queue.busy + len(queue.waiters) >= self._room:
            raise Unavailable(self._refusal, seconds=2)

    def slot(self, who: str) -> "_Slot":
        """It is held until the task next waits, so it covers the rendering of what was read.

        A task that has a slot already keeps it.
        """
        return _Slot(self, who)

    async def _wait_in(self, queue: _Queue, who: str) -> None:
        self.require_room(who)
        granted: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        queue.waiters.append(granted)
        try:
            await granted
        except asyncio.CancelledError:
            if not granted.cancelled():
                self._release(who, queue)
            elif granted in queue.waiters:
                queue.waiters.remove(granted)
            raise

    def _rest_and_release(self, who: str, queue: _Queue, began: float) -> None:
        rest = min(time.monotonic() - began - _FREE_SECONDS, _LONGEST_REST_SECONDS)
        if rest > 0:
            asyncio.get_running_loop().call_later(rest, self._release, who, queue)
        else:
            self._release(who, queue)

    def _release(self, who: str, queue: _Queue) -> None:
        while queue.waiters:
            if not (granted := queue.waiters.pop(0)).cancelled():
                granted.set_result(None)
                return
        queue.busy -= 1
        if not queue.busy:
            del self._queues[who]


class _Slot:
    """A class, since `asynccontextmanager` would cost every request several per cent."""

    __slots__ = ("_began", "_limiter", "_queue", "_task", "_who")

    def __init__(self, limiter: AccountLimiter, who: str) -> None:
        self._limiter, self._who = limiter, who

    async def __aenter__(self) -> None:
        limiter, task = self._limiter, asyncio.current_task()
        queues = limiter._queues
        queue = self._queue = queues.get(self._who) or queues.setdefault(self._who, _Queue())
        self._task = None if task in queue.holders else task
        if self._task is None:
            return
        if queue.busy < limiter._slots:
            queue.busy += 1
        else:
            await limiter._wait_in(queue, self._who)
        queue.holders.add(task)
        self._began = time.monotonic()

    async def __aexit__(self, *_: object) -> None:
        if self._task is None:
            return
        limiter, soon = self._limiter, self._task.get_loop().call_soon
        self._queue.holders.remove(self._task)
        if limiter._resting:
            soon(limiter._rest_and_release, self._who, self._queue, self._began)
        else:
            soon(limiter._release, self._who, self._queue)
