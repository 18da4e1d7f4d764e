"""Idempotency keys. A receipt is written in the transaction that it describes."""

import hashlib
from collections.abc import Callable
from datetime import timedelta
from typing import NamedTuple

from pydantic_core import to_json
from sqlalchemy import bindparam
from sqlmodel import select

from domain import events, game_store
from domain.errors import IdempotencyKeyReused
from domain.events import Event
from domain.game import Game
from domain.storage.query import Query, insert_if_absent
from domain.storage.tables import ReceiptRow
from domain.storage.transaction import Transaction

KEPT_FOR = timedelta(hours=48)

_FIND = Query(
    select(
        ReceiptRow.fingerprint, ReceiptRow.game_id, ReceiptRow.first_event, ReceiptRow.last_event
    ).where(ReceiptRow.user_id == bindparam("user_id"), ReceiptRow.key == bindparam("key"))
)
_KEEP = insert_if_absent(ReceiptRow)


class RequestKey(NamedTuple):
    key: str
    fingerprint: bytes

    @classmethod
    def of(cls, key: str, request: object) -> "RequestKey":
        return cls(key, hashlib.sha256(to_json(request)).digest()[:16])


class Result(NamedTuple):
    """A game as it is now, and the events that one request added to it."""

    game: Game
    events: list[Event]


def once(
    tx: Transaction, user_id: str, request: RequestKey | None, act: Callable[[], Result]
) -> Result:
    """Do `act`, or repeat its result. The caller holds a lock that any repeat would also take."""
    if request is None:
        return act()
    if receipt := tx.first(_FIND, user_id=user_id, key=request.key):
        if receipt["fingerprint"] != request.fingerprint:
            raise IdempotencyKeyReused
        game = game_store.read(tx, receipt["game_id"])
        return Result(game, events.between(tx, game, receipt["first_event"], receipt["last_event"]))
    result = act()
    kept = tx.first(
        _KEEP,
        user_id=user_id,
        key=request.key,
        fingerprint=request.fingerprint,
        game_id=result.game.id,
        first_event=result.events[0]["seq"],
        last_event=result.events[-1]["seq"],
        created_at=tx.now(),
    )
    if not kept:
        # It got in while we held our lock, so it was not a repeat of this request.
        raise IdempotencyKeyReused
    return result
