"""Who used an admin's power, when and why. It holds no names, so it can outlive its accounts."""

from datetime import datetime
from typing import Literal

from pydantic import Field
from sqlmodel import col, select

from domain.ids import new_id
from domain.paging import Page
from domain.players import account_rows
from domain.players.listing import page_by_id
from domain.replies import Reply
from domain.storage.tables.moderation import AdminLogRow
from domain.storage.transaction import Transaction

AdminAction = Literal[
    "add",
    "rename",
    "change_username",
    "ban",
    "unban",
    "mute",
    "unmute",
    "unrank",
    "rerank",
    "promote",
    "demote",
    "delete",
    "export",
    "remove_chat",
    "cancel_game",
    "void_game",
    "cancel_tournament",
    "rename_tournament",
    "remove_entrant",
    "pass_club",
    "close_club",
    "open_season",
    "close_report",
]


class LogEntry(Reply):
    id: str
    at: datetime
    admin_id: str | None = Field(description="Null for the command line.")
    admin_name: str | None
    action: str = Field(description="Such as `ban`, `remove_chat` or `close_report`.")
    user_id: str | None = Field(description="The account that it was done to.")
    user_name: str | None
    subject_id: str | None = Field(description="The game, report, club, tournament or season.")
    seq: int | None = Field(description="Of a removed chat line.")
    reason: str | None


def note(
    tx: Transaction,
    admin_id: str | None,
    action: AdminAction,
    *,
    user_id: str | None = None,
    subject_id: str | None = None,
    seq: int | None = None,
    reason: str | None = None,
) -> None:
    """In the transaction that does the thing. `admin_id` is None for the command line."""
    now = tx.now()
    tx.session.add(
        AdminLogRow(
            id=new_id(now),
            at=now,
            admin_id=admin_id,
            action=action,
            user_id=user_id,
            subject_id=subject_id,
            seq=seq,
            reason=reason,
        )
    )


def entries(tx: Transaction, limit: int, cursor: str | None) -> Page[LogEntry]:
    def name(user_id: str | None) -> str | None:
        return user_id and account_rows.display_name(tx, user_id)

    def entry(row: AdminLogRow) -> LogEntry:
        return LogEntry(
            **row.model_dump(), admin_name=name(row.admin_id), user_name=name(row.user_id)
        )

    return page_by_id(tx, select(AdminLogRow), col(AdminLogRow.id), entry, limit, cursor)
