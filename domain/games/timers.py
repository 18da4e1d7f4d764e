"""The sweep over stored deadlines: bots' moves, timeouts and stale lobbies.

Every process sweeps. A game is checked again under its lock, so each deadline acts once.
"""

from collections.abc import Callable
from datetime import timedelta
from functools import cache

from sqlalchemy import bindparam, update
from sqlmodel import col, select

from domain.background import for_each
from domain.games import attendance, editions, events, lifecycle, play, store
from domain.games.editions import Edition
from domain.rules.position import RESIGN
from domain.storage.database import Database
from domain.storage.query import Query
from domain.storage.tables import GameRow
from domain.storage.transaction import Transaction

TIMEOUTS_TO_RESIGN = 3

_BATCH = 100
# A game that fails waits this long, or enough of them would fill every batch.
_RETRY_AFTER = timedelta(seconds=30)

_POSTPONE = Query(
    update(GameRow)
    .where(col(GameRow.id) == bindparam("game"), col(GameRow.due_at) <= bindparam("now"))
    .values(due_at=bindparam("until"))
)


async def sweep(db: Database, may_act: Callable[[], bool] = lambda: True) -> None:
    """Act on every deadline that has passed, for as long as `may_act`."""

    def meet(tx: Transaction, game_id: str) -> None:
        # Asked as late as can be, since the wait for this transaction may have been an outage.
        if may_act():
            _meet_deadline(tx, game_id)

    # Not those that pass while we wait for the database, as no player could reach it either.
    now, query = db.clock(), _due_among(editions.loaded())
    while may_act():
        due = await db.glance(lambda tx: tx.all(query, now=now, limit=_BATCH))
        await for_each(
            [row["id"] for row in due],
            lambda game_id: db.write(meet, game_id),
            "The deadline of game %s could not be met",
            postpone=lambda game_id: db.write(_postpone, game_id),
            at_once=_BATCH,
        )
        if len(due) < _BATCH:
            return


@cache
def _due_among(loaded: tuple[Edition, ...]) -> Query:
    due = select(GameRow.id).where(col(GameRow.due_at) <= bindparam("now"))
    return Query(
        due.where(editions.playable(*loaded))
        .order_by(col(GameRow.due_at))
        .limit(bindparam("limit"))
    )


def _meet_deadline(tx: Transaction, game_id: str) -> None:
    # Waiting for one game would hold up all the others; the next sweep comes back to it.
    game = store.lock_if_free(tx, game_id)
    if game is None or game.due_at is None or game.due_at > tx.now():
        return
    if game.status == "waiting":
        events.publish(tx, game, lifecycle.cancel(tx, game))
        return
    assert game.position
    _, seat = min((clock.due_at, seat) for seat, clock in game.clocks.items() if clock.due_at)
    member = game.member_at(seat)
    if member is None:
        if action := game.position.bot_action(seat):
            play.apply_move(tx, game, seat, action, "bot")
        else:
            game.set_clocks({other: it for other, it in game.clocks.items() if other != seat})
            store.save(tx, game)
    elif attendance.never_came(tx, game, member):
        events.publish(tx, game, lifecycle.cancel_for_absence(tx, game, member))
    elif member.timeouts + 1 < TIMEOUTS_TO_RESIGN:
        action = game.position.timeout_action(seat)
        assert action
        play.apply_move(tx, game, seat, action, "timeout")
    else:
        play.apply_move(tx, game, seat, RESIGN, "timeout")


def _postpone(tx: Transaction, game_id: str) -> None:
    now = tx.now()
    tx.run(_POSTPONE, game=game_id, now=now, until=now + _RETRY_AFTER)
