"""Reports, and what admins did."""

from datetime import datetime

from sqlalchemy import column
from sqlmodel import Field

from domain.storage.tables.shapes import SQLModel, index_when_set, partial_index


class ReportRow(SQLModel, table=True):
    """`display_name` and `text` are copies of what was reported, which its author could change.

    While it is open, admins read what the reporter could of the game's chat: the lines after the
    `seq` in `chat_after`, or with null, none.
    """

    __tablename__ = "reports"
    __table_args__ = (
        partial_index("ix_reports_open", "id", where=column("closed_at").is_(None)),
        index_when_set("reports", "closed_at"),
    )

    id: str = Field(primary_key=True)
    reporter_id: str = Field(foreign_key="users.id", index=True)
    user_id: str = Field(foreign_key="users.id", index=True)
    reason: str
    display_name: str
    game_id: str | None = Field(index=True)
    seq: int | None
    text: str | None
    created_at: datetime
    closed_at: datetime | None = None
    chat_after: int | None = None


class AdminLogRow(SQLModel, table=True):
    """`admin_id` is null for the command line. `subject_id` is a game, report or tournament."""

    __tablename__ = "admin_log"

    id: str = Field(primary_key=True)
    at: datetime
    admin_id: str | None = Field(foreign_key="users.id", index=True)
    action: str
    user_id: str | None = Field(foreign_key="users.id", index=True)
    subject_id: str | None
    seq: int | None
    reason: str | None
