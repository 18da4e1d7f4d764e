"""What was done to an account by others, kept until its owner has seen it."""

from datetime import datetime
from typing import Any, Literal

from pydantic import Field
from sqlalchemy import delete
from sqlmodel import col, select

from domain.ids import is_id, new_id
from domain.paging import Page
from domain.players.listing import page_by_id
from domain.replies import Reply
from domain.runtime.messages import PlayerChanged
from domain.storage.query import insert_row
from domain.storage.tables.players import NoticeRow
from domain.storage.transaction import Transaction

NoticeType = Literal["username_changed", "club_received", "club_privacy_changed", "keys_revoked"]

_INSERT = insert_row(NoticeRow)


class Notice(Reply):
    id: str
    type: NoticeType
    club_id: str | None = Field(description="The club that it is about, if any.")
    created_at: datetime


def announce_change(tx: Transaction, user_id: str) -> None:
    """Have the account's own pages read it again. Nobody else hears of it."""
    tx.announce(PlayerChanged(user_id, user_id, private=True))


def leave(
    tx: Transaction,
    user_ids: list[str],
    type_: NoticeType,
    *,
    club_id: str | None = None,
    former_username: str | None = None,
) -> None:
    """For locked accounts. It replaces one that says the same, so that they cannot pile up."""
    what: dict[str, Any] = {"type": type_, "club_id": club_id, "former_username": former_username}
    tx.session.exec(delete(NoticeRow).filter_by(**what).where(col(NoticeRow.user_id).in_(user_ids)))
    now = tx.now()
    rows = ({"id": new_id(now), "user_id": each, "created_at": now, **what} for each in user_ids)
    tx.run_each(_INSERT, rows)
    for user_id in user_ids:
        announce_change(tx, user_id)


def page(tx: Transaction, user_id: str, limit: int, cursor: str | None) -> Page[Notice]:
    own = select(NoticeRow).where(NoticeRow.user_id == user_id)
    return page_by_id(tx, own, col(NoticeRow.id), Notice.model_validate, limit, cursor)


def dismiss(tx: Transaction, user_id: str, notice_id: str) -> None:
    if is_id(notice_id):
        tx.session.exec(delete(NoticeRow).filter_by(id=notice_id, user_id=user_id))


def former_holder(tx: Transaction, username: str) -> str | None:
    """The account that lost this username and does not know it yet."""
    unaware = select(NoticeRow.user_id).where(NoticeRow.former_username == username.lower())
    return tx.session.exec(unaware).first()
