"""Tournaments, their entrants and their brackets."""

from datetime import datetime

from sqlalchemy import Index, false
from sqlmodel import Field

from domain.storage.tables.shapes import CLUSTERED, SQLModel, index_when_set


class TournamentRow(SQLModel, table=True):
    """`rules` is JSON. `due_at` is when the server next has something to do for it.

    `announced_for` is the latest `starts_at` that an entrant may be counting on.
    """

    __tablename__ = "tournaments"
    __table_args__ = (
        Index("ix_tournaments_listed", "club_id", "id"),
        Index("ix_tournaments_by_status", "club_id", "status", "id"),
        index_when_set("tournaments", "due_at"),
    )

    id: str = Field(primary_key=True)
    name: str
    organiser_id: str = Field(foreign_key="users.id", index=True)
    club_id: str | None = Field(foreign_key="clubs.id")
    kind: str
    rules: str
    turn_seconds: int
    server_seed: bytes = Field(repr=False)
    created_at: datetime
    starts_at: datetime | None
    status: str
    due_at: datetime | None
    winner_id: str | None = None
    cancel_reason: str | None = None
    private_results: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    announced_for: datetime | None = None
    started_early: bool = Field(default=False, sa_column_kwargs={"server_default": false()})


class EntrantRow(SQLModel, table=True):
    """One who was `removed` before the start is no entrant: the row only keeps them out."""

    __tablename__ = "entrants"
    __table_args__ = (CLUSTERED,)

    tournament_id: str = Field(primary_key=True, foreign_key="tournaments.id")
    user_id: str = Field(primary_key=True, foreign_key="users.id", index=True)
    joined_at: datetime
    forfeited_at: datetime | None = None
    removed: bool = Field(default=False, sa_column_kwargs={"server_default": false()})


class MatchRow(SQLModel, table=True):
    """Matches are numbered from 0, round after round. `game_id` is the latest game."""

    __tablename__ = "matches"
    __table_args__ = (CLUSTERED,)

    tournament_id: str = Field(primary_key=True, foreign_key="tournaments.id")
    number: int = Field(primary_key=True)
    first_id: str | None
    second_id: str | None
    game_id: str | None
    ties: int
    decided: bool
    winner_id: str | None
