"""Who is calling. Whether their login is still live is checked in each transaction."""

from collections.abc import Collection
from typing import Annotated

from fastapi import Depends, Query, Request
from fastapi.openapi.models import OAuth2, OAuthFlowPassword, OAuthFlows
from fastapi.security.base import SecurityBase

from api.http import scopes
from api.http.problems import CorsRefused
from api.http.routing import GameId
from api.http.tokens import Claims
from api.services import AppServices, services_of
from domain.clubs import keys
from domain.errors import Unauthenticated
from domain.players.caller import Caller
from domain.storage.transaction import ClubScope

PASSWORD_SCHEME = "password"
# What a ticket for the account's stream names in place of a game.
ACCOUNT_STREAM = "me"


def _caller(request: Request, services: AppServices, claims: Claims, *, seen: bool) -> Caller:
    # For the request's log line.
    request.scope["user_id"] = claims.user_id
    club_scope = ClubScope(claims.club_id) if claims.club_id else None
    if club_scope:
        scopes.require_in_scope(request, club_scope)
    if seen:
        services.feeds.presence.saw(claims.user_id)
    return Caller(services.hall, claims.user_id, claims.login_id, club_scope, claims.ends_at)


async def _key_holder(request: Request, services: AppServices, secret: str) -> Caller:
    key = await services.hall.db.read_small(keys.find, secret)
    club_scope = ClubScope(key.club_id, key.id)
    scopes.require_in_scope(request, club_scope)
    return Caller(services.hall, key.id, key.id, club_scope)


class _Bearer(SecurityBase):
    """One dependency both reads the token and marks the route as secured: each costs time."""

    scheme_name = PASSWORD_SCHEME
    model = OAuth2(
        description="Sign in with a username and password.",
        flows=OAuthFlows(password=OAuthFlowPassword(tokenUrl="v1/auth/token")),
    )

    def __init__(self, *, seen: bool) -> None:
        """`seen` is whether the request shows its account as online."""
        self._seen = seen

    async def __call__(self, request: Request) -> Caller:
        scheme, _, token = request.headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer":
            raise Unauthenticated(
                "Send `Authorization: Bearer <access_token>`. POST /v1/auth/guest gives one."
            )
        services = await services_of(request)
        if (token := token.strip()).startswith(keys.PREFIX):
            return await _key_holder(request, services, token)
        claims = services.signer.read_access_token(token)
        return _caller(request, services, claims, seen=self._seen)


bearer = _Bearer(seen=True)


_Ticket = Annotated[str | None, Query(description="In place of the access token.")]


async def _ticket_or_bearer(request: Request, game_id: GameId, ticket: _Ticket = None) -> Caller:
    if ticket is None:
        return await bearer(request)
    services = await services_of(request)
    claims = services.signer.read_ticket(ticket, game_id)
    return _caller(request, services, claims, seen=True)


async def _account_ticket_or_bearer(request: Request, ticket: _Ticket = None) -> Caller:
    return await _ticket_or_bearer(request, ACCOUNT_STREAM, ticket)


async def _socket_opener(request: Request, ticket: _Ticket = None) -> Caller:
    services = await services_of(request)
    _require_allowed_origin(request, services.cors_origins)
    if ticket is not None:
        services.signer.require_recent(services.signer.read_ticket(ticket, ACCOUNT_STREAM))
    return await _account_ticket_or_bearer(request, ticket)


def _require_allowed_origin(request: Request, allowed: Collection[str]) -> None:
    """Browsers apply no CORS to a WebSocket, and leave that to the server."""
    origin = request.headers.get("origin")
    is_ours = origin is None or origin.partition("://")[2] == request.headers.get("host")
    if not (is_ours or origin in allowed or "*" in allowed):
        raise CorsRefused


SignedIn = Annotated[Caller, Depends(bearer)]
Unseen = Annotated[Caller, Depends(_Bearer(seen=False))]
StreamReader = Annotated[Caller, Depends(_ticket_or_bearer)]
AccountStreamReader = Annotated[Caller, Depends(_account_ticket_or_bearer)]
SocketOpener = Annotated[Caller, Depends(_socket_opener)]
