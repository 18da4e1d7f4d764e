"""Idempotency keys. A receipt is written in the transaction that it describes."""

import hashlib
from collections.abc import Callable
from datetime import timedelta
from typing import NamedTuple

from pydantic_core import to_json
from sqlalchemy import bindparam
from sqlmodel import select

from domain.errors import IdempotencyKeyReused
from domain.games import access, events
from domain.games.bursts import LoggedEvent
from domain.games.game import Game
from domain.storage.query import Query, insert_row
from domain.storage.tables import ReceiptRow
from domain.storage.transaction import Transaction

KEPT_FOR = timedelta(hours=48)

_FIND = Query(
    select(
        ReceiptRow.fingerprint, ReceiptRow.game_id, ReceiptRow.first_event, ReceiptRow.last_event
    ).where(ReceiptRow.user_id == bindparam("user_id"), ReceiptRow.key == bindparam("key"))
)
_KEEP = insert_row(ReceiptRow)


class RequestKey(NamedTuple):
    key: str
    fingerprint: bytes

    @classmethod
    def of(cls, key: str, request: object) -> "RequestKey":
        return cls(key, hashlib.sha256(to_json(request)).digest()[:16])


class Result(NamedTuple):
    """A game as it is now, and the events that one request added to it."""

    game: Game
    events: list[LoggedEvent]


class Receipt:
    """Make it just before taking the lock that any repeat of the request would also take."""

    def __init__(self, tx: Transaction, user_id: str, request: RequestKey | None) -> None:
        self._tx, self._user_id, self._request = tx, user_id, request
        if request:
            self._find = tx.first_later(_FIND, user_id=user_id, key=request.key)

    def once(self, act: Callable[[], Result]) -> Result:
        """Do `act`, or repeat its first result."""
        tx, request = self._tx, self._request
        if request is None:
            return act()
        if kept := self._find():
            if kept["fingerprint"] != request.fingerprint:
                raise IdempotencyKeyReused
            # Its creator may have left it since.
            game = access.read(tx, self._user_id, kept["game_id"])
            return Result(game, events.between(tx, game, kept["first_event"], kept["last_event"]))
        result = act()
        tx.run(
            _KEEP,
            user_id=self._user_id,
            key=request.key,
            fingerprint=request.fingerprint,
            game_id=result.game.id,
            first_event=result.events[0].seq if result.events else result.game.last_event + 1,
            last_event=result.game.last_event,
            created_at=tx.now(),
        )
        return result
