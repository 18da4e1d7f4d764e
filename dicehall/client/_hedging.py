"""Sends a slow request again without giving up on it, as its connection may have died unseen."""

import asyncio
import time
from collections import deque
from collections.abc import Callable, Coroutine
from typing import Any

import httpx

_SHORTEST_GAP_SECONDS = 1.0
_MOST_COPIES = 3


class Hedger:
    def __init__(self) -> None:
        self._reply_seconds: deque[float] = deque(maxlen=3)

    async def first_reply(
        self, send: Callable[[], Coroutine[Any, Any, httpx.Response]]
    ) -> httpx.Response:
        """The first reply to any copy. It fails only when the original does."""
        # A line or a server that is always slow is sent no copies.
        gap = max(_SHORTEST_GAP_SECONDS, min(self._reply_seconds, default=0))
        original = asyncio.create_task(send())
        sent, winner = {original: time.monotonic()}, None
        try:
            next_copy = sent[original] + 2 * gap
            while True:
                if winner := next(filter(_has_reply, sent), None):
                    self._reply_seconds.append(time.monotonic() - sent[winner])
                    return winner.result()
                if original.done():
                    return original.result()
                if time.monotonic() >= next_copy:
                    for stale in list(sent)[1:][: 1 - _MOST_COPIES]:
                        stale.cancel()
                    sent[asyncio.create_task(send())] = time.monotonic()
                    next_copy = time.monotonic() + gap
                await asyncio.wait(
                    [task for task in sent if not task.done()],
                    timeout=next_copy - time.monotonic(),
                    return_when=asyncio.FIRST_COMPLETED,
                )
        finally:
            losers = [task for task in sent if task is not winner]
            for task in losers:
                task.cancel()
            for outcome in await asyncio.gather(*losers, return_exceptions=True):
                if isinstance(outcome, httpx.Response):
                    await outcome.aclose()


def _has_reply(task: asyncio.Task[httpx.Response]) -> bool:
    return task.done() and not task.cancelled() and task.exception() is None
