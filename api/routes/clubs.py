from typing import Annotated

from fastapi import Depends, Query, Request, Response

from api.http import routing
from api.http.rate_limits import Limit
from api.http.routing import Cursor, IdempotencyKey, PageSize, refuses, request_key
from api.http.scopes import also_for
from api.http.security import SignedIn
from api.routes.common import guessing, id_in_path
from api.schemas.clubs import ClubChange, ClubMemberPage, ClubPage, JoinCode, NewClub
from api.services import Services
from domain.cleanup import club_cleanup, club_closing
from domain.clubs import clubs, roster
from domain.errors import (
    ExternalAccount,
    LimitReached,
    Muted,
    NotFound,
    NotOwner,
    OwnerMustStay,
    RateLimited,
    RemovedFromClub,
    WouldDeleteAccounts,
)
from domain.moderation import club_powers
from domain.paging import Page
from domain.players.caller import Caller

router = routing.router("Clubs", "/v1/clubs")


async def _counted(caller: SignedIn, services: Services) -> Caller:
    # A key's are counted by club, or each new key would bring a new allowance.
    who = caller.club_scope.club_id if caller.club_scope else caller.user_id
    services.limits.spend(Limit.CLUB_CHANGES, who)
    return caller


ClubId = Annotated[str, id_in_path("club")]
MemberId = Annotated[str, id_in_path("account")]
Changer = Annotated[Caller, Depends(_counted)]


@router.post(
    "",
    status_code=201,
    summary="Found a club",
    openapi_extra=refuses(Muted, ExternalAccount, LimitReached, RateLimited, NotFound),
)
async def create_club(
    body: NewClub,
    response: Response,
    caller: SignedIn,
    services: Services,
    key: IdempotencyKey = None,
) -> clubs.Club:
    throttle = services.limits.throttle(Limit.NEW_CLUBS, caller.user_id)
    repeat = request_key(key, "club", body)
    switches = body.model_dump(exclude={"name"}, exclude_defaults=True)
    quotas = services.limits.enabled
    club = await caller.write(clubs.create, body.name, repeat, throttle, switches, quotas=quotas)
    response.headers["Location"] = f"/v1/clubs/{club.id}"
    return club


@router.get("", response_model=ClubPage, summary="Your clubs, newest first")
async def list_clubs(
    caller: SignedIn, limit: PageSize = 50, cursor: Cursor = None
) -> Page[clubs.Club]:
    return await caller.read(clubs.page, limit, cursor)


@router.get(
    "/join",
    summary="The club that a code leads to",
    openapi_extra=refuses(NotFound, RemovedFromClub, RateLimited),
)
async def preview_club(
    code: Annotated[str, Query(max_length=64, description="As for joining.", examples=["latest"])],
    request: Request,
    caller: SignedIn,
    services: Services,
) -> clubs.ClubPreview:
    """A wrong code counts against the same limit as in joining."""
    async with guessing(request, caller, services):
        return await caller.read_small(clubs.preview, code)


@router.post(
    "/join",
    summary="Join a club by its code",
    openapi_extra=refuses(NotFound, RemovedFromClub, LimitReached, RateLimited),
)
async def join_club(
    body: JoinCode, request: Request, caller: SignedIn, services: Services
) -> clubs.Club:
    """Safe to repeat."""
    async with guessing(request, caller, services):
        return await caller.write(clubs.join, body.code, quotas=services.limits.enabled)


@router.get("/{club_id}", summary="One of your clubs")
@also_for("play")
async def get_club(club_id: ClubId, caller: SignedIn) -> clubs.Club:
    return await caller.read_small(clubs.read, club_id)


@router.patch(
    "/{club_id}",
    summary="Change a club, or pass it on",
    openapi_extra=refuses(NotOwner, Muted, ExternalAccount, LimitReached, RateLimited),
)
async def update_club(
    club_id: ClubId, caller: Changer, services: Services, body: ClubChange | None = None
) -> clubs.Club:
    """While its owner is banned or deleted, an admin may send `owner_id`."""
    changes = body.model_dump(exclude_none=True) if body else {}
    quotas = services.limits.enabled
    return await caller.write(club_powers.change, club_id, quotas=quotas, **changes)


@router.post(
    "/{club_id}/code",
    summary="Replace the join code",
    openapi_extra=refuses(NotOwner, RateLimited),
)
async def replace_club_code(club_id: ClubId, caller: Changer) -> clubs.Club:
    return await caller.write(clubs.replace_code, club_id)


@router.get(
    "/{club_id}/members",
    response_model=ClubMemberPage,
    summary="A club's members, oldest first",
    openapi_extra=refuses(NotOwner),
)
@also_for("key")
async def list_club_members(
    club_id: ClubId,
    caller: SignedIn,
    removed: Annotated[bool, Query(description="For the owner: those removed instead.")] = False,
    limit: PageSize = 50,
    cursor: Cursor = None,
) -> Page[roster.ClubMember]:
    return await caller.read(roster.page, club_id, removed, limit, cursor)


@router.delete(
    "/{club_id}/members/{user_id}",
    status_code=204,
    summary="Leave a club, or remove a member",
    openapi_extra=refuses(NotOwner, OwnerMustStay, RateLimited),
)
@also_for("key")
async def remove_club_member(club_id: ClubId, user_id: MemberId, caller: Changer) -> None:
    """They leave its boards, lobbies and tournaments. Games that have started stay theirs."""
    await club_cleanup.remove_member(caller, club_id, user_id)


@router.put(
    "/{club_id}/members/{user_id}",
    status_code=204,
    summary="Let a removed account join again",
    openapi_extra=refuses(NotOwner, RateLimited),
)
@also_for("key")
async def allow_club_member(club_id: ClubId, user_id: MemberId, caller: Changer) -> None:
    """The code, or a key, then brings them back, with their places on the boards."""
    await caller.write(roster.pardon, club_id, user_id)


@router.delete(
    "/{club_id}",
    status_code=204,
    summary="Close a club",
    openapi_extra=refuses(NotOwner, WouldDeleteAccounts),
)
async def close_club(
    club_id: ClubId,
    caller: SignedIn,
    delete_accounts: Annotated[
        bool, Query(description="Agree that the accounts that its keys made go with it.")
    ] = False,
) -> None:
    """For good, with its boards, lobbies, tournaments and keys. While its owner is banned or
    deleted, an admin may do this. A large club's accounts are deleted in the background."""
    await club_closing.close(caller, club_id, delete_accounts=delete_accounts)
