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
    rating: float = Field(default=1500, sa_column_kwargs={"server_default": "1500"})
    deviation: float = Field(default=70, sa_column_kwargs={"server_default": "70"})
    rated_games: int = Field(default=0, sa_column_kwargs={"server_default": "0"})


class AwardRow(SQLModel, table=True):
    """An award is `private` until it has been earned in a game whose results are not.

    `earned_at`, and `published_at` for one that was private, are those games' `finished_at`.
    """

    __tablename__ = "awards"

    user_id: str = Field(primary_key=True, foreign_key="users.id")
    achievement: str = Field(primary_key=True)
    earned_at: datetime
    published_at: datetime | None = None
    private: bool = Field(default=False, sa_column_kwargs={"server_default": false()})


class BoardEntryRow(SQLModel, table=True):
    """`board` is a `Board.key`. `period` is `all`, a week as 2026-W52, a date or a season's id.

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


class RankedGameRow(SQLModel, table=True):
    """An account's part in a ranked game that has started.

    `in_league` is false for a game beyond the day's limit, and null for one that can have no place.
    The columns after it are set when the game finishes. It counts only while it has `finished_at`,
    which a void clears.
    """

    __tablename__ = "ranked_games"
    __table_args__ = (CLUSTERED,)

    user_id: str = Field(primary_key=True, foreign_key="users.id")
    game_id: str = Field(primary_key=True)
    kind: str
    club_id: str | None
    started_at: datetime
    in_league: bool | None
    finished_at: datetime | None
    score: int | None
    won: bool | None
    private: bool | None
    season_id: str | None
    club_season_id: str | None


class SeasonRow(SQLModel, table=True):
    """A season of a club, or of the site. It ends when one with a later id starts."""

    __tablename__ = "seasons"
    __table_args__ = (Index("ix_seasons_order", "club_id", "id"),)

    id: str = Field(primary_key=True)
    club_id: str | None
    name: str
    started_at: datetime
