"""The sweep over stored deadlines: stale lobbies, and the classic games' bots and timeouts.

Every process sweeps. A game is checked again under its lock, so each deadline acts once.
"""

from collections.abc import Callable
from datetime import timedelta
from functools import cache

from sqlalchemy import ColumnElement, bindparam, false, not_, or_, update
from sqlmodel import col, select

from dicehall.engine.kind import Kind
from domain.games import kind_versions, store
from domain.games.log import events
from domain.games.play import lifecycle, server_moves
from domain.kinds.registry import KINDS
from domain.runtime.background import for_each
from domain.storage.database import Database
from domain.storage.query import Query
from domain.storage.tables import GameRow
from domain.storage.transaction import Transaction

FAILURE = "The deadline of game %s could not be met"

_BATCH = 100
# A game that fails waits this long, or enough of them would fill every batch.
_RETRY_AFTER = timedelta(seconds=30)

_ACTIVE = col(GameRow.status) == "active"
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
    now, query = db.clock(), _due_here(*KINDS.values())
    while may_act():
        due = await db.read_small(lambda tx: tx.all(query, now=now, limit=_BATCH))
        await for_each(
            [row["id"] for row in due],
            lambda game_id: db.write(meet, game_id),
            FAILURE,
            postpone=lambda game_id: db.write(postpone, game_id),
            at_once=_BATCH,
        )
        if len(due) < _BATCH:
            return


@cache
def due_for_workers(*kinds: Kind) -> Query:
    """The games that are `kit_moves.py`'s to act on."""
    return _due(_ACTIVE, kind_versions.playable(*((kind.name, kind.version) for kind in kinds)))


@cache
def _due_here(*kinds: Kind) -> Query:
    in_workers = (col(GameRow.kind) == kind.name for kind in kinds if kind.decides_in_worker)
    return _due(kind_versions.playable(), not_(_ACTIVE & or_(false(), *in_workers)))


def _due(*conditions: ColumnElement[bool]) -> Query:
    due = select(GameRow.id).where(col(GameRow.due_at) <= bindparam("now"), *conditions)
    return Query(due.order_by(col(GameRow.due_at)).limit(bindparam("limit")))


def _meet_deadline(tx: Transaction, game_id: str) -> None:
    # Waiting for one game would hold up all the others; the next sweep comes back to it.
    game = store.lock_if_free(tx, game_id)
    if game is None or game.due_at is None or game.due_at > tx.now():
        return
    if game.status == "waiting":
        events.publish(tx, game, lifecycle.cancel(tx, game))
    elif not game.setup.kind.decides_in_worker and (due := server_moves.next_due(game, tx.now())):
        assert game.position
        choose = game.position.bot_action if due.by == "bot" else game.position.timeout_action
        server_moves.make(tx, game, due, choose(due.seat))


def postpone(tx: Transaction, game_id: str) -> None:
    now = tx.now()
    tx.run(_POSTPONE, game=game_id, now=now, until=now + _RETRY_AFTER)
