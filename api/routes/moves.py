import re
from collections.abc import Awaitable
from typing import Annotated

from fastapi import Header, Path, Response
from pydantic_core import to_json

from api.http import routing
from api.http.fast_route import FastRoute
from api.http.game_replies import JsonReply, shown_game
from api.http.move_requests import make
from api.http.routing import GameId, IdempotencyKey, refuses
from api.http.scopes import also_for
from api.http.security import SignedIn
from api.schemas.games import MoveOptions, MoveResult
from api.schemas.moves import NewMove
from dicehall.engine.errors import GameNotActive, IllegalAction, NotYourTurn, WrongGameKind
from dicehall.engine.position import RESIGN, STAND, TURN, Action
from domain.errors import NotSeated, StaleMove
from domain.games.play.moves import Moved
from domain.players.caller import Caller

router = routing.router("Moves", "/v1/games/{game_id}", FastRoute)

Die = Annotated[
    int,
    Path(openapi_examples={f"die_{n}": {"summary": f"Die {n}", "value": n} for n in (1, 2, 3)}),
]

Prefer = Annotated[
    str | None,
    Header(
        alias="Prefer",
        description="With `return=minimal`, a move that is made gets 204 and no body. That is for "
        "a client that has a stream.",
    ),
]

_MINIMAL = re.compile(r'(?:^|,)\s*return\s*=\s*"?minimal\b', re.IGNORECASE)
_ANY_MOVE = (NotSeated, StaleMove, GameNotActive)


async def _reply(caller: Caller, making: Awaitable[Moved], prefer: str | None) -> Response:
    game, events, _ = await making
    if prefer and _MINIMAL.search(prefer):
        return Response(status_code=204, headers={"Preference-Applied": "return=minimal"})
    # Not checked against MoveResult on each move; the tests do that for every reply that they get.
    shown = shown_game(game, caller.user_id)
    return JsonReply(b'{"game":%b,"events":%b}' % (shown.json, to_json(events)))


@router.post(
    "/turn",
    response_model=MoveResult,
    summary="Race: roll for the current seat",
    openapi_extra=refuses(*_ANY_MOVE, WrongGameKind, NotYourTurn),
)
@also_for("play")
async def take_turn(
    game_id: GameId,
    caller: SignedIn,
    body: MoveOptions | None = None,
    key: IdempotencyKey = None,
    prefer: Prefer = None,
) -> Response:
    """One roll. After a 6 it is the same seat's turn: call it again."""
    return await _reply(caller, make(caller, game_id, TURN, body, key), prefer)


@router.post(
    "/moves",
    response_model=MoveResult,
    summary="Any game: make a move",
    openapi_extra=refuses(*_ANY_MOVE, WrongGameKind, NotYourTurn, IllegalAction),
)
@also_for("play")
async def make_move(
    game_id: GameId,
    caller: SignedIn,
    body: NewMove,
    key: IdempotencyKey = None,
    prefer: Prefer = None,
) -> Response:
    return await _reply(caller, make(caller, game_id, body.action, body, key), prefer)


@router.post(
    "/dice/{die}/roll",
    response_model=MoveResult,
    summary="Three dice: roll one die",
    openapi_extra=refuses(*_ANY_MOVE, WrongGameKind),
)
@also_for("play")
async def roll_die(
    game_id: GameId,
    die: Die,
    caller: SignedIn,
    body: MoveOptions | None = None,
    key: IdempotencyKey = None,
    prefer: Prefer = None,
) -> Response:
    """Rolling a die again uses a spare roll. With none left, it ends the game with -1."""
    return await _reply(caller, make(caller, game_id, Action("roll", die), body, key), prefer)


@router.post(
    "/stand",
    response_model=MoveResult,
    summary="Three dice: take the score",
    openapi_extra=refuses(*_ANY_MOVE, WrongGameKind, IllegalAction),
)
@also_for("play")
async def stand(
    game_id: GameId,
    caller: SignedIn,
    body: MoveOptions | None = None,
    key: IdempotencyKey = None,
    prefer: Prefer = None,
) -> Response:
    """For a game with a spare roll left, once every die shows a face."""
    return await _reply(caller, make(caller, game_id, STAND, body, key), prefer)


@router.post(
    "/resign",
    response_model=MoveResult,
    summary="Resign",
    openapi_extra=refuses(*_ANY_MOVE, IllegalAction),
)
@also_for("play")
async def resign(
    game_id: GameId,
    caller: SignedIn,
    body: MoveOptions | None = None,
    key: IdempotencyKey = None,
    prefer: Prefer = None,
) -> Response:
    """Whoever's turn it is. A local game for several is cancelled instead."""
    return await _reply(caller, make(caller, game_id, RESIGN, body, key), prefer)
