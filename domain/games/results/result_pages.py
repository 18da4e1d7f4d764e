"""Reading the results feed: a club's, or the whole site's. A page is one index seek."""

from typing import Annotated, NamedTuple

from pydantic import Field, TypeAdapter
from pydantic_core import from_json
from sqlmodel import col, select

from domain.clubs import external_ids, membership
from domain.errors import CursorUnknown
from domain.games import store
from domain.games.results import results_feed
from domain.paging import Cursors, Id, Page, cursor_at
from domain.storage.query import Row
from domain.storage.tables import GameRow
from domain.storage.tables.results import ResultRow
from domain.storage.transaction import Transaction


class _Cursor(NamedTuple):
    """After a restore, a number may be given again, but never to a result with the same id."""

    number: Annotated[int, Field(ge=0, lt=2**63)]
    result_id: Id | None
    # A club's cursor would skip the results between its own in any other feed.
    club_id: Id | None


_CURSORS = Cursors(TypeAdapter(_Cursor), parameter="after")


def page(
    tx: Transaction, user_id: str, club_id: str | None, after: str | None, limit: int
) -> Page[Row]:
    """With no club it is the site's, for which the caller must be an admin."""
    if club_id is not None:
        membership.require_owner(tx, user_id, club_id)
    start = _CURSORS.read(after) or _Cursor(0, None, club_id)
    _require_known(tx, start, club_id)
    chosen = (
        select(ResultRow, GameRow.kind, GameRow.ranked, GameRow.reference)
        .add_columns(col(GameRow.opened_by))
        .join(GameRow, col(GameRow.id) == ResultRow.game_id)
        .where(col(ResultRow.number) > start.number)
    )
    if club_id:
        chosen = chosen.where(col(ResultRow.club_id) == club_id)
    items: list[Row] = [
        {
            "cursor": cursor_at((row.number, row.id, club_id)),
            "type": row.type,
            "game_id": row.game_id,
            "kind": kind,
            "ranked": ranked,
            "reference": reference,
            "opened_by": opened_by,
            "at": row.at,
            "seats": _seats_of(tx, row),
        }
        for row, kind, ranked, reference, opened_by in tx.session.execute(
            chosen.order_by(col(ResultRow.number)).limit(limit)
        ).all()
    ]
    _add_external_ids(tx, club_id, items)
    return Page(items, items[-1]["cursor"] if items else cursor_at(start))


def _require_known(tx: Transaction, cursor: _Cursor, club_id: str | None) -> None:
    if cursor.club_id != club_id:
        raise CursorUnknown("That cursor is from another feed. Send one of this feed's as `after`.")
    stored = select(ResultRow.id).where(ResultRow.number == cursor.number)
    if cursor.number and (cursor.result_id or "") != tx.session.exec(stored).first():
        raise CursorUnknown


def _seats_of(tx: Transaction, row: ResultRow) -> list[Row]:
    if row.seats is None:
        return results_feed.seats_of(store.read(tx, row.game_id, playable=False), with_wins=True)
    return list(from_json(row.seats))


def _add_external_ids(tx: Transaction, club_id: str | None, items: list[Row]) -> None:
    """They are not stored with a result, so that they go with a deleted account."""
    seats = [seat for item in items for seat in item["seats"]]
    user_ids = {seat["user_id"] for seat in seats} - {None}
    known = external_ids.of_accounts(tx, club_id, user_ids) if club_id else {}
    for seat in seats:
        seat["external_id"] = known.get(seat["user_id"])
