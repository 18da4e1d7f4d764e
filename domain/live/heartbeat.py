"""Each process writes down that it is serving, which shows when one died and when none served."""

import json
import logging
import math
import secrets
import time
from typing import NamedTuple

from sqlalchemy import bindparam, update
from sqlmodel import col, select

from domain.games import kind_versions
from domain.games.play import outages
from domain.storage.database import Database
from domain.storage.query import Query
from domain.storage.tables.live import NodeRow
from domain.storage.transaction import Transaction

log = logging.getLogger(__name__)

BEAT_SECONDS = 1.0
# A silence of every process for this long is an outage.
OUTAGE_SECONDS = 3.0
# After this long the others take a process for dead.
DEAD_SECONDS = 12.0
# The least change of the date that counts as a jump. Time services slew smaller errors away.
_JUMP_SECONDS = 1.0

_BEAT = Query(
    update(NodeRow)
    .where(col(NodeRow.id) == bindparam("node"))
    .values(seen_at=bindparam("now"))
    .returning(col(NodeRow.id)),
    into=str,
)


class _Beat(NamedTuple):
    """When a beat was written, by the monotonic clock, and what its deadlines relied on."""

    at: float
    clock_offset: float
    times_gone_back: int
    times_full: int


def _clock_offset() -> float:
    """It changes only when the date is set, or the machine sleeps."""
    return time.time() - time.monotonic()


class Heartbeat:
    """Our own silence is timed by the monotonic clock, so setting the date is no outage."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._last = self._now()._replace(at=-math.inf)
        self.node_id = ""

    def is_steady(self) -> bool:
        """Whether any outage or jump in time has been made up for, so that deadlines can act."""
        now = self._now()
        return now.at - self._last.at < OUTAGE_SECONDS and not self._must_restart_turns(now)

    async def beat(self) -> None:
        self.node_id, now = await self._db.write(self._record)
        jump, self._last = now.clock_offset - self._last.clock_offset, now
        if abs(jump) >= _JUMP_SECONDS:
            log.warning("The clock jumped by %+.0f seconds, so every turn starts again", jump)

    def _now(self) -> _Beat:
        return _Beat(
            time.monotonic(), _clock_offset(), self._db.bus.times_gone_back, self._db.times_full
        )

    def _has_time_jumped(self, now: _Beat) -> bool:
        was_set = abs(now.clock_offset - self._last.clock_offset) >= _JUMP_SECONDS
        return was_set or now.times_gone_back != self._last.times_gone_back

    def _must_restart_turns(self, now: _Beat) -> bool:
        # A full disk refuses moves, but may still take our beats, which need no new space.
        return self._has_time_jumped(now) or now.times_full != self._last.times_full

    def _record(self, tx: Transaction) -> tuple[str, _Beat]:
        now = self._now()
        silence = now.at - self._last.at
        if self._must_restart_turns(now):
            outages.restart_clocks(tx)
        elif silence >= OUTAGE_SECONDS:
            _make_up_for_any_outage(tx, silence)
        rows_stand = silence < DEAD_SECONDS / 2 and not self._has_time_jumped(now)
        if rows_stand and tx.all(_BEAT, node=self.node_id, now=tx.now()):
            return self.node_id, now
        # What we wrote under our old id may be lost, or be being cleared away by others.
        served = json.dumps(kind_versions.loaded())
        node = NodeRow(id=secrets.token_hex(8), seen_at=tx.now(), editions=served)
        tx.session.add(node)
        return node.id, now


def _make_up_for_any_outage(tx: Transaction, own_silence: float) -> None:
    """Kind by kind, as other processes may have served all along without some of ours."""
    nodes, now = tx.session.exec(select(NodeRow)).all(), tx.now()
    if any((node.seen_at - now).total_seconds() > DEAD_SECONDS for node in nodes):
        outages.restart_clocks(tx)  # the clock was set back while we were down
    for kind_version in kind_versions.loaded():
        same = {kind_version, kind_version._replace(fingerprint="")}
        beats = [node.seen_at for node in nodes if same.intersection(kind_versions.served_by(node))]
        if not nodes:
            # The first start since an upgrade: how long we were down is not known.
            outages.make_up_for(tx, kind_version, 0)
        elif not beats:
            outages.make_up_for(tx, kind_version, math.inf)
        elif (lost := min((now - max(beats)).total_seconds(), own_silence)) >= OUTAGE_SECONDS:
            outages.make_up_for(tx, kind_version, lost)
