"""Telling those who may have a player on screen that the player was renamed or deleted."""

from sqlalchemy import bindparam, true, union
from sqlmodel import col, select

from domain.runtime.messages import PlayerChanged
from domain.storage.query import Query
from domain.storage.tables import MemberRow
from domain.storage.transaction import Transaction

# These bound what one rename costs. A page reads any older game again when it is next looked at.
_RECENT_GAMES = 100
_MOST_TOLD = 300

_game_id = col(MemberRow.game_id)
_OWN = select(_game_id).where(MemberRow.user_id == bindparam("user"))
_RECENT = _OWN.order_by(_game_id.desc()).limit(_RECENT_GAMES).subquery().select()
_OPPONENTS = Query(
    select(MemberRow.user_id)
    .where(_game_id.in_(union(_RECENT, _OWN.where(MemberRow.unfinished == true()))))
    .order_by(_game_id.desc())
    .limit(_MOST_TOLD),
    into=str,
)


def announce_change(tx: Transaction, user_id: str) -> None:
    # Spectators' streams follow the player's own id.
    for viewer_id in {user_id, *tx.all(_OPPONENTS, user=user_id)}:
        tx.announce(PlayerChanged(viewer_id, user_id))
