"""Games, their seats and their logs."""

from datetime import datetime

from sqlalchemy import Index, column, false, true
from sqlmodel import Field

from domain.storage.tables.shapes import CLUSTERED, SQLModel, index_when_set, partial_index

_IN_LOBBY = column("in_lobby") == true()
_ON_SHOW = column("on_show") == true()


class GameRow(SQLModel, table=True):
    """`rules`, `position`, `names` and the lists of accounts are JSON.

    `in_lobby`, `on_show` (public and in play) and `turn_user_id` (the ids of all who are awaited,
    with spaces between) exist for lists.
    `own_moves` and `withheld_seats` are JSON too.
    """

    __tablename__ = "games"
    __table_args__ = (
        index_when_set("games", "due_at"),
        index_when_set("games", "invite_code", unique=True),
        partial_index("ix_games_in_lobby", "club_id", "kind", "id", where=_IN_LOBBY),
        partial_index("ix_games_restore_pending", "id", where=column("restore_pending") == true()),
        partial_index("ix_games_hosted", "host_id", "id", where=_IN_LOBBY | _ON_SHOW),
        partial_index("ix_games_on_show", "club_id", "kind", "id", where=_ON_SHOW),
        partial_index(
            "ix_games_of_club", "club_id", "status", "id", where=column("club_id").is_not(None)
        ),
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
    kind_version: int = Field(default=1, sa_column_kwargs={"server_default": "1"})
    club_id: str | None = None
    tournament_id: str | None = None
    names: str | None = None
    start_without_host: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    bot_level: str = Field(default="normal", sa_column_kwargs={"server_default": "normal"})
    practice: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    declined: str | None = None
    kicked: str | None = None
    started_at: datetime | None = None
    on_show: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    private_results: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    withheld_seats: str | None = None
    clocks: str | None = None
    voided: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    notice: str | None = None
    failures: int = Field(default=0, sa_column_kwargs={"server_default": "0"})
    reference: str | None = None
    restore_pending: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    bots_have_names: bool = Field(default=False, sa_column_kwargs={"server_default": false()})
    opened_by: str = Field(default="player", sa_column_kwargs={"server_default": "player"})
    unrated_at_start: str | None = None
    rules_fingerprint: str | None = None
    unfit_for: str | None = None
    outcome: str | None = None
    own_moves: str | None = None


class MemberRow(SQLModel, table=True):
    """An account's place in a game. A local game has one, however many seats it rolls for.

    `kind` and `ending` (the last status, or empty) repeat the game's, to filter a long history.
    The columns from `rated_on`, the UTC date of the start, are set only in a rated game.
    """

    __tablename__ = "members"
    __table_args__ = (
        Index("ix_members_history", "user_id", "game_id"),
        Index("ix_members_shelves", "user_id", "kind", "ending", "game_id"),
        partial_index(
            "ix_members_unfinished",
            *("user_id", "unfinished", "game_id"),
            where=column("unfinished") == true(),
        ),
        partial_index(
            "ix_members_rated",
            *("user_id", "kind", "rated_on", "game_id"),
            where=column("rated_on").is_not(None),
        ),
        partial_index(
            "ix_members_absent",
            *("user_id", "game_id"),
            where=(column("absent") == true()) & (column("unfinished") == true()),
        ),
        CLUSTERED,
    )

    game_id: str = Field(primary_key=True, foreign_key="games.id")
    user_id: str = Field(primary_key=True, foreign_key="users.id")
    seat: int
    timeouts: int
    unfinished: bool
    kind: str = Field(default="", sa_column_kwargs={"server_default": ""})
    ending: str = Field(default="", sa_column_kwargs={"server_default": ""})
    absent: bool | None = None
    seated_after: int = Field(default=0, sa_column_kwargs={"server_default": "0"})
    rated_on: str | None = None
    rating: float | None = None
    deviation: float | None = None
    rating_after: float | None = None
    deviation_after: float | None = None
    rated_games: int | None = None
    no_duel_reason: str | None = None


class InvitationRow(SQLModel, table=True):
    """A seat that a lobby keeps for an account, until it is taken, declined or gone."""

    __tablename__ = "invitations"
    __table_args__ = (CLUSTERED,)

    user_id: str = Field(primary_key=True)
    game_id: str = Field(primary_key=True, foreign_key="games.id")


class EventRow(SQLModel, table=True):
    """`data` is JSON and holds no names. `author_id` marks chat, to erase it with its account."""

    __tablename__ = "events"
    __table_args__ = (index_when_set("events", "author_id"), CLUSTERED)

    game_id: str = Field(primary_key=True, foreign_key="games.id")
    seq: int = Field(primary_key=True)
    type: str
    at: datetime
    data: str
    author_id: str | None


class ReceiptRow(SQLModel, table=True):
    """What a request with an idempotency key did: a stretch of one game's log.

    For a request that made something else, `game_id` is that thing's id. For a game that was opened
    for a club's members, `user_id` is the club's.
    """

    __tablename__ = "receipts"

    user_id: str = Field(primary_key=True)
    key: str = Field(primary_key=True)
    fingerprint: bytes
    game_id: str
    first_event: int
    last_event: int
    created_at: datetime = Field(index=True)
