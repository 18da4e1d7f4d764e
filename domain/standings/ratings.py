"""Accounts' ratings, and the boards of them. Callers that write hold the account's lock."""

from collections.abc import Collection
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Exists, bindparam, exists
from sqlmodel import col, select

from domain.standings import leaderboards
from domain.standings.boards import day_key, rating_board
from domain.standings.leaderboards import Entry, Place
from domain.standings.progress import Career
from domain.standings.ranks import Tally
from domain.standings.rating_method import GAMES_TO_BE_ESTABLISHED, Rating
from domain.storage.query import Query, columns_of
from domain.storage.tables import BoardEntryRow, MemberRow, StatsRow
from domain.storage.transaction import Transaction

# After its last rated game.
LISTED_FOR = timedelta(days=90)

_CURRENT = Query(
    select(StatsRow).where(
        col(StatsRow.user_id).in_(bindparam("user_ids", expanding=True)),
        StatsRow.kind == bindparam("kind"),
    ),
    into=columns_of(StatsRow),
)


def current(tx: Transaction, kind: str, user_ids: Collection[str]) -> dict[str, tuple[Rating, int]]:
    """Each account's rating, and its number of rated games."""
    stored = {
        row.user_id: (Rating(row.rating, row.deviation), row.rated_games)
        for row in tx.all(_CURRENT, user_ids=list(user_ids), kind=kind)
    }
    return dict.fromkeys(user_ids, (Rating(), 0)) | stored


def post(
    tx: Transaction,
    tally: Tally,
    user_id: str,
    kind: str,
    career: Career,
    at: datetime,
    *,
    hidden: bool,
) -> None:
    """Bring the account's entry on the kind's rating board into line with its career."""
    place = Place(rating_board(kind), "all")
    old = leaderboards.all_time_value(tx, user_id, place.board.key)
    listed = career.rated_games >= GAMES_TO_BE_ESTABLISHED and is_active(tx, user_id, kind)
    new = career.rating.shown if listed else None
    if new != old:
        entry = None if new is None else Entry(new, at)
        leaderboards.replace(tx, tally, user_id, place, entry, hidden=hidden)


def is_active(tx: Transaction, user_id: str, kind: str) -> bool:
    return tx.session.exec(select(_played_lately(tx, user_id, kind))).one()


def inactive_on_board(tx: Transaction, kind: str) -> list[str]:
    listed = select(BoardEntryRow.user_id).filter_by(board=rating_board(kind).key, period="all")
    return list(tx.session.exec(listed.where(~_played_lately(tx, BoardEntryRow.user_id, kind))))


def unlist_if_inactive(tx: Transaction, user_id: str, kind: str) -> None:
    """Its rating stays, and its next rated game lists it again."""
    if not is_active(tx, user_id, kind):
        tally = Tally()
        leaderboards.replace(
            tx, tally, user_id, Place(rating_board(kind), "all"), None, hidden=True
        )
        tally.save(tx)


def _played_lately(tx: Transaction, user_id: Any, kind: str) -> Exists:
    return exists().where(
        col(MemberRow.user_id) == user_id,
        col(MemberRow.kind) == kind,
        col(MemberRow.rated_on) >= day_key(tx.now() - LISTED_FOR),
        col(MemberRow.rating_after).is_not(None),
    )
