"""One PostgreSQL connection, as a use case sees it.

A use case is ordinary blocking code. SQLAlchemy runs it in a greenlet, which hands the event loop
back whenever it waits for the server.

Round trips are most of what a move costs, and asyncpg cannot pipeline. So small writes, and reads
asked for ahead of need, are held and then sent as the parts of one statement. Only one of the two
sorts is held at a time, which keeps reads and writes in the order that they were made.
"""

import asyncio
import re
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import asyncpg
from sqlalchemy import Connection, Select, event
from sqlalchemy.engine import AdaptedConnection
from sqlalchemy.ext.asyncio import AsyncConnection

from domain.storage.query import Compiled, takes_lock

# Each combination is a prepared statement of its own, so they are kept few.
_MOST_ROWS_HELD = 3
_PLACEHOLDER = re.compile(r"\$(\d+)")

Fetched = list[Any]
Reader = Callable[[Fetched], None]


def cut(connection: Any) -> None:
    """Close a connection that another task may be using, as a lost network would.

    After `terminate`, that task would meet an AttributeError inside asyncpg.
    """
    if not connection.is_closed():
        connection._protocol.abort()


class Mark(NamedTuple):
    """Where a transaction stands in the server's history, shortly before its commit."""

    # None until it has written or locked something.
    xid: int | None
    lsn: int | None
    table_oid: int | None
    synchronous: bool


class Unreplicated(ConnectionError):
    """The commit was made on the primary, and may not have reached its synchronous standby."""


class PostgresLink:
    def __init__(self, handle: AsyncConnection) -> None:
        assert handle.sync_connection is not None
        self.handle = handle
        self.connection: Connection = handle.sync_connection
        adapted = self.connection.connection.dbapi_connection
        assert isinstance(adapted, AdaptedConnection)
        self._adapted: AdaptedConnection = adapted
        self.raw: asyncpg.Connection[asyncpg.Record] = adapted.driver_connection
        # The statement that began its last transaction.
        self.begun_by: str = ""
        self.backend_pid: int = 0
        # The columns of a Mark. Only a connection that passed the failover check has them.
        self.mark_columns: str = ""
        self._mark: Mark | None = None
        self._warned: bool = False
        self._drop_held()
        self.raw.add_log_listener(self._note_warning)
        event.listen(self.connection, "before_execute", self._make_way)

    def fetch(self, statement: Compiled, arguments: Sequence[Any]) -> Fetched:
        if self._readers and statement.only_reads:
            rows: Fetched = []
            self.fetch_later(statement, arguments, rows.extend)
            self.flush()
            return rows
        # Held reads wait out a lock, so that they see what its last holder committed.
        if not (self._readers and statement.locks):
            self.flush()
        return self._send(statement.sql, arguments)

    def fetch_later(self, statement: Compiled, arguments: Sequence[Any], deliver: Reader) -> None:
        if not statement.only_reads:
            deliver(self.fetch(statement, arguments))
            return
        if not self._readers:
            self.flush()
        self._readers.append(deliver)
        self._hold(statement, arguments)

    def write(self, statement: Compiled, rows: Sequence[Sequence[Any]]) -> None:
        if statement.table is None or len(rows) > (
            _MOST_ROWS_HELD if statement.only_inserts else 1
        ):
            self.flush()
            self._adapted.run_async(lambda _: self._send_many(statement.sql, rows))
            return
        # The parts of a statement do not see each other's rows, so they must not share a table.
        if self._readers or any(held.table == statement.table for held in self._held):
            self.flush()
        for arguments in rows:
            self._hold(statement, arguments)

    def flush(self) -> None:
        if not self._held:
            return
        held, arguments, readers = tuple(self._held), self._arguments, self._readers
        self._drop_held()
        [results] = self._send(_as_one(held, self.mark_columns), arguments)
        if readers:
            for deliver, rows in zip(readers, results, strict=True):
                deliver(rows)
        elif results:
            self._mark = Mark(*results)

    async def mark(self) -> Mark:
        """That of the open transaction. A move's came with its writes, at no round trip."""
        mark, self._mark = self._mark, None
        if mark is None or mark.xid is None:
            [row] = await self.raw.fetch(f"SELECT {self.mark_columns}")
            mark = Mark(*row)
        return mark

    async def commit(self, *, chain: bool = False) -> None:
        self._warned = False
        # The COMMIT of a failed transaction is answered with a ROLLBACK, not an error.
        if await self.raw.execute("COMMIT AND CHAIN" if chain else "COMMIT") != "COMMIT":
            raise RuntimeError("a use case carried on after a failed statement")
        if self._warned:
            raise Unreplicated("its wait for the synchronous standby was cancelled")

    async def set_up(self) -> None:
        # Types are looked up now: PostgreSQL cannot drop a node that freezes part-way through it.
        self.backend_pid = await self.raw.fetchval("SELECT pg_backend_pid(), NULL::record[]")

    async def roll_back(self) -> None:
        self._drop_held()
        self._mark = None
        await self.raw.execute("ROLLBACK")

    async def close(self) -> None:
        self.raw.terminate()
        await self.handle.invalidate()

    def _note_warning(self, *_: object) -> None:
        self._warned = True

    def _make_way(self, _: Connection, statement: object, *__: object) -> None:
        """Before each of SQLAlchemy's statements, as `fetch` does before each of ours."""
        if not (self._readers and isinstance(statement, Select) and takes_lock(statement)):
            self.flush()

    def _hold(self, statement: Compiled, arguments: Sequence[Any]) -> None:
        self._held.append(statement)
        self._arguments += arguments

    def _drop_held(self) -> None:
        self._held: list[Compiled] = []
        self._arguments: list[Any] = []
        self._readers: list[Reader] = []

    async def _send_many(self, sql: str, rows: Sequence[Sequence[Any]]) -> None:
        """In a task of its own: cancelled amid a large batch, asyncpg would wait for ever."""
        sending = asyncio.create_task(self.raw.executemany(sql, rows))
        # If we are cancelled, closing the connection fails it, which is no news.
        sending.add_done_callback(lambda task: task.cancelled() or task.exception())
        await asyncio.wait([sending])
        sending.result()

    def _send(self, sql: str, arguments: Sequence[Any]) -> Fetched:
        return self._adapted.run_async(lambda _: self.raw.fetch(sql, *arguments))


@lru_cache(maxsize=256)
def _as_one(statements: tuple[Compiled, ...], mark_columns: str) -> str:
    """A statement that returns one row: an array of rows for each read, or the mark for writes."""
    parts = _renumbered(statements)
    if statements[0].only_reads:
        return "SELECT " + ", ".join(f"ARRAY(SELECT part FROM ({sql}) part)" for sql in parts)
    writes = ", ".join(f"part_{n} AS ({sql})" for n, sql in enumerate(parts))
    return f"WITH {writes} SELECT {mark_columns}"


def _renumbered(statements: Sequence[Compiled]) -> Iterator[str]:
    offset = 0
    for statement in statements:
        pieces = _PLACEHOLDER.split(statement.sql)
        pieces[1::2] = [f"${int(number) + offset}" for number in pieces[1::2]]
        yield "".join(pieces)
        offset += len(statement.parameters)
