"""Which processes are serving, and who is online."""

from datetime import datetime

from sqlmodel import Field

from domain.storage.tables.shapes import CLUSTERED, SQLModel


class NodeRow(SQLModel, table=True):
    """A serving process, when it last reached the database, and its kinds' versions as JSON."""

    __tablename__ = "nodes"

    id: str = Field(primary_key=True)
    seen_at: datetime
    editions: str


class PresenceRow(SQLModel, table=True):
    """An account is online while any process has a row for it."""

    __tablename__ = "presence"
    __table_args__ = (CLUSTERED,)

    user_id: str = Field(primary_key=True)
    node_id: str = Field(primary_key=True)
