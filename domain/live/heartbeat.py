"""Each process writes down that it is serving, which shows when one died and when none served."""

import asyncio
import json
import logging
import math
import secrets
import time
from collections.abc import Awaitable, Callable

from sqlalchemy import bindparam, update
from sqlmodel import col, select

from domain.errors import Unavailable
from domain.games import editions, outages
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

_BEAT = Query(
    update(NodeRow)
    .where(col(NodeRow.id) == bindparam("node"))
    .values(seen_at=bindparam("now"))
    .returning(col(NodeRow.id))
)


async def every_beat(job: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await job()
        except Unavailable:
            pass
        except Exception:
            log.exception("%s failed", job.__qualname__)
        await asyncio.sleep(BEAT_SECONDS)


class Heartbeat:
    """Our own silence is timed by the monotonic clock, so setting the date is no outage."""

    def __init__(self, db: Database) -> None:
        self._db = db
        self._last = -math.inf
        self.node_id = ""

    def is_steady(self) -> bool:
        """Whether any outage has been made up for, so that deadlines can be enforced."""
        return time.monotonic() - self._last < OUTAGE_SECONDS

    async def beat(self) -> None:
        self.node_id, self._last = await self._db.write(self._record)

    def _record(self, tx: Transaction) -> tuple[str, float]:
        now = time.monotonic()
        silence = now - self._last
        if silence >= OUTAGE_SECONDS:
            _make_up_for_any_outage(tx, silence)
        if silence < DEAD_SECONDS / 2 and tx.first(_BEAT, node=self.node_id, now=tx.now()):
            return self.node_id, now
        # Others may be clearing away what we wrote under our old id.
        served = json.dumps(editions.loaded())
        node = NodeRow(id=secrets.token_hex(8), seen_at=tx.now(), editions=served)
        tx.session.add(node)
        return node.id, now


def _make_up_for_any_outage(tx: Transaction, own_silence: float) -> None:
    """Kind by kind, as other processes may have served all along without some of ours."""
    nodes, now = tx.session.exec(select(NodeRow)).all(), tx.now()
    for edition in editions.loaded():
        beats = [node.seen_at for node in nodes if list(edition) in json.loads(node.editions)]
        if not nodes:
            # The first start since an upgrade: how long we were down is not known.
            outages.make_up_for(tx, edition, 0)
        elif not beats:
            outages.make_up_for(tx, edition, math.inf)
        elif (lost := min((now - max(beats)).total_seconds(), own_silence)) >= OUTAGE_SECONDS:
            outages.make_up_for(tx, edition, lost)
