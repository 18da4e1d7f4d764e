"""Connections to PostgreSQL that behave the same whatever its defaults, or a pooler's."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any
from weakref import WeakSet

import asyncpg
from sqlalchemy import NullPool
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import create_async_engine

from domain.storage.postgres.link import PostgresLink, cut
from domain.storage.postgres.notifications import OUTAGES
from domain.storage.postgres.primary import Primary
from domain.storage.postgres.url import Address, Host
from domain.storage.transaction import ENGINE_OPTIONS

# From asking for a connection to the commit; past this the reply is a 503.
TRANSACTION_SECONDS = 10
# Stated, because locking a game relies on it whatever the server's default is.
BEGIN_WRITE = "BEGIN ISOLATION LEVEL READ COMMITTED"
BEGIN_READ = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"

# Statements, as poolers refuse or drop settings that are sent while connecting.
_SET_UP_SESSION = f"""
-- Locks are held for milliseconds. Waiting long for one would only fill the pool.
SET lock_timeout = '2s';
-- A node that freezes or loses its network must not keep games locked.
SET idle_in_transaction_session_timeout = '{TRANSACTION_SECONDS}s';
-- Only a warning tells that a commit has not reached the synchronous standby.
SET client_min_messages = 'warning';
-- Every other value waits for the disk, and some for replicas too.
SELECT set_config(
    'synchronous_commit', replace(current_setting('synchronous_commit'), 'off', 'on'), false
)
"""
# SQL_ASCII stores whatever bytes it is given.
_ENCODINGS = ("UTF8", "SQL_ASCII")
_CACHED_STATEMENTS = 400


class Unsuitable(ConnectionError):
    """The server answers, but Dicehall cannot run on it. Its text is for the operator."""


def driver_error(error: BaseException) -> BaseException:
    if isinstance(error, DBAPIError) and error.orig:
        return error.orig.__cause__ or error.orig
    return error


class Connector:
    def __init__(self, address: Address) -> None:
        self._address = address
        self.primary = Primary(address, self._second_client, self.drop_all)
        # How often `drop_all` was called.
        self.drops = 0
        self._connections: WeakSet[Any] = WeakSet()
        self._suitable: set[Host] = set()
        self._engine = create_async_engine(
            "postgresql+asyncpg://",
            async_creator=self.connect,
            poolclass=NullPool,
            **ENGINE_OPTIONS,
        )

    async def link(self) -> PostgresLink:
        return PostgresLink(await self._engine.connect())

    async def connect(self) -> Any:
        """To the host that takes writes, or to the only one."""
        host = await self.primary.find()
        try:
            return await self._connect_to(host)
        except OUTAGES:
            self.primary.doubt()
            if (other := await self.primary.find()) == host:
                raise
        return await self._connect_to(other)

    def give_up_on_host(self) -> None:
        self.primary.doubt()
        self.drop_all()

    def drop_all(self) -> None:
        """Close every connection, so that none has to find out for itself that it is of no use."""
        self.drops += 1
        for connection in list(self._connections):
            cut(connection)

    async def _connect_to(self, host: Host) -> Any:
        wanted = "read-write" if self.primary.has_rivals else "any"
        connection = await self._open(host, _CACHED_STATEMENTS, wanted)
        self._connections.add(connection)
        try:
            if host != self.primary.host:
                raise ConnectionError("another host has taken over")
            if host not in self._suitable:
                await self._require_suitable(host, connection)
                self._suitable.add(host)
            await connection.execute(_SET_UP_SESSION, timeout=self._address.connect_seconds)
        except BaseException:
            connection.terminate()
            raise
        return connection

    async def _open(self, host: Host, cached_statements: int, wanted: Any) -> Any:
        return await asyncpg.connect(
            self._address.dsn,
            host=host.name,
            port=host.port,
            timeout=self._address.connect_seconds,
            statement_cache_size=cached_statements,
            target_session_attrs=wanted,
        )

    async def _require_suitable(self, host: Host, connection: Any) -> None:
        encoding = connection.get_settings().server_encoding
        if encoding not in _ENCODINGS:
            raise Unsuitable(
                f"its encoding is {encoding}, which cannot hold every name and message; "
                "create one with ENCODING 'UTF8', and move any data there with pg_dump"
            )
        if not await self._has_own_session(host, connection):
            raise Unsuitable(
                "it is behind a pooler in transaction or statement mode, where LISTEN and session "
                "settings do not work; connect directly, or through a pooler in session mode"
            )

    async def _has_own_session(self, host: Host, connection: Any) -> bool:
        """A pooler that shares sessions gives two clients the same one, or one client several."""
        mine = {await self._session_of(connection)}
        # A pooler makes up the process id that it announces.
        if mine == {connection.get_server_pid()}:
            return True
        async with self._second_client(host) as other:
            theirs = set()
            for _ in range(3):
                theirs |= {await self._session_of(other), await self._session_of(other)}
                mine.add(await self._session_of(connection))
        return len(mine) == len(theirs) == 1 and mine != theirs

    async def _session_of(self, connection: Any) -> int:
        # Unnamed, as a named statement would stay behind in a session that others share.
        seconds = self._address.connect_seconds
        statement = await connection.prepare("SELECT pg_backend_pid()", name="", timeout=seconds)
        return int(await statement.fetchval(timeout=seconds))

    @asynccontextmanager
    async def _second_client(self, host: Host) -> AsyncIterator[Any]:
        connection = await self._open(host, 0, "any")
        try:
            yield connection
        finally:
            connection.terminate()
