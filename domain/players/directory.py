"""Finding accounts, as admins see them."""

from datetime import datetime

from pydantic import Field
from sqlalchemy import ColumnElement, and_, false, func, or_, true
from sqlmodel import col, select

from domain.errors import NotFound
from domain.paging import Page
from domain.players import account_rows, accounts
from domain.players.listing import page_by_id
from domain.players.names import read_username
from domain.replies import Reply
from domain.storage.tables import UserRow
from domain.storage.transaction import Transaction


class AdminUser(Reply):
    id: str
    username: str
    display_name: str
    guest: bool
    external: bool = Field(description="Made by a club's key.")
    admin: bool
    banned: bool
    muted: bool
    ranked: bool
    created_at: datetime

    @classmethod
    def of(cls, user: UserRow) -> "AdminUser":
        return cls(**user.model_dump(), guest=user.password_hash is None)


def search(tx: Transaction, start: str, limit: int, cursor: str | None) -> Page[AdminUser]:
    """By the start of a username or display name, in any letter case, or by a whole id."""
    start = start.strip()
    query = select(UserRow).where(
        UserRow.deleted == false(),
        or_(
            col(UserRow.id) == start,
            _starts_with(UserRow.username, read_username(start)),
            _starts_with(UserRow.display_name, start),
        ),
    )
    return page_by_id(tx, query, col(UserRow.id), AdminUser.of, limit, cursor)


def id_of(tx: Transaction, name: str) -> str:
    """`name` is a username or an id. An id comes first, as anyone may take one for a username."""
    if account_rows.read(tx, name.strip()):
        return name.strip()
    if user := accounts.find(tx, name):
        return user.id
    raise NotFound(f"there is no account with the username or id {name!a}")


def _starts_with(column: str, start: str) -> ColumnElement[bool]:
    # A letter at a time, as the databases' own case rules may cover only ASCII.
    letters = (
        func.substr(column, place, 1).in_(sorted({letter, letter.lower(), letter.upper()}))
        for place, letter in enumerate(start, 1)
    )
    return and_(true(), *letters)
