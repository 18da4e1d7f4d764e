"""Messages between nodes, by LISTEN and NOTIFY on one connection of their own.

NOTIFY inside a transaction makes all commits queue behind one lock. So they are sent after the
commit, several at a time; one that is lost only delays a reader until its next look.
"""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator
from contextlib import asynccontextmanager, suppress
from typing import Any

import asyncpg

from domain.runtime.bus import Bus
from domain.runtime.messages import Message, MessagesMissed, decode, encode

log = logging.getLogger(__name__)

OUTAGES = (
    OSError,  # which includes time-outs
    asyncpg.InterfaceError,
    asyncpg.InternalClientError,
    asyncpg.PostgresConnectionError,
    asyncpg.OperatorInterventionError,
    asyncpg.InsufficientResourcesError,
    asyncpg.InvalidAuthorizationSpecificationError,
    asyncpg.IdleInTransactionSessionTimeoutError,
    asyncpg.LockNotAvailableError,
    asyncpg.ReadOnlySQLTransactionError,
)

_CHANNEL = "dicehall"
# A hint need not wait for the disk. The setting lasts only for this statement.
_NOTIFY = "SELECT set_config('synchronous_commit', 'off', true), pg_notify($1, $2)"
_PAYLOAD_BYTES = 7999
# The pause after a NOTIFY, so a quiet node still sends at once.
_COALESCE_SECONDS = 0.05
_PING_SECONDS = 1
_ANSWER_SECONDS = 5
_RECONNECT_SECONDS = 0.5


class Relay:
    def __init__(
        self, connect: Callable[[], Awaitable[Any]], bus: Bus, on_silence: Callable[[], None]
    ) -> None:
        """`on_silence` is called when the server stops answering on this connection."""
        self._on_silence = on_silence
        self._connect = connect
        self._bus = bus
        self._pid: int | None = None
        self._unsent: set[str] = set()
        self._has_unsent = asyncio.Event()

    def send(self, messages: Iterable[Message]) -> None:
        self._unsent.update(map(encode, messages))
        if self._unsent:
            self._has_unsent.set()

    async def run(self) -> None:
        reachable = True
        while True:
            try:
                async with self._connection() as connection:
                    async with asyncio.timeout(_ANSWER_SECONDS):
                        await connection.add_listener(_CHANNEL, self._receive)
                    if not reachable:
                        log.info("PostgreSQL is back")
                    reachable = True
                    self._bus.publish([MessagesMissed()])
                    await self._keep_sending(connection)
            except (*OUTAGES, asyncpg.PostgresError) as error:
                if reachable:
                    log.error("PostgreSQL is out of reach: %s", type(error).__name__)
                reachable = False
                await asyncio.sleep(_RECONNECT_SECONDS)

    @asynccontextmanager
    async def flushed_at_exit(self) -> AsyncIterator[None]:
        """So that a short command's announcements, or a node's last, still go out."""
        try:
            yield
        finally:
            if self._unsent:
                with suppress(*OUTAGES):
                    async with self._connection() as connection:
                        await self._flush(connection)

    @asynccontextmanager
    async def _connection(self) -> AsyncIterator[Any]:
        connection = await self._connect()
        try:
            # Not the one that it announced, which a pooler makes up.
            self._pid = await connection.fetchval(
                "SELECT pg_backend_pid()", timeout=_ANSWER_SECONDS
            )
            yield connection
        except TimeoutError:
            self._on_silence()
            raise
        finally:
            connection.terminate()

    async def _keep_sending(self, connection: Any) -> None:
        while True:
            try:
                async with asyncio.timeout(_PING_SECONDS):
                    await self._has_unsent.wait()
            except TimeoutError:
                await connection.execute("SELECT 1", timeout=_ANSWER_SECONDS)
            else:
                await self._flush(connection)
                await asyncio.sleep(_COALESCE_SECONDS)

    async def _flush(self, connection: Any) -> None:
        while self._unsent:
            lines, self._unsent = self._unsent, set()
            try:
                for payload in _payloads(lines):
                    await connection.execute(_NOTIFY, _CHANNEL, payload, timeout=_ANSWER_SECONDS)
            except BaseException:
                self._unsent.update(lines)
                raise
        self._has_unsent.clear()

    def _receive(self, connection: Any, sender: int, channel: str, payload: object) -> None:
        if sender != self._pid:
            self._bus.publish(decode(str(payload)))


def _payloads(lines: Iterable[str]) -> Iterator[str]:
    """The lines, which are short and ASCII, in pieces that NOTIFY accepts."""
    payload = ""
    for line in lines:
        if len(payload) + len(line) >= _PAYLOAD_BYTES:
            yield payload
            payload = ""
        payload += f"{line}\n"
    yield payload
