"""Pruning what has expired: idempotency keys, logins and refresh tokens."""

import asyncio
import logging
from datetime import timedelta
from typing import Any

from sqlalchemy import delete, select, tuple_
from sqlmodel import SQLModel, col

from domain.errors import Unavailable
from domain.games import receipts
from domain.storage.database import Database
from domain.storage.query import table_of
from domain.storage.tables import LoginRow, ReceiptRow, RefreshTokenRow
from domain.storage.transaction import Transaction

log = logging.getLogger(__name__)

_INTERVAL_SECONDS = 600
# Small, so that moves never wait long behind it.
_BATCH = 500

_EXPIRING: list[tuple[type[SQLModel], Any, timedelta]] = [
    (ReceiptRow, col(ReceiptRow.created_at), receipts.KEPT_FOR),
    (RefreshTokenRow, col(RefreshTokenRow.expires_at), timedelta()),
    (LoginRow, col(LoginRow.expires_at), timedelta()),
]


async def keep_pruning(db: Database) -> None:
    while True:
        try:
            await prune(db)
        except Unavailable:
            log.warning("Pruning must wait for the database")
        except Exception:
            log.exception("Pruning failed")
        await asyncio.sleep(_INTERVAL_SECONDS)


async def prune(db: Database) -> None:
    for expiring in _EXPIRING:
        while await db.write(_prune_batch, *expiring) == _BATCH:
            pass


def _prune_batch(tx: Transaction, model: type[SQLModel], time: Any, kept_for: timedelta) -> int:
    table = table_of(model)
    expired = select(*table.primary_key).where(time < tx.now() - kept_for).limit(_BATCH)
    return tx.session.exec(delete(table).where(tuple_(*table.primary_key).in_(expired))).rowcount
