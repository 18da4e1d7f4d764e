"""Access tokens and stream tickets: JWTs that name a login."""

import re
from base64 import urlsafe_b64encode
from datetime import timedelta
from functools import lru_cache
from typing import NamedTuple

from jose import JOSEError, jwk, jwt

from domain.errors import Unauthenticated
from domain.players.caller import Caller
from domain.storage.transaction import Clock

ACCESS_LIFETIME = timedelta(minutes=15)
MAX_TOKEN_BYTES = 1024

_ALGORITHM = "HS256"
_ACCESS = "dicehall"
# python-jose ignores junk after a signature, and fails in odd ways on what is not ASCII.
_SHAPE = re.compile(r"[\w-]+\.[\w-]+\.[\w-]{43}", re.ASCII)
_NOT_OURS = "That is no token or club key of this site. POST /v1/auth/token gives a token."


class Claims(NamedTuple):
    user_id: str
    login_id: str
    expires: int | None
    # The one club that a `play` token reaches.
    club_id: str | None


class TokenSigner:
    def __init__(self, key: str, clock: Clock) -> None:
        # Given as text, a key that looks like JSON or a certificate would be taken for one.
        raw = {"kty": "oct", "k": urlsafe_b64encode(key.encode()).decode()}
        self._key = jwk.construct(raw, _ALGORITHM)
        self._clock = clock
        # Decoding costs as much as the rest of a move. Failures are not cached.
        self._decode = lru_cache(maxsize=8192)(self._verify)

    def access_token(self, user_id: str, login_id: str, club_id: str | None = None) -> str:
        expires = int((self._clock() + ACCESS_LIFETIME).timestamp())
        return self._sign(
            {"aud": _ACCESS, "sub": user_id, "sid": login_id, "exp": expires}, club_id
        )

    def ticket(self, caller: Caller, game_id: str) -> str:
        """It has no expiry of its own, as EventSource reconnects with the same URL."""
        club_id = caller.confinement.club_id if caller.confinement else None
        return self._sign(
            {"aud": _stream_of(game_id), "sub": caller.user_id, "sid": caller.login_id}, club_id
        )

    def read_access_token(self, token: str) -> Claims:
        claims = self._decode(token, _ACCESS)
        if claims.expires is None or claims.expires <= self._clock().timestamp():
            raise Unauthenticated("The access token has expired. Renew it at POST /v1/auth/token.")
        return claims

    def read_ticket(self, ticket: str, game_id: str) -> Claims:
        return self._decode(ticket, _stream_of(game_id))

    def _sign(self, claims: dict[str, str | int], club_id: str | None) -> str:
        return jwt.encode({**claims, "club": club_id} if club_id else claims, self._key, _ALGORITHM)

    def _verify(self, token: str, audience: str) -> Claims:
        if len(token) > MAX_TOKEN_BYTES or not _SHAPE.fullmatch(token):
            raise Unauthenticated(_NOT_OURS)
        # Expiry is checked on each use, outside the cache.
        options = {"require_aud": True, "require_sub": True, "verify_exp": False}
        try:
            claims = jwt.decode(token, self._key, [_ALGORITHM], options, audience)
            return Claims(claims["sub"], claims["sid"], claims.get("exp"), claims.get("club"))
        except (JOSEError, KeyError, RecursionError, TypeError, ValueError, OverflowError):
            raise Unauthenticated(_NOT_OURS) from None


def _stream_of(game_id: str) -> str:
    return f"stream:{game_id}"
