"""A pool for work that accounts ask for, in which they take turns."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import TypeVar, TypeVarTuple

from dicehall.engine.kind import Kind
from domain.errors import Unavailable
from domain.runtime.limiter import COSTLY_WORKERS, EVERYONE, AccountLimiter
from domain.workers.pool import CallFailed, WorkerLost, WorkerPool

Arguments = TypeVarTuple("Arguments")
T = TypeVar("T")


class FairPool:
    """Each account has one place in its queue. `what` names the work, in the plural."""

    def __init__(self, pool: WorkerPool, what: str) -> None:
        self._pool, self._what = pool, what
        self.accounts = AccountLimiter(1)
        refusal = f"Too many {what} are being worked out. Retry shortly."
        self._everyone = AccountLimiter(COSTLY_WORKERS, queue=64, refusal=refusal)

    @asynccontextmanager
    async def slot(self, user_id: str) -> AsyncIterator[None]:
        async with self.accounts.slot(user_id), self._pool.queued(self._everyone, EVERYONE):
            yield

    async def run(
        self,
        user_id: str,
        function: Callable[[Kind, *Arguments], T],
        kind: Kind,
        *arguments: *Arguments,
    ) -> T:
        try:
            async with self.slot(user_id):
                return await self._pool.run(function, kind, *arguments)
        except WorkerLost:
            stopped = f"The process that works out {self._what} was stopped. Retry."
            raise Unavailable(stopped) from None
        except CallFailed as failure:
            raise type(failure)(f"{kind.name}: {function.__name__}() failed: {failure}") from None
