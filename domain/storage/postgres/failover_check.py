"""Noticing that PostgreSQL has gone back in time, before anything else is written to it.

The database stores where it lives: its cluster, OIDs and timeline. A dump's restore changes the
OIDs, and is always a going back. A promotion or recovery changes the timeline, and may have lost
nothing: each process that was serving looks for its own last commits, and confirms those it
finds. A connection is checked before its first use, and the table's OID again at every commit.
"""

import asyncio
import logging
import secrets
import time
from collections import deque
from collections.abc import Callable
from datetime import datetime, timedelta
from enum import Enum, auto
from functools import partial
from typing import NamedTuple, Self

from sqlalchemy import delete
from sqlmodel import SQLModel, col, select

from domain.storage import restores
from domain.storage.postgres.connector import BEGIN_WRITE, Connector
from domain.storage.postgres.link import Mark, PostgresLink
from domain.storage.postgres.primary import HIDDEN, WAL_REFUSALS, timeline_of
from domain.storage.query import Query, columns_of, upsert_row
from domain.storage.tables import SecretRow
from domain.storage.tables.live import NodeRow
from domain.storage.transaction import Clock, Transaction

log = logging.getLogger(__name__)

# How long the nodes' confirmations of a failover are awaited.
_CONFIRMATION_SECONDS = 5
_LOOK_SECONDS = 0.1
# Those whose last heartbeat is this close to the very last were serving.
_SERVING = timedelta(seconds=3)
# Commits are answered out of order only among those in flight together.
_MARKS_KEPT = 16
_LOCK = 0xD1CF

# Rows of `secrets`. The second counts the times that the database went back.
_PLACE, _RESTORE_COUNT, _CONFIRMATION = "lineage", "lineage_setbacks", "lineage_witness_"
_ROWS = Query(
    select(SecretRow).where(col(SecretRow.name).startswith(_PLACE)), into=columns_of(SecretRow)
)
_STORE = upsert_row(SecretRow)
_DROP_CONFIRMATIONS = Query(delete(SecretRow).where(col(SecretRow.name).startswith(_CONFIRMATION)))
_BEATS = Query(select(NodeRow.seen_at), into=datetime)

_MARK_COLUMNS = """
txid_current_if_assigned(), {lsn}, to_regclass('secrets')::oid,
current_setting('synchronous_standby_names') <> ''
    AND current_setting('synchronous_commit') <> 'local'
"""
# A mark's LSN is that of an empty record in the WAL. With no record of its own, as after losing
# a race to delete a row, a commit waits for no disk or standby, and would be missed after a crash.
_OWN_LSN = """
CASE WHEN txid_current_if_assigned() IS NOT NULL
THEN pg_logical_emit_message(true, 'dicehall', '') END
"""
_TRY_A_RECORD = "SELECT pg_logical_emit_message(false, 'dicehall', '')"
# A restore adds the primary keys when all rows are in.
_OIDS = """
SELECT oid, to_regclass('secrets')::oid, EXISTS (
    SELECT FROM unnest($1::text[]) name WHERE to_regclass(name) IS NOT NULL AND NOT EXISTS (
        SELECT FROM pg_constraint WHERE conrelid = to_regclass(name) AND contype = 'p'
    )
) FROM pg_database WHERE datname = current_database()
"""
_END_OF_WAL = "SELECT pg_current_wal_insert_lsn()"
# Null once the promoted server has been restarted.
_END_OF_OLD_TIMELINE = "SELECT pg_last_wal_replay_lsn()"
# The status of a very old transaction is null, and that of one yet to come an error.
_ALL_COMMITTED = """
SELECT bool_and(
    CASE WHEN xid < txid_snapshot_xmax(txid_current_snapshot())
    THEN coalesce(txid_status(xid), 'committed') = 'committed' ELSE false END
) FROM unnest($1::bigint[]) xid
"""


class Place(NamedTuple):
    cluster: int
    database_oid: int
    table_oid: int
    timeline: int

    def __str__(self) -> str:
        return " ".join(map(str, self))

    @classmethod
    def parse(cls, text: str) -> Self:
        return cls(*map(int, text.split()))

    def is_copy_of(self, other: "Place") -> bool:
        return self._replace(timeline=other.timeline) != other


class Verdict(Enum):
    WHOLE = auto()
    WENT_BACK = auto()
    UNDECIDED = auto()


class Replaced(ConnectionError):
    """The tables are not those that were checked. Nothing was committed."""


