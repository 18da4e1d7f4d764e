"""A start after a long silence, which is the one mark that every restored copy has.

Nothing tells it from a long outage, so both unrank the unfinished games, and do no more.
"""

import logging
import secrets
from asyncio import sleep
from datetime import datetime

from sqlalchemy import func, true
from sqlmodel import select

from domain.storage import locks, restores
from domain.storage.database import Database
from domain.storage.tables import EventRow, MemberRow
from domain.storage.tables.live import NodeRow
from domain.storage.tables.tournaments import TournamentRow
from domain.storage.transaction import Transaction

log = logging.getLogger(__name__)

# A node that lived through an outage of the database has this long to write a heartbeat.
_LISTEN_SECONDS = 3


async def heed_silence(db: Database, limit_seconds: int) -> None:
    """Before this process serves a request or writes a heartbeat."""
    last_seen = await db.read(_last_sign_of_life)
    # A sign from the future says nothing of how old the database is.
    if last_seen is None or abs((db.clock() - last_seen).total_seconds()) <= limit_seconds:
        return
    if await db.read(_has_seeds_at_stake):
        await sleep(_LISTEN_SECONDS)
        await db.write(_interrupt, last_seen)


def _last_sign_of_life(tx: Transaction) -> datetime | None:
    """A stopped node leaves its row behind. Release 1.0.0 wrote none, so its last event serves."""
    last_beat = tx.session.exec(select(func.max(NodeRow.seen_at))).one()
    return last_beat or tx.session.exec(select(func.max(EventRow.at))).one()


def _has_seeds_at_stake(tx: Transaction) -> bool:
    games = select(MemberRow.game_id).where(MemberRow.unfinished == true())
    draws = select(TournamentRow.id).where(TournamentRow.status == "waiting")
    return any(tx.session.exec(each.limit(1)).first() for each in (games, draws))


def _interrupt(tx: Transaction, last_seen: datetime) -> None:
    locks.hold(tx, "interruption")
    if _last_sign_of_life(tx) != last_seen:
        return
    # Those who started with us find this sign, and spare the games that we go on to open.
    # It names no kind of game, so the first heartbeat still gives players their lost time.
    tx.session.add(NodeRow(id=secrets.token_hex(8), seen_at=tx.now(), editions="[]"))
    log.warning(
        "No node has served since %s, so this may be a restored copy: %d unfinished games are "
        "unranked. See DICEHALL_INTERRUPTION_SECONDS",
        last_seen.isoformat(timespec="seconds"),
        restores.distrust_seeds(tx, "interrupted"),
    )
