"""Changing any number of rows, in transactions so small that moves never wait long behind one."""

from typing import Any

from sqlalchemy import ColumnElement, Delete, Table, Update, delete, select, tuple_, update
from sqlmodel import SQLModel

from domain.storage.database import Database
from domain.storage.query import table_of

_SIZE = 100


async def remove(db: Database, model: type[SQLModel], where: ColumnElement[bool]) -> None:
    table = table_of(model)
    await _repeat(db, delete(table).where(_some(table, where)))


async def change(
    db: Database, model: type[SQLModel], where: ColumnElement[bool], **values: Any
) -> None:
    """`where` must stop being true of a row once it has these values."""
    table = table_of(model)
    await _repeat(db, update(table).where(_some(table, where)).values(values))


def _some(table: Table, where: ColumnElement[bool]) -> ColumnElement[bool]:
    return tuple_(*table.primary_key).in_(select(*table.primary_key).where(where).limit(_SIZE))


async def _repeat(db: Database, statement: Delete | Update) -> None:
    # A short batch is not the end: another process may have taken some of its rows.
    while await db.write(lambda tx: tx.session.exec(statement).rowcount):
        pass