class FailoverCheck:
    def __init__(self, connector: Connector, clock: Clock, forget: Callable[[], None]) -> None:
        """`forget` tells this process that the database went back."""
        self._connector, self._clock, self._forget = connector, clock, forget
        self._own_row = _CONFIRMATION + secrets.token_hex(8)
        self._checking = asyncio.Lock()
        # What this process last accepted, and its last commits there.
        self._known: Place | None = None
        self._restore_count = 0
        self._marks: deque[Mark] = deque(maxlen=_MARKS_KEPT)
        # Where it last found itself, and since when.
        self._found: Place | None = None
        self._found_at = 0.0

    def require_same_tables(self, mark: Mark) -> None:
        if mark.table_oid != (self._known.table_oid if self._known else None):
            self._connector.drop_all()
            raise Replaced

    def remember(self, mark: Mark) -> None:
        if mark.xid is not None:
            self._marks.append(mark)

    async def admit(self, link: PostgresLink, publish: Callable[[Transaction], None]) -> None:
        """Gives `link` its `mark_columns`, without which it must not write, if its server can."""
        timeline = await timeline_of(link.raw)
        if timeline is None:
            return
        [(database_oid, table_oid, is_partial)] = await link.raw.fetch(
            _OIDS, list(SQLModel.metadata.tables)
        )
        if is_partial or (self._known and table_oid is None):
            raise ConnectionError("a restore is under way")
        if table_oid is not None:
            place = Place(timeline.cluster, database_oid, table_oid, timeline.number)
            async with self._checking:
                self._arrive_at(place)
                while not await self._check(link, place, publish):
                    await asyncio.sleep(_LOOK_SECONDS)
        link.mark_columns = _MARK_COLUMNS.format(lsn=await _lsn_column(link))

    def _arrive_at(self, place: Place) -> None:
        if place == self._found:
            return
        is_move, self._found, self._found_at = bool(self._found), place, time.monotonic()
        if is_move:
            # Behind one address, older connections may still lead to the former primary.
            self._connector.drop_all()
            raise Replaced

    async def _check(
        self, link: PostgresLink, place: Place, publish: Callable[[Transaction], None]
    ) -> bool:
        """Whether the matter is settled. The lock makes the processes take turns."""
        await link.raw.execute(f"{BEGIN_WRITE}; SELECT pg_advisory_xact_lock({_LOCK})")
        tx = Transaction(link, self._clock)
        work = partial(self._decide, place=place, is_intact=await self._is_intact(link, place))
        verdict, restore_count = await link.handle.run_sync(lambda _: tx.perform(work))
        await link.commit()
        if verdict is Verdict.UNDECIDED:
            return False
        if verdict is Verdict.WENT_BACK:
            publish(tx)
        elif self._known and restore_count > self._restore_count:
            self._forget()
        elif self._known and place != self._known:
            log.info("PostgreSQL failed over, and lost nothing")
        if place != self._known or restore_count != self._restore_count:
            self._marks.clear()
        self._known, self._restore_count = place, restore_count
        return True

    async def _is_intact(self, link: PostgresLink, place: Place) -> bool:
        """Whether the last commits of this process are there."""
        if self._known and place.is_copy_of(self._known):
            return False
        if not (self._known and (marks := list(self._marks))):
            return True
        # A transaction that left no trace may have had its id given to another since.
        if place.timeline != HIDDEN.number:
            promoted = place.timeline != self._known.timeline
            end = await link.raw.fetchval(_END_OF_OLD_TIMELINE if promoted else _END_OF_WAL)
            if end is None or any(mark.lsn and mark.lsn >= end for mark in marks):
                return False
        return bool(await link.raw.fetchval(_ALL_COMMITTED, [mark.xid for mark in marks]))

    def _decide(self, tx: Transaction, place: Place, is_intact: bool) -> tuple[Verdict, int]:
        rows = {row.name: row.value for row in tx.all(_ROWS)}
        stored = Place.parse(rows[_PLACE]) if _PLACE in rows else None
        restore_count = int(rows.get(_RESTORE_COUNT, 0))
        if stored == place and restore_count > self._restore_count:
            # Another process has done what was needed.
            verdict = Verdict.WHOLE
        elif not is_intact or (stored and place.is_copy_of(stored)):
            verdict = Verdict.WENT_BACK
        elif stored in (None, place):
            verdict = Verdict.WHOLE
        else:
            verdict = self._count_confirmations(tx, rows, place)
        if verdict is Verdict.WENT_BACK:
            restore_count = max(restore_count, self._restore_count) + 1
            tx.run(_STORE, name=_RESTORE_COUNT, value=str(restore_count))
            restores.went_back(tx, revoke_keys=self._is_backup(place, stored))
        if verdict is not Verdict.UNDECIDED and stored != place:
            tx.run(_STORE, name=_PLACE, value=str(place))
            tx.run(_DROP_CONFIRMATIONS)
        return verdict, restore_count

    def _is_backup(self, place: Place, stored: Place | None) -> bool:
        """Of a database that went back. A failover keeps the OIDs, and changes the timeline."""
        if any(earlier and place.is_copy_of(earlier) for earlier in (stored, self._known)):
            return True
        return place == self._known and place.timeline != HIDDEN.number

    def _count_confirmations(self, tx: Transaction, rows: dict[str, str], place: Place) -> Verdict:
        plain, synchronous = str(place), f"{place} synchronous"
        if self._marks and rows.get(self._own_row) not in (plain, synchronous):
            waited = all(mark.synchronous for mark in self._marks)
            rows[self._own_row] = synchronous if waited else plain
            tx.run(_STORE, name=self._own_row, value=rows[self._own_row])
        heard = [value for value in rows.values() if value in (plain, synchronous)]
        beats = tx.all(_BEATS)
        serving = [beat for beat in beats if max(beats) - beat < _SERVING]
        if heard and len(heard) >= len(serving):
            return Verdict.WHOLE
        if time.monotonic() - self._found_at < _CONFIRMATION_SECONDS:
            return Verdict.UNDECIDED
        # The commits of those who are absent had to reach a standby too.
        return Verdict.WHOLE if synchronous in heard else Verdict.WENT_BACK


async def _lsn_column(link: PostgresLink) -> str:
    try:
        await link.raw.execute(_TRY_A_RECORD)
    except WAL_REFUSALS:
        return "NULL"
    return _OWN_LSN
