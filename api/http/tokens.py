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
# What a token calls each field of `Claims`.
_NAMES = ("sub", "sid", "exp", "club", "keyed", "iat")
# python-jose ignores junk after a signature, and fails in odd ways on what is not ASCII.
_SHAPE = re.compile(r"[\w-]+\.[\w-]+\.[\w-]{43}", re.ASCII)
_NOT_OURS = "That is no token or club key of this site. POST /v1/auth/token gives a token."


class Claims(NamedTuple):
    user_id: str
    login_id: str
    expires: int | None
    # The one club that a `play` token reaches.
    club_id: str | None
    # Whether a club's key gave it.
    keyed: bool
    # When a ticket was given.
    issued: int | None = None

    @property
    def ends_at(self) -> int | None:
        """When all that it opened ends too. An app shuts a user out by giving no new token."""
        return (self.expires or 0) if self.keyed or self.club_id else None


class TokenSigner:
    def __init__(self, key: str, clock: Clock) -> None:
        # Given as text, a key that looks like JSON or a certificate would be taken for one.
        raw = {"kty": "oct", "k": urlsafe_b64encode(key.encode()).decode()}
        self._key = jwk.construct(raw, _ALGORITHM)
        self._clock = clock
        # Decoding costs as much as the rest of a move. Failures are not cached.
        self._decode = lru_cache(maxsize=8192)(self._verify)

    def access_token(
        self, user_id: str, login_id: str, club_id: str | None = None, *, keyed: bool = False
    ) -> str:
        expires = int((self._clock() + ACCESS_LIFETIME).timestamp())
        return self._sign(_ACCESS, Claims(user_id, login_id, expires, club_id, keyed))

    def ticket(self, caller: Caller, game_id: str) -> str:
        """It lasts as long as the caller's streams may: EventSource reconnects with one URL."""
        club_id = caller.club_scope.club_id if caller.club_scope else None
        keyed, now = caller.ends_at is not None, int(self._clock().timestamp())
        claims = Claims(caller.user_id, caller.login_id, caller.ends_at, club_id, keyed, now)
        return self._sign(_stream_of(game_id), claims)

    def read_access_token(self, token: str) -> Claims:
        claims = self._decode(token, _ACCESS)
        if claims.expires is None or claims.expires <= self._clock().timestamp():
            raise Unauthenticated("The access token has expired. Renew it at POST /v1/auth/token.")
        return claims

    def read_ticket(self, ticket: str, game_id: str) -> Claims:
        claims = self._decode(ticket, _stream_of(game_id))
        if claims.ends_at is not None and claims.ends_at <= self._clock().timestamp():
            raise Unauthenticated("The ticket has expired with its token. Get a new one of each.")
        return claims

    def require_recent(self, ticket: Claims) -> None:
        """For a socket. It makes moves, and a URL is likelier to be logged than a token is."""
        if (ticket.issued or 0) <= (self._clock() - ACCESS_LIFETIME).timestamp():
            raise Unauthenticated("A ticket opens a socket for only 15 minutes. Get a new one.")

    def _sign(self, audience: str, claims: Claims) -> str:
        given = {name: value for name, value in zip(_NAMES, claims, strict=True) if value}
        return jwt.encode({"aud": audience, **given}, self._key, _ALGORITHM)

    def _verify(self, token: str, audience: str) -> Claims:
        if len(token) > MAX_TOKEN_BYTES or not _SHAPE.fullmatch(token):
            raise Unauthenticated(_NOT_OURS)
        # Expiry is checked on each use, outside the cache.
        options = {"require_aud": True, "require_sub": True, "verify_exp": False}
        try:
            claims = jwt.decode(token, self._key, [_ALGORITHM], options, audience)
            expires, club_id = claims.get("exp"), claims.get("club")
            keyed, issued = "keyed" in claims, claims.get("iat")
            return Claims(claims["sub"], claims["sid"], expires, club_id, keyed, issued)
        except (JOSEError, KeyError, RecursionError, TypeError, ValueError, OverflowError):
            raise Unauthenticated(_NOT_OURS) from None


def _stream_of(game_id: str) -> str:
    return f"stream:{game_id}"
