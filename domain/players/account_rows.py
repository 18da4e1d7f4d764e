"""What games need of accounts."""

from sqlalchemy import bindparam
from sqlmodel import select

from domain.errors import Unauthenticated
from domain.storage.query import Query, Row
from domain.storage.tables import UserRow
from domain.storage.transaction import Transaction

_BY_ID = select(UserRow.display_name, UserRow.dice_skin, UserRow.deleted).where(
    UserRow.id == bindparam("id")
)
_READ = Query(_BY_ID)
_LOCK = Query(_BY_ID.with_for_update(key_share=True))


def display_name(tx: Transaction, user_id: str) -> str:
    return str(tx.all(_READ, id=user_id)[0]["display_name"])


def try_lock(tx: Transaction, user_id: str) -> Row | None:
    """Hold an account against other writers; None if it has been deleted."""
    user = tx.first(_LOCK, id=user_id)
    return None if user is None or user["deleted"] else user


def lock(tx: Transaction, user_id: str) -> Row:
    """Hold the caller's account, which may have been deleted since its login was checked."""
    user = try_lock(tx, user_id)
    if user is None:
        raise Unauthenticated
    return user
