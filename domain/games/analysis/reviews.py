"""Reviews of finished games, and advice for games in play. Both are worked out in workers."""

from dicehall.engine.record import Fault
from dicehall.skill import review as reviews
from dicehall.skill.review import Advice, NoReview
from domain.errors import AdviceUnavailable, OddsUnavailable
from domain.games.analysis import records
from domain.games.game import Game
from domain.players.caller import Caller
from domain.runtime.limiter import COSTLY_WORKERS
from domain.workers import analysis
from domain.workers.fair_pool import FairPool
from domain.workers.pool import CallOverran, WorkerPool

REVIEW_POOL = WorkerPool("reviews", processes=COSTLY_WORKERS, seconds=10)


async def review(caller: Caller, game_id: str, pool: FairPool) -> bytes:
    """As JSON."""
    game = await caller.read_small(records.game, game_id)
    kind = game.setup.kind
    try:
        reviews.solver_of(kind, records.first_position(game, "review"), game.move)
    except NoReview as reason:
        raise _no_values(str(reason)) from None
    # Taken first, so that an account's waiting requests hold no records.
    async with pool.accounts.slot(caller.user_id):
        async with caller.long_slot():
            record = await records.record_json(caller.hall.db, game)
        try:
            result = await pool.run(caller.user_id, analysis.review, kind, record)
        except CallOverran:
            raise _no_values("This game's values take too long to work out.") from None
    if isinstance(result, Fault):
        raise records.unreplayable(game, result)
    return result


async def advice(caller: Caller, game_id: str, pool: FairPool) -> Advice:
    # Taken first, so that advice that had to wait is for the game as it is then.
    async with pool.accounts.slot(caller.user_id):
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
