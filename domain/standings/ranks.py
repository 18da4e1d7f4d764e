"""How many players a board has above a value.

There is a count for each value. League totals take too many values to add those up, so there are
also counts for bands of 256 values, of 256 such bands, and so on: a rank adds at most 255 of each.
The lowest band is above nobody and is not kept, so small values cost no extra write.
"""

from collections import Counter
from collections.abc import Collection
from typing import Any

from sqlalchemy import bindparam, delete, func
from sqlmodel import col, select

from domain.storage.query import Query, upsert_row
from domain.storage.tables.standings import BoardBandRow, BoardCountRow
from domain.storage.transaction import Transaction

_SHIFTS = (8, 16, 24)
_LAST_IN_BAND = 0xFF


def _players(table: type[BoardCountRow | BoardBandRow], *conditions: Any) -> Any:
    return (
        select(func.coalesce(func.sum(table.players), 0))
        .where(table.board == bindparam("board"), table.period == bindparam("period"), *conditions)
        .scalar_subquery()
    )


def _rest_of_band(column: Any, shift: int) -> Any:
    return (column > bindparam(f"above_{shift}")) & (column <= bindparam(f"last_{shift}"))


_IN_HIGHER_BANDS = (
    _players(BoardBandRow, BoardBandRow.shift == shift, _rest_of_band(BoardBandRow.band, shift))
    for shift in _SHIFTS
)
_IN_OWN_BAND = _players(BoardCountRow, _rest_of_band(BoardCountRow.value, 0))
_ABOVE = Query(select(sum(_IN_HIGHER_BANDS, _IN_OWN_BAND).label("players")), into=int)
_ADD_TO_COUNT = upsert_row(BoardCountRow, adding=True)
_ADD_TO_BAND = upsert_row(BoardBandRow, adding=True)


class Tally:
    """Changes to the counts. All games share those rows, so they are written last and in order."""

    def __init__(self) -> None:
        self._counts: Counter[tuple[str, str, int]] = Counter()
        self._bands: Counter[tuple[str, str, int, int]] = Counter()

    def add(self, board: str, period: str, value: int, players: int) -> None:
        self._counts[board, period, value] += players
        for shift in _SHIFTS:
            if value >> shift > 0:
                self._bands[board, period, shift, value >> shift] += players

    def save(self, tx: Transaction) -> None:
        counts = (
            {"board": board, "period": period, "value": value, "players": players}
            for (board, period, value), players in sorted(self._counts.items())
            if players
        )
        bands = (
            {"board": board, "period": period, "shift": shift, "band": band, "players": players}
            for (board, period, shift, band), players in sorted(self._bands.items())
            if players
        )
        tx.run_each(_ADD_TO_COUNT, counts)
        tx.run_each(_ADD_TO_BAND, bands)


def rank_of(tx: Transaction, board: str, period: str, value: int) -> int:
    bounds = {}
    for shift in (0, *_SHIFTS):
        band = max(value, 0) >> shift
        bounds[f"above_{shift}"] = band if shift else value
        bounds[f"last_{shift}"] = band | _LAST_IN_BAND
    return int(tx.all(_ABOVE, board=board, period=period, **bounds)[0]) + 1


def forget(tx: Transaction, boards: Collection[str]) -> None:
    for table in (BoardCountRow, BoardBandRow):
        tx.session.exec(delete(table).where(col(table.board).in_(boards)))
