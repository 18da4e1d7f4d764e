"""SQLite: one writer that commits whatever is queued together, and a few readers.

Writes and small reads run on the event loop, as they take microseconds and a thread would fight it
for the GIL at every statement. Commits, which wait for the disk, and other reads run in threads.
"""

import asyncio
import logging
import queue
import sqlite3
import time
from collections import deque
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, asynccontextmanager, closing, suppress
from pathlib import Path
from typing import TypeVar

from domain.errors import Unavailable
from domain.runtime.background import repeat, running
from domain.storage.database import Database, Job, Work
from domain.storage.sqlite import file as sqlite_file
from domain.storage.sqlite import purge, wal
from domain.storage.sqlite.health import Health, is_outage
from domain.storage.sqlite.link import BUSY_SECONDS, Locked, SqliteLink, primary_code
from domain.storage.sqlite.notifications import Notifications
from domain.storage.sqlite.upkeep import Upkeep
from domain.storage.sqlite.writer_cache import WriterCache
from domain.storage.transaction import Clock, Transaction

T = TypeVar("T")

log = logging.getLogger(__name__)

_READERS = 3
# Bounds how long one batch keeps the event loop and the write lock.
_BATCH_LIMIT = 64
_NOTIFICATION_SECONDS = 0.05
_LOCK_RETRY_SECONDS = 0.002
_MIGRATION_RETRY_SECONDS = 0.1


class _FailedAfterWriting(Exception):
    """A job did, with no savepoint to go back to."""


