"""Exact odds on request. They are worked out in another process: a thread would hold the GIL."""

from collections import OrderedDict
from collections.abc import Callable
from typing import Any

from anyio import BrokenWorkerProcess, to_process

from domain.errors import OddsUnavailable, Unavailable
from domain.games.game import Game
from domain.limiter import COSTLY_WORKERS, EVERYONE, AccountLimiter
from domain.rules.errors import GameNotActive
from domain.rules.kind import Kind
from domain.rules.options import Rules, Table
from domain.rules.position import Position

# In the steps that each kind estimates its work in; about a third of a second.
WORK_LIMIT = 8_000_000
_REMEMBERED = 512


class Oddsmaker:
    def __init__(self) -> None:
        self._all = AccountLimiter(
            COSTLY_WORKERS, queue=64, refusal="Too many odds are being worked out. Retry shortly."
        )
        self._each = AccountLimiter(1)
        self._answers: OrderedDict[Position, dict[str, Any]] = OrderedDict()

    async def before_play(
        self, kind: Kind, rules: Rules, players: int, user_id: str
    ) -> dict[str, Any]:
        rules.check_table(Table(players))
        position = kind.position.start(rules, range(1, players + 1))
        return await self._of(kind, position.seen_by(None), user_id)

    async def during_play(self, game: Game, user_id: str) -> dict[str, Any]:
        if game.status != "active" or game.position is None:
            raise GameNotActive(f"Only an active game has odds; this one is {game.status}.")
        seen = game.position.seen_by(game.seat_of(user_id))
        return await self._of(game.setup.kind, seen, user_id)

    async def _of(self, kind: Kind, position: Position, user_id: str) -> dict[str, Any]:
        if kind.odds is None:
            refusal = OddsUnavailable(f"{kind.title} has no odds.")
            refusal.fault = ("kind", "has no odds")
            raise refusal
        if kind.odds_work is None:
            return kind.odds(position)
        if kind.odds_work(position) > WORK_LIMIT:
            raise OddsUnavailable
        if position not in self._answers:
            async with self._each.slot(user_id), self._all.slot(EVERYONE):
                # Everyone watching a game asks at once; the first in the queue answers for all.
                if position not in self._answers:
                    self._answers[position] = await _work_out(kind.odds, position)
                    if len(self._answers) > _REMEMBERED:
                        self._answers.popitem(last=False)
        self._answers.move_to_end(position)
        return self._answers[position]


async def _work_out(odds: Callable[[Any], dict[str, Any]], position: Position) -> dict[str, Any]:
    try:
        return await to_process.run_sync(odds, position)
    except BrokenWorkerProcess:
        raise Unavailable("The process that works out odds was stopped. Retry.") from None
