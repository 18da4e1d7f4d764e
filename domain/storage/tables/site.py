"""What the site keeps for itself."""

from sqlmodel import Field

from domain.storage.tables.shapes import SQLModel


class SecretRow(SQLModel, table=True):
    __tablename__ = "secrets"

    name: str = Field(primary_key=True)
    value: str = Field(repr=False)


class NotificationRow(SQLModel, table=True):
    """SQLite's stand-in for NOTIFY: the messages of recent commits, for other processes."""

    __tablename__ = "hints"

    id: int = Field(primary_key=True, sa_column_kwargs={"autoincrement": False})
    origin: str
    topics: str


class LockRow(SQLModel, table=True):
    """Only ever locked."""

    __tablename__ = "locks"

    name: str = Field(primary_key=True)
