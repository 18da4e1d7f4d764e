"""PostgreSQL: a transaction for each use case, on a small pool of asyncpg connections.

A use case is ordinary blocking code. SQLAlchemy runs it in a greenlet, which hands the event loop
back whenever it waits for the server.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar

import asyncpg
from sqlalchemy import Connection, NullPool
from sqlalchemy.engine import AdaptedConnection
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from domain.background import running
from domain.errors import SetupError, Unavailable
from domain.storage import migrations
from domain.storage.database import Database, Work
from domain.storage.postgres_hints import OUTAGES, Relay
from domain.storage.transaction import ENGINE_OPTIONS, Clock, Transaction

T = TypeVar("T")

log = logging.getLogger(__name__)

_POOL_SIZE = 8
_CONNECT_SECONDS = 3
# From asking for a connection to the commit; past this the reply is a 503.
_TRANSACTION_SECONDS = 10
_ATTEMPTS = 3
_MIGRATION_LOCK = 0xD1CE
_SESSION_SETTINGS = {
    "application_name": "dicehall",
    # A node that freezes or loses its network must not keep games locked.
    "idle_in_transaction_session_timeout": f"{_TRANSACTION_SECONDS}s",
}
# Stated, because locking a game relies on it whatever the server's default is.
_BEGIN_WRITE = "BEGIN ISOLATION LEVEL READ COMMITTED"
_BEGIN_READ = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"


class _PostgresLink:
    def __init__(self, handle: AsyncConnection) -> None:
        assert handle.sync_connection is not None
        self.handle = handle
        self.connection: Connection = handle.sync_connection
        adapted = self.connection.connection.dbapi_connection
        assert isinstance(adapted, AdaptedConnection)
        self._adapted: AdaptedConnection = adapted
        self.raw: asyncpg.Connection[asyncpg.Record] = adapted.driver_connection

    def fetch(self, sql: str, arguments: Sequence[Any]) -> list[asyncpg.Record]:
        return self._adapted.run_async(lambda _: self.raw.fetch(sql, *arguments))

    def execute_many(self, sql: str, arguments: Sequence[Sequence[Any]]) -> None:
        if len(arguments) == 1:
            self.fetch(sql, arguments[0])
        else:
            self._adapted.run_async(lambda _: self.raw.executemany(sql, arguments))

    async def close(self) -> None:
        self.raw.terminate()
        await self.handle.invalidate()


def _driver_error(error: BaseException) -> BaseException:
    if isinstance(error, DBAPIError) and error.orig:
        return error.orig.__cause__ or error.orig
    return error


class PostgresDatabase(Database):
    def __init__(self, url: str, clock: Clock) -> None:
        super().__init__(clock)
        self._url = url
        self._engine = create_async_engine(
            "postgresql+asyncpg://",
            async_creator=self._connect,
            poolclass=NullPool,
            **ENGINE_OPTIONS,
        )
        self._turns = asyncio.Semaphore(_POOL_SIZE)
        self._idle: list[_PostgresLink] = []
        self._relay = Relay(self._connect, self.signals)

    async def _connect(self) -> "asyncpg.Connection[asyncpg.Record]":
        return await asyncpg.connect(
            self._url, timeout=_CONNECT_SECONDS, server_settings=_SESSION_SETTINGS
        )

    async def migrate(self) -> None:
        try:
            link = _PostgresLink(await self._engine.connect())
            try:
                await link.raw.execute(_BEGIN_WRITE)
                await link.raw.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
                await link.raw.execute("SELECT pg_advisory_xact_lock($1)", _MIGRATION_LOCK)
                await link.handle.run_sync(migrations.upgrade, "the PostgreSQL database")
                await link.raw.execute("COMMIT")
            finally:
                await link.close()
        except (ValueError, OverflowError, asyncpg.ClientConfigurationError):
            # The driver's own words may quote the URL, password and all.
            raise SetupError("DICEHALL_DATABASE_URL is not a valid PostgreSQL URL") from None
        except (*OUTAGES, asyncpg.PostgresError, DBAPIError) as error:
            reason = str(_driver_error(error)).partition("\n")[0] or "it did not answer"
            raise SetupError(f"cannot use the PostgreSQL database: {reason}") from None

    @asynccontextmanager
    async def connected(self) -> AsyncIterator[None]:
        try:
            async with self._relay.flushed_at_exit(), running(self._relay.run()):
                yield
        finally:
            while self._idle:
                await self._idle.pop().close()

    async def run_read(self, work: Work[T]) -> T:
        return await self._run(_BEGIN_READ, work)

    async def run_write(self, work: Work[T]) -> T:
        # Locks are taken in one order, so a deadlock is rare; its victim has changed nothing.
        for _ in range(_ATTEMPTS):
            with suppress(asyncpg.DeadlockDetectedError):
                return await self._run(_BEGIN_WRITE, work)
            log.warning("PostgreSQL broke a deadlock")
        raise Unavailable

    async def _run(self, begin: str, work: Work[T]) -> T:
        try:
            async with asyncio.timeout(_TRANSACTION_SECONDS), self._turns:
                link = await self._begin(begin)
                try:
                    return await self._finish(link, work)
                finally:
                    await self._release(link)
        except Exception as error:
            cause = _driver_error(error)
            if isinstance(cause, OUTAGES):
                raise Unavailable from error
            if isinstance(cause, asyncpg.DeadlockDetectedError):
                raise cause from None
            raise

    async def _begin(self, begin: str) -> _PostgresLink:
        """A connection in a new transaction. Idle ones may have died with a restart."""
        while True:
            reused = bool(self._idle)
            link = self._idle.pop() if reused else _PostgresLink(await self._engine.connect())
            try:
                await link.raw.execute(begin)
                return link
            except BaseException as error:
                await link.close()
                if not (reused and isinstance(error, OUTAGES)):
                    raise

    async def _finish(self, link: _PostgresLink, work: Work[T]) -> T:
        tx = Transaction(link, self.clock)
        try:
            result = await link.handle.run_sync(lambda _: tx.perform(work))
        except Exception:
            await link.raw.execute("ROLLBACK")
            raise
        # PostgreSQL answers the COMMIT of a failed transaction with a ROLLBACK, not an error.
        if await link.raw.execute("COMMIT") != "COMMIT":
            raise RuntimeError("a use case carried on after a failed statement")
        self.signals.wake(tx.topics)
        self._relay.send(tx.topics)
        return result

    async def _release(self, link: _PostgresLink) -> None:
        if link.raw.is_closed() or link.raw.is_in_transaction():
            await link.close()
        else:
            self._idle.append(link)
