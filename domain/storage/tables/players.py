"""Accounts and logins."""

from datetime import datetime

from sqlmodel import Field

from domain.storage.tables.shapes import SQLModel


class UserRow(SQLModel, table=True):
    """A deleted account keeps its row, emptied, for the games that refer to it."""

    __tablename__ = "users"

    id: str = Field(primary_key=True)
    username: str
    username_key: str | None = Field(unique=True)
    display_name: str
    password_hash: str | None = Field(repr=False)
    dice_skin: str
    created_at: datetime
    deleted: bool = False


class LoginRow(SQLModel, table=True):
    __tablename__ = "logins"

    id: str = Field(primary_key=True)
    user_id: str = Field(foreign_key="users.id", index=True)
    expires_at: datetime = Field(index=True)


class RefreshTokenRow(SQLModel, table=True):
    """`parent` was exchanged for this one. `superseded_at` is when a child was first used."""

    __tablename__ = "refresh_tokens"

    digest: str = Field(primary_key=True)
    login_id: str = Field(foreign_key="logins.id", ondelete="CASCADE", index=True)
    parent: str | None
    expires_at: datetime = Field(index=True)
    superseded_at: datetime | None = None
