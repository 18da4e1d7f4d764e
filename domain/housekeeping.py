"""Pruning what has expired."""

from datetime import timedelta

from sqlmodel import col

from domain.kinds.registry import KINDS
from domain.moderation import reports
from domain.players import account_rows, request_keys
from domain.standings import ratings
from domain.storage import batched_changes
from domain.storage.database import Database
from domain.storage.tables import LoginRow, ReceiptRow, RefreshTokenRow
from domain.storage.tables.moderation import ReportRow
from domain.storage.transaction import Transaction

# A guest has nothing but its refresh token, so a clock that is set ahead must not take that.
_KEPT_AFTER_EXPIRY = timedelta(days=365)


async def prune(db: Database) -> None:
    now = db.clock()
    long_ago = now - _KEPT_AFTER_EXPIRY
    token_expiry = col(RefreshTokenRow.expires_at)
    replaced = col(RefreshTokenRow.superseded_at).is_not(None)
    await batched_changes.remove(
        db, ReceiptRow, col(ReceiptRow.created_at) < now - request_keys.KEPT_FOR
    )
    await batched_changes.remove(db, RefreshTokenRow, (token_expiry < now) & replaced)
    await batched_changes.remove(db, RefreshTokenRow, token_expiry < long_ago)
    await batched_changes.remove(db, LoginRow, col(LoginRow.expires_at) < long_ago)
    await batched_changes.remove(
        db, ReportRow, col(ReportRow.closed_at) < now - reports.KEPT_AFTER_CLOSING
    )
    for kind in [kind.name for kind in KINDS.values() if kind.has_ratings]:
        for user_id in await db.read(ratings.inactive_on_board, kind):
            await db.write(_unlist, user_id, kind)


def _unlist(tx: Transaction, user_id: str, kind: str) -> None:
    if account_rows.try_lock(tx, user_id):
        ratings.unlist_if_inactive(tx, user_id, kind)
