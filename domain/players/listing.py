"""Pages of rows in the order of an id, which is the order of their age."""

from collections.abc import Callable
from typing import Any, TypeVar

from pydantic import TypeAdapter
from sqlmodel.sql.expression import SelectOfScalar

from domain.paging import Cursors, Id, Page
from domain.storage.transaction import Transaction

Stored = TypeVar("Stored")
Item = TypeVar("Item")

_CURSORS: Cursors[str] = Cursors(TypeAdapter(Id))


def page_by_id(
    tx: Transaction,
    query: SelectOfScalar[Stored],
    id_column: Any,
    shown: Callable[[Stored], Item],
    limit: int,
    cursor: str | None,
) -> Page[Item]:
    """Newest first."""
    if before := _CURSORS.read(cursor):
        query = query.where(id_column < before)
    found = tx.session.exec(query.order_by(id_column.desc()).limit(limit + 1)).all()
    page = _CURSORS.page(found, limit, lambda row: getattr(row, id_column.key))
    return Page([shown(row) for row in page.items], page.next_cursor)