class SqliteDatabase(Database):
    def __init__(self, path: Path, clock: Clock) -> None:
        super().__init__(clock)
        self._path = path
        self._notifications = Notifications()
        self._health = Health()
        self._purges_asked = self._purges_stored = 0
        self._jobs: deque[Job] = deque()
        self._writing: asyncio.Task[None] | None = None
        self._readers: queue.SimpleQueue[SqliteLink] = queue.SimpleQueue()

    async def migrate(self) -> None:
        has_waited = False
        while True:
            try:
                return await asyncio.to_thread(sqlite_file.migrate, self._path)
            except Locked:
                if not has_waited:
                    log.warning("Waiting for another process to release its lock on %s", self._path)
            has_waited = True
            await asyncio.sleep(_MIGRATION_RETRY_SECONDS)

    async def require_writable(self) -> None:
        loop = asyncio.get_running_loop()
        await loop.run_in_executor(self._read_threads, self._health.look_for_damage, self._path)
        self._health.require_good()
        # An empty write takes the lock, and costs the disk nothing.
        await self.write(lambda tx: None)

    def purge_deleted(self) -> None:
        self._purges_asked += 1

    @asynccontextmanager
    async def connected(self) -> AsyncIterator[None]:
        with ExitStack() as stack:
            self._upkeep = Upkeep(self._path.resolve(), stack)
            self._writer = stack.enter_context(closing(SqliteLink(self._path)))
            self._cache = WriterCache(self._writer)
            self._writer.execute("PRAGMA busy_timeout=0")
            self._writer.execute(f"PRAGMA journal_size_limit={wal.CHECKPOINT_BYTES}")
            self._writer.execute("PRAGMA cache_size=-16000")
            self._small_reader = stack.enter_context(closing(self._open_reader()))
            self._small_reader.execute("PRAGMA busy_timeout=0")
            for _ in range(_READERS):
                self._readers.put(stack.enter_context(closing(self._open_reader())))
            self._write_thread = stack.enter_context(ThreadPoolExecutor(1, "sqlite-write"))
            self._read_threads = stack.enter_context(ThreadPoolExecutor(_READERS, "sqlite-read"))
            try:
                async with running(
                    repeat("notifications", self._collect_notifications, _NOTIFICATION_SECONDS)
                ):
                    yield
            finally:
                if self._writing:
                    await self._writing
                await self._in_write_thread(self._upkeep.finish)

    def _open_reader(self) -> SqliteLink:
        reader = SqliteLink(self._path)
        reader.execute("PRAGMA query_only=ON")
        return reader

    async def run_read(self, work: Work[T]) -> T:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._read_threads, self._read_in_thread, work)

    async def run_small_read(self, work: Work[T]) -> T:
        try:
            return self._read(self._small_reader, work)
        except Unavailable:
            # Readers meet a lock only while a crashed process's log is recovered. Threads can wait.
            return await self.run_read(work)

    def _read_in_thread(self, work: Work[T]) -> T:
        link = self._readers.get()
        try:
            return self._read(link, work)
        finally:
            self._readers.put(link)

    def _read(self, link: SqliteLink, work: Work[T]) -> T:
        try:
            link.raw.execute("BEGIN")
            return Transaction(link, self.clock).perform(work)
        except Exception as error:
            if is_outage(error):
                self._health.note_damage(error)
                raise Unavailable from error
            raise
        finally:
            link.raw.rollback()

    async def run_write(self, work: Work[T]) -> T:
        reply: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._jobs.append(Job(work, reply))
        if self._writing is None:
            self._writing = asyncio.create_task(self._write_until_idle())
        return await reply

    async def _write_until_idle(self) -> None:
        try:
            while self._jobs:
                await self._write_batch()
                if self._upkeep.is_due():
                    await self._in_write_thread(self._upkeep.run)
        finally:
            self._writing = None

    async def _write_batch(self, *, with_savepoints: bool = False) -> None:
        """Savepoints cost every job, so they are used only once one has failed after writing."""
        batch: list[Job] = []
        try:
            await self._begin()
            if self._upkeep.has_lost_file():
                raise Unavailable
            batch = [self._jobs.popleft() for _ in range(min(len(self._jobs), _BATCH_LIMIT))]
            self._cache.heed_other_writers()
            done = [tx for job in batch if (tx := self._perform(job, with_savepoints))]
            asked = self._purges_asked
            if asked > self._purges_stored:
                purge.request(Transaction(self._writer, self.clock))
            messages = [message for tx in done for message in tx.messages]
            if messages:
                self._notifications.post(Transaction(self._writer, self.clock), messages)
            await self._in_write_thread(self._writer.execute, "COMMIT")
        except _FailedAfterWriting:
            await self._roll_back()
            self._jobs.extendleft(reversed(batch))
            return await self._write_batch(with_savepoints=True)
        except Exception as error:
            self._health.note_failed_write(error)
            self._upkeep.note_failed_write(error)
            await self._roll_back()
            if not batch:
                batch, self._jobs = list(self._jobs), deque()
            for job in batch:
                job.error = Unavailable()
        else:
            if asked > self._purges_stored:
                self._purges_stored = asked
                self._upkeep.expect_purge()
            self.bus.publish(messages)
        for job in batch:
            job.answer()
        return None

    async def _roll_back(self) -> None:
        self._cache.clear()
        with suppress(sqlite3.Error):
            await self._in_write_thread(self._writer.execute, "ROLLBACK")

    async def _begin(self) -> None:
        """Take the write lock before reading, so that no update can be lost.

        SQLite's own wait for another process would block the event loop, so we wait here.
        """
        give_up = time.monotonic() + BUSY_SECONDS
        while True:
            try:
                return self._writer.execute("BEGIN IMMEDIATE")
            except sqlite3.OperationalError as error:
                if primary_code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                    raise
            await asyncio.sleep(_LOCK_RETRY_SECONDS)

    def _perform(self, job: Job, with_savepoint: bool) -> Transaction | None:
        """Run one use case so that its failure undoes it alone. Returns None if it failed."""
        raw, tx = self._writer.raw, Transaction(self._writer, self.clock, self._cache)
        changes, job.error = raw.total_changes, None
        if with_savepoint:
            raw.execute("SAVEPOINT job")
        try:
            job.result = tx.perform(job.work)
        except Exception as error:
            if is_outage(error):
                raise
            job.error = error
        if job.error and raw.total_changes != changes:
            if not with_savepoint:
                raise _FailedAfterWriting
            raw.execute("ROLLBACK TO job")
            self._cache.clear()
        if with_savepoint:
            raw.execute("RELEASE job")
        return None if job.error else tx

    async def _in_write_thread(self, call: Callable[..., None], *arguments: str) -> None:
        await asyncio.get_running_loop().run_in_executor(self._write_thread, call, *arguments)

    async def _collect_notifications(self) -> None:
        self.bus.publish(await self.read_small(self._notifications.collect))
