"""Reading a leaderboard. Each read is a few index seeks, however many players it has."""

from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Annotated, Any, NamedTuple

from pydantic import AwareDatetime, ConfigDict, Field, TypeAdapter
from sqlalchemy import Integer, bindparam, false, literal_column, tuple_
from sqlmodel import col, select
from sqlmodel.sql.sqltypes import UTCDateTime

from dicehall.engine.errors import InvalidRequest
from domain.paging import Cursors, Id, Page
from domain.replies import Reply, is_none
from domain.standings import ranks, seasons
from domain.standings.boards import CALENDAR_CHOICES, CALENDAR_PERIODS, Board, When
from domain.storage.query import Query
from domain.storage.tables import BoardEntryRow, UserRow
from domain.storage.transaction import Transaction

SaneTime = Annotated[
    AwareDatetime, Field(ge=datetime(1970, 1, 1, tzinfo=UTC), lt=datetime(9000, 1, 1, tzinfo=UTC))
]


class _Cursor(NamedTuple):
    # The period is in the cursor so that paging goes on through midnight.
    period: Annotated[str, Field(pattern=r"^[0-9a-zA-Z-]{1,32}$")]
    value: Annotated[int, Field(ge=-(2**31), lt=2**31)]
    achieved_at: SaneTime
    user_id: Id


# Not a `Reply`: checking each row as it is read would be a fifth of a page's time.
@dataclass(slots=True)
class BoardEntry:
    rank: Annotated[int, Field(description="Equal values share a rank.")]
    user_id: str
    username: str
    display_name: str
    value: Annotated[
        int,
        Field(
            description="The best score or the wins, by kind; in a league, their total; "
            "or the rating."
        ),
    ]
    achieved_at: datetime


class AroundMe(Reply):
    model_config = ConfigDict(json_schema_serialization_defaults_required=False)

    entry: BoardEntry | None = Field(description="Null if you are not on this board.")
    above: list[BoardEntry]
    below: list[BoardEntry]
    games_left: int | None = Field(
        default=None,
        exclude_if=is_none,
        description="Only in a league: how many more games that you start today will count.",
    )


_CURSORS = Cursors(TypeAdapter(_Cursor))

_value = col(BoardEntryRow.value)
_time = col(BoardEntryRow.achieved_at)
_user = col(BoardEntryRow.user_id)
_arrival = tuple_(_time, _user)
_given_arrival = tuple_(bindparam("achieved_at", type_=UTCDateTime()), bindparam("user_id"))
_given_value = bindparam("value", type_=Integer())
_DOWN = (_value.desc(), _time, _user)
_UP = (_value, _time.desc(), _user.desc())


def _entries(*conditions: Any, order: tuple[Any, ...] = _DOWN) -> Query[BoardEntry]:
    return Query(
        select(_user, _value, _time, literal_column("0").label("rank"))
        .add_columns(col(UserRow.username), col(UserRow.display_name))
        .join(UserRow)
        .where(col(BoardEntryRow.board) == bindparam("board"))
        .where(col(BoardEntryRow.period) == bindparam("period"), *conditions)
        .where(col(BoardEntryRow.hidden) == false())
        .order_by(*order)
        .limit(bindparam("limit")),
        into=BoardEntry,
    )


_TOP = _entries()
_OWN = _entries(_user == bindparam("user_id"), order=())
# Two seeks each way, first among the tied: one condition with OR would scan all of them.
_AFTER = (
    _entries(_value == _given_value, _arrival > _given_arrival),
    _entries(_value < _given_value),
)
_BEFORE = (
    _entries(_value == _given_value, _arrival < _given_arrival, order=_UP),
    _entries(_value > _given_value, order=_UP),
)


def page(
    tx: Transaction, board: Board, when: When, limit: int, cursor: str | None
) -> Page[BoardEntry]:
    after = _CURSORS.read(cursor)
    _check_rating_board(board, when)
    key = after.period if after else _period_key(tx, board, when)
    if after:
        entries = _seek(tx, _AFTER, board.key, after, limit + 1)
    else:
        entries = tx.all(_TOP, board=board.key, period=key, limit=limit + 1)
    _add_ranks(tx, board.key, key, entries, from_top=after is None)
    return _CURSORS.page(entries, limit, lambda entry: _cursor_of(key, entry))


def around(tx: Transaction, user_id: str, board: Board, when: When, reach: int) -> AroundMe:
    _check_rating_board(board, when)
    key = _period_key(tx, board, when)
    own = tx.first(_OWN, board=board.key, period=key, user_id=user_id, limit=1)
    if own is None:
        return AroundMe(entry=None, above=[], below=[])
    above = _seek(tx, _BEFORE, board.key, _cursor_of(key, own), reach)[::-1]
    below = _seek(tx, _AFTER, board.key, _cursor_of(key, own), reach)
    _add_ranks(tx, board.key, key, [*above, own, *below])
    return AroundMe(entry=own, above=above, below=below)


def _check_rating_board(board: Board, when: When) -> None:
    if board.is_of_ratings and board.club_id is not None:
        raise InvalidRequest(("club_id", "must be left out, as clubs have no rating boards"))
    if board.is_of_ratings and when.period != "all":
        raise InvalidRequest(("period", "must be `all`, as ratings have no periods"))


def _period_key(tx: Transaction, board: Board, when: When) -> str:
    if when.on and when.period not in CALENDAR_PERIODS:
        raise InvalidRequest(("on", f"needs `period` to be {CALENDAR_CHOICES}"))
    if when.period == "season":
        return seasons.chosen_id(tx, board.club_id, when.season_id)
    if when.season_id is not None:
        raise InvalidRequest(("season", "needs `period` to be `season`"))
    return "all" if when.period == "all" else CALENDAR_PERIODS[when.period](when.on or tx.now())


def _cursor_of(period: str, entry: BoardEntry) -> _Cursor:
    return _Cursor(period, entry.value, entry.achieved_at, entry.user_id)


def _seek(
    tx: Transaction, queries: tuple[Query[BoardEntry], ...], board: str, start: _Cursor, limit: int
) -> list[BoardEntry]:
    entries: list[BoardEntry] = []
    for query in queries:
        if len(entries) < limit:
            entries += tx.all(query, board=board, limit=limit - len(entries), **start._asdict())
    return entries


def _add_ranks(
    tx: Transaction, board: str, period: str, entries: list[BoardEntry], *, from_top: bool = False
) -> None:
    """`entries` are consecutive, so from the first change of value on, ranks follow by counting."""
    above_first = 0 if from_top else None
    rank, value = 0, None
    for index, entry in enumerate(entries):
        if entry.value != value:
            value = entry.value
            if above_first is None:
                rank = ranks.rank_of(tx, board, period, value)
                above_first = rank - 1 - index if index else None
            else:
                rank = above_first + index + 1
        entry.rank = rank
