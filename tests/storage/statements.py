"""Reads and writes of the simplest table."""

from sqlalchemy import bindparam, update
from sqlmodel import select

from domain.storage.query import Query, insert_row
from domain.storage.tables import SecretRow

PUT = insert_row(SecretRow)
SET = Query(
    update(SecretRow).where(SecretRow.name == bindparam("of")).values(value=bindparam("to"))
)
GET = Query(select(SecretRow.value).where(SecretRow.name == bindparam("of")), into=str)


def names(tx):
    return set(tx.session.exec(select(SecretRow.name))) - {"lineage"}
