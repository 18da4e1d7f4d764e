"""Telling those who may have a player on screen that the player was renamed or deleted."""

from sqlalchemy import CompoundSelect, true, union
from sqlmodel import col, select

from domain.runtime.messages import PlayerChanged
from domain.storage.tables import MemberRow
from domain.storage.transaction import Transaction

# These bound what one rename costs. A page reads any older game again when it is next looked at.
_RECENT_GAMES = 100
_MOST_TOLD = 300


def announce_change(tx: Transaction, user_id: str) -> None:
    game_id = col(MemberRow.game_id)
    own = select(game_id).where(MemberRow.user_id == user_id)
    recent = own.order_by(game_id.desc()).limit(_RECENT_GAMES).subquery().select()
    games: CompoundSelect[str] = union(recent, own.where(MemberRow.unfinished == true()))
    seated = select(MemberRow.user_id).where(game_id.in_(games)).order_by(game_id.desc())
    # Spectators' streams follow the player's own id.
    for viewer_id in {user_id, *tx.session.exec(seated.limit(_MOST_TOLD))}:
        tx.announce(PlayerChanged(viewer_id, user_id))
