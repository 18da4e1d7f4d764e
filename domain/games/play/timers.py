"""The scheduler, which acts on stored deadlines: bots' moves, timeouts and stale lobbies.

Every process runs one. A game is checked again under its lock, so each deadline acts once.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime, timedelta
from functools import cache
from typing import NamedTuple

from sqlalchemy import bindparam, func, update
from sqlmodel import col, select

from dicehall.engine.kind import Kind
from domain.errors import KindUnavailable, Unavailable
from domain.games import kind_versions
from domain.games.game import Status
from domain.games.log import events
from domain.games.play import changed_rules, lifecycle, server_moves
from domain.games.play.kit_moves import KitMoves
from domain.kinds.registry import KINDS
from domain.storage.database import Database
from domain.storage.query import Query, select_fields
from domain.storage.tables import GameRow
from domain.storage.transaction import Transaction

log = logging.getLogger(__name__)

DEADLINES_JOB = "deadlines"

_BATCH = 100
# A game that fails waits this long, or enough of them would fill every batch.
_RETRY_AFTER = timedelta(seconds=30)
_OVERDUE_AFTER = timedelta(seconds=5)

_IS_DUE = col(GameRow.due_at) <= bindparam("now")
_POSTPONE = Query(
    update(GameRow)
    .where(col(GameRow.id) == bindparam("game"), _IS_DUE)
    .values(due_at=bindparam("until"))
)


class _DueGame(NamedTuple):
    id: str
    kind: str
    status: Status

    @property
    def needs_worker(self) -> bool:
        return self.status == "active" and KINDS[self.kind].decides_in_worker


class Scheduler:
    """Each due game has a task of its own, so a slow one holds up no other."""

    def __init__(self, db: Database, may_act: Callable[[], bool] = lambda: True) -> None:
        self._db, self._may_act = db, may_act
        self._kit_moves = KitMoves(db, may_act)
        self._tasks: dict[str, asyncio.Task[None]] = {}

    async def sweep(self) -> None:
        """Act on every deadline that has passed, without waiting for an author's code."""
        # Not those that pass while we wait for the database, as no player could reach it either.
        now = self._db.clock()
        while self._may_act():
            limit = len(self._tasks) + _BATCH
            found = await self._db.read_small(_due_games, now, limit)
            new = [game for game in found if game.id not in self._tasks]
            for game in new:
                self._tasks[game.id] = asyncio.create_task(self._attend(game, now))
            # Waiting for the quick ones keeps a backlog from flooding the database.
            await asyncio.gather(*(self._tasks[game.id] for game in new if not game.needs_worker))
            if len(found) < limit:
                return

    async def stop(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)

    async def _attend(self, game: _DueGame, now: datetime) -> None:
        try:
            if game.needs_worker:
                await self._kit_moves.make_all_due(game.id, now)
            else:
                await self._db.write(self._meet_deadline, game.id)
        except KindUnavailable:
            log.warning(
                "Game %s waits, as it does not fit the loaded rules of %s", game.id, game.kind
            )
            with suppress(Unavailable):
                await self._db.write(changed_rules.check, game.id)
        except Unavailable:
            pass  # after the outage the game is still due, and a sweep finds it
        except Exception:
            log.exception("The deadline of game %s could not be met", game.id)
            with suppress(Unavailable):
                await self._db.write(_postpone, game.id)
        finally:
            del self._tasks[game.id]

    def _meet_deadline(self, tx: Transaction, game_id: str) -> None:
        game = server_moves.lock_if_due(tx, game_id, self._may_act)
        if game is None:
            return
        if game.status == "waiting":
            events.publish(tx, game, lifecycle.cancel(tx, game))
        elif not game.setup.kind.decides_in_worker and (
            due := server_moves.next_due(game, tx.now())
        ):
            assert game.position
            choose = game.position.bot_action if due.by == "bot" else game.position.timeout_action
            server_moves.make(tx, game, due, choose(due.seat))


def count_overdue(tx: Transaction) -> int:
    """Return how many games of the loaded kinds have a deadline that is 5 seconds late or more."""
    late = col(GameRow.due_at) <= tx.now() - _OVERDUE_AFTER
    return tx.session.exec(select(func.count()).where(late, kind_versions.playable())).one()


def _due_games(tx: Transaction, now: datetime, limit: int) -> list[_DueGame]:
    return tx.all(_due_query(*KINDS.values()), now=now, limit=limit)


@cache
def _due_query(*_loaded: Kind) -> Query[_DueGame]:
    due = select_fields(GameRow, _DueGame).where(_IS_DUE, kind_versions.playable())
    return Query(due.order_by(col(GameRow.due_at)).limit(bindparam("limit")), into=_DueGame)


def _postpone(tx: Transaction, game_id: str) -> None:
    now = tx.now()
    tx.run(_POSTPONE, game=game_id, now=now, until=now + _RETRY_AFTER)
