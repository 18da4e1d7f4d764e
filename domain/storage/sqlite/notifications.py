"""Messages between processes that share a SQLite file, through a short ring of rows."""

import secrets
from collections.abc import Iterable

from sqlalchemy import bindparam, delete, func, insert
from sqlmodel import col, select

from domain.runtime.messages import Message, MessagesMissed, decode, encode
from domain.storage.query import Query, columns_of
from domain.storage.tables import NotificationRow
from domain.storage.transaction import Transaction

_KEPT = 1000

_NEWEST = select(func.coalesce(func.max(NotificationRow.id), 0).label("id"))
_NEWEST_ID = Query(_NEWEST, into=int)
_POST = Query(
    insert(NotificationRow)
    .values(id=_NEWEST.scalar_subquery() + 1, origin=bindparam("by"), topics=bindparam("text"))
    .inline()
)
_TRIM = Query(
    delete(NotificationRow).where(col(NotificationRow.id) <= _NEWEST.scalar_subquery() - _KEPT)
)
_SINCE = Query(
    select(NotificationRow)
    .where(col(NotificationRow.id) > bindparam("seen"))
    .order_by(col(NotificationRow.id)),
    into=columns_of(NotificationRow),
)


class Notifications:
    def __init__(self) -> None:
        self._origin = secrets.token_hex(8)
        self._seen: int | None = None

    def post(self, tx: Transaction, messages: Iterable[Message]) -> None:
        tx.run(_POST, by=self._origin, text="\n".join(map(encode, messages)))
        tx.run(_TRIM)

    def collect(self, tx: Transaction) -> list[Message]:
        """What other processes announced since the last call."""
        seen = self._seen
        if seen is None:
            self._seen = tx.first(_NEWEST_ID)
            return [MessagesMissed()]
        rows = tx.all(_SINCE, seen=seen)
        if not rows:
            return []
        self._seen = rows[-1].id
        if rows[0].id != seen + 1:
            return [MessagesMissed()]
        foreign = (row.topics for row in rows if row.origin != self._origin)
        return [message for lines in foreign for message in decode(lines)]
