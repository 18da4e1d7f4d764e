"""Keeping the leaderboards: an entry for each player and period, and a count for each value."""

from collections import Counter
from datetime import datetime
from typing import Literal, get_args

from sqlalchemy import bindparam, delete
from sqlmodel import col, select

from domain.rules.kinds import Kind
from domain.storage.query import Query, upsert_row
from domain.storage.tables import BoardCountRow, BoardEntryRow
from domain.storage.transaction import Transaction

Period = Literal["all", "week", "day"]

_PERIODS: tuple[Period, ...] = get_args(Period)
_OF_USER = col(BoardEntryRow.user_id) == bindparam("user_id")

_VALUES = Query(
    select(BoardEntryRow.period, BoardEntryRow.value).where(
        _OF_USER,
        BoardEntryRow.board == bindparam("board"),
        col(BoardEntryRow.period).in_([bindparam(period) for period in _PERIODS]),
    )
)
_SAVE_ENTRY = upsert_row(BoardEntryRow)
_ADD_TO_COUNT = upsert_row(BoardCountRow, adding=True)
_REMOVE_ENTRIES = Query(
    delete(BoardEntryRow)
    .where(_OF_USER)
    .returning(col(BoardEntryRow.board), col(BoardEntryRow.period), col(BoardEntryRow.value))
)


def period_key(period: Period, at: datetime) -> str:
    """Which board of that period the UTC time `at` falls in."""
    if period == "week":
        year, week, _ = at.isocalendar()
        return f"{year}-W{week:02}"
    return at.date().isoformat() if period == "day" else period


class Tally:
    """Changes to the counts. All games share those rows, so they are written last and in order."""

    def __init__(self) -> None:
        self._changes: Counter[tuple[str, str, int]] = Counter()

    def add(self, board: str, period: str, value: int, players: int) -> None:
        self._changes[board, period, value] += players

    def save(self, tx: Transaction) -> None:
        rows = (
            {"board": board, "period": period, "value": value, "players": players}
            for (board, period, value), players in sorted(self._changes.items())
            if players
        )
        tx.run_each(_ADD_TO_COUNT, rows)


def post(
    tx: Transaction, tally: Tally, user_id: str, kind: Kind, points: int, at: datetime
) -> bool:
    """Enter a locked account's score or win. Returns whether its all-time value rose."""
    old_values = _values(tx, user_id, kind.name, at)
    entries = []
    for period in _PERIODS:
        key = period_key(period, at)
        old = old_values.get(key)
        value = max(old or 0, points) if kind.board == "best_score" else (old or 0) + points
        if value == old:
            continue
        place = {"board": kind.name, "period": key, "value": value}
        entries.append({**place, "user_id": user_id, "achieved_at": at, "hidden": False})
        tally.add(kind.name, key, value, +1)
        if old is not None:
            tally.add(kind.name, key, old, -1)
    tx.run_each(_SAVE_ENTRY, entries)
    return any(entry["period"] == "all" and entry["value"] for entry in entries)


def all_time_value(tx: Transaction, user_id: str, board: str) -> int | None:
    return _values(tx, user_id, board, tx.now()).get("all")


def remove(tx: Transaction, user_id: str) -> None:
    tally = Tally()
    for entry in tx.all(_REMOVE_ENTRIES, user_id=user_id):
        tally.add(**entry, players=-1)
    tally.save(tx)


def _values(tx: Transaction, user_id: str, board: str, at: datetime) -> dict[str, int]:
    keys: dict[str, str] = {period: period_key(period, at) for period in _PERIODS}
    rows = tx.all(_VALUES, user_id=user_id, board=board, **keys)
    return {row["period"]: row["value"] for row in rows}
