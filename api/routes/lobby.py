from typing import Annotated

from fastapi import Depends, Path, Query, Request, Response

from api.http import routing
from api.http.game_replies import game_reply, page_reply, shown_page
from api.http.rate_limits import Limit
from api.http.routing import Cursor, GameId, PageSize, refuses
from api.http.scopes import also_for
from api.http.security import SignedIn
from api.routes.common import guessing
from api.schemas.base import one_of
from api.schemas.games import Game, GamePage
from api.schemas.kind_schemas import FromKinds
from api.schemas.setups import Kick
from api.services import Services
from dicehall.engine.errors import IllegalAction
from domain.errors import (
    ClubForbids,
    GameNotFinished,
    GameNotOpen,
    NotFound,
    NotHost,
    NotSeated,
    RateLimited,
    TooManyGames,
)
from domain.games import listings
from domain.games.listings import Listed
from domain.games.lobby import hosting, leaving, seating
from domain.games.lobby.opening import Throttle

router = routing.router("Online")


async def _about_to_sit(caller: SignedIn, services: Services) -> Throttle:
    await services.feeds.presence.count_at_once(caller.user_id)
    return services.limits.throttle(Limit.SEATS, caller.user_id)


InviteCode = Annotated[
    str,
    Path(
        description="In any case; spaces and punctuation are ignored.",
        openapi_examples={"latest": {"summary": "The code last seen", "value": "latest"}},
    ),
]
SeatThrottle = Annotated[Throttle, Depends(_about_to_sit)]
_KindOrAny = Annotated[
    str, FromKinds(lambda kinds: one_of(["any", *(kind.name for kind in kinds)]))
]


@router.get(
    "/lobby",
    response_model=GamePage,
    summary="Public games to join or to watch",
    openapi_extra=refuses(NotFound),
)
@also_for("play", "key")
async def list_lobby(
    caller: SignedIn,
    limit: PageSize = 50,
    cursor: Cursor = None,
    kind: Annotated[_KindOrAny | None, Query(description="Without it, every kind.")] = None,
    status: Annotated[Listed, Query(description="`active` lists the games in play.")] = "waiting",
    per_host: Annotated[
        int | None, Query(ge=1, le=200, description="Only this many of each host's newest.")
    ] = None,
    club_id: Annotated[
        str | None, Query(max_length=64, description="A club of yours: its games, and no others.")
    ] = None,
) -> Response:
    page = await shown_page(
        caller,
        listings.public_games,
        limit,
        cursor,
        status=status,
        kind=None if kind == "any" else kind,
        club_id=club_id,
        per_host=per_host,
    )
    return page_reply(page)


@router.post(
    "/games/{game_id}/join",
    response_model=Game,
    summary="Take a seat",
    openapi_extra=refuses(GameNotOpen, TooManyGames, RateLimited),
)
@also_for("play")
async def join_game(game_id: GameId, caller: SignedIn, seat: SeatThrottle) -> Response:
    """Safe to repeat. The game starts when its last seat is taken."""
    return game_reply(await caller.write(seating.join, game_id, seat), caller.user_id)


@router.get(
    "/invites/{code}",
    response_model=Game,
    summary="Look at a game before joining it",
    openapi_extra=refuses(GameNotOpen, RateLimited),
)
@also_for("play")
async def preview_invite(
    code: InviteCode, request: Request, caller: SignedIn, services: Services
) -> Response:
    async with guessing(request, caller, services):
        return game_reply(await caller.read_small(seating.preview_invite, code), caller.user_id)


@router.get(
    "/invites/{code}/card",
    summary="Who invites you, and to what, before you sign in",
    openapi_extra=refuses(NotFound, RateLimited),
)
async def get_invite_card(
    code: InviteCode, request: Request, services: Services
) -> seating.InviteCard:
    """It needs no token, so it knows only the lobbies that a new account could join: none of a
    club, no challenge, and none at all while sign-ups are closed."""
    async with guessing(request, None, services):
        return await services.hall.db.read_small(seating.invite_card, code, services.sign_ups)


@router.post(
    "/invites/{code}/join",
    response_model=Game,
    summary="Take a seat by invite code",
    openapi_extra=refuses(GameNotOpen, TooManyGames, RateLimited),
)
@also_for("play")
async def join_invite(
    code: InviteCode, request: Request, caller: SignedIn, services: Services, seat: SeatThrottle
) -> Response:
    async with guessing(request, caller, services):
        return game_reply(await caller.write(seating.join_by_invite, code, seat), caller.user_id)


@router.post(
    "/games/{game_id}/leave",
    status_code=204,
    summary="Leave a lobby",
    openapi_extra=refuses(NotSeated, GameNotOpen),
)
@also_for("play")
async def leave_game(game_id: GameId, caller: SignedIn) -> None:
    """The host's role passes to the lowest seat. An empty lobby is cancelled.

    Leaving a challenge or a rematch gives up its seat for good.
    """
    await caller.write(leaving.leave, game_id)


@router.post(
    "/games/{game_id}/decline",
    status_code=204,
    summary="Turn down a challenge or a rematch",
    openapi_extra=refuses(GameNotOpen),
)
@also_for("play")
async def decline_game(game_id: GameId, caller: SignedIn) -> None:
    """Safe to repeat. A lobby that can no longer get two people is cancelled."""
    await caller.write(leaving.decline, game_id)


@router.post(
    "/games/{game_id}/kick",
    status_code=204,
    summary="Remove a player from your lobby",
    openapi_extra=refuses(NotSeated, NotHost, GameNotOpen),
)
@also_for("play")
async def kick_player(game_id: GameId, body: Kick, caller: SignedIn) -> None:
    """For the host. That account cannot join this game again."""
    await caller.write(leaving.kick, game_id, body.user_id)


@router.post(
    "/games/{game_id}/start",
    response_model=Game,
    summary="Start before the seats are full",
    openapi_extra=refuses(NotSeated, NotHost, GameNotOpen, IllegalAction),
)
@also_for("play")
async def start_game(game_id: GameId, caller: SignedIn) -> Response:
    """For the host, with two or more people seated. Seats are renumbered from 1, bots last.

    With `start_without_host`, any seated player may start it while the host is offline.
    So may any in a challenge or a rematch that all have answered.
    """
    return game_reply(await caller.write(seating.start_early, game_id), caller.user_id)


@router.post(
    "/games/{game_id}/rematch",
    response_model=Game,
    summary="Play again",
    openapi_extra=refuses(
        NotSeated, GameNotFinished, GameNotOpen, ClubForbids, TooManyGames, RateLimited
    ),
)
@also_for("play")
async def rematch(
    game_id: GameId, caller: SignedIn, services: Services, seat: SeatThrottle
) -> Response:
    """Every player who asks is seated in the same follow-up game."""
    throttle = services.limits.throttle(Limit.NEW_GAMES, caller.user_id)
    return game_reply(await caller.write(hosting.rematch, game_id, throttle, seat), caller.user_id)
