"""The moves that the server makes for a seat: which one is due, and making it once it is chosen."""

from collections.abc import Callable
from datetime import datetime, timedelta
from typing import Literal, NamedTuple

from dicehall.engine.position import RESIGN, AnyAction
from domain.games import store
from domain.games.game import TIMEOUTS_TO_RESIGN, Game
from domain.games.log import events
from domain.games.play import lifecycle, moves
from domain.games.results import attendance
from domain.storage.transaction import Transaction

FAILURES_TO_CANCEL = 3

_RETRY_AFTER = timedelta(seconds=1)


class Due(NamedTuple):
    seat: int
    by: Literal["bot", "timeout"]
    # If so, there is no action to choose.
    resigns: bool


def lock_if_due(tx: Transaction, game_id: str, may_act: Callable[[], bool]) -> Game | None:
    """`may_act` is asked as late as can be, as the wait for this transaction may be an outage."""
    # Waiting for one game would hold up others. The next sweep comes back to it.
    game = store.lock_if_free(tx, game_id) if may_act() else None
    return game if game and game.due_at and game.due_at <= tx.now() else None


def next_due(game: Game, now: datetime) -> Due | None:
    if game.status != "active" or game.due_at is None or game.due_at > now:
        return None
    _, seat = min((clock.due_at, seat) for seat, clock in game.clocks.items() if clock.due_at)
    if member := game.member_at(seat):
        is_last = member.timeouts + 1 >= TIMEOUTS_TO_RESIGN
        return Due(seat, "timeout", resigns=is_last or _is_given_up_on(game, seat))
    return Due(seat, "bot", resigns=False)


def make(tx: Transaction, game: Game, due: Due, action: AnyAction | None) -> None:
    """None declines a call out of turn."""
    member = game.member_at(due.seat)
    needs_everyone = game.setup.table.players == 2 or game.setup.kind.teams is not None
    if member and needs_everyone and _is_given_up_on(game, due.seat):
        events.publish(tx, game, lifecycle.cancel_for_absence(tx, game, member))
    elif chosen := RESIGN if due.resigns else action:
        moves.apply_move(tx, game, due.seat, chosen, due.by)
    else:
        game.set_clocks({seat: it for seat, it in game.clocks.items() if seat != due.seat})
        store.save(tx, game)


def make_after_failure(tx: Transaction, game: Game, due: Due) -> None:
    """The first legal action; but a bot does not call out of turn by mistake."""
    assert game.position
    if not _count_failure(tx, game):
        awaited = due.seat in game.to_move
        make(tx, game, due, game.position.actions(due.seat)[0] if awaited else None)


def retry_after_failure(tx: Transaction, game: Game, due: Due) -> None:
    """For when not even the first legal action can be played."""
    if not _count_failure(tx, game):
        later = game.clocks[due.seat]._replace(due_at=tx.now() + _RETRY_AFTER)
        game.set_clocks(game.clocks | {due.seat: later})
        store.save(tx, game)


def _is_given_up_on(game: Game, seat: int) -> bool:
    """Whether its timeout is its last, as it never came. A match waits, as it needs a winner."""
    return game.ranked and not game.tournament_id and not attendance.of_seat(game, seat).came


def _count_failure(tx: Transaction, game: Game) -> bool:
    """Returns whether that has cancelled the game."""
    game.failures += 1
    if game.failures >= FAILURES_TO_CANCEL:
        events.publish(tx, game, lifecycle.cancel_as_broken(tx, game))
    return game.ended
