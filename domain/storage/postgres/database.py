"""PostgreSQL: a transaction for each use case, on a small pool of asyncpg connections."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, TypeVar

import asyncpg

from domain.errors import Unavailable
from domain.runtime.background import repeat, running
from domain.runtime.messages import DatabaseWentBack
from domain.storage.database import Database, Job, Work
from domain.storage.postgres import upkeep
from domain.storage.postgres.commits import ORPHAN_SECONDS, Commits, Ticket
from domain.storage.postgres.connector import (
    BEGIN_READ,
    BEGIN_WRITE,
    TRANSACTION_SECONDS,
    Connector,
    driver_error,
)
from domain.storage.postgres.failover_check import FailoverCheck, Replaced
from domain.storage.postgres.link import Mark, PostgresLink, Unreplicated, cut
from domain.storage.postgres.notifications import OUTAGES, Relay
from domain.storage.postgres.url import Address
from domain.storage.transaction import Clock, Transaction

T = TypeVar("T")

log = logging.getLogger(__name__)

_POOL_SIZE = 8
# The loser has changed nothing, and sees the winner's rows when it runs again. Both are rare:
# locks are taken in one order, and use cases look before they insert.
_LOST_RACES = (asyncpg.DeadlockDetectedError, asyncpg.UniqueViolationError)
_ATTEMPTS = 3
# The server answers, and commits nothing.
_REFUSALS = (asyncpg.ReadOnlySQLTransactionError, asyncpg.DiskFullError, Unreplicated)
_BEGIN_SECONDS = 3
_EXPIRY_SECONDS = 0.5


class PostgresDatabase(Database):
    def __init__(self, address: Address, clock: Clock) -> None:
        super().__init__(clock)
        self._connector = Connector(address)
        self._queue: asyncio.Queue[Ticket] = asyncio.Queue()
        self._idle: list[PostgresLink] = []
        self._relay = Relay(self._connector.connect, self.bus, self._connector.give_up_on_host)
        self._failover_check = FailoverCheck(self._connector, clock, self._forget)
        self._commits = Commits(self._connector)
        self._refuses_writes = False

    async def migrate(self) -> None:
        await upkeep.migrate(self._connector)

    @asynccontextmanager
    async def connected(self) -> AsyncIterator[None]:
        workers = (self._work_through_queue() for _ in range(_POOL_SIZE))
        watchers = (
            self._relay.run(),
            self._connector.primary.watch_rivals(),
            repeat("expiry", self._expire_behind_stalled_commits, _EXPIRY_SECONDS),
            repeat("orphans", self._commits.close_orphans, ORPHAN_SECONDS),
        )
        try:
            async with self._relay.flushed_at_exit(), running(*watchers, *workers):
                yield
        finally:
            while self._idle:
                await self._idle.pop().close()

    async def run_read(self, work: Work[T]) -> T:
        return await self._enqueue(BEGIN_READ, work)

    async def run_write(self, work: Work[T]) -> T:
        return await self._enqueue(BEGIN_WRITE, work)

    async def require_writable(self) -> None:
        if self._refuses_writes or self._commits.stalled():
            raise Unavailable

    def _enqueue(self, begin: str, work: Work[T]) -> asyncio.Future[T]:
        loop = asyncio.get_running_loop()
        job = Job(work, loop.create_future())
        self._queue.put_nowait(Ticket(job, begin, loop.time() + TRANSACTION_SECONDS))
        return job.reply

    async def _expire_behind_stalled_commits(self) -> None:
        """Their workers cannot, as a commit is not abandoned."""
        if stalled := self._commits.stalled():
            for ticket in stalled.values():
                ticket.expire()
            for ticket in [self._queue.get_nowait() for _ in range(self._queue.qsize())]:
                if not ticket.expire():
                    self._queue.put_nowait(ticket)

    async def _work_through_queue(self) -> None:
        # In a task of its own, each answer from the server resumes a few frames, not a request's.
        while True:
            ticket = await self._queue.get()
            job = ticket.job
            try:
                job.result = await self._attempt(ticket)
            except Exception as error:
                cause = driver_error(error)
                if isinstance(cause, _REFUSALS) and ticket.begin == BEGIN_WRITE:
                    self._note_refusal(cause)
                job.error = Unavailable() if isinstance(cause, OUTAGES) else error
            if not job.reply.done():
                job.answer()

    def _note_refusal(self, cause: BaseException) -> None:
        if not self._refuses_writes:
            log.error("PostgreSQL does not commit writes: %s", cause)
        self._refuses_writes = True
        if isinstance(cause, asyncpg.DiskFullError):
            self.times_full += 1
        if isinstance(cause, asyncpg.ReadOnlySQLTransactionError):
            self._connector.primary.doubt()
            # A session may stay read-only when its server no longer is, or when another will do.
            self._drop_idle()

    def _drop_idle(self) -> None:
        for link in self._idle:
            cut(link.raw)

    async def _attempt(self, ticket: Ticket) -> Any:
        for _ in range(_ATTEMPTS):
            if asyncio.get_running_loop().time() >= ticket.deadline:
                break
            try:
                return await self._transact(ticket)
            except Replaced:
                continue
            except Exception as error:
                if not isinstance(lost := driver_error(error), _LOST_RACES):
                    raise
                log.warning("A transaction lost a race (%s) and is run again", type(lost).__name__)
        raise Unavailable

    async def _begin(self, begin: str) -> PostgresLink:
        """A connection in a new transaction. Idle ones may have died with a restart."""
        while True:
            reused, drops, link = bool(self._idle), self._connector.drops, None
            try:
                link = self._idle.pop() if reused else await self._connector.link()
                if not link.mark_columns:
                    await self._admit(link, begin)
                if link.raw.is_closed() or not link.raw.is_in_transaction():
                    await link.raw.execute(begin, timeout=_BEGIN_SECONDS if reused else None)
                elif begin != link.begun_by:
                    await link.raw.execute(f"ROLLBACK; {begin}", timeout=_BEGIN_SECONDS)
                link.begun_by = begin
                return link
            except BaseException as error:
                if link:
                    await link.close()
                is_stale = reused or drops != self._connector.drops
                if not (is_stale and isinstance(driver_error(error), OUTAGES)):
                    raise
                if isinstance(error, TimeoutError):
                    # Whatever cut this one off, such as a firewall, has cut off the others.
                    self._drop_idle()

    async def _admit(self, link: PostgresLink, begin: str) -> None:
        if link.raw.is_in_transaction():
            await link.roll_back()
        await link.set_up()
        await self._failover_check.admit(link, self._publish)
        if not link.mark_columns and begin == BEGIN_WRITE:
            raise asyncpg.ReadOnlySQLTransactionError("the server is read-only")

    async def _transact(self, ticket: Ticket) -> Any:
        link, reusable = None, False
        try:
            async with asyncio.timeout_at(ticket.deadline):
                link = await self._begin(ticket.begin)
                tx = Transaction(link, self.clock)
                try:
                    result = await link.handle.run_sync(lambda _: tx.perform(ticket.job.work))
                except Exception:
                    await link.roll_back()
                    reusable = True
                    raise
                mark = await link.mark() if ticket.begin == BEGIN_WRITE else None
            await self._commit(link, ticket, tx, mark)
            reusable = True
        finally:
            if link and reusable:
                self._idle.append(link)
            elif link:
                await link.close()
        return result

    async def _commit(
        self, link: PostgresLink, ticket: Ticket, tx: Transaction, mark: Mark | None
    ) -> None:
        if mark:
            self._failover_check.require_same_tables(mark)
        try:
            # With a queue, the commit also begins the next of its sort, which saves a round trip.
            await self._commits.make(link, ticket, chain=not self._queue.empty())
        except Unreplicated:
            # Readers can see it all the same.
            self._note_commit(tx, mark)
            raise
        self._note_commit(tx, mark)
        if self._refuses_writes and mark and mark.xid:
            self._refuses_writes = False
            log.info("PostgreSQL commits writes again")

    def _note_commit(self, tx: Transaction, mark: Mark | None) -> None:
        if mark:
            self._failover_check.remember(mark)
        self._publish(tx)

    def _publish(self, tx: Transaction) -> None:
        self.bus.publish(tx.messages)
        self._relay.send(tx.messages)

    def _forget(self) -> None:
        self.bus.publish([DatabaseWentBack()])
