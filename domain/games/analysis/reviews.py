"""Reviews of finished games, and advice for games in play. Both are worked out in workers."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import datetime

from dicehall.engine.record import Fault
from dicehall.skill import review as reviews
from dicehall.skill.review import Advice, NoReview
from domain.errors import AdviceUnavailable, OddsUnavailable
from domain.games.analysis import records
from domain.games.analysis.replays import Replays
from domain.games.game import Game
from domain.players.caller import Caller
from domain.runtime.limiter import COSTLY_WORKERS
from domain.workers import analysis
from domain.workers.fair_pool import FairPool
from domain.workers.pool import CallOverran, WorkerPool

REVIEW_POOL = WorkerPool("reviews", processes=COSTLY_WORKERS, seconds=10)

# Long enough for a client's repeats, and for the game's other players to look.
_REMEMBERED_SECONDS = 60
_MOST_REMEMBERED = 32

# Awaited when a request's turn comes. It raises if the client has gone, which drops the work.
RequireClient = Callable[[], Awaitable[None]]


class Reviewer:
    """Libraries send a slow request again, so an outcome is kept for the copies that wait."""

    def __init__(self, pool: FairPool, replays: Replays) -> None:
        self._pool, self._replays = pool, replays
        # By game and its end, which a restore may change. None is for one that took too long.
        self._outcomes: dict[tuple[str, datetime | None], bytes | Fault | None] = {}

    async def review(self, caller: Caller, game_id: str, require_client: RequireClient) -> bytes:
        """Return it as JSON."""
        game = await caller.read_small(records.game, game_id)
        start = records.first_position(game, "review")
        async with caller.long_slot():
            await self._replays.require_fit(caller, game, start)
        try:
            reviews.solver_of(game.setup.kind, start, game.move)
        except NoReview as reason:
            raise _no_values(str(reason)) from None
        # Taken first, so that an account's waiting requests hold no records.
        async with self._pool.accounts.slot(caller.user_id):
            outcome = await self._outcome_of(caller, game, require_client)
        if outcome is None:
            raise _no_values("This game's values take too long to work out.")
        if isinstance(outcome, Fault):
            raise records.unreplayable(game, outcome)
        return outcome

    async def _outcome_of(
        self, caller: Caller, game: Game, require_client: RequireClient
    ) -> bytes | Fault | None:
        key, outcomes = (game.id, game.finished_at), self._outcomes
        if key in outcomes:
            return outcomes[key]
        await require_client()
        async with caller.long_slot():
            record = await records.record_json(caller.hall.db, game)
        async with self._pool.slot(caller.user_id):
            if key in outcomes:
                return outcomes[key]
            await require_client()
            outcome = None
            with suppress(CallOverran):
                kind = game.setup.kind
                outcome = await self._pool.run(caller.user_id, analysis.review, kind, record)
            outcomes[key] = outcome
        asyncio.get_running_loop().call_later(_REMEMBERED_SECONDS, outcomes.pop, key, None)
        if len(outcomes) > _MOST_REMEMBERED:
            del outcomes[next(iter(outcomes))]
        return outcome


async def advice(
    caller: Caller, game_id: str, pool: FairPool, require_client: RequireClient
) -> Advice:
    # Taken first, so that advice that had to wait is for the game as it is then.
    async with pool.accounts.slot(caller.user_id):
        await require_client()
        game = await caller.read_small(records.game, game_id)
        seat = seat_to_advise(game, caller.user_id)
        assert game.position
        key = game.dice.bot_key(game.move + 1, seat)
        try:
            return await pool.run(
                caller.user_id, reviews.advice, game.setup.kind, game.position, seat, key
            )
        except CallOverran:
            raise AdviceUnavailable("This game's advice takes too long to work out.") from None


def seat_to_advise(game: Game, user_id: str) -> int:
    """Raises AdviceUnavailable if this account may not be told a best action, by any route."""
    if game.status != "active":
        raise AdviceUnavailable(f"Only a game in play has advice; this one is {game.status}.")
    if game.online:
        raise AdviceUnavailable("An online game has no advice. Play a local one to practise.")
    if game.ranked:
        raise AdviceUnavailable("A ranked game has no advice. Create one with `practice: true`.")
    if (own := game.seat_of(user_id)) in game.to_move:
        return own
    # What a seat should do tells of what it sees.
    if game.setup.kind.may_hide:
        raise AdviceUnavailable("This game may hide things, so advice is only for your own turn.")
    return game.to_move[0]


def _no_values(reason: str) -> OddsUnavailable:
    refusal = OddsUnavailable(reason)
    refusal.fault = ("game_id", "is of a game that has no review")
    return refusal
