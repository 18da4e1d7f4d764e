from typing import Annotated

from fastapi import Form, Request, Response

from api.http import routing
from api.http.rate_limits import Limit, address_of
from api.http.routing import refuses
from api.http.scopes import also_for
from api.http.security import SignedIn
from api.http.tokens import ACCESS_LIFETIME
from api.schemas.accounts import NewGuest, Registration, TokenForm, Tokens
from api.services import AppServices, Services
from dicehall.engine.errors import InvalidRequest
from domain.errors import Banned, InvalidCredentials, RateLimited, SignUpsClosed, UsernameTaken
from domain.players import accounts, credentials, logins, sign_ups
from domain.players.accounts import User
from domain.players.logins import Grant
from domain.players.names import read_username

router = routing.router("Sign in", "/v1/auth")


def _tokens(services: AppServices, response: Response, grant: Grant, profile: User) -> Tokens:
    response.headers["Cache-Control"] = "no-store"
    return Tokens(
        access_token=services.signer.access_token(grant.user_id, grant.login_id),
        refresh_token=grant.refresh_token,
        expires_in=int(ACCESS_LIFETIME.total_seconds()),
        user=profile,
    )


@router.post(
    "/register",
    status_code=201,
    summary="Create an account",
    openapi_extra=refuses(SignUpsClosed, UsernameTaken, RateLimited),
)
async def register(
    body: Registration, request: Request, response: Response, services: Services
) -> Tokens:
    sign_ups.allow_registration(services.sign_ups)
    services.limits.spend(Limit.SIGN_UPS_BY_ADDRESS, address_of(request))
    hall = services.hall
    password_hash = await hall.passwords.hash(body.password, address_of(request))
    made = await hall.db.write(accounts.register, body.username, password_hash, body.display_name)
    return _tokens(services, response, *made)


@router.post(
    "/guest",
    status_code=201,
    summary="Play as a guest",
    openapi_extra=refuses(SignUpsClosed, RateLimited),
)
async def guest(
    request: Request, response: Response, services: Services, body: NewGuest | None = None
) -> Tokens:
    """A guest is like any account, but only its refresh token leads back to it until claimed."""
    sign_ups.allow_guest(services.sign_ups)
    services.limits.spend(Limit.SIGN_UPS_BY_ADDRESS, address_of(request))
    made = await services.hall.db.write(
        accounts.register_guest, body.display_name if body else None
    )
    return _tokens(services, response, *made)


@router.post(
    "/token",
    summary="Sign in, or renew tokens",
    openapi_extra=refuses(InvalidCredentials, Banned, RateLimited),
)
async def token(
    form: Annotated[TokenForm, Form()], request: Request, response: Response, services: Services
) -> Tokens:
    """OAuth2's password and refresh_token grants. Keep the new refresh token each time."""
    needed = ("username", "password") if form.grant_type == "password" else ("refresh_token",)
    if missing := [field for field in needed if not getattr(form, field)]:
        raise InvalidRequest(*((field, "is required for this grant") for field in missing))
    address = address_of(request)
    if form.grant_type == "refresh_token":
        services.limits.spend(Limit.RENEWALS_BY_ADDRESS, address)
        granted = await credentials.renew(services.hall, form.refresh_token)
    else:
        name = read_username(form.username)
        services.limits.spend(Limit.PASSWORDS_BY_ADDRESS, address)
        services.limits.spend(Limit.PASSWORDS_BY_NAME, address, name.lower()[:32])
        granted = await credentials.sign_in(services.hall, name, form.password, address)
    return _tokens(services, response, *granted)


@router.post("/logout", status_code=204, summary="End this login")
@also_for("play")
async def logout(caller: SignedIn) -> None:
    """Its tokens, tickets and streams stop working at once."""
    await caller.write(logins.end, caller.login_id)
