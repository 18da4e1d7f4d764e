from typing import Annotated

from fastapi import Query, Response

from api.http import routing
from api.http.rate_limits import Limit
from api.http.routing import Cursor, IdempotencyKey, PageSize, refuses, request_key
from api.http.scopes import also_for
from api.http.security import SignedIn
from api.routes.common import id_in_path
from api.schemas.tournaments import NewTournament, TournamentChanges, TournamentPage
from api.services import Services
from dicehall.engine.errors import IllegalAction
from domain.errors import (
    ClubForbids,
    KindUnavailable,
    LimitReached,
    Muted,
    NotFound,
    NotOrganiser,
    RateLimited,
    TournamentNotOpen,
)
from domain.paging import Page
from domain.tournaments import listing, organising, powers
from domain.tournaments.listing import Tournament

router = routing.router("Tournaments", "/v1/tournaments")

TournamentId = Annotated[str, id_in_path("tournament")]


@router.post(
    "",
    status_code=201,
    summary="Announce a knockout",
    openapi_extra=refuses(NotFound, ClubForbids, Muted, LimitReached, RateLimited),
)
async def create_tournament(
    body: NewTournament,
    response: Response,
    caller: SignedIn,
    services: Services,
    key: IdempotencyKey = None,
) -> Tournament:
    """For 2 to 256 entrants. The organiser is not one of them until they join."""
    throttle = services.limits.throttle(Limit.NEW_TOURNAMENTS, caller.user_id)
    plan = body.plan()
    repeat = request_key(key, "tournament", body)
    quotas = services.limits.enabled
    made = await caller.write(organising.create, plan, repeat, throttle, quotas=quotas)
    response.headers["Location"] = f"/v1/tournaments/{made.id}"
    return made


@router.get(
    "",
    response_model=TournamentPage,
    summary="Tournaments, newest first",
    openapi_extra=refuses(NotFound),
)
@also_for("play")
async def list_tournaments(
    caller: SignedIn,
    club_id: Annotated[str | None, Query(description="This club's, not the public ones.")] = None,
    status: listing.Status | None = None,
    limit: PageSize = 50,
    cursor: Cursor = None,
) -> Page[Tournament]:
    """A page of large tournaments may hold fewer than `limit`."""
    return await caller.read(listing.page, club_id, status, limit, cursor)


@router.get("/{tournament_id}", summary="One tournament, and its bracket")
@also_for("play")
async def get_tournament(tournament_id: TournamentId, caller: SignedIn) -> Tournament:
    return await caller.read_small(listing.read, tournament_id)


@router.patch(
    "/{tournament_id}",
    summary="Change a tournament's name or start",
    openapi_extra=refuses(NotOrganiser, TournamentNotOpen, Muted, RateLimited),
)
async def update_tournament(
    tournament_id: TournamentId, body: TournamentChanges, caller: SignedIn, services: Services
) -> Tournament:
    """For its organiser, until the start. An admin or its club's owner may always rename it."""
    services.limits.spend(Limit.ENTRIES, caller.user_id)
    return await caller.write(powers.amend, tournament_id, body.changes())


@router.post(
    "/{tournament_id}/join",
    summary="Enter a tournament",
    openapi_extra=refuses(TournamentNotOpen, KindUnavailable, LimitReached, RateLimited),
)
@also_for("play")
async def join_tournament(
    tournament_id: TournamentId, caller: SignedIn, services: Services
) -> Tournament:
    """Safe to repeat. Your games are opened for you, and arrive on your account's stream."""
    services.limits.spend(Limit.ENTRIES, caller.user_id)
    return await caller.write(organising.join, tournament_id, quotas=services.limits.enabled)


@router.post(
    "/{tournament_id}/leave",
    summary="Withdraw before the start",
    openapi_extra=refuses(TournamentNotOpen),
)
@also_for("play")
async def leave_tournament(tournament_id: TournamentId, caller: SignedIn) -> Tournament:
    return await caller.write(organising.leave, tournament_id)


@router.delete(
    "/{tournament_id}/entrants/{user_id}",
    summary="Take an entrant out",
    openapi_extra=refuses(NotOrganiser, TournamentNotOpen),
)
@also_for("play")
async def remove_entrant(
    tournament_id: TournamentId, user_id: Annotated[str, id_in_path("account")], caller: SignedIn
) -> Tournament:
    """For that entrant, or whoever may cancel the tournament. After the start, they forfeit.

    One whom another removed cannot enter again. One who leaves also resigns their game in play.
    """
    return await caller.write(powers.remove_entrant, tournament_id, user_id)


@router.post(
    "/{tournament_id}/start",
    summary="Make the draw, and open the first games",
    openapi_extra=refuses(NotOrganiser, TournamentNotOpen, KindUnavailable, IllegalAction),
)
async def start_tournament(tournament_id: TournamentId, caller: SignedIn) -> Tournament:
    return await caller.write(organising.start, tournament_id)


@router.post(
    "/{tournament_id}/cancel",
    summary="Cancel a tournament",
    openapi_extra=refuses(NotOrganiser, TournamentNotOpen),
)
async def cancel_tournament(tournament_id: TournamentId, caller: SignedIn) -> Tournament:
    """For its organiser, its club's owner or an admin. Games in play go on to their end."""
    return await caller.write(powers.cancel, tournament_id)
