"""Accounts, their logins and their blocks."""

from datetime import datetime

from sqlalchemy import column, false, true
from sqlmodel import Field

from domain.storage.tables.shapes import CLUSTERED, SQLModel, index_when_set, partial_index


class UserRow(SQLModel, table=True):
    """A deleted account keeps its row, emptied, for the games that refer to it.

    `external` marks one that a club's key made. `leaving` is set from a ban or deletion until all
    that follows from it is done, so that another process can finish the work.
    """

    __tablename__ = "users"
    __table_args__ = (partial_index("ix_users_leaving", "id", where=column("leaving") == true()),)

    id: str = Field(primary_key=True)
    username: str
    username_key: str | None = Field(unique=True)
    display_name: str
    password_hash: str | None = Field(repr=False)
    dice_skin: str
    created_at: datetime
    deleted: bool = False
    admin: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    banned: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    muted: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    external: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    leaving: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    ranked: bool = Field(default=True, sa_column_kwargs={"server_default": true()})
    listed: bool = Field(default=True, sa_column_kwargs={"server_default": true()})


class LoginRow(SQLModel, table=True):
    """`key_id` is the club's key that made it, if one did. Such a login has no refresh token."""

    __tablename__ = "logins"
    __table_args__ = (index_when_set("logins", "key_id"),)

    id: str = Field(primary_key=True)
    user_id: str = Field(foreign_key="users.id", index=True)
    expires_at: datetime = Field(index=True)
    key_id: str | None = None


class RefreshTokenRow(SQLModel, table=True):
    """`parent` was exchanged for this one. `superseded_at` is when a child was first used."""

    __tablename__ = "refresh_tokens"

    digest: str = Field(primary_key=True)
    login_id: str = Field(foreign_key="logins.id", ondelete="CASCADE", index=True)
    parent: str | None
    expires_at: datetime = Field(index=True)
    superseded_at: datetime | None = None


class BlockRow(SQLModel, table=True):
    __tablename__ = "blocks"
    __table_args__ = (CLUSTERED,)

    user_id: str = Field(primary_key=True, foreign_key="users.id")
    blocked_id: str = Field(primary_key=True, foreign_key="users.id", index=True)
    created_at: datetime


class NoticeRow(SQLModel, table=True):
    """It goes once it has been seen. `former_username` is in lower case."""

    __tablename__ = "notices"
    __table_args__ = (index_when_set("notices", "former_username"),)

    id: str = Field(primary_key=True)
    user_id: str = Field(foreign_key="users.id", index=True)
    type: str
    club_id: str | None = None
    former_username: str | None = None
    created_at: datetime
