"""A limit on costly work: a few at a time, a bounded queue, and a refusal beyond that."""

import asyncio
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from domain.errors import Unavailable

# Half the cores at most, so that moves go on.
COSTLY_WORKERS = min(max((os.cpu_count() or 1) // 2, 1), 4)


class Gate:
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
