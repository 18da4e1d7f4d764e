"""Pruning what has expired."""

from datetime import timedelta

from sqlmodel import col

from domain.moderation import batches, reports
from domain.players import request_keys
from domain.storage.database import Database
from domain.storage.tables import LoginRow, ReceiptRow, RefreshTokenRow
from domain.storage.tables.moderation import ReportRow

# A guest has nothing but its refresh token, so a clock that is set ahead must not take that.
_KEPT_AFTER_EXPIRY = timedelta(days=365)


async def prune(db: Database) -> None:
    now = db.clock()
    long_ago = now - _KEPT_AFTER_EXPIRY
    token_expiry = col(RefreshTokenRow.expires_at)
    replaced = col(RefreshTokenRow.superseded_at).is_not(None)
    await batches.remove(db, ReceiptRow, col(ReceiptRow.created_at) < now - request_keys.KEPT_FOR)
    await batches.remove(db, RefreshTokenRow, (token_expiry < now) & replaced)
    await batches.remove(db, RefreshTokenRow, token_expiry < long_ago)
    await batches.remove(db, LoginRow, col(LoginRow.expires_at) < long_ago)
    await batches.remove(db, ReportRow, col(ReportRow.closed_at) < now - reports.KEPT_AFTER_CLOSING)
