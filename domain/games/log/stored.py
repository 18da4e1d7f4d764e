"""Reading a game's events as they are stored, secrets and all."""

from datetime import datetime
from typing import NamedTuple

from pydantic_core import from_json
from sqlalchemy import bindparam
from sqlmodel import col

from dicehall.engine.position import Effect
from domain.storage.query import Query, select_fields
from domain.storage.tables import EventRow
from domain.storage.transaction import Transaction


class StoredEvent(NamedTuple):
    seq: int
    type: str
    at: datetime
    # As JSON.
    data: str

    def effect(self) -> Effect:
        return Effect(self.type, from_json(self.data))


_IN_ORDER = (
    select_fields(EventRow, StoredEvent)
    .where(col(EventRow.game_id) == bindparam("game"))
    .order_by(col(EventRow.seq))
)
_BETWEEN = Query(
    _IN_ORDER.where(col(EventRow.seq).between(bindparam("first"), bindparam("last"))),
    into=StoredEvent,
)
# Players can add these without end.
_PLAY = Query(
    _IN_ORDER.where(*(col(EventRow.type) != type_ for type_ in ("chat", "joined", "left"))),
    into=StoredEvent,
)
_GAME_OVER = Query(_IN_ORDER.where(col(EventRow.type) == "game_over"), into=StoredEvent)


def between(tx: Transaction, game_id: str, first: int, last: int) -> list[StoredEvent]:
    return tx.all(_BETWEEN, game=game_id, first=first, last=last) if first <= last else []


def of_play(tx: Transaction, game_id: str) -> list[StoredEvent]:
    """All but those of chat and of the lobby."""
    return tx.all(_PLAY, game=game_id)


def winner_seats(tx: Transaction, game_id: str) -> tuple[int, ...]:
    """Those that a finished game's `game_over` names."""
    event = tx.first(_GAME_OVER, game=game_id)
    ending = event.effect().data if event else {}
    return tuple(ending.get("winner_seats") or filter(None, [ending.get("winner_seat")]))
