"""A route takes a club's key or a `play` token only if it says so.

The domain then keeps both to the games and tournaments of their own club.
"""

from collections.abc import Callable
from typing import Literal, TypeVar

from fastapi import Request

from api.http.routing import CheckedRoute
from domain.errors import OutOfScope
from domain.storage.transaction import ClubScope

Credential = Literal["play", "key"]
Endpoint = TypeVar("Endpoint", bound=Callable[..., object])


def also_for(*credentials: Credential) -> Callable[[Endpoint], Endpoint]:
    """Let these call a route, as well as an account's own token. It goes under `@router`."""

    def declare(endpoint: Endpoint) -> Endpoint:
        vars(endpoint)["credentials"] = credentials
        return endpoint

    return declare


def takes(route: CheckedRoute, credential: Credential) -> bool:
    return credential in getattr(route.endpoint, "credentials", ())


def require_in_scope(request: Request, club_scope: ClubScope) -> None:
    route: CheckedRoute = request.scope["route"]
    if not takes(route, "key" if club_scope.key_id else "play"):
        raise OutOfScope
    if "club_id" in request.path_params:
        club_scope.require(request.path_params["club_id"])
    elif "club_id" in route.query_names:
        if "club_id" not in request.query_params:
            raise OutOfScope("This reads only its own club: add `club_id`.")
        club_scope.require(request.query_params["club_id"])
