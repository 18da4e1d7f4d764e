"""Time in which nobody could move is not charged to the player whose turn it was."""

import math
from datetime import timedelta

from sqlmodel import col, select

from domain.games import editions
from domain.games.editions import Edition
from domain.games.lifecycle import BOT_DELAY
from domain.messages import GameChanged
from domain.storage.query import update_row
from domain.storage.tables import GameRow
from domain.storage.transaction import Transaction

_SET_DEADLINE = update_row(GameRow, ["due_at"])


def make_up_for(tx: Transaction, edition: Edition, lost_seconds: float) -> None:
    """A turn that ran out starts again. Any other gets the lost time back, up to a whole turn."""
    on_the_clock = (
        select(GameRow.id, GameRow.due_at, GameRow.turn_seconds)
        .where(col(GameRow.due_at).is_not(None), col(GameRow.turn_user_id).is_not(None))
        .where(editions.playable(edition))
        # A game that is locked is being moved in, or given its time back by another process.
        .with_for_update(key_share=True, skip_locked=True)
    )
    now, deadlines = tx.now(), []
    for game_id, due_at, turn_seconds in tx.session.exec(on_the_clock).all():
        assert due_at
        assert turn_seconds
        left = (due_at - now).total_seconds()
        left = min(left + lost_seconds, turn_seconds) if left > 0 else turn_seconds
        deadlines.append({"row_id": game_id, "due_at": now + timedelta(seconds=left)})
        tx.announce(GameChanged(game_id))
    tx.run_each(_SET_DEADLINE, deadlines)


def restart_clocks(tx: Transaction) -> None:
    """For when stored deadlines mean nothing, as after the clock was set. Safe to repeat."""
    for edition in editions.loaded():
        make_up_for(tx, edition, math.inf)
    soon = tx.now() + BOT_DELAY
    late_bots = (
        select(GameRow.id)
        .where(col(GameRow.due_at) > soon, col(GameRow.turn_user_id).is_(None))
        .where(GameRow.status == "active")
        .with_for_update(key_share=True, skip_locked=True)
    )
    game_ids = tx.session.exec(late_bots).all()
    tx.run_each(_SET_DEADLINE, ({"row_id": each, "due_at": soon} for each in game_ids))
