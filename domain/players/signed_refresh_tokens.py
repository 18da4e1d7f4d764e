"""Refresh tokens that prove their own origin, so that one outlives a restore of the database."""

import hmac
import secrets
from datetime import UTC, datetime
from typing import NamedTuple


class Claim(NamedTuple):
    login_id: str
    expires_at: datetime


def issue(claim: Claim, key: str) -> str:
    microseconds = round(claim.expires_at.timestamp() * 1_000_000)
    text = f"{claim.login_id}.{microseconds}.{secrets.token_urlsafe(32)}"
    return f"{text}.{_signature(text, key)}"


def read(token: str, key: str) -> Claim | None:
    text, _, signature = token.rpartition(".")
    if not hmac.compare_digest(signature.encode(), _signature(text, key).encode()):
        return None
    login_id, microseconds, _ = text.split(".")
    return Claim(login_id, datetime.fromtimestamp(int(microseconds) / 1_000_000, UTC))


def _signature(text: str, key: str) -> str:
    # The prefix keeps these apart from access tokens, which the same key signs.
    return hmac.digest(key.encode(), f"refresh:{text}".encode(), "sha256")[:16].hex()
