"""Time in which nobody could move is not charged to the player whose turn it was."""

from datetime import timedelta

from sqlmodel import col, select

from domain.games import editions
from domain.games.editions import Edition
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
        tx.announce(game_id)
    tx.run_each(_SET_DEADLINE, deadlines)
