"""Time in which nobody could move is not charged to the players whose turn it was."""

import math
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy import Row as Found
from sqlmodel import col, select

from domain.games import kind_versions, store
from domain.games.game import Clock, earliest_of
from domain.games.kind_versions import KindVersion
from domain.games.play.clocks import BOT_DELAY
from domain.runtime.messages import GameChanged
from domain.storage.query import update_row
from domain.storage.tables import GameRow
from domain.storage.transaction import Transaction

_SET_CLOCKS = update_row(GameRow, ["due_at", "clocks"])


def make_up_for(tx: Transaction, kind_version: KindVersion, lost_seconds: float) -> None:
    """A turn that ran out starts again. Any other gets the lost time back, up to a whole turn."""
    on_the_clock = (
        select(GameRow.id, GameRow.due_at, GameRow.turn_seconds, GameRow.clocks)
        .add_columns(col(GameRow.turn_user_id), col(GameRow.players), col(GameRow.bots))
        .where(col(GameRow.due_at).is_not(None), col(GameRow.status) == "active")
        .where(kind_versions.playable(kind_version))
        # A game that is locked is being moved in, or given its time back by another process.
        .with_for_update(key_share=True, skip_locked=True)
    )
    now, games = tx.now(), tx.session.execute(on_the_clock).all()
    tx.run_each(_SET_CLOCKS, (_made_up(game, now, lost_seconds) for game in games))
    for game in games:
        tx.announce(GameChanged(game.id))


def restart_clocks(tx: Transaction) -> None:
    """For when stored deadlines mean nothing, as after the clock was set. Safe to repeat."""
    for kind_version in kind_versions.loaded():
        make_up_for(tx, kind_version, math.inf)


def _made_up(
    game: Found[*tuple[Any, ...]], now: datetime, lost_seconds: float
) -> dict[str, object]:
    def moved(due_at: datetime | None, *, of_bot: bool) -> datetime | None:
        if due_at is None:
            return None
        if of_bot:
            return min(due_at, now + BOT_DELAY)
        left = (due_at - now).total_seconds()
        left = min(left + lost_seconds, game.turn_seconds) if left > 0 else game.turn_seconds
        return now + timedelta(seconds=left)

    if game.clocks is None:
        due_at = moved(game.due_at, of_bot=game.turn_user_id is None)
        return {"row_id": game.id, "due_at": due_at, "clocks": None}
    clocks = {
        seat: Clock(moved(due_at, of_bot=seat > game.players - game.bots), since)
        for seat, (due_at, since) in store.CLOCKS.validate_json(game.clocks).items()
    }
    stored = store.CLOCKS.dump_json(clocks).decode()
    return {"row_id": game.id, "due_at": earliest_of(clocks.values()), "clocks": stored}
