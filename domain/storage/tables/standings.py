"""Statistics, awards and boards."""

from datetime import datetime

from sqlalchemy import Index
from sqlmodel import Field, col

from domain.storage.tables.shapes import CLUSTERED, SQLModel


class StatsRow(SQLModel, table=True):
    __tablename__ = "stats"

    user_id: str = Field(primary_key=True, foreign_key="users.id")
    kind: str = Field(primary_key=True)
    played: int
    won: int
    streak: int
    best_streak: int


class AwardRow(SQLModel, table=True):
    __tablename__ = "awards"

    user_id: str = Field(primary_key=True, foreign_key="users.id")
    achievement: str = Field(primary_key=True)
    earned_at: datetime


class BoardEntryRow(SQLModel, table=True):
    """`period` is `all`, an ISO week such as 2026-W52, or a date."""

    __tablename__ = "board_entries"
    __table_args__ = (CLUSTERED,)

    user_id: str = Field(primary_key=True, foreign_key="users.id")
    board: str = Field(primary_key=True)
    period: str = Field(primary_key=True)
    value: int
    achieved_at: datetime


Index(
    "ix_board_entries_order",
    col(BoardEntryRow.board),
    col(BoardEntryRow.period),
    col(BoardEntryRow.value).desc(),
    col(BoardEntryRow.achieved_at),
    col(BoardEntryRow.user_id),
)


class BoardCountRow(SQLModel, table=True):
    """How many players have each value, so that a rank is a short sum and not a long count."""

    __tablename__ = "board_counts"
    __table_args__ = (CLUSTERED,)

    board: str = Field(primary_key=True)
    period: str = Field(primary_key=True)
    value: int = Field(primary_key=True)
    players: int
