from typing import Annotated

from fastapi import Body, Query, Response
from fastapi.openapi.models import Example

from api.http import routing
from api.http.rate_limits import Limit
from api.http.routing import Cursor, GameId, IdempotencyKey, PageSize, refuses, request_key
from api.http.security import SignedIn
from api.schemas.base import KindName
from api.schemas.essence import essence_of
from api.schemas.games import Game, GamePage, Rankings
from api.schemas.setups import NewGame, setup_of
from api.services import Services
from api.views import View, game_view, games_view
from domain.errors import GameNotFinished, NotFound, RateLimited, TooManyGames
from domain.games import history, lobby
from domain.games.game import Status
from domain.paging import Page
from domain.rules.record import Record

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
    openapi_extra=refuses(TooManyGames, RateLimited, NotFound),
)
async def create_game(
    body: Annotated[NewGame, Body(openapi_examples=_EXAMPLES)],
    response: Response,
    caller: SignedIn,
    services: Services,
    key: IdempotencyKey = None,
) -> View:
    """A local game starts at once. An online one waits until its seats are full."""
    throttle = services.limits.throttle(Limit.NEW_GAMES, caller.user_id)
    request = request_key(key, "create", essence_of(body))
    game = await caller.write(lobby.create, setup_of(body), request, throttle)
    response.headers["Location"] = f"/v1/games/{game.id}"
    return game_view(game, caller.user_id)


@router.get("", response_model=GamePage, summary="Your games, newest first")
async def list_games(
    caller: SignedIn,
    status: Status | None = None,
    kind: KindName | None = None,
    my_turn: Annotated[bool | None, Query(description="Whether it is you who rolls next.")] = None,
    limit: PageSize = 50,
    cursor: Cursor = None,
) -> Page[View]:
    page = await caller.read(
        history.games_of, status=status, kind=kind, my_turn=my_turn, limit=limit, cursor=cursor
    )
    return games_view(page, caller.user_id)


@router.get("/{game_id}", response_model=Game, summary="One game")
async def get_game(game_id: GameId, caller: SignedIn) -> View:
    return game_view(await caller.read(history.game, game_id), caller.user_id)


@router.get("/{game_id}/rankings", summary="A game's seats by rank")
async def get_rankings(game_id: GameId, caller: SignedIn) -> Rankings:
    return Rankings(items=history.rankings(await caller.read(history.game, game_id)))


@router.get(
    "/{game_id}/record",
    summary="The record of a finished game",
    openapi_extra=refuses(GameNotFinished),
)
async def get_record(game_id: GameId, caller: SignedIn) -> Record:
    """Save it to a file and check the dice with `dicehall verify`."""
    return await caller.read(history.record, game_id)
