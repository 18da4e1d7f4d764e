"""Every table, in a file for each topic. A change needs a migration in alembic/versions."""

from domain.storage.tables import clubs, live, moderation, results, tournaments  # noqa: F401
from domain.storage.tables.games import EventRow, GameRow, MemberRow, ReceiptRow
from domain.storage.tables.players import LoginRow, RefreshTokenRow, UserRow
from domain.storage.tables.site import NotificationRow, SecretRow
from domain.storage.tables.standings import AwardRow, BoardCountRow, BoardEntryRow, StatsRow

__all__ = [
    "AwardRow",
    "BoardCountRow",
    "BoardEntryRow",
    "EventRow",
    "GameRow",
    "LoginRow",
    "MemberRow",
    "NotificationRow",
    "ReceiptRow",
    "RefreshTokenRow",
    "SecretRow",
    "StatsRow",
    "UserRow",
]
