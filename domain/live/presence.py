"""Who is online."""

from sqlalchemy import distinct, func
from sqlmodel import col, select

from domain.storage.tables.live import PresenceRow
from domain.storage.transaction import Transaction


def count_online(tx: Transaction) -> int:
    return tx.session.exec(select(func.count(distinct(col(PresenceRow.user_id))))).one()
