"""Named locks, for work that has no row of its own to lock. Take one before any other lock."""

from sqlalchemy import bindparam
from sqlmodel import select

from domain.storage.query import Query, insert_if_absent
from domain.storage.tables.site import LockRow
from domain.storage.transaction import Transaction

_MAKE = insert_if_absent(LockRow)
_LOCK = Query(
    select(LockRow.name).where(LockRow.name == bindparam("name")).with_for_update(), into=str
)


def hold(tx: Transaction, name: str) -> None:
    """Until the commit."""
    if tx.first(_LOCK, name=name) is None:
        tx.run(_MAKE, name=name)
        tx.first(_LOCK, name=name)
