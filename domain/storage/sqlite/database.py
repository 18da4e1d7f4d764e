"""SQLite: one writer that commits whatever is queued together, and a few readers.

Writes and glances run on the event loop, as they take microseconds and a thread would fight it for
the GIL at every statement. Commits, which wait for the disk, and other reads run in threads.
"""

import asyncio
import logging
import queue
import sqlite3
import time
from collections import deque
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, asynccontextmanager, closing, suppress
from pathlib import Path
from typing import TypeVar

from domain.background import repeat, running
from domain.errors import Unavailable
from domain.storage.database import Database, Job, Work
from domain.storage.sqlite import file as sqlite_file
from domain.storage.sqlite.file import BUSY_SECONDS, SqliteLink, driver_error
from domain.storage.sqlite.hints import Hints
from domain.storage.transaction import Clock, Transaction

T = TypeVar("T")

log = logging.getLogger(__name__)

_READERS = 3
# Bounds how long one batch keeps the event loop and the write lock.
_BATCH_LIMIT = 64
_HINT_SECONDS = 0.05
_LOCK_RETRY_SECONDS = 0.002
_OUTAGES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
}


def _primary_code(error: Exception) -> int:
    return getattr(driver_error(error), "sqlite_errorcode", 0) & 0xFF


class SqliteDatabase(Database):
    def __init__(self, path: Path, clock: Clock) -> None:
        super().__init__(clock)
        self._path = path
        self._hints = Hints()
        self._jobs: deque[Job] = deque()
        self._writing: asyncio.Task[None] | None = None
        self._readers: queue.SimpleQueue[SqliteLink] = queue.SimpleQueue()

    async def migrate(self) -> None:
        await asyncio.to_thread(sqlite_file.migrate, self._path)

    @asynccontextmanager
    async def connected(self) -> AsyncIterator[None]:
        with ExitStack() as stack:
            self._writer = stack.enter_context(closing(SqliteLink(self._path)))
            self._writer.execute("PRAGMA busy_timeout=0")
            # Games in play rewrite the same pages, so rarer checkpoints copy fewer: about 32 MB.
            self._writer.execute("PRAGMA wal_autocheckpoint=8000")
            self._writer.execute("PRAGMA cache_size=-16000")
            self._glancer = stack.enter_context(closing(self._open_reader()))
            self._glancer.execute("PRAGMA busy_timeout=0")
            for _ in range(_READERS):
                self._readers.put(stack.enter_context(closing(self._open_reader())))
            self._write_thread = stack.enter_context(ThreadPoolExecutor(1, "sqlite-write"))
            self._read_threads = stack.enter_context(ThreadPoolExecutor(_READERS, "sqlite-read"))
            try:
                async with running(repeat("hints", self._collect_hints, _HINT_SECONDS)):
                    yield
            finally:
                if self._writing:
                    await self._writing

    def _open_reader(self) -> SqliteLink:
        reader = SqliteLink(self._path)
        reader.execute("PRAGMA query_only=ON")
        return reader

    async def run_read(self, work: Work[T]) -> T:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._read_threads, self._read_in_thread, work)

    async def run_glance(self, work: Work[T]) -> T:
        try:
            return self._read(self._glancer, work)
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
            if _primary_code(error) in _OUTAGES:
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
        finally:
            self._writing = None

    async def _write_batch(self) -> None:
        batch: list[Job] = []
        try:
            await self._begin()
            batch = [self._jobs.popleft() for _ in range(min(len(self._jobs), _BATCH_LIMIT))]
            done = [tx for job in batch if (tx := self._perform(job))]
            messages = [message for tx in done for message in tx.messages]
            if messages:
                self._hints.post(Transaction(self._writer, self.clock), messages)
            await self._in_write_thread("COMMIT")
        except Exception as error:
            log.error("SQLite could not write: %s", driver_error(error))
            with suppress(sqlite3.Error):
                await self._in_write_thread("ROLLBACK")
            if not batch:
                batch, self._jobs = list(self._jobs), deque()
            for job in batch:
                job.error = Unavailable()
        else:
            self.bus.publish(messages)
        for job in batch:
            job.answer()

    async def _begin(self) -> None:
        """Take the write lock before reading, so that no update can be lost.

        SQLite's own wait for another process would block the event loop, so we wait here.
        """
        give_up = time.monotonic() + BUSY_SECONDS
        while True:
            try:
                return self._writer.execute("BEGIN IMMEDIATE")
            except sqlite3.OperationalError as error:
                if _primary_code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                    raise
            await asyncio.sleep(_LOCK_RETRY_SECONDS)

    def _perform(self, job: Job) -> Transaction | None:
        """Run one use case so that its failure undoes it alone. Returns None if it failed."""
        raw, tx = self._writer.raw, Transaction(self._writer, self.clock)
        raw.execute("SAVEPOINT job")
        try:
            job.result = tx.perform(job.work)
        except Exception as error:
            if _primary_code(error) in _OUTAGES:
                raise
            raw.execute("ROLLBACK TO job")
            job.error = error
        raw.execute("RELEASE job")
        return None if job.error else tx

    async def _in_write_thread(self, sql: str) -> None:
        loop = asyncio.get_running_loop()
        await loop.run_in_executor(self._write_thread, self._writer.execute, sql)

    async def _collect_hints(self) -> None:
        self.bus.publish(await self.glance(self._hints.collect))
