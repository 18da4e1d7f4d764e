"""Who is online. Each process notes its visitors in memory, and writes only comings and goings."""

import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy import delete, distinct, false, func, true
from sqlmodel import col, select

from domain.games.results import attendance
from domain.live import heartbeat
from domain.live.heartbeat import Heartbeat
from domain.runtime.messages import GameChanged, MessagesMissed
from domain.storage.database import Database
from domain.storage.query import insert_if_absent
from domain.storage.tables import GameRow, MemberRow, UserRow
from domain.storage.tables.live import NodeRow, PresenceRow
from domain.storage.transaction import Transaction

# How long an account stays online after its last request, stream or long poll.
LINGER_SECONDS = 12.0
_BATCH = 200
_ARRIVE = insert_if_absent(PresenceRow)


@dataclass(slots=True)
class _Visitor:
    # By the monotonic clock, and as a date to hold against a game's start.
    last_seen: float = 0
    seen_at: datetime | None = None
    connections: int = 0
    # The node id under which its row was written, if it has been.
    written_by: str | None = None

    def has_gone(self, now: float) -> bool:
        return not self.connections and now - self.last_seen > LINGER_SECONDS

    def was_here_since(self, start: datetime) -> bool:
        return self.connections > 0 or (self.seen_at is not None and self.seen_at >= start)


class Presence:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._visitors: defaultdict[str, _Visitor] = defaultdict(_Visitor)
        self.heartbeat = Heartbeat(db)

    def saw(self, user_id: str) -> None:
        visitor = self._visitors[user_id]
        visitor.last_seen, visitor.seen_at = time.monotonic(), self._db.clock()

    @contextmanager
    def connected(self, user_id: str) -> Iterator[None]:
        visitor = self._visitors[user_id]
        visitor.connections += 1
        try:
            yield
        finally:
            visitor.connections -= 1
            self.saw(user_id)

    async def count_at_once(self, user_id: str) -> None:
        """For someone about to take a seat, who must not seem absent from it."""
        self.saw(user_id)
        if not self.heartbeat.is_steady():
            await self.heartbeat.beat()
        if self._visitors[user_id].written_by != self.heartbeat.node_id:
            await self._write_arrivals([user_id])

    async def write_changes(self) -> None:
        if not self.heartbeat.is_steady():
            return
        node_id, now, visitors = self.heartbeat.node_id, time.monotonic(), self._visitors.items()
        arrived = [user_id for user_id, visitor in visitors if visitor.written_by != node_id]
        gone = [user_id for user_id, visitor in visitors if visitor.has_gone(now)]
        for batch in _batches(arrived):
            await self._write_arrivals(batch)
        await self._write_attendance()
        for batch in _batches(gone):
            await self._write_departures(batch)
        for dead_id in await self._db.read_small(_dead_nodes, node_id):
            while await self._db.write(_clear_away, dead_id):
                pass

    async def _write_arrivals(self, user_ids: Sequence[str]) -> None:
        node_id = self.heartbeat.node_id
        await self._db.write(_arrive, node_id, user_ids)
        for user_id in user_ids:
            self._visitors[user_id].written_by = node_id

    async def _write_attendance(self) -> None:
        """Tell games which of the players that they expect have been here since their start."""
        expected = await self._db.read_small(attendance.expected_at, self.heartbeat.node_id)
        visitors = self._visitors
        if came := [it for it in expected if visitors[it.user_id].was_here_since(it.started_at)]:
            await self._db.write(attendance.note_arrivals, came)

    async def _write_departures(self, user_ids: Sequence[str]) -> None:
        try:
            await self._db.write(_depart, self.heartbeat.node_id, user_ids)
        finally:
            # Whoever came back meanwhile is written again.
            for user_id in user_ids:
                self._visitors[user_id].written_by = None
        now = time.monotonic()
        for user_id in user_ids:
            if self._visitors[user_id].has_gone(now):
                del self._visitors[user_id]


def count_online(tx: Transaction) -> int:
    return tx.session.exec(select(func.count(distinct(col(PresenceRow.user_id))))).one()


def _batches(user_ids: list[str]) -> Iterator[list[str]]:
    return (user_ids[start : start + _BATCH] for start in range(0, len(user_ids), _BATCH))


def _arrive(tx: Transaction, node_id: str, user_ids: Sequence[str]) -> None:
    # The token of a banned or deleted account is still read, though every request is refused.
    welcome = select(UserRow.id).where(
        col(UserRow.id).in_(user_ids), UserRow.deleted == false(), UserRow.banned == false()
    )
    rows = [{"user_id": user_id, "node_id": node_id} for user_id in tx.session.exec(welcome)]
    tx.run_each(_ARRIVE, rows)
    _announce_games_of(tx, user_ids)


def _depart(tx: Transaction, node_id: str, user_ids: Sequence[str]) -> None:
    theirs = col(PresenceRow.user_id).in_(user_ids)
    tx.session.exec(delete(PresenceRow).where(theirs, col(PresenceRow.node_id) == node_id))
    _announce_games_of(tx, user_ids)


def _dead_nodes(tx: Transaction, own_id: str) -> Sequence[str]:
    now, limit = tx.now(), timedelta(seconds=heartbeat.DEAD_SECONDS)
    # A last beat far in the future is from before the clock was set back.
    silent = ~col(NodeRow.seen_at).between(now - limit, now + limit)
    return tx.session.exec(select(NodeRow.id).where(silent, NodeRow.id != own_id)).all()


def _clear_away(tx: Transaction, node_id: str) -> bool:
    """Send off some of a dead process's visitors. Returns whether there may be more."""
    visitors = select(PresenceRow.user_id).where(PresenceRow.node_id == node_id).limit(_BATCH)
    user_ids = tx.session.exec(visitors).all()
    _depart(tx, node_id, user_ids)
    if len(user_ids) == _BATCH:
        return True
    if tx.session.exec(delete(NodeRow).where(col(NodeRow.id) == node_id)).rowcount:
        # Its last messages may have died with it.
        tx.announce(MessagesMissed())
    return False


def _announce_games_of(tx: Transaction, user_ids: Sequence[str]) -> None:
    seats = select(MemberRow.game_id).join(GameRow).where(col(MemberRow.user_id).in_(user_ids))
    for game_id in tx.session.exec(
        seats.where(MemberRow.unfinished == true(), GameRow.seating == "online")
    ):
        tx.announce(GameChanged(game_id))
