"""Clubs, their members and their keys."""

from datetime import datetime

from sqlalchemy import Index, column, true
from sqlmodel import Field

from domain.storage.tables.shapes import CLUSTERED, SQLModel, index_when_set, partial_index


class ClubRow(SQLModel, table=True):
    """A closed club is gone for everyone. Its row stays until all that it had is cleared away.

    While its members are being told that `private_results` changed, `privacy_told_to` is the cursor
    after the last who has been.
    """

    __tablename__ = "clubs"
    __table_args__ = (
        partial_index("ix_clubs_closed", "id", where=column("closed") == true()),
        index_when_set("clubs", "privacy_told_to"),
    )

    id: str = Field(primary_key=True)
    name: str
    owner_id: str = Field(foreign_key="users.id", index=True)
    join_code: str = Field(index=True, unique=True, repr=False)
    members: int
    created_at: datetime
    closed: bool = False
    private_results: bool = Field(default=True, sa_column_kwargs={"server_default": true()})
    chat: bool = Field(default=True, sa_column_kwargs={"server_default": true()})
    members_open_games: bool = Field(default=True, sa_column_kwargs={"server_default": true()})
    privacy_told_to: str | None = None


class ClubMemberRow(SQLModel, table=True):
    """`state` is `member`, `left` or `removed`."""

    __tablename__ = "club_members"
    __table_args__ = (
        Index("ix_club_members_seniority", "club_id", "state", "joined_at", "user_id"),
        CLUSTERED,
    )

    user_id: str = Field(primary_key=True, foreign_key="users.id")
    club_id: str = Field(primary_key=True, foreign_key="clubs.id")
    state: str
    joined_at: datetime


class ClubKeyRow(SQLModel, table=True):
    __tablename__ = "club_keys"

    id: str = Field(primary_key=True)
    club_id: str = Field(foreign_key="clubs.id", index=True)
    digest: str = Field(index=True, unique=True, repr=False)
    created_at: datetime


class ExternalIdRow(SQLModel, table=True):
    """What a club's bot calls an account that one of the club's keys made."""

    __tablename__ = "external_ids"

    club_id: str = Field(primary_key=True, foreign_key="clubs.id")
    external_id: str = Field(primary_key=True)
    user_id: str = Field(foreign_key="users.id", index=True)
