"""Idempotency keys. A receipt is written in the transaction that it describes."""

import hashlib
import re
from collections.abc import Callable
from datetime import timedelta
from typing import NamedTuple

from pydantic_core import to_json
from sqlalchemy import bindparam
from sqlmodel import select

from domain.errors import IdempotencyKeyReused
from domain.storage.query import Query, columns_of, insert_row
from domain.storage.tables import ReceiptRow
from domain.storage.transaction import Transaction

KEPT_FOR = timedelta(hours=48)
LONGEST_KEY = 128

_QUOTED = re.compile(r'"((?:[^"\\]|\\["\\])*)"')
_FIND = Query(
    select(ReceiptRow).where(
        ReceiptRow.user_id == bindparam("user_id"), ReceiptRow.key == bindparam("key")
    ),
    into=columns_of(ReceiptRow),
)
_KEEP = insert_row(ReceiptRow)


def unquoted(header: str) -> str:
    """The IETF's draft has the key as a quoted string, and most programs send it bare."""
    quoted = _QUOTED.fullmatch(header)
    return re.sub(r"\\(.)", r"\1", quoted[1]) if quoted else header


class RequestKey(NamedTuple):
    key: str
    fingerprint: bytes

    @classmethod
    def of(cls, key: str, request: object) -> "RequestKey":
        return cls(key, hashlib.sha256(to_json(request)).digest()[:16])

    @property
    def fingerprints(self) -> tuple[bytes, bytes]:
        """Those that match. An upgrade empties any that is no longer worked out in the same way."""
        return self.fingerprint, b""


class Outcome(NamedTuple):
    """What a request made or changed and, if that is a game, the events that it added."""

    id: str
    first_event: int = 0
    last_event: int = 0


class KeyedRequest:
    """Make it just before taking the lock that any repeat of the request would also take."""

    def __init__(
        self, tx: Transaction, user_id: str, request: RequestKey | None, holder: str | None = None
    ) -> None:
        """`holder` is the id that the receipt is kept under, if not the caller's."""
        self._tx, self._user_id, self._request = tx, user_id, request
        self._holder = holder or user_id
        if request:
            self._find = tx.first_later(_FIND, user_id=self._holder, key=request.key)

    def earlier(self) -> Outcome | None:
        if self._request is None or not (kept := self._find()):
            return None
        if kept.fingerprint not in self._request.fingerprints:
            raise IdempotencyKeyReused
        return Outcome(kept.game_id, kept.first_event, kept.last_event)

    def keep(self, outcome: Outcome) -> None:
        if self._request:
            self._tx.run(
                _KEEP,
                user_id=self._holder,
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
