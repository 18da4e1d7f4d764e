from typing import Annotated

from fastapi import Depends, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from api.http import routing
from api.http.rate_limits import Limit, address_of
from api.http.routing import Cursor, IdempotencyKey, PageSize, refuses, request_key
from api.http.security import SignedIn
from api.http.tokens import ACCESS_LIFETIME
from api.routes.clubs import Changer, ClubId
from api.routes.common import id_in_path
from api.schemas.clubs import ClubKeyPage, ExternalSignIn, ExternalToken
from api.services import Services
from domain.clubs import keys
from domain.errors import (
    Banned,
    LimitReached,
    NotOwner,
    RateLimited,
    RemovedFromClub,
    SignUpsClosed,
    Unauthenticated,
)
from domain.paging import Page

router = routing.router("Clubs")

_bearer = HTTPBearer(scheme_name="club_key", description="A club's key.", auto_error=False)


async def _presented_key(
    given: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)], services: Services
) -> keys.Key:
    if given is None:
        raise Unauthenticated(keys.NOT_A_KEY)
    key = await services.hall.db.read_small(keys.find, given.credentials.strip())
    # By club, or each new key would bring a new allowance.
    services.limits.spend(Limit.KEY_SIGN_INS, key.club_id)
    return key


KeyId = Annotated[str, id_in_path("key")]


@router.post(
    "/clubs/{club_id}/keys",
    status_code=201,
    summary="Make a key for a bot",
    openapi_extra=refuses(NotOwner, LimitReached, RateLimited),
)
async def create_club_key(
    club_id: ClubId,
    response: Response,
    caller: Changer,
    services: Services,
    key: IdempotencyKey = None,
) -> keys.NewClubKey:
    response.headers["Cache-Control"] = "no-store"
    repeat = request_key(key, "key", club_id)
    return await caller.write(keys.create, club_id, repeat, quotas=services.limits.enabled)


@router.get(
    "/clubs/{club_id}/keys",
    response_model=ClubKeyPage,
    summary="A club's keys, without their secrets",
    openapi_extra=refuses(NotOwner),
)
async def list_club_keys(
    club_id: ClubId, caller: SignedIn, limit: PageSize = 50, cursor: Cursor = None
) -> Page[keys.ClubKey]:
    return await caller.read(keys.page, club_id, limit, cursor)


@router.post(
    "/auth/external",
    summary="Sign someone in with a club's key",
    openapi_extra=refuses(SignUpsClosed, RemovedFromClub, Banned, LimitReached, RateLimited),
)
async def sign_in_external(
    body: ExternalSignIn,
    key: Annotated[keys.Key, Depends(_presented_key)],
    request: Request,
    response: Response,
    services: Services,
) -> ExternalToken:
    """The first call for an `external_id` makes its account, as a member of the club."""
    terms = keys.Admission(
        mode=services.sign_ups,
        throttle=services.limits.throttle(Limit.SIGN_UPS_BY_ADDRESS, address_of(request)),
        quotas=services.limits.enabled,
    )
    login_id, profile = await keys.sign_in(
        services.hall.db, key, body.external_id, body.display_name, terms
    )
    response.headers["Cache-Control"] = "no-store"
    return ExternalToken(
        access_token=services.signer.access_token(
            profile.id, login_id, key.club_id if body.scope else None, keyed=True
        ),
        expires_in=int(ACCESS_LIFETIME.total_seconds()),
        user=profile,
    )


@router.delete(
    "/clubs/{club_id}/keys/{key_id}",
    status_code=204,
    summary="Revoke a key",
    openapi_extra=refuses(NotOwner),
)
async def revoke_club_key(club_id: ClubId, key_id: KeyId, caller: SignedIn) -> None:
    """The tokens that it gave stop working at once."""
    await caller.write(keys.revoke, club_id, key_id)
