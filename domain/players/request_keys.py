"""Idempotency keys. A receipt is written in the transaction that it describes."""

import hashlib
from collections.abc import Callable
from datetime import timedelta
from typing import NamedTuple

from pydantic_core import to_json
from sqlalchemy import bindparam
from sqlmodel import select

from domain.errors import IdempotencyKeyReused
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


class Outcome(NamedTuple):
    """What a request made or changed and, if that is a game, the events that it added."""

    id: str
    first_event: int = 0
    last_event: int = 0


class KeyedRequest:
    """Make it just before taking the lock that any repeat of the request would also take."""

    def __init__(self, tx: Transaction, user_id: str, request: RequestKey | None) -> None:
        self._tx, self._user_id, self._request = tx, user_id, request
        if request:
            self._find = tx.first_later(_FIND, user_id=user_id, key=request.key)

    def earlier(self) -> Outcome | None:
        if self._request is None or not (kept := self._find()):
            return None
        if kept["fingerprint"] != self._request.fingerprint:
            raise IdempotencyKeyReused
        return Outcome(kept["game_id"], kept["first_event"], kept["last_event"])

    def keep(self, outcome: Outcome) -> None:
        if self._request:
            self._tx.run(
                _KEEP,
                user_id=self._user_id,
                key=self._request.key,
                fingerprint=self._request.fingerprint,
                game_id=outcome.id,
                first_event=outcome.first_event,
                last_event=outcome.last_event,
                created_at=self._tx.now(),
            )


def once(tx: Transaction, user_id: str, request: RequestKey | None, make: Callable[[], str]) -> str:
    """The id of what `make` makes, or made the first time. The caller's account is locked."""
    keyed = KeyedRequest(tx, user_id, request)
    if not (outcome := keyed.earlier()):
        keyed.keep(outcome := Outcome(make()))
    return outcome.id
