"""Statistics, awards and boards."""

from datetime import datetime

from sqlalchemy import Index, false
from sqlmodel import Field, col

from domain.storage.tables.shapes import CLUSTERED, SQLModel


class StatsRow(SQLModel, table=True):
    """The `public_` counts leave out games with private results; `private_best` is of those."""

    __tablename__ = "stats"

    user_id: str = Field(primary_key=True, foreign_key="users.id")
    kind: str = Field(primary_key=True)
    played: int
    won: int
    streak: int
    best_streak: int
    public_played: int = Field(default=0, sa_column_kwargs={"server_default": "0"})
    public_won: int = Field(default=0, sa_column_kwargs={"server_default": "0"})
    public_streak: int = Field(default=0, sa_column_kwargs={"server_default": "0"})
    public_best_streak: int = Field(default=0, sa_column_kwargs={"server_default": "0"})
    private_best: int | None = None


class AwardRow(SQLModel, table=True):
    """An award is `private` until it has been earned in a game whose results are not."""

    __tablename__ = "awards"

    user_id: str = Field(primary_key=True, foreign_key="users.id")
    achievement: str = Field(primary_key=True)
    earned_at: datetime
    private: bool = Field(default=False, sa_column_kwargs={"server_default": false()})


class BoardEntryRow(SQLModel, table=True):
    """`board` is a `Board.key`. `period` is `all`, an ISO week such as 2026-W52, or a date.

    A hidden entry is kept up to date, but is neither shown nor counted.
    """

    __tablename__ = "board_entries"
    __table_args__ = (CLUSTERED,)

    user_id: str = Field(primary_key=True, foreign_key="users.id")
    board: str = Field(primary_key=True)
    period: str = Field(primary_key=True)
    value: int
    achieved_at: datetime
    hidden: bool = Field(default=False, sa_column_kwargs={"server_default": false()})


Index(
    "ix_board_entries_order",
    col(BoardEntryRow.board),
    col(BoardEntryRow.period),
    col(BoardEntryRow.hidden),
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


class BoardBandRow(SQLModel, table=True):
    """How many players have a value whose `value >> shift` is `band`."""

    __tablename__ = "board_bands"
    __table_args__ = (CLUSTERED,)

    board: str = Field(primary_key=True)
    period: str = Field(primary_key=True)
    shift: int = Field(primary_key=True)
    band: int = Field(primary_key=True)
    players: int


class LeagueDayRow(SQLModel, table=True):
    """How many ranked games of a kind an account has started on a UTC date."""

    __tablename__ = "league_days"
    __table_args__ = (CLUSTERED,)

    user_id: str = Field(primary_key=True, foreign_key="users.id")
    kind: str = Field(primary_key=True)
    day: str = Field(primary_key=True)
    games: int


class LeagueGameRow(SQLModel, table=True):
    """A game in play that will count in this account's league."""

    __tablename__ = "league_games"
    __table_args__ = (CLUSTERED,)

    game_id: str = Field(primary_key=True)
    user_id: str = Field(primary_key=True, foreign_key="users.id", index=True)
    started_at: datetime
