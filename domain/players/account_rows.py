"""What games need of accounts."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, bindparam, exists, true
from sqlmodel import col, select

from domain.errors import Muted, Unauthenticated
from domain.ids import is_id
from domain.storage.query import Query, select_fields
from domain.storage.tables import UserRow
from domain.storage.tables.clubs import ClubMemberRow
from domain.storage.transaction import Transaction


class Account(NamedTuple):
    display_name: str
    dice_skin: str
    deleted: bool
    external: bool
    admin: bool
    banned: bool
    muted: bool
    ranked: bool
    listed: bool


_BY_ID = select_fields(UserRow, Account).where(col(UserRow.id) == bindparam("id"))
_READ = Query(_BY_ID, into=Account)
_LOCK = Query(_BY_ID.with_for_update(key_share=True), into=Account)


def display_name(tx: Transaction, user_id: str) -> str:
    return tx.all(_READ, id=user_id)[0].display_name


def read(tx: Transaction, user_id: str) -> Account | None:
    """None if there is no such account, or it has been deleted."""
    user = tx.first(_READ, id=user_id) if is_id(user_id) else None
    return None if user is None or user.deleted else user


def try_lock(tx: Transaction, user_id: str) -> Account | None:
    """Hold an account against other writers; None if it has been deleted."""
    user = tx.first(_LOCK, id=user_id) if is_id(user_id) else None
    return None if user is None or user.deleted else user


def lock(tx: Transaction, user_id: str) -> Account:
    """Hold the caller's account, which may have been deleted or banned since it was checked."""
    user = try_lock(tx, user_id)
    if user is None or user.banned:
        raise Unauthenticated
    return user


def lock_all(tx: Transaction, user_ids: Iterable[str]) -> dict[str, Account]:
    """Hold several, in the order of their ids, so that no two transactions wait for each other.

    Those that have been deleted are left out.
    """
    return {each: row for each in sorted(user_ids) if (row := try_lock(tx, each))}


def in_reach(tx: Transaction, user_id: Any) -> ColumnElement[bool]:
    """The condition that the caller may name an account: a `play` token, only its club's."""
    if tx.club_scope is None:
        return true()
    club_id = col(ClubMemberRow.club_id) == tx.club_scope.club_id
    return exists().where(col(ClubMemberRow.user_id) == user_id, club_id)


def lock_with(tx: Transaction, user_id: str, other_id: str) -> Account | None:
    """Hold the caller's account and another. Returns the other, if it is in reach."""
    other = lock_all(tx, (user_id, other_id)).get(other_id)
    lock(tx, user_id)
    return other if other and tx.session.exec(select(in_reach(tx, other_id))).one() else None


def lock_to_speak(tx: Transaction, user_id: str) -> Account:
    """Like `lock`, for a caller who is about to chat or to name something."""
    user = lock(tx, user_id)
    if user.muted:
        raise Muted
    return user
