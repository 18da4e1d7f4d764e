"""Accounts' ratings, and the boards of them. Callers that write hold the account's lock."""

from collections.abc import Collection
from datetime import datetime

from sqlalchemy import bindparam
from sqlmodel import col, select

from domain.standings import leaderboards
from domain.standings.boards import rating_board
from domain.standings.leaderboards import Entry
from domain.standings.progress import Career
from domain.standings.ranks import Tally
from domain.standings.rating_method import Rating
from domain.storage.query import Query
from domain.storage.tables import StatsRow
from domain.storage.transaction import Transaction

GAMES_TO_BE_LISTED = 10

_CURRENT = Query(
    select(StatsRow.user_id, StatsRow.rating, StatsRow.deviation).where(
        col(StatsRow.user_id).in_(bindparam("user_ids", expanding=True)),
        StatsRow.kind == bindparam("kind"),
    )
)


def current(tx: Transaction, kind: str, user_ids: Collection[str]) -> dict[str, Rating]:
    rows = tx.all(_CURRENT, user_ids=list(user_ids), kind=kind)
    stored = {row["user_id"]: Rating(row["rating"], row["deviation"]) for row in rows}
    return dict.fromkeys(user_ids, Rating()) | stored


def post(
    tx: Transaction,
    tally: Tally,
    user_id: str,
    kind: str,
    before: Career,
    after: Career,
    at: datetime,
    *,
    hidden: bool,
) -> None:
    """Bring the account's entry on the kind's rating board into line with `after`."""
    old, new = _listed_value(before), _listed_value(after)
    if new == old:
        return
    place = leaderboards.Place(rating_board(kind), "all")
    if new is None:
        leaderboards.replace(tx, tally, user_id, place, None, hidden=hidden)
    else:
        leaderboards.put(tx, tally, user_id, place, Entry(new, at), old, hidden=hidden)


def _listed_value(career: Career) -> int | None:
    return career.rating.shown if career.rated_games >= GAMES_TO_BE_LISTED else None
