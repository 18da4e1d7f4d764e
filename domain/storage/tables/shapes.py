"""What the tables have in common. They take SQLModel from here, with its constraints named."""

from typing import Any

from sqlalchemy import Index, column
from sqlmodel import SQLModel as SQLModel

# SQLite can alter only constraints that have names.
SQLModel.metadata.naming_convention = {
    "pk": "pk_%(table_name)s",
    "fk": "fk_%(table_name)s_%(column_0_name)s",
    "uq": "uq_%(table_name)s_%(column_0_name)s",
    "ix": "ix_%(table_name)s_%(column_0_name)s",
}

# On SQLite this stores rows in their primary key, which saves a page write for each.
CLUSTERED = {"sqlite_with_rowid": False}


def partial_index(name: str, *columns: str, where: Any, unique: bool = False) -> Index:
    return Index(name, *columns, unique=unique, sqlite_where=where, postgresql_where=where)


def index_when_set(table: str, name: str, *, unique: bool = False) -> Index:
    where = column(name).is_not(None)
    return partial_index(f"ix_{table}_{name}", name, where=where, unique=unique)
