from typing import Annotated

from fastapi import Depends, Path, Request

from api.http import routing
from api.http.rate_limits import Limit, address_of
from api.http.routing import Cursor, GameId, PageSize, refuses
from api.http.security import SignedIn
from api.schemas.games import Game, GamePage
from api.services import Services
from api.views import View, game_view, games_view
from domain.errors import (
    GameNotFinished,
    GameNotOpen,
    NotHost,
    NotSeated,
    RateLimited,
    TooManyGames,
)
from domain.games import history, lobby
from domain.paging import Page
from domain.rules.errors import IllegalAction

router = routing.router("Online")


async def _counted_code(
    code: Annotated[
        str,
        Path(
            description="In any case; spaces and hyphens are ignored.",
            openapi_examples={"latest": {"summary": "The code last seen", "value": "latest"}},
        ),
    ],
    request: Request,
    caller: SignedIn,
    services: Services,
) -> str:
    await caller.confirm()
    services.limits.spend(Limit.INVITES, caller.user_id)
    # Accounts are cheap, so guessing is limited by address too.
    services.limits.spend(Limit.INVITES_BY_ADDRESS, address_of(request))
    return code


InviteCode = Annotated[str, Depends(_counted_code)]


@router.get("/lobby", response_model=GamePage, summary="Public games waiting for players")
async def list_lobby(caller: SignedIn, limit: PageSize = 50, cursor: Cursor = None) -> Page[View]:
    return games_view(await caller.read(history.open_lobbies, limit, cursor), caller.user_id)


@router.post(
    "/games/{game_id}/join",
    response_model=Game,
    summary="Take a seat",
    openapi_extra=refuses(GameNotOpen, TooManyGames),
)
async def join_game(game_id: GameId, caller: SignedIn) -> View:
    """Safe to repeat. The game starts when its last seat is taken."""
    return game_view(await caller.write(lobby.join, game_id), caller.user_id)


@router.get(
    "/invites/{code}",
    response_model=Game,
    summary="Look at a game before joining it",
    openapi_extra=refuses(GameNotOpen, RateLimited),
)
async def preview_invite(code: InviteCode, caller: SignedIn) -> View:
    return game_view(await caller.read(lobby.preview_invite, code), caller.user_id)


@router.post(
    "/invites/{code}/join",
    response_model=Game,
    summary="Take a seat by invite code",
    openapi_extra=refuses(GameNotOpen, TooManyGames, RateLimited),
)
async def join_invite(code: InviteCode, caller: SignedIn) -> View:
    return game_view(await caller.write(lobby.join_by_invite, code), caller.user_id)


@router.post(
    "/games/{game_id}/leave",
    status_code=204,
    summary="Leave a lobby",
    openapi_extra=refuses(NotSeated, GameNotOpen),
)
async def leave_game(game_id: GameId, caller: SignedIn) -> None:
    """The host's role passes to the lowest seat. An empty lobby is cancelled."""
    await caller.write(lobby.leave, game_id)


@router.post(
    "/games/{game_id}/start",
    response_model=Game,
    summary="Start before the seats are full",
    openapi_extra=refuses(NotSeated, NotHost, GameNotOpen, IllegalAction),
)
async def start_game(game_id: GameId, caller: SignedIn) -> View:
    """For the host, with two or more people seated. Seats are renumbered from 1, bots last."""
    return game_view(await caller.write(lobby.start_early, game_id), caller.user_id)


@router.post(
    "/games/{game_id}/rematch",
    response_model=Game,
    summary="Play again",
    openapi_extra=refuses(NotSeated, GameNotFinished, GameNotOpen, TooManyGames, RateLimited),
)
async def rematch(game_id: GameId, caller: SignedIn, services: Services) -> View:
    """Every player who asks is seated in the same follow-up game."""
    throttle = services.limits.throttle(Limit.NEW_GAMES, caller.user_id)
    return game_view(await caller.write(lobby.rematch, game_id, throttle), caller.user_id)
