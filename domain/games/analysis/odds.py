"""Exact odds on request. They are worked out in another process: a thread would hold the GIL."""

from collections import OrderedDict
from typing import Any

from dicehall.engine.errors import GameNotActive
from dicehall.engine.kind import Kind
from dicehall.engine.options import Rules, Table
from dicehall.engine.position import Position
from dicehall.engine.values import WORK_LIMIT
from domain.errors import AdviceUnavailable, OddsUnavailable
from domain.games.analysis.reviews import seat_to_advise
from domain.games.game import Game
from domain.runtime.limiter import COSTLY_WORKERS
from domain.workers import calls
from domain.workers.fair_pool import FairPool
from domain.workers.pool import WorkerPool

_REMEMBERED = 512
ODDS_POOL = WorkerPool("odds", processes=COSTLY_WORKERS, seconds=5)


class Oddsmaker:
    def __init__(self, pool: FairPool) -> None:
        self._pool = pool
        self._answers: OrderedDict[tuple[Kind, str, str], dict[str, Any]] = OrderedDict()

    async def before_play(
        self, kind: Kind, rules: Rules, players: int, user_id: str
    ) -> dict[str, Any]:
        rules.check_table(Table(players))
        position = kind.position.start(rules, range(1, players + 1))
        return await self._of(kind, rules, position.seen_by(None), user_id)

    async def during_play(self, game: Game, user_id: str) -> dict[str, Any]:
        if game.status != "active" or game.position is None:
            raise GameNotActive(f"Only an active game has odds; this one is {game.status}.")
        seen = game.position.seen_by(game.seat_of(user_id))
        odds = await self._of(game.setup.kind, game.setup.rules, seen, user_id)
        try:
            seat_to_advise(game, user_id)
        except AdviceUnavailable:
            return odds | dict.fromkeys(game.setup.kind.advice_in_odds)
        return odds

    async def _of(
        self, kind: Kind, rules: Rules, position: Position, user_id: str
    ) -> dict[str, Any]:
        if kind.odds is None:
            refusal = OddsUnavailable(f"{kind.title} has no odds.")
            refusal.fault = ("kind", "has no odds")
            raise refusal
        if kind.solver and kind.solver.work(position) > WORK_LIMIT:
            raise OddsUnavailable
        # A kit game's state need not be hashable.
        asked = (kind, rules.model_dump_json(), position.stored())
        if asked not in self._answers:
            async with self._pool.slot(user_id):
                # Everyone watching a game asks at once; the first in the queue answers for all.
                if asked not in self._answers:
                    self._answers[asked] = await self._pool.run(user_id, calls.odds, kind, position)
                    if len(self._answers) > _REMEMBERED:
                        self._answers.popitem(last=False)
        self._answers.move_to_end(asked)
        return self._answers[asked]
