"""Boards on which playing more does not help: only a day's first few games count.

A game takes its place when it starts, so that leaving a bad one unfinished gains nothing.
"""

from collections.abc import Iterable
from datetime import datetime

from sqlalchemy import bindparam, case, delete, update
from sqlmodel import col, select

from domain.standings import leaderboards
from domain.standings.boards import Scope, league_of, period_key
from domain.standings.ranks import Tally
from domain.storage.query import Query, insert_row, upsert_row
from domain.storage.tables.standings import LeagueDayRow, LeagueGameRow
from domain.storage.transaction import Transaction

GAMES_A_DAY = 10

_STARTED = Query(
    select(LeagueDayRow.user_id, LeagueDayRow.games).where(
        col(LeagueDayRow.user_id).in_(bindparam("user_ids", expanding=True)),
        LeagueDayRow.kind == bindparam("kind"),
        LeagueDayRow.day == bindparam("day"),
    )
)
_COUNT_START = upsert_row(LeagueDayRow, adding=True)
_ADMIT = insert_row(LeagueGameRow)
# Starts beyond the day's limit were counted too, but hold no place.
_PLACES_USED = case((col(LeagueDayRow.games) > GAMES_A_DAY, GAMES_A_DAY), else_=LeagueDayRow.games)
_REFUND = Query(
    update(LeagueDayRow)
    .where(col(LeagueDayRow.user_id) == bindparam("user"))
    .where(col(LeagueDayRow.kind) == bindparam("of"), col(LeagueDayRow.day) == bindparam("on"))
    .values(games=_PLACES_USED - 1)
)
_RELEASE = Query(
    delete(LeagueGameRow)
    .where(col(LeagueGameRow.game_id) == bindparam("game"))
    .returning(col(LeagueGameRow.user_id), col(LeagueGameRow.started_at))
)


def games_left(tx: Transaction, user_id: str, kind: str) -> int:
    today = tx.first(_STARTED, user_ids=[user_id], kind=kind, day=period_key("day", tx.now()))
    return max(GAMES_A_DAY - today["games"], 0) if today else GAMES_A_DAY


def admit(tx: Transaction, game_id: str, kind: str, user_ids: Iterable[str]) -> None:
    """Count a ranked game that has just started, for each player who has games left today."""
    now, user_ids = tx.now(), sorted(user_ids)
    today = {"kind": kind, "day": period_key("day", now)}
    # Writing first locks the day's rows, so that games which start together are counted in turn.
    tx.run_each(_COUNT_START, ({**today, "user_id": each, "games": 1} for each in user_ids))
    counts = tx.all(_STARTED, user_ids=user_ids, **today)
    admitted = (count["user_id"] for count in counts if count["games"] <= GAMES_A_DAY)
    tx.run_each(
        _ADMIT, ({"game_id": game_id, "user_id": id_, "started_at": now} for id_ in admitted)
    )


def release(tx: Transaction, game_id: str) -> dict[str, datetime]:
    """For a game that has ended: when it started, for each player whose league it counts in."""
    return {row["user_id"]: row["started_at"] for row in tx.all(_RELEASE, game=game_id)}


def refund(tx: Transaction, game_id: str, kind: str) -> None:
    """Give back the places that a game took, as if it had never started."""
    starts = sorted(release(tx, game_id).items())
    tx.run_each(
        _REFUND, ({"user": id_, "of": kind, "on": period_key("day", at)} for id_, at in starts)
    )


def post(
    tx: Transaction,
    tally: Tally,
    user_id: str,
    kind: str,
    points: int,
    started_at: datetime,
    at: datetime,
    scopes: Iterable[Scope],
) -> None:
    name, points = league_of(kind), max(points, 0)
    for scope in scopes:
        leaderboards.enter(
            tx, tally, user_id, name, scope, leaderboards.total, points, started_at, at
        )
