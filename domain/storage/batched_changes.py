"""Changing any number of rows, in transactions so small that moves never wait long behind one."""

from typing import Any

from sqlalchemy import ColumnElement, Delete, Update, delete, select, tuple_, update
from sqlmodel import SQLModel

from domain.storage.database import Database
from domain.storage.query import table_of

_SIZE = 100


async def remove(db: Database, model: type[SQLModel], where: ColumnElement[bool]) -> None:
    await _repeat(db, delete(table_of(model)), where)


async def change(
    db: Database, model: type[SQLModel], where: ColumnElement[bool], **values: Any
) -> None:
    """`where` must stop being true of a row once it has these values."""
    await _repeat(db, update(table_of(model)).values(values), where)


async def _repeat(db: Database, statement: Delete | Update, where: ColumnElement[bool]) -> None:
    key = statement.table.primary_key
    left = select(*key).where(where)
    batch = statement.where(tuple_(*key).in_(left.limit(_SIZE)))
    # A batch that changed nothing is not the end: another process may have taken all its rows.
    while await db.read(lambda tx: tx.session.execute(left.limit(1)).first()):
        await db.write(lambda tx: tx.session.exec(batch))
