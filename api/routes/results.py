"""What an app's backend needs: its club's games, and every result."""

from typing import Annotated

from fastapi import Body, Query, Request, Response
from fastapi.openapi.models import Example

from api.http import routing
from api.http.disconnects import while_connected
from api.http.game_replies import new_game_reply, page_reply, shown_page
from api.http.rate_limits import Limit
from api.http.routing import Cursor, GameId, IdempotencyKey, PageSize, refuses, request_key
from api.http.scopes import also_for
from api.http.security import Unseen
from api.routes.clubs import Changer, ClubId
from api.schemas.games import Game, GamePage
from api.schemas.results import ClubGame, ResultPage
from api.services import Services
from dicehall.engine.errors import GameNotActive
from domain.errors import (
    CursorUnknown,
    GameNotFinished,
    KindUnavailable,
    NotAdmin,
    NotOwner,
    RateLimited,
    TooManyGames,
)
from domain.games.game import Status
from domain.games.lobby import club_games
from domain.games.results import result_pages, voiding
from domain.games.results.result_pages import Result
from domain.games.results.verdict import OpenedBy
from domain.paging import Page
from domain.players.caller import Admin

router = routing.router("Your app")

After = Annotated[
    str | None,
    Query(max_length=512, description="The last `cursor` that you handled; none for the first."),
]
Wait = Annotated[float, Query(ge=0, le=30, description="Seconds to wait for a result.")]
Opener = Annotated[OpenedBy | None, Query(description="Only the games that were opened so.")]

_EXAMPLES: dict[str, Example] = {
    "alone": {
        "summary": "Three dice, for a member whom a key has signed in",
        "value": {"kind": "three_dice", "external_ids": ["chat-4711"], "reference": "order-17"},
    }
}


@router.post(
    "/clubs/{club_id}/games",
    status_code=201,
    response_model=Game,
    summary="Open a game for members",
    openapi_extra=refuses(NotOwner, TooManyGames, RateLimited),
)
@also_for("key")
async def open_club_game(
    club_id: ClubId,
    body: Annotated[ClubGame, Body(openapi_examples=_EXAMPLES)],
    caller: Unseen,
    services: Services,
    key: IdempotencyKey = None,
) -> Response:
    """For a key, or the owner. It has started, and arrives on its players' streams."""
    throttle = services.limits.throttle(Limit.KEY_GAMES, club_id)
    request = request_key(key, "club game", club_id, body)
    setup = body.setup(club_id)
    game = await caller.write(
        club_games.open_game, setup, body.external_ids, body.reference, request, throttle
    )
    return new_game_reply(game, caller.user_id)


@router.get(
    "/clubs/{club_id}/games",
    response_model=GamePage,
    summary="A club's games, public or not, newest first",
    openapi_extra=refuses(NotOwner),
)
@also_for("key")
async def list_club_games(
    club_id: ClubId,
    caller: Unseen,
    status: Annotated[Status, Query(description="`waiting` lists the lobbies.")] = "active",
    limit: PageSize = 50,
    cursor: Cursor = None,
) -> Response:
    """For a key, or the owner."""
    page = await shown_page(caller, club_games.page, club_id, status, limit, cursor)
    return page_reply(page)


@router.post(
    "/clubs/{club_id}/games/{game_id}/cancel",
    status_code=204,
    summary="Cancel a game that a key opened",
    openapi_extra=refuses(NotOwner, NotAdmin, GameNotActive, RateLimited),
)
@also_for("key")
async def cancel_club_game(club_id: ClubId, game_id: GameId, caller: Changer) -> None:
    """For a key, or the owner, and only if it has private results. Safe to repeat."""
    await caller.write(club_games.cancel, club_id, game_id)


@router.post(
    "/clubs/{club_id}/games/{game_id}/void",
    status_code=204,
    summary="Take back the result of a game that a key opened",
    openapi_extra=refuses(NotOwner, NotAdmin, GameNotFinished, KindUnavailable, RateLimited),
)
@also_for("key")
async def void_club_game(club_id: ClubId, game_id: GameId, caller: Changer) -> None:
    """For a key, or the owner, and only if it has private results. The results get a `voided`.
    It cannot be undone, and a repeat changes nothing."""
    await voiding.with_recounts(
        caller.hall.db, lambda ahead: caller.write(club_games.void, club_id, game_id, ahead)
    )


@router.get(
    "/clubs/{club_id}/results",
    response_model=ResultPage,
    summary="Every result of a club's games, once and in order",
    openapi_extra=refuses(NotOwner, CursorUnknown, RateLimited),
)
@also_for("key")
async def list_club_results(
    request: Request,
    club_id: ClubId,
    caller: Unseen,
    services: Services,
    after: After = None,
    wait: Wait = 0,
    limit: PageSize = 50,
    opened_by: Opener = None,
) -> Page[Result]:
    """For a key, or the owner."""
    poll = services.feeds.poll_results(
        caller, result_pages.Wanted(club_id, after, limit, opened_by), wait
    )
    return await while_connected(request, poll)


@router.get(
    "/admin/results",
    response_model=ResultPage,
    summary="Every result on the site, once and in order",
    openapi_extra=refuses(CursorUnknown, RateLimited),
)
async def admin_list_results(
    request: Request,
    caller: Unseen,
    services: Services,
    after: After = None,
    wait: Wait = 0,
    limit: PageSize = 50,
    opened_by: Opener = None,
) -> Page[Result]:
    poll = services.feeds.poll_results(
        Admin(*caller), result_pages.Wanted(None, after, limit, opened_by), wait
    )
    return await while_connected(request, poll)
