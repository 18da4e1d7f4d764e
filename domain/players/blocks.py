"""Accounts that a player wants nothing from. Whoever is blocked is never told."""

from datetime import datetime

from sqlalchemy import bindparam
from sqlmodel import col, select
from sqlmodel.sql.expression import SelectOfScalar

from dicehall.engine.errors import InvalidRequest
from domain.errors import LimitReached, NotFound
from domain.paging import Page
from domain.players import account_rows, privacy
from domain.players.accounts import NO_SUCH_ACCOUNT
from domain.players.listing import page_by_id
from domain.replies import Reply
from domain.runtime.messages import AccountChanged
from domain.storage.query import Query
from domain.storage.tables.players import BlockRow
from domain.storage.transaction import Transaction

MAX_BLOCKS = 1000

_BLOCKED = Query(select(BlockRow.blocked_id).where(BlockRow.user_id == bindparam("id")), into=str)
_BLOCKERS = Query(select(BlockRow.user_id).where(BlockRow.blocked_id == bindparam("id")), into=str)


class Block(Reply):
    user_id: str
    display_name: str
    created_at: datetime


def blocked_by(tx: Transaction, user_id: str) -> frozenset[str]:
    """Those whose chat this account does not see. A change is announced under its id."""
    return frozenset(tx.all(_BLOCKED, id=user_id))


def blockers_of(tx: Transaction, user_id: str) -> frozenset[str]:
    """Those who have blocked this account."""
    return frozenset(tx.all(_BLOCKERS, id=user_id))


def blocked_either_way(tx: Transaction, user_id: str) -> frozenset[str]:
    """Those never to share a lobby with this account, whichever of the two blocked the other."""
    return blocked_by(tx, user_id) | blockers_of(tx, user_id)


def add(tx: Transaction, user_id: str, blocked_id: str, *, capped: bool) -> None:
    if blocked_id == user_id:
        raise InvalidRequest(("user_id", "must be someone else's"))
    # Both are held, or a block could slip in after either's were erased.
    if account_rows.lock_with(tx, user_id, blocked_id) is None:
        raise NotFound(NO_SUCH_ACCOUNT)
    blocked = blocked_by(tx, user_id)
    if blocked_id in blocked:
        return
    if capped and len(blocked) >= MAX_BLOCKS:
        raise LimitReached(f"You have blocked {MAX_BLOCKS} accounts. Unblock one first.")
    tx.session.add(BlockRow(user_id=user_id, blocked_id=blocked_id, created_at=tx.now()))
    tx.announce(AccountChanged(user_id))


def remove(tx: Transaction, user_id: str, blocked_id: str) -> bool:
    """Returns whether there was such a block. Lock the account first."""
    if block := tx.session.exec(_own(tx, user_id).filter_by(blocked_id=blocked_id)).first():
        tx.session.delete(block)
        tx.announce(AccountChanged(user_id))
    return block is not None


def listed(tx: Transaction, user_id: str, limit: int, cursor: str | None) -> Page[Block]:
    def shown(row: BlockRow) -> Block:
        name = privacy.name_for(tx, user_id, row.blocked_id)
        return Block(user_id=row.blocked_id, display_name=name, created_at=row.created_at)

    return page_by_id(tx, _own(tx, user_id), col(BlockRow.blocked_id), shown, limit, cursor)


def _own(tx: Transaction, user_id: str) -> SelectOfScalar[BlockRow]:
    in_reach = account_rows.in_reach(tx, BlockRow.blocked_id)
    return select(BlockRow).where(BlockRow.user_id == user_id, in_reach)
