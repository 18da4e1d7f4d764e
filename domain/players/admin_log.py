"""Who used an admin's power, when and why. It holds no names, so it can outlive its accounts."""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from sqlmodel import col, select

from domain.ids import new_id
from domain.paging import Page
from domain.players import account_rows
from domain.players.listing import page_by_id
from domain.storage.tables.moderation import AdminLogRow
from domain.storage.transaction import Transaction

Action = Literal[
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


@dataclass(frozen=True)
class Entry:
    id: str
    at: datetime
    admin_id: str | None
    admin_name: str | None
    action: str
    user_id: str | None
    user_name: str | None
    subject_id: str | None
    seq: int | None
    reason: str | None


def note(
    tx: Transaction,
    admin_id: str | None,
    action: Action,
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


def entries(tx: Transaction, limit: int, cursor: str | None) -> Page[Entry]:
    def name(user_id: str | None) -> str | None:
        return user_id and account_rows.display_name(tx, user_id)

    def entry(row: AdminLogRow) -> Entry:
        return Entry(**row.model_dump(), admin_name=name(row.admin_id), user_name=name(row.user_id))

    return page_by_id(tx, select(AdminLogRow), col(AdminLogRow.id), entry, limit, cursor)
