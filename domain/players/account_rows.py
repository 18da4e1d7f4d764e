"""What games need of accounts."""

from collections.abc import Iterable

from sqlalchemy import bindparam
from sqlmodel import col, select

from domain.errors import Muted, Unauthenticated
from domain.ids import is_id
from domain.storage.query import Query, Row
from domain.storage.tables import UserRow
from domain.storage.transaction import Transaction

_BY_ID = (
    select(UserRow.display_name, UserRow.dice_skin, UserRow.deleted, UserRow.external)
    .add_columns(col(UserRow.admin), col(UserRow.banned), col(UserRow.muted), col(UserRow.ranked))
    .add_columns(col(UserRow.listed))
    .where(col(UserRow.id) == bindparam("id"))
)
_READ = Query(_BY_ID)
_LOCK = Query(_BY_ID.with_for_update(key_share=True))


def display_name(tx: Transaction, user_id: str) -> str:
    return str(tx.all(_READ, id=user_id)[0]["display_name"])


def read(tx: Transaction, user_id: str) -> Row | None:
    """None if there is no such account, or it has been deleted."""
    user = tx.first(_READ, id=user_id) if is_id(user_id) else None
    return None if user is None or user["deleted"] else user


def try_lock(tx: Transaction, user_id: str) -> Row | None:
    """Hold an account against other writers; None if it has been deleted."""
    user = tx.first(_LOCK, id=user_id) if is_id(user_id) else None
    return None if user is None or user["deleted"] else user


def lock(tx: Transaction, user_id: str) -> Row:
    """Hold the caller's account, which may have been deleted or banned since it was checked."""
    user = try_lock(tx, user_id)
    if user is None or user["banned"]:
        raise Unauthenticated
    return user


def lock_all(tx: Transaction, user_ids: Iterable[str]) -> dict[str, Row]:
    """Hold several, in the order of their ids, so that no two transactions wait for each other.

    Those that have been deleted are left out.
    """
    return {each: row for each in sorted(user_ids) if (row := try_lock(tx, each))}


def lock_with(tx: Transaction, user_id: str, other_id: str) -> Row | None:
    """Hold the caller's account and another. Returns the other."""
    other = lock_all(tx, (user_id, other_id)).get(other_id)
    lock(tx, user_id)
    return other


def lock_to_speak(tx: Transaction, user_id: str) -> Row:
    """Like `lock`, for a caller who is about to chat or to name something."""
    user = lock(tx, user_id)
    if user["muted"]:
        raise Muted
    return user
