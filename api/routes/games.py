from collections.abc import Awaitable
from typing import Annotated

from fastapi import Body, Query, Request, Response
from fastapi.openapi.models import Example

from api.http import routing
from api.http.disconnects import while_connected
from api.http.fast_route import FastRoute
from api.http.game_replies import game_reply, new_game_reply, page_reply, record_reply, shown_page
from api.http.rate_limits import Limit
from api.http.routing import Cursor, GameId, IdempotencyKey, PageSize, refuses, request_key
from api.http.scopes import also_for
from api.http.security import SignedIn
from api.schemas.base import KindName
from api.schemas.games import Game, GamePage, Rankings
from api.schemas.setups import NewGame, invited_by, setup_of
from api.services import Services
from dicehall.engine.record import Record
from domain.errors import ClubForbids, GameNotFinished, Muted, NotFound, RateLimited, TooManyGames
from domain.games import listings
from domain.games.analysis import records
from domain.games.game import Status
from domain.games.lobby import club_games, hosting
from domain.paging import Page

router = routing.router("Games", "/v1/games")

_EXAMPLES: dict[str, Example] = {
    "race": {
        "summary": "A short race; you roll for both seats",
        "value": {"kind": "race", "players": 2, "rules": {"target": 10}},
    },
    "three_dice": {"summary": "Classic three dice", "value": {"kind": "three_dice"}},
    "spares": {
        "summary": "Three dice with two spare rolls",
        "value": {"kind": "three_dice", "rules": {"max_rolls": 5}},
    },
    "bots": {
        "summary": "A race against two bots",
        "value": {"kind": "race", "players": 3, "bots": 2, "rules": {"target": 20}},
    },
    "online": {
        "summary": "A public lobby for an online race",
        "value": {"kind": "race", "players": 3, "seating": "online", "visibility": "public"},
    },
}


@router.post(
    "",
    status_code=201,
    response_model=Game,
    summary="Create a game",
    openapi_extra=refuses(TooManyGames, RateLimited, NotFound, ClubForbids, Muted),
)
@also_for("play")
async def create_game(
    body: Annotated[NewGame, Body(openapi_examples=_EXAMPLES)],
    caller: SignedIn,
    services: Services,
    key: IdempotencyKey = None,
) -> Response:
    """A local game starts at once. An online one waits until its seats are full."""
    setup, invite = setup_of(body), invited_by(body)
    limits = [Limit.CHALLENGES, Limit.NEW_GAMES] if invite else [Limit.NEW_GAMES]
    throttles = [services.limits.throttle(limit, caller.user_id) for limit in limits]

    def throttle() -> None:
        for each in throttles:
            each()

    if setup.table.seating == "online":
        await services.feeds.presence.count_at_once(caller.user_id)
    request = request_key(key, "create", body)
    game = await caller.write(hosting.create, setup, request, throttle, invite)
    return new_game_reply(game, caller.user_id)


@router.get(
    "",
    response_model=GamePage,
    summary="Your games, newest first",
    openapi_extra=refuses(RateLimited),
)
@also_for("play")
async def list_games(
    request: Request,
    caller: SignedIn,
    services: Services,
    status: Status | None = None,
    kind: KindName | None = None,
    my_turn: Annotated[bool | None, Query(description="Whether it is you who rolls next.")] = None,
    limit: PageSize = 50,
    cursor: Cursor = None,
    invited: Annotated[
        bool, Query(description="List the lobbies that keep a seat for you, not your own games.")
    ] = False,
    wait: Annotated[
        float, Query(ge=0, le=30, description="Seconds to wait for the list not to be empty.")
    ] = 0,
) -> Response:
    def look() -> Awaitable[Page[bytes]]:
        return shown_page(
            caller,
            listings.games_of,
            status=status,
            kind=kind,
            my_turn=my_turn,
            invited=invited,
            limit=limit,
            cursor=cursor,
        )

    if not wait:
        return page_reply(await look())
    return page_reply(await while_connected(request, services.feeds.poll_games(caller, look, wait)))


@also_for("play", "key")
async def get_game(game_id: GameId, caller: SignedIn) -> Response:
    return game_reply(await caller.read_small(club_games.read, game_id), caller.user_id)


router.add_api_route(
    "/{game_id}",
    get_game,
    response_model=Game,
    summary="One game",
    route_class_override=FastRoute,
)


@router.get("/{game_id}/rankings", summary="A game's seats by rank")
@also_for("play", "key")
async def get_rankings(game_id: GameId, caller: SignedIn) -> Rankings:
    return Rankings(items=records.rankings(await caller.read_small(records.game, game_id)))


@router.get(
    "/{game_id}/record",
    response_model=Record,
    summary="The record of a finished game",
    openapi_extra=refuses(GameNotFinished),
)
@also_for("play", "key")
async def get_record(game_id: GameId, caller: SignedIn) -> Response:
    """Save it to a file and check the dice with `dicehall verify`."""
    return await record_reply(game_id, caller)
