"""A move as a client asks for it. Every route that takes one, and the socket, come through here."""

from collections.abc import Sequence
from typing import Any

from api.http.game_replies import shown_game
from api.http.routing import request_key
from api.schemas.games import MoveOptions
from dicehall.engine.position import RESIGN, Action
from domain.errors import KindUnavailable
from domain.games.play import changed_rules, moves
from domain.games.play.moves import Attempt, Moved
from domain.players.caller import Caller
from domain.players.request_keys import RequestKey
from domain.storage.transaction import Transaction

RequestedAction = Action | dict[str, Any]


async def make(
    caller: Caller,
    game_id: str,
    action: RequestedAction,
    options: MoveOptions | None,
    key: str | None,
) -> Moved:
    expected, seed = (options.expected_move, options.client_seed or "") if options else (None, "")
    request = request_key(key, game_id, *_identity(action), expected, seed)
    try:
        return await caller.write(_move_and_show, game_id, Attempt(action, expected, seed), request)
    except KindUnavailable:
        if action not in (RESIGN, RESIGN.described()):
            raise
        return await caller.write(changed_rules.cancel, game_id, request, caller.hall.started_at)


def _move_and_show(
    tx: Transaction, user_id: str, game_id: str, attempt: Attempt, request: RequestKey | None
) -> Moved:
    moved = moves.move(tx, user_id, game_id, attempt, request)
    # In the transaction, so that a game whose code fails to show a move does not keep it.
    shown_game(moved.game, user_id)
    return moved


def _identity(action: RequestedAction) -> Sequence[object]:
    """What tells moves apart for a key. A move is the same one whichever route brings it."""
    if isinstance(action, Action):
        return action
    others = sorted(item for item in action.items() if item[0] not in ("type", "die"))
    return (action["type"], action.get("die"), *others)
