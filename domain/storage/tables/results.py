"""The results feed."""

from datetime import datetime

from sqlalchemy import BigInteger, column
from sqlmodel import Field

from domain.storage.tables.shapes import SQLModel, index_when_set, partial_index

_OF_A_CLUB = column("number").is_not(None) & column("club_id").is_not(None)


class ResultRow(SQLModel, table=True):
    """`number` is its place in the feed, given only after it has been committed.

    `seats` is JSON, and null for a game that ended before there was a feed. `opened_by` repeats
    the game's, to filter a long feed.
    """

    __tablename__ = "results"
    __table_args__ = (
        index_when_set("results", "number", unique=True),
        partial_index("ix_results_of_club", "club_id", "number", where=_OF_A_CLUB),
        partial_index("ix_results_by_opener", "club_id", "opened_by", "number", where=_OF_A_CLUB),
        partial_index("ix_results_unnumbered", "id", where=column("number").is_(None)),
    )

    id: str = Field(primary_key=True)
    number: int | None = Field(sa_type=BigInteger)
    game_id: str
    club_id: str | None
    type: str
    at: datetime
    seats: str | None
    opened_by: str = Field(default="player", sa_column_kwargs={"server_default": "player"})
    ended_by: str | None = None
