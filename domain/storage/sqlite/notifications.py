"""Messages between processes that share a SQLite file, through a short ring of rows."""

import secrets
from collections.abc import Iterable

from sqlalchemy import bindparam, delete, func, insert
from sqlmodel import col, select

from domain.runtime.messages import Message, MessagesMissed, decode, encode
from domain.storage.query import Query
from domain.storage.tables import HintRow
from domain.storage.transaction import Transaction

_KEPT = 1000

_NEWEST = select(func.coalesce(func.max(HintRow.id), 0).label("id"))
_NEWEST_ID = Query(_NEWEST)
_POST = Query(
    insert(HintRow)
    .values(id=_NEWEST.scalar_subquery() + 1, origin=bindparam("by"), topics=bindparam("text"))
    .inline()
)
_TRIM = Query(delete(HintRow).where(col(HintRow.id) <= _NEWEST.scalar_subquery() - _KEPT))
_SINCE = Query(select(HintRow).where(col(HintRow.id) > bindparam("seen")).order_by(col(HintRow.id)))


class Hints:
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
            self._seen = tx.all(_NEWEST_ID)[0]["id"]
            return [MessagesMissed()]
        hints = tx.all(_SINCE, seen=seen)
        if not hints:
            return []
        self._seen = hints[-1]["id"]
        if hints[0]["id"] != seen + 1:
            return [MessagesMissed()]
        foreign = (hint["topics"] for hint in hints if hint["origin"] != self._origin)
        return [message for lines in foreign for message in decode(lines)]
