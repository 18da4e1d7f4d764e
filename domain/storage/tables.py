"""Every table. A change here needs a migration in alembic/versions."""

from datetime import datetime
from typing import Any

from sqlalchemy import Index, column, true
from sqlmodel import Field, SQLModel, col

# SQLite can alter only constraints that have names.
SQLModel.metadata.naming_convention = {
    "pk": "pk_%(table_name)s",
    "fk": "fk_%(table_name)s_%(column_0_name)s",
    "uq": "uq_%(table_name)s_%(column_0_name)s",
    "ix": "ix_%(table_name)s_%(column_0_name)s",
}

# On SQLite this stores rows in their primary key, which saves a page write for each.
_CLUSTERED = {"sqlite_with_rowid": False}


def _partial_index(name: str, *columns: str, where: Any, unique: bool = False) -> Index:
    return Index(name, *columns, unique=unique, sqlite_where=where, postgresql_where=where)


def _index_when_set(table: str, name: str, *, unique: bool = False) -> Index:
    where = column(name).is_not(None)
    return _partial_index(f"ix_{table}_{name}", name, where=where, unique=unique)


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


class GameRow(SQLModel, table=True):
    """`rules`, `position` and `invited` are JSON. The last two columns exist for lists."""

    __tablename__ = "games"
    __table_args__ = (
        _index_when_set("games", "due_at"),
        _index_when_set("games", "invite_code", unique=True),
        _partial_index("ix_games_in_lobby", "id", where=column("in_lobby") == true()),
    )

    id: str = Field(primary_key=True)
    kind: str
    rules: str
    players: int
    bots: int
    seating: str
    turn_seconds: int | None
    visibility: str
    ranked: bool
    server_seed: bytes = Field(repr=False)
    invite_code: str | None
    invited: str | None
    created_at: datetime
    host_id: str = Field(foreign_key="users.id")
    status: str
    position: str | None
    move: int
    last_event: int
    due_at: datetime | None
    finished_at: datetime | None
    rematch_id: str | None
    in_lobby: bool
    turn_user_id: str | None


class MemberRow(SQLModel, table=True):
    """An account's place in a game. A local game has one, however many seats it rolls for."""

    __tablename__ = "members"
    __table_args__ = (
        Index("ix_members_history", "user_id", "game_id"),
        _partial_index(
            "ix_members_unfinished",
            *("user_id", "unfinished", "game_id"),
            where=column("unfinished") == true(),
        ),
        _CLUSTERED,
    )

    game_id: str = Field(primary_key=True, foreign_key="games.id")
    user_id: str = Field(primary_key=True, foreign_key="users.id")
    seat: int
    timeouts: int
    unfinished: bool


class EventRow(SQLModel, table=True):
    """`data` is JSON and holds no names. `author_id` marks chat, to erase it with its account."""

    __tablename__ = "events"
    __table_args__ = (_index_when_set("events", "author_id"), _CLUSTERED)

    game_id: str = Field(primary_key=True, foreign_key="games.id")
    seq: int = Field(primary_key=True)
    type: str
    at: datetime
    data: str
    author_id: str | None


class ReceiptRow(SQLModel, table=True):
    """What a request with an idempotency key did: a stretch of one game's log."""

    __tablename__ = "receipts"

    user_id: str = Field(primary_key=True)
    key: str = Field(primary_key=True)
    fingerprint: bytes
    game_id: str
    first_event: int
    last_event: int
    created_at: datetime = Field(index=True)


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
    __table_args__ = (_CLUSTERED,)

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
    __table_args__ = (_CLUSTERED,)

    board: str = Field(primary_key=True)
    period: str = Field(primary_key=True)
    value: int = Field(primary_key=True)
    players: int


class SecretRow(SQLModel, table=True):
    __tablename__ = "secrets"

    name: str = Field(primary_key=True)
    value: str = Field(repr=False)


class HintRow(SQLModel, table=True):
    """SQLite's stand-in for NOTIFY: the topics of recent commits, for other processes."""

    __tablename__ = "hints"

    id: int = Field(primary_key=True, sa_column_kwargs={"autoincrement": False})
    origin: str
    topics: str
