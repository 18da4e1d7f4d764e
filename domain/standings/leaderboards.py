"""Keeping the boards: an entry for each player and period. Callers hold the account's lock."""

from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import ColumnElement, bindparam, delete, false, func, or_, update
from sqlmodel import col, select

from dicehall.engine.kind import Kind
from domain.standings import ranks
from domain.standings.boards import CLUB_MARK, PERIODS, Board
from domain.standings.ranks import Tally
from domain.storage.query import Query, columns_of, upsert_row
from domain.storage.tables.clubs import ClubMemberRow
from domain.storage.tables.players import UserRow
from domain.storage.tables.standings import BoardEntryRow
from domain.storage.transaction import Transaction

_HIGHEST_VALUE = 2**31 - 1
_ID_LENGTH = 32

_board, _hidden = col(BoardEntryRow.board), col(BoardEntryRow.hidden)
_PLACE = (_board, col(BoardEntryRow.period), col(BoardEntryRow.value))
_VALUES = Query(
    select(BoardEntryRow).where(
        BoardEntryRow.user_id == bindparam("user_id"),
        _board == bindparam("board"),
        col(BoardEntryRow.period).in_([bindparam(period) for period in PERIODS]),
    ),
    into=columns_of(BoardEntryRow),
)
_SAVE_ENTRY = upsert_row(BoardEntryRow)
_TAKE_ENTRY = Query(
    delete(BoardEntryRow)
    .where(col(BoardEntryRow.user_id) == bindparam("user"), _board == bindparam("of"))
    .where(col(BoardEntryRow.period) == bindparam("during"))
    .returning(BoardEntryRow),
    into=columns_of(BoardEntryRow),
)


class Place(NamedTuple):
    board: Board
    period: str


class Entry(NamedTuple):
    value: int
    achieved_at: datetime


def combine(kind: Kind, board: Board, old: int | None, points: int) -> int:
    """Return what an entry's value and a new result make together."""
    if old is None:
        return points
    keeps_best = kind.board == "best_score" and board.name == kind.name
    return max(old, points) if keeps_best else min(old + points, _HIGHEST_VALUE)


def enter(
    tx: Transaction,
    tally: Tally,
    user_id: str,
    kind: Kind,
    board: Board,
    keys: dict[str, str],
    result: Entry,
    *,
    hidden: bool,
) -> bool:
    """Enter a result in these periods of a board. Returns whether the all-time value rose."""
    name = board.key
    old_values = _values(tx, user_id, name, keys)
    entry = {"user_id": user_id, "board": name, "achieved_at": result.achieved_at, "hidden": hidden}
    changed = {}
    for key in keys.values():
        old = old_values.get(key)
        if (value := combine(kind, board, old, result.value)) == old:
            continue
        changed[key] = value
        if not hidden:
            tally.add(name, key, value, +1)
            if old is not None:
                tally.add(name, key, old, -1)
    tx.run_each(_SAVE_ENTRY, ({**entry, "period": it, "value": changed[it]} for it in changed))
    return bool(changed.get("all"))


def replace(
    tx: Transaction, tally: Tally, user_id: str, place: Place, entry: Entry | None, *, hidden: bool
) -> None:
    """Put a recounted entry, or none, where the account's old one was."""
    board, period = place.board.key, place.period
    old = tx.first(_TAKE_ENTRY, user=user_id, of=board, during=period)
    if old and not old.hidden:
        tally.add(board, period, old.value, -1)
    if entry is None:
        return
    tx.run(
        _SAVE_ENTRY, user_id=user_id, board=board, period=period, hidden=hidden, **entry._asdict()
    )
    if not hidden:
        tally.add(board, period, entry.value, +1)


def all_time_value(tx: Transaction, user_id: str, board: str) -> int | None:
    return _values(tx, user_id, board, {"all": "all"}).get("all")


def update_hidden(tx: Transaction, user_id: str) -> None:
    """Hide or show an account's entries, after a change to its standing, its wish or its clubs."""
    user = tx.session.get_one(UserRow, user_id)
    clubs = select(ClubMemberRow.club_id).filter_by(user_id=user_id, state="member")
    shown: ColumnElement[bool] = false()
    if user.ranked and not (user.banned or user.deleted):
        on_sites = ~_board.contains(CLUB_MARK) if user.listed else false()
        shown = or_(on_sites, func.substr(_board, 1, _ID_LENGTH).in_(clubs))
    outdated = update(BoardEntryRow).where(col(BoardEntryRow.user_id) == user_id, _hidden == shown)
    tally = Tally()
    flipped = outdated.values(hidden=~_hidden).returning(*_PLACE, _hidden)
    for board, period, value, hidden in tx.session.exec(flipped).all():
        tally.add(board, period, value, -1 if hidden else +1)
    tally.save(tx)


def remove(tx: Transaction, user_ids: Collection[str]) -> None:
    """Erase the entries of accounts that are being deleted."""
    theirs, tally = delete(BoardEntryRow).where(col(BoardEntryRow.user_id).in_(user_ids)), Tally()
    for board, period, value, hidden in tx.session.exec(theirs.returning(*_PLACE, _hidden)).all():
        if not hidden:
            tally.add(board, period, value, -1)
    tally.save(tx)


def clear_club(tx: Transaction, club_id: str, user_ids: Collection[str]) -> None:
    """Erase these accounts' entries in a closed club, and the counts, which nobody will read."""
    entries = delete(BoardEntryRow).where(col(BoardEntryRow.user_id).in_(user_ids))
    of_club = _board.startswith(club_id + CLUB_MARK)
    boards = tx.session.exec(entries.where(of_club).returning(_board)).scalars()
    ranks.forget(tx, set(boards))


def _values(tx: Transaction, user_id: str, board: str, keys: dict[str, str]) -> dict[str, int]:
    rows = tx.all(_VALUES, user_id=user_id, board=board, **(dict.fromkeys(PERIODS) | keys))
    return {row.period: row.value for row in rows}
