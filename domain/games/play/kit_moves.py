"""Bots' moves and timeouts in kit games: chosen in a worker, then made if they still stand."""

import logging
from collections.abc import Callable
from datetime import datetime
from functools import partial

from dicehall.engine.position import AnyAction
from dicehall.skill.bots import Bot
from domain.errors import Unavailable
from domain.games import store
from domain.games.game import Game
from domain.games.play import clocks, server_moves
from domain.games.play.server_moves import Due
from domain.runtime.cores import usable_cores
from domain.runtime.limiter import AccountLimiter
from domain.storage.database import Database
from domain.storage.transaction import Transaction
from domain.workers import calls
from domain.workers.pool import CallFailed, NoWorker, WorkerPool

log = logging.getLogger(__name__)

# More than the cores, as a bot that hangs may use none.
_PROCESSES = 4 if usable_cores() <= 2 else 6
POOL = WorkerPool("bots", processes=_PROCESSES, seconds=2)

_Change = Callable[[Transaction, Game, Due], None]


class KitMoves:
    def __init__(self, db: Database, may_act: Callable[[], bool]) -> None:
        self._db, self._may_act = db, may_act
        # By kind, so that one whose games all hang leaves processes for the others.
        self._slots = AccountLimiter(_PROCESSES // 2)

    async def make_all_due(self, game_id: str, now: datetime) -> None:
        """Seat by seat, so that a call out of turn comes before the move that would outdate it."""
        game: Game | None = await self._db.read_small(store.read, game_id)
        while game and (due := server_moves.next_due(game, now)):
            game = await self._move(game, due)

    async def _move(self, game: Game, due: Due) -> Game | None:
        """The game afterwards, or None if the move was not made."""
        try:
            action = None if due.resigns else await self._choose(game, due)
            return await self._db.write(self._if_it_stands, game, due, partial(_make, action, game))
        except NoWorker as error:
            # The scheduler logs it, and asks for the move again later.
            raise RuntimeError(f"a worker process failed: {error.__cause__}") from error
        except Unavailable:
            raise
        except Exception as error:
            _log_failure(game, due, error)
        try:
            after = await self._db.write(
                self._if_it_stands, game, due, server_moves.make_after_failure
            )
        except Unavailable:
            raise
        except Exception as error:
            _log_failure(game, due, error)
            after = await self._db.write(
                self._if_it_stands, game, due, server_moves.retry_after_failure
            )
        if after and after.notice == "broken":
            name = game.setup.kind.name
            log.error("Game %s of %s is cancelled, as its code keeps failing", game.id, name)
        return after

    async def _choose(self, game: Game, due: Due) -> AnyAction | None:
        kind = game.setup.kind
        assert game.position
        bot = Bot(game.setup.bot_level, game.dice.bot_key(game.move, due.seat))
        async with POOL.queued(self._slots, kind.name):
            return await POOL.run(calls.decide, kind, game.position, due.seat, due.by, bot)

    def _if_it_stands(self, tx: Transaction, seen: Game, due: Due, change: _Change) -> Game | None:
        game = server_moves.lock_if_due(tx, seen.id, self._may_act)
        if game is None or server_moves.next_due(game, tx.now()) != due:
            return None
        if clocks.is_stale(game, due.seat, seen.move):
            return None
        change(tx, game, due)
        return game


def _make(action: AnyAction | None, seen: Game, tx: Transaction, game: Game, due: Due) -> None:
    assert game.position
    # Another seat's move may have taken it away. The seat stays due, and chooses again.
    if action and game.move != seen.move and not game.position.allows(due.seat, action):
        return
    if action or due.resigns:
        game.failures = 0
    server_moves.make(tx, game, due, action)


def _log_failure(game: Game, due: Due, error: Exception) -> None:
    where = f"Game {game.id} of {game.setup.kind.name}"
    if isinstance(error, CallFailed):
        log.error("%s: %s() failed: %s", where, due.by, error)
    else:
        log.error("%s: a move by %s could not be made", where, due.by, exc_info=error)
