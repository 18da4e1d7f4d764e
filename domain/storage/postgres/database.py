"""PostgreSQL: a transaction for each use case, on a small pool of asyncpg connections."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TypeVar

import asyncpg

from domain.background import running
from domain.errors import Unavailable
from domain.storage.connect import SETTING
from domain.storage.database import Database, Job, Work
from domain.storage.postgres import upkeep
from domain.storage.postgres.connector import (
    BEGIN_READ,
    BEGIN_WRITE,
    TRANSACTION_SECONDS,
    Connector,
    driver_error,
)
from domain.storage.postgres.hints import OUTAGES, Relay
from domain.storage.postgres.link import PostgresLink
from domain.storage.postgres.url import parse
from domain.storage.transaction import Clock, Transaction

T = TypeVar("T")

log = logging.getLogger(__name__)

_POOL_SIZE = 8
# The loser has changed nothing, and sees the winner's rows when it runs again. Both are rare:
# locks are taken in one order, and use cases look before they insert.
_LOST_RACES = (asyncpg.DeadlockDetectedError, asyncpg.UniqueViolationError)
_ATTEMPTS = 3


class PostgresDatabase(Database):
    def __init__(self, url: str, clock: Clock) -> None:
        super().__init__(clock)
        self._connector = Connector(parse(url, SETTING))
        self._queue: asyncio.Queue[tuple[Job, str, float]] = asyncio.Queue()
        self._idle: list[PostgresLink] = []
        self._relay = Relay(self._connector.connect, self.bus)

    async def migrate(self) -> None:
        await upkeep.migrate(self._connector)

    @asynccontextmanager
    async def connected(self) -> AsyncIterator[None]:
        workers = (self._work_through_queue() for _ in range(_POOL_SIZE))
        try:
            async with self._relay.flushed_at_exit(), running(self._relay.run(), *workers):
                yield
        finally:
            while self._idle:
                await self._idle.pop().close()

    async def run_read(self, work: Work[T]) -> T:
        return await self._enqueue(BEGIN_READ, work)

    async def run_write(self, work: Work[T]) -> T:
        return await self._enqueue(BEGIN_WRITE, work)

    def _enqueue(self, begin: str, work: Work[T]) -> asyncio.Future[T]:
        loop = asyncio.get_running_loop()
        job = Job(work, loop.create_future())
        self._queue.put_nowait((job, begin, loop.time() + TRANSACTION_SECONDS))
        return job.reply

    async def _work_through_queue(self) -> None:
        # In a task of its own, each answer from the server resumes a few frames, not a request's.
        while True:
            job, begin, deadline = await self._queue.get()
            try:
                job.result = await self._attempt(begin, job.work, deadline)
            except Exception as error:
                job.error = Unavailable() if isinstance(driver_error(error), OUTAGES) else error
            job.answer()

    async def _attempt(self, begin: str, work: Work[T], deadline: float) -> T:
        for _ in range(_ATTEMPTS):
            if asyncio.get_running_loop().time() >= deadline:
                break
            try:
                async with asyncio.timeout_at(deadline):
                    return await self._transact(await self._begin(begin), work)
            except Exception as error:
                if not isinstance(lost := driver_error(error), _LOST_RACES):
                    raise
                log.warning("A transaction lost a race (%s) and is run again", type(lost).__name__)
        raise Unavailable

    async def _begin(self, begin: str) -> PostgresLink:
        """A connection in a new transaction. Idle ones may have died with a restart."""
        while True:
            reused = bool(self._idle)
            link = self._idle.pop() if reused else await self._connector.link()
            try:
                if not reused:
                    await link.look_up_types()
                if link.raw.is_closed() or not link.raw.is_in_transaction():
                    await link.raw.execute(begin)
                elif begin != link.begun_by:
                    await link.raw.execute(f"ROLLBACK; {begin}")
                link.begun_by = begin
                return link
            except BaseException as error:
                await link.close()
                if not (reused and isinstance(error, OUTAGES)):
                    raise

    async def _transact(self, link: PostgresLink, work: Work[T]) -> T:
        tx, reusable = Transaction(link, self.clock), False
        try:
            try:
                result = await link.handle.run_sync(lambda _: tx.perform(work))
            except Exception:
                await link.roll_back()
                reusable = True
                raise
            # With a queue, the commit also begins the next of its sort, which saves a round trip.
            chain = not self._queue.empty()
            # The COMMIT of a failed transaction is answered with a ROLLBACK, not an error.
            if await link.raw.execute("COMMIT AND CHAIN" if chain else "COMMIT") != "COMMIT":
                raise RuntimeError("a use case carried on after a failed statement")
            reusable = True
        finally:
            if reusable:
                self._idle.append(link)
            else:
                await link.close()
        self.bus.publish(tx.messages)
        self._relay.send(tx.messages)
        return result
