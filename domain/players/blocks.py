"""Accounts that a player wants nothing from. Whoever is blocked is never told."""

from collections.abc import Collection

from sqlalchemy import bindparam
from sqlmodel import select

from domain.storage.query import Query
from domain.storage.tables.players import BlockRow
from domain.storage.transaction import Transaction

_BLOCKED = Query(select(BlockRow.blocked_id).where(BlockRow.user_id == bindparam("id")))
_BLOCKERS = Query(select(BlockRow.user_id).where(BlockRow.blocked_id == bindparam("id")))


def blocked_by(tx: Transaction, user_id: str) -> frozenset[str]:
    """Those whose chat this account does not see. A change is announced under its id."""
    return frozenset(row["blocked_id"] for row in tx.all(_BLOCKED, id=user_id))


def blockers_of(tx: Transaction, user_id: str) -> frozenset[str]:
    """Those whom this account may not challenge, and whose lobbies it may not join."""
    return frozenset(row["user_id"] for row in tx.all(_BLOCKERS, id=user_id))


def is_blocked(tx: Transaction, user_id: str, *, by: Collection[str]) -> bool:
    return not blockers_of(tx, user_id).isdisjoint(by)


def kept_apart_from(tx: Transaction, user_id: str) -> frozenset[str]:
    """Those never to be matched with this account, whichever of the two blocked the other."""
    return blocked_by(tx, user_id) | blockers_of(tx, user_id)
