"""What was done to an account by others, kept until its owner has seen it."""

from datetime import datetime
from typing import Any, Literal, NamedTuple

from sqlalchemy import delete
from sqlmodel import col, select

from domain.ids import is_id, new_id
from domain.messages import PlayerChanged
from domain.paging import Page
from domain.players.listing import page_by_id
from domain.storage.tables.players import NoticeRow
from domain.storage.transaction import Transaction

NoticeType = Literal["username_changed", "club_received", "club_privacy_changed", "keys_revoked"]


class Notice(NamedTuple):
    id: str
    type: str
    club_id: str | None
    created_at: datetime


def nudge(tx: Transaction, user_id: str) -> None:
    """Have the account's own pages read it again. Nobody else hears of it."""
    tx.announce(PlayerChanged(user_id, user_id, private=True))


def leave(
    tx: Transaction,
    user_id: str,
    type_: NoticeType,
    *,
    club_id: str | None = None,
    former_username: str | None = None,
) -> None:
    """For a locked account. It replaces one that says the same, so that they cannot pile up."""
    what: dict[str, Any] = {"type": type_, "club_id": club_id, "former_username": former_username}
    tx.session.exec(delete(NoticeRow).filter_by(user_id=user_id, **what))
    tx.session.add(NoticeRow(id=new_id(tx.now()), user_id=user_id, created_at=tx.now(), **what))
    nudge(tx, user_id)


def page(tx: Transaction, user_id: str, limit: int, cursor: str | None) -> Page[Notice]:
    def shown(row: NoticeRow) -> Notice:
        return Notice(row.id, row.type, row.club_id, row.created_at)

    own = select(NoticeRow).where(NoticeRow.user_id == user_id)
    return page_by_id(tx, own, col(NoticeRow.id), shown, limit, cursor)


def dismiss(tx: Transaction, user_id: str, notice_id: str) -> None:
    if is_id(notice_id):
        tx.session.exec(delete(NoticeRow).filter_by(id=notice_id, user_id=user_id))


def former_holder(tx: Transaction, username: str) -> str | None:
    """The account that lost this username and does not know it yet."""
    unaware = select(NoticeRow.user_id).where(NoticeRow.former_username == username.lower())
    return tx.session.exec(unaware).first()
