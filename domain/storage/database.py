"""Running use cases: each is a plain function of a Transaction that does no other I/O."""

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass, field
from typing import Any, Concatenate, ParamSpec, TypeVar

from domain.runtime.bus import Bus
from domain.runtime.metrics import DATABASE_WAIT
from domain.storage.transaction import Clock, Transaction, system_clock

P = ParamSpec("P")
T = TypeVar("T")
Work = Callable[[Transaction], T]


@dataclass(slots=True)
class Job:
    """Queued work. It is done even if its caller stops waiting."""

    work: Work[Any]
    reply: asyncio.Future[Any]
    result: Any = None
    error: Exception | None = None
    queued_at: float = field(default_factory=time.monotonic)

    def answer(self) -> None:
        DATABASE_WAIT.observe(time.monotonic() - self.queued_at)
        if self.reply.cancelled():
            return
        if self.error:
            self.reply.set_exception(self.error)
        else:
            self.reply.set_result(self.result)


class Database(ABC):
    def __init__(self, clock: Clock = system_clock) -> None:
        self.clock = clock
        self.bus = Bus()
        # How many writes it has refused for want of space.
        self.times_full = 0

    async def read(
        self, use_case: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run `use_case` on one consistent snapshot."""
        return await self.run_read(lambda tx: use_case(tx, *args, **kwargs))

    async def read_small(
        self, use_case: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """As `read`, for a use case that reads a bounded few rows through indexes.

        It may run on the event loop, where all else waits for it.
        """
        return await self.run_small_read(lambda tx: use_case(tx, *args, **kwargs))

    async def write(
        self, use_case: Callable[Concatenate[Transaction, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run `use_case`, all or nothing, and return once its commit is on disk."""
        return await self.run_write(lambda tx: use_case(tx, *args, **kwargs))

    @abstractmethod
    async def run_read(self, work: Work[T]) -> T: ...

    async def run_small_read(self, work: Work[T]) -> T:
        return await self.run_read(work)

    @abstractmethod
    async def run_write(self, work: Work[T]) -> T: ...

    def purge_deleted(self) -> None:  # noqa: B027
        """Have what was deleted overwritten soon, where the database's files are ours.

        The next write stores this request.
        """

    @abstractmethod
    async def require_writable(self) -> None:
        """Raises Unavailable while writes cannot commit. It writes nothing itself."""

    @abstractmethod
    async def migrate(self) -> None:
        """Create or upgrade the schema. Raises SetupError, having changed nothing, if it cannot."""

    @abstractmethod
    def connected(self) -> AbstractAsyncContextManager[None]:
        """Reads and writes work inside this."""
