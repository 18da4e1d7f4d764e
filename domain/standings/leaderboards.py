"""Keeping the boards: an entry for each player and period. Callers hold the account's lock."""

from collections.abc import Callable, Collection, Iterable
from datetime import datetime

from sqlalchemy import ColumnElement, bindparam, delete, func, or_, update
from sqlmodel import col, select

from domain.rules.kind import Kind
from domain.standings import ranks
from domain.standings.boards import CLUB_MARK, PERIODS, Board, Scope, period_key
from domain.standings.ranks import Tally
from domain.storage.query import Query, upsert_row
from domain.storage.tables.clubs import ClubMemberRow
from domain.storage.tables.standings import BoardEntryRow, LeagueDayRow, LeagueGameRow
from domain.storage.transaction import Transaction

# What an entry's value and a new result make together.
Combine = Callable[[int, int], int]

_HIGHEST_VALUE = 2**31 - 1
_ID_LENGTH = 32

_board, _hidden = col(BoardEntryRow.board), col(BoardEntryRow.hidden)
_PLACE = (_board, col(BoardEntryRow.period), col(BoardEntryRow.value))
_VALUES = Query(
    select(BoardEntryRow.period, BoardEntryRow.value).where(
        BoardEntryRow.user_id == bindparam("user_id"),
        _board == bindparam("board"),
        col(BoardEntryRow.period).in_([bindparam(period) for period in PERIODS]),
    )
)
_SAVE_ENTRY = upsert_row(BoardEntryRow)


def total(old: int, points: int) -> int:
    return min(old + points, _HIGHEST_VALUE)


def post(
    tx: Transaction,
    tally: Tally,
    user_id: str,
    kind: Kind,
    points: int,
    at: datetime,
    scopes: Iterable[Scope],
) -> bool:
    """Enter a score or a win on the kind's board. Returns whether the first scope's best rose."""
    combine = max if kind.board == "best_score" else total
    points = max(points, 0)
    rose = [enter(tx, tally, user_id, kind.name, each, combine, points, at, at) for each in scopes]
    return any(rose[:1])


def enter(
    tx: Transaction,
    tally: Tally,
    user_id: str,
    name: str,
    scope: Scope,
    combine: Combine,
    points: int,
    counted_at: datetime,
    achieved_at: datetime,
) -> bool:
    """Enter a result in the periods that hold `counted_at`. Whether the all-time value rose."""
    board = Board(name, scope.club_id).key
    old_values = _values(tx, user_id, board, counted_at)
    entry = {"user_id": user_id, "achieved_at": achieved_at, "hidden": scope.hidden}
    changed = []
    for period in PERIODS:
        key = period_key(period, counted_at)
        old = old_values.get(key)
        value = points if old is None else combine(old, points)
        if value == old:
            continue
        changed.append({**entry, "board": board, "period": key, "value": value})
        if not scope.hidden:
            tally.add(board, key, value, +1)
            if old is not None:
                tally.add(board, key, old, -1)
    tx.run_each(_SAVE_ENTRY, changed)
    return any(each["period"] == "all" and each["value"] for each in changed)


def all_time_value(tx: Transaction, user_id: str, board: str) -> int | None:
    return _values(tx, user_id, board, tx.now()).get("all")


def set_listed(tx: Transaction, user_id: str, listed: bool, club_id: str | None = None) -> None:
    """Take an account off every board, or one club's, or put it back with all that it earned."""
    chosen = [col(BoardEntryRow.user_id) == user_id, _hidden == listed]
    if club_id:
        chosen.append(_of_club(club_id))
    elif listed:
        clubs = select(ClubMemberRow.club_id).where(
            ClubMemberRow.user_id == user_id, ClubMemberRow.state == "member"
        )
        chosen.append(
            or_(~_board.contains(CLUB_MARK), func.substr(_board, 1, _ID_LENGTH).in_(clubs))
        )
    change = update(BoardEntryRow).where(*chosen).values(hidden=not listed).returning(*_PLACE)
    tally = Tally()
    for board, period, value in tx.session.exec(change).all():
        tally.add(board, period, value, +1 if listed else -1)
    tally.save(tx)


def remove(tx: Transaction, user_id: str) -> None:
    """Erase all that boards and leagues keep about an account."""
    set_listed(tx, user_id, listed=False)
    for table in (BoardEntryRow, LeagueDayRow, LeagueGameRow):
        tx.session.exec(delete(table).where(col(table.user_id) == user_id))


def clear_club(tx: Transaction, club_id: str, user_ids: Collection[str]) -> None:
    """Erase these accounts' entries in a closed club, and the counts, which nobody will read."""
    entries = delete(BoardEntryRow).where(col(BoardEntryRow.user_id).in_(user_ids))
    boards = tx.session.exec(entries.where(_of_club(club_id)).returning(_board)).scalars()
    ranks.forget(tx, set(boards))


def _of_club(club_id: str) -> ColumnElement[bool]:
    return _board.startswith(club_id + CLUB_MARK)


def _values(tx: Transaction, user_id: str, board: str, at: datetime) -> dict[str, int]:
    keys: dict[str, str] = {period: period_key(period, at) for period in PERIODS}
    rows = tx.all(_VALUES, user_id=user_id, board=board, **keys)
    return {row["period"]: row["value"] for row in rows}
