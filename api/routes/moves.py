from collections.abc import Sequence
from typing import Annotated, Any

from fastapi import Path, Response
from pydantic_core import to_json

from api.http import routing
from api.http.fast_route import FastRoute
from api.http.game_replies import JsonReply, game_json
from api.http.routing import GameId, IdempotencyKey, refuses, request_key
from api.http.scopes import also_for
from api.http.security import SignedIn
from api.schemas.games import MoveOptions, MoveResult
from api.schemas.moves import NewMove
from dicehall.engine.errors import GameNotActive, IllegalAction, NotYourTurn, WrongGameKind
from dicehall.engine.position import RESIGN, STAND, TURN, Action
from domain.errors import NotSeated, StaleMove
from domain.games.play import moves
from domain.games.play.moves import Attempt
from domain.players.caller import Caller
from domain.players.request_keys import RequestKey
from domain.storage.transaction import Transaction

router = routing.router("Moves", "/v1/games/{game_id}", FastRoute)

Die = Annotated[
    int,
    Path(openapi_examples={f"die_{n}": {"summary": f"Die {n}", "value": n} for n in (1, 2, 3)}),
]

_ANY_MOVE = (NotSeated, StaleMove, GameNotActive)


def _move_and_reply(
    tx: Transaction, user_id: str, game_id: str, attempt: Attempt, request: RequestKey | None
) -> bytes:
    """In the transaction, so that a game whose code fails to show a move does not keep it."""
    game, events = moves.move(tx, user_id, game_id, attempt, request)
    # Not checked against MoveResult on each move; the tests do that for every reply that they get.
    return b'{"game":%b,"events":%b}' % (game_json(game, user_id), to_json(events))


def _identity(action: Action | dict[str, Any]) -> Sequence[object]:
    """What tells moves apart for a key. A move is the same one whichever route brings it."""
    if isinstance(action, Action):
        return action
    others = sorted(item for item in action.items() if item[0] not in ("type", "die"))
    return (action["type"], action.get("die"), *others)


async def _move(
    caller: Caller,
    game_id: str,
    action: Action | dict[str, Any],
    body: MoveOptions | None,
    key: str | None,
) -> Response:
    expected_move, seed = (body.expected_move, body.client_seed or "") if body else (None, "")
    attempt = Attempt(action, expected_move, seed)
    request = request_key(key, game_id, *_identity(action), expected_move, seed)
    reply = await caller.write(_move_and_reply, game_id, attempt, request)
    return JsonReply(reply)


@router.post(
    "/turn",
    response_model=MoveResult,
    summary="Race: roll for the current seat",
    openapi_extra=refuses(*_ANY_MOVE, WrongGameKind, NotYourTurn),
)
@also_for("play")
async def take_turn(
    game_id: GameId, caller: SignedIn, body: MoveOptions | None = None, key: IdempotencyKey = None
) -> Response:
    """One roll. After a 6 it is the same seat's turn: call it again."""
    return await _move(caller, game_id, TURN, body, key)


@router.post(
    "/moves",
    response_model=MoveResult,
    summary="Any game: make a move",
    openapi_extra=refuses(*_ANY_MOVE, WrongGameKind, NotYourTurn, IllegalAction),
)
@also_for("play")
async def make_move(
    game_id: GameId, caller: SignedIn, body: NewMove, key: IdempotencyKey = None
) -> Response:
    return await _move(caller, game_id, body.action, body, key)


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
) -> Response:
    """Rolling a die again uses a spare roll. With none left, it ends the game with -1."""
    return await _move(caller, game_id, Action("roll", die), body, key)


@router.post(
    "/stand",
    response_model=MoveResult,
    summary="Three dice: take the score",
    openapi_extra=refuses(*_ANY_MOVE, WrongGameKind, IllegalAction),
)
@also_for("play")
async def stand(
    game_id: GameId, caller: SignedIn, body: MoveOptions | None = None, key: IdempotencyKey = None
) -> Response:
    """For a game with a spare roll left, once every die shows a face."""
    return await _move(caller, game_id, STAND, body, key)


@router.post(
    "/resign",
    response_model=MoveResult,
    summary="Resign",
    openapi_extra=refuses(*_ANY_MOVE, IllegalAction),
)
@also_for("play")
async def resign(
    game_id: GameId, caller: SignedIn, body: MoveOptions | None = None, key: IdempotencyKey = None
) -> Response:
    """Whoever's turn it is. A local game for several is cancelled instead."""
    return await _move(caller, game_id, RESIGN, body, key)
