"""What a block, and its end, do to the lobbies that are already open."""

from sqlalchemy import delete
from sqlmodel import col, select

from domain.games import listings, store
from domain.games.lobby import leaving
from domain.ids import is_id
from domain.players import account_rows, blocks
from domain.storage.tables.games import GameRow, InvitationRow
from domain.storage.transaction import Transaction


def leave_shared_lobbies(tx: Transaction, user_id: str, blocked_id: str) -> None:
    """The blocker leaves each lobby that seats them both, or as its host removes the other.

    Run it after the block is committed, so that no seat can be taken unnoticed.
    """
    own, theirs = listings.unfinished_of(user_id), listings.unfinished_of(blocked_id)
    shared = select(GameRow.id).where(col(GameRow.id).in_(own), col(GameRow.id).in_(theirs))
    for game_id in sorted(tx.session.exec(shared.where(GameRow.status == "waiting"))):
        game = store.lock(tx, game_id, playable=False)
        blocker, blocked = game.member(user_id), game.member(blocked_id)
        if game.status != "waiting" or not (blocker and blocked):
            continue
        if game.host_id == user_id:
            leaving.remove(tx, game, blocked)
        else:
            leaving.unseat(tx, game, blocker)


def unblock(tx: Transaction, user_id: str, blocked_id: str) -> None:
    """The invitations that the block hid are dropped unseen, as a refusal would give it away."""
    account_rows.lock(tx, user_id)
    if is_id(blocked_id) and blocks.remove(tx, user_id, blocked_id):
        theirs = listings.unfinished_of(blocked_id)
        hidden = col(InvitationRow.user_id) == user_id, col(InvitationRow.game_id).in_(theirs)
        tx.session.exec(delete(InvitationRow).where(*hidden))
