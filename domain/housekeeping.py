"""Pruning what has expired, and finishing whatever a kill cut short."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from datetime import timedelta

from sqlmodel import col

from domain.errors import Unavailable
from domain.games import receipts
from domain.moderation import batches, closure, club_exits, reports
from domain.storage.database import Database
from domain.storage.tables import LoginRow, ReceiptRow, RefreshTokenRow
from domain.storage.tables.moderation import ReportRow

log = logging.getLogger(__name__)

_PRUNING_SECONDS = 600
_FINISHING_SECONDS = 20
# A guest has nothing but its refresh token, so a clock that is set ahead must not take that.
_KEPT_AFTER_EXPIRY = timedelta(days=365)


async def keep_pruning(db: Database) -> None:
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(_keep_doing(prune, db, _PRUNING_SECONDS))
        tasks.create_task(_keep_doing(closure.finish_all, db, _FINISHING_SECONDS))
        tasks.create_task(_keep_doing(club_exits.clear_closed_clubs, db, _FINISHING_SECONDS))


async def _keep_doing(
    chore: Callable[[Database], Awaitable[None]], db: Database, pause: int
) -> None:
    while True:
        try:
            await chore(db)
        except Unavailable:
            log.warning("Housekeeping must wait for the database")
        except Exception:
            log.exception("Housekeeping failed")
        await asyncio.sleep(pause)


async def prune(db: Database) -> None:
    now = db.clock()
    long_ago = now - _KEPT_AFTER_EXPIRY
    token_expiry = col(RefreshTokenRow.expires_at)
    replaced = col(RefreshTokenRow.superseded_at).is_not(None)
    await batches.remove(db, ReceiptRow, col(ReceiptRow.created_at) < now - receipts.KEPT_FOR)
    await batches.remove(db, RefreshTokenRow, (token_expiry < now) & replaced)
    await batches.remove(db, RefreshTokenRow, token_expiry < long_ago)
    await batches.remove(db, LoginRow, col(LoginRow.expires_at) < long_ago)
    await batches.remove(db, ReportRow, col(ReportRow.closed_at) < now - reports.KEPT_AFTER_CLOSING)
