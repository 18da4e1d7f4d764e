from typing import Annotated

from fastapi import Query, Request

from api.http import routing
from api.http.rate_limits import Limit, address_of
from api.http.routing import Cursor, PageSize, refuses
from api.http.scopes import also_for
from api.http.security import SignedIn
from api.schemas.accounts import Claim, PasswordChange, ProfileChange, Site, UserId, UserPage
from api.services import Services
from domain.cleanup import account_cleanup
from domain.errors import (
    AlreadyRegistered,
    ExternalAccount,
    Muted,
    OwnerMustStay,
    RateLimited,
    SkinLocked,
    UsernameTaken,
    WrongPassword,
)
from domain.paging import Page, page_of
from domain.players import accounts, credentials
from domain.players.accounts import User

router = routing.router("Account")


@router.get("/me", summary="Your account")
@also_for("play")
async def get_me(caller: SignedIn) -> User:
    return await caller.read(accounts.profile)


@router.patch(
    "/me",
    summary="Change your name, your dice skin, or whether you are listed",
    openapi_extra=refuses(SkinLocked, Muted),
)
async def update_me(caller: SignedIn, body: ProfileChange | None = None) -> User:
    return await caller.write(accounts.update, **(body.model_dump() if body else {}))


@router.delete(
    "/me", status_code=204, summary="Delete your account", openapi_extra=refuses(OwnerMustStay)
)
async def delete_me(caller: SignedIn) -> None:
    """Resigns your games and leaves lobbies and boards. Past games lose your name and chat."""
    await account_cleanup.delete_account(caller)


@router.post(
    "/me/claim",
    summary="Turn a guest into a full account",
    openapi_extra=refuses(AlreadyRegistered, ExternalAccount, Muted, UsernameTaken, RateLimited),
)
async def claim(body: Claim, request: Request, caller: SignedIn, services: Services) -> User:
    await caller.confirm()
    services.limits.spend(Limit.PASSWORDS_BY_ADDRESS, address_of(request))
    password_hash = await services.hall.passwords.hash(body.password, caller.user_id)
    return await caller.write(accounts.claim, body.username, password_hash)


@router.post(
    "/me/password",
    status_code=204,
    summary="Change your password",
    openapi_extra=refuses(WrongPassword, RateLimited),
)
async def change_password(
    body: PasswordChange, request: Request, caller: SignedIn, services: Services
) -> None:
    """Your other logins end."""
    await caller.confirm()
    services.limits.spend(Limit.PASSWORDS_BY_ADDRESS, address_of(request))
    services.limits.spend(Limit.PASSWORDS_BY_NAME, caller.user_id)
    await credentials.change_password(caller, body.current_password, body.new_password)


@router.get("/users", response_model=UserPage, summary="Find an account by its username")
async def find_user(
    username: Annotated[
        str,
        Query(
            max_length=100,
            description="Whole, in any letter case.",
            openapi_examples={"alice": {"value": "alice"}},
        ),
    ],
    caller: SignedIn,
    limit: PageSize = 50,
    cursor: Cursor = None,
) -> Page[User]:
    """A list with that one account, or none."""
    return page_of(await caller.read(accounts.named, username), limit, cursor)


@router.get("/users/{user_id}", summary="Anyone's account")
async def get_user(user_id: UserId, caller: SignedIn) -> User:
    """Without what it did in clubs with private results. Someone who has played nowhere else has
    no name outside their clubs."""
    return await caller.read(accounts.public_profile, user_id)


@router.get("/site", summary="Which sign-ups this site takes")
async def get_site(services: Services) -> Site:
    return Site(sign_ups=services.sign_ups)
