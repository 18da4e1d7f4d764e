"""Idempotency keys for requests that make something other than a game."""

from collections.abc import Callable

from domain.errors import IdempotencyKeyReused
from domain.storage.tables import ReceiptRow
from domain.storage.transaction import Transaction

# The client's key, and the fingerprint of what it asked.
Request = tuple[str, bytes] | None


def once(tx: Transaction, user_id: str, request: Request, make: Callable[[], str]) -> str:
    """The id of what `make` makes, or made the first time. The caller's account is locked."""
    if request is None:
        return make()
    key, fingerprint = request
    if kept := tx.session.get(ReceiptRow, (user_id, key)):
        if kept.fingerprint != fingerprint:
            raise IdempotencyKeyReused
        return kept.game_id
    made = make()
    tx.session.add(
        ReceiptRow(
            user_id=user_id,
            key=key,
            fingerprint=fingerprint,
            game_id=made,
            first_event=0,
            last_event=0,
            created_at=tx.now(),
        )
    )
    return made
