"""Refresh tokens that prove their own origin, so that one outlives a restore of the database."""

import hmac
import secrets
from datetime import UTC, datetime
from typing import NamedTuple


class Seal(NamedTuple):
    login_id: str
    expires_at: datetime


def issue(seal: Seal, key: str) -> str:
    microseconds = round(seal.expires_at.timestamp() * 1_000_000)
    claim = f"{seal.login_id}.{microseconds}.{secrets.token_urlsafe(32)}"
    return f"{claim}.{_signature(claim, key)}"


def read(token: str, key: str) -> Seal | None:
    claim, _, signature = token.rpartition(".")
    if not hmac.compare_digest(signature.encode(), _signature(claim, key).encode()):
        return None
    login_id, microseconds, _ = claim.split(".")
    return Seal(login_id, datetime.fromtimestamp(int(microseconds) / 1_000_000, UTC))


def _signature(claim: str, key: str) -> str:
    # The prefix keeps these apart from access tokens, which the same key signs.
    return hmac.digest(key.encode(), f"refresh:{claim}".encode(), "sha256")[:16].hex()
