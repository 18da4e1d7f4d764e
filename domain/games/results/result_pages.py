"""Reading the results feed: a club's, or the whole site's. A page is one index seek."""

from datetime import datetime
from typing import Annotated, Any, NamedTuple

from pydantic import Field, TypeAdapter
from pydantic_core import from_json
from sqlmodel import col, select

from domain.clubs import external_ids, membership
from domain.errors import CursorUnknown
from domain.games import store
from domain.games.game import Notice
from domain.games.results import results_feed
from domain.games.results.results_feed import EndedBy, ResultSeat, ResultType
from domain.games.results.verdict import OpenedBy
from domain.paging import Cursors, Id, Page, cursor_at
from domain.replies import Reply
from domain.storage.query import table_of
from domain.storage.tables import GameRow
from domain.storage.tables.results import ResultRow
from domain.storage.transaction import Transaction


class Result(Reply):
    cursor: str = Field(description="Store it with what you do about this item.")
    type: ResultType
    game_id: str
    kind: str
    ranked: bool
    opened_by: OpenedBy
    notice: Notice | None = Field(description="As in the Game: why it does not count as it would.")
    ended_by: EndedBy | None = Field(
        description="Its last move; `timeout` is a third timeout. Null if it was cancelled, or "
        "ended before release 1.3.0."
    )
    reference: str | None = Field(description="As given when a key opened the game.")
    at: datetime
    seats: list[ResultSeat]


class Wanted(NamedTuple):
    """With no club it is the site's feed, for which the caller must be an admin."""

    club_id: str | None
    after: str | None
    limit: int
    opened_by: OpenedBy | None


class _Cursor(NamedTuple):
    """After a restore, a number may be given again, but never to a result with the same id."""

    number: Annotated[int, Field(ge=0, lt=2**63)]
    result_id: Id | None
    # A club's cursor would skip the results between its own in any other feed.
    club_id: Id | None


_CURSORS = Cursors(TypeAdapter(_Cursor), parameter="after")
_SHOWN: tuple[Any, ...] = (
    *table_of(ResultRow).columns,
    *(GameRow.kind, GameRow.ranked, GameRow.reference, GameRow.notice),
)


def page(tx: Transaction, user_id: str, wanted: Wanted) -> Page[Result]:
    club_id, after, limit, opened_by = wanted
    if club_id is not None:
        membership.require_owner(tx, user_id, club_id)
    start = _CURSORS.read(after) or _Cursor(0, None, club_id)
    _require_known(tx, start, club_id)
    chosen = (
        select(*_SHOWN)
        .join(GameRow, col(GameRow.id) == ResultRow.game_id)
        .where(col(ResultRow.number) > start.number)
    )
    if club_id:
        chosen = chosen.where(col(ResultRow.club_id) == club_id)
    if opened_by:
        chosen = chosen.where(col(ResultRow.opened_by) == opened_by)
    found = tx.session.execute(chosen.order_by(col(ResultRow.number)).limit(limit)).all()
    items = [
        Result(
            **row._asdict() | {"seats": _seats_of(tx, row.game_id, row.seats)},
            cursor=cursor_at((row.number, row.id, club_id)),
        )
        for row in found
    ]
    _add_external_ids(tx, club_id, items)
    return Page(items, items[-1].cursor if items else cursor_at(start))


def _require_known(tx: Transaction, cursor: _Cursor, club_id: str | None) -> None:
    if cursor.club_id != club_id:
        raise CursorUnknown("That cursor is from another feed. Send one of this feed's as `after`.")
    stored = select(ResultRow.id).where(ResultRow.number == cursor.number)
    if cursor.number and (cursor.result_id or "") != tx.session.exec(stored).first():
        raise CursorUnknown


def _seats_of(tx: Transaction, game_id: str, stored: str | None) -> list[ResultSeat]:
    if stored is None:
        seats = results_feed.seats_of(store.read(tx, game_id, playable=False), with_wins=True)
        return [seat.model_copy(update={"moves": None}) for seat in seats]
    return [ResultSeat(**{"external_id": None, "moves": None} | seat) for seat in from_json(stored)]


def _add_external_ids(tx: Transaction, club_id: str | None, items: list[Result]) -> None:
    """They are not stored with a result, so that they go with a deleted account."""
    seats = [seat for item in items for seat in item.seats]
    user_ids = {seat.user_id for seat in seats if seat.user_id}
    known = external_ids.of_accounts(tx, club_id, user_ids) if club_id else {}
    for seat in seats:
        seat.external_id = known.get(seat.user_id or "")
