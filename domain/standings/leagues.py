"""Boards on which playing more does not help: only a day's first few games count.

A game takes its place when it starts, so that leaving a bad one unfinished gains nothing.
"""

from collections.abc import Iterable
from datetime import datetime, timedelta

from sqlalchemy import bindparam, case, delete, false, true, update
from sqlmodel import col, select

from domain.standings.boards import day_key
from domain.storage.query import Query, columns_of, insert_row, upsert_row
from domain.storage.tables.standings import LeagueDayRow, RankedGameRow
from domain.storage.transaction import Transaction

GAMES_A_DAY = 10

_STARTED = Query(
    select(LeagueDayRow).where(
        col(LeagueDayRow.user_id).in_(bindparam("user_ids", expanding=True)),
        LeagueDayRow.kind == bindparam("kind"),
        LeagueDayRow.day == bindparam("day"),
    ),
    into=columns_of(LeagueDayRow),
)
_COUNT_START = upsert_row(LeagueDayRow, adding=True)
_ADMIT = insert_row(RankedGameRow)
_UNFINISHED = dict.fromkeys(
    ("finished_at", "score", "won", "private", "season_id", "club_season_id")
)
# Starts beyond the day's limit were counted too, but hold no place.
_PLACES_USED = case((col(LeagueDayRow.games) > GAMES_A_DAY, GAMES_A_DAY), else_=LeagueDayRow.games)
_OF_DAY = (
    update(LeagueDayRow)
    .where(col(LeagueDayRow.user_id) == bindparam("user"))
    .where(col(LeagueDayRow.kind) == bindparam("of"), col(LeagueDayRow.day) == bindparam("on"))
)
_HOLD_DAY = Query(_OF_DAY.values(games=LeagueDayRow.games))
_REFUND = Query(_OF_DAY.values(games=_PLACES_USED - 1))
_OF_USER = col(RankedGameRow.user_id) == bindparam("user")
_OF_GAME = col(RankedGameRow.game_id) == bindparam("game")
_started_at = col(RankedGameRow.started_at)
_FORGET = Query(
    delete(RankedGameRow).where(_OF_USER, _OF_GAME).returning(RankedGameRow),
    into=columns_of(RankedGameRow),
)
_BEYOND_LIMIT = Query(
    select(RankedGameRow.game_id)
    .where(_OF_USER, RankedGameRow.kind == bindparam("of"), RankedGameRow.in_league == false())
    .where(_started_at >= bindparam("since"), _started_at < bindparam("until"))
    .order_by(_started_at),
    into=str,
)
_MOVE_UP = Query(
    update(RankedGameRow)
    .where(_OF_USER, _OF_GAME)
    .values(in_league=true())
    .returning(col(RankedGameRow.game_id)),
    into=str,
)


def games_left(tx: Transaction, user_id: str, kind: str) -> int:
    today = tx.first(_STARTED, user_ids=[user_id], kind=kind, day=day_key(tx.now()))
    return max(GAMES_A_DAY - today.games, 0) if today else GAMES_A_DAY


def admit(
    tx: Transaction, game_id: str, kind: str, club_id: str | None, user_ids: Iterable[str]
) -> None:
    """Note a ranked game that has just started, with a place for each who has games left today."""
    now, user_ids = tx.now(), sorted(user_ids)
    today = {"kind": kind, "day": day_key(now)}
    # Writing first locks the day's rows, so that games which start together are counted in turn.
    tx.run_each(_COUNT_START, ({**today, "user_id": each, "games": 1} for each in user_ids))
    counts = tx.all(_STARTED, user_ids=user_ids, **today)
    game = {"game_id": game_id, "kind": kind, "club_id": club_id, "started_at": now, **_UNFINISHED}
    tx.run_each(
        _ADMIT,
        (
            {**game, "user_id": count.user_id, "in_league": count.games <= GAMES_A_DAY}
            for count in counts
        ),
    )


def refund(tx: Transaction, game_id: str, kind: str, user_ids: Iterable[str]) -> None:
    """Give back the places that a game took, as if it had never started."""
    for user_id in sorted(user_ids):
        start = tx.first(_FORGET, user=user_id, game=game_id)
        if start and start.in_league:
            tx.run(_REFUND, user=user_id, of=kind, on=day_key(start.started_at))


def beyond_limit(tx: Transaction, user_id: str, kind: str, started_at: datetime) -> list[str]:
    """Return the games without a place that began from then until midnight, the earliest first."""
    midnight = started_at.replace(hour=0, minute=0, second=0, microsecond=0) + timedelta(days=1)
    return tx.all(_BEYOND_LIMIT, user=user_id, of=kind, since=started_at, until=midnight)


def pass_on_place(tx: Transaction, user_id: str, kind: str, started_at: datetime) -> str | None:
    """Give a voided game's place to the day's next game without one, or else back to the account.

    Returns the game that moved up.
    """
    day = {"user": user_id, "of": kind, "on": day_key(started_at)}
    # Hold the day before looking, or a game that is just starting would be passed over.
    tx.run(_HOLD_DAY, **day)
    for later_id in beyond_limit(tx, user_id, kind, started_at):
        # Its row may have gone since, with a cancellation.
        if tx.first(_MOVE_UP, user=user_id, game=later_id):
            return later_id
    tx.run(_REFUND, **day)
    return None
