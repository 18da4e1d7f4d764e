"""Making a move. People, bots and timeouts all go through `apply_move`."""

import logging
from collections.abc import Mapping
from typing import Any, NamedTuple

from dicehall.engine import achievements
from dicehall.engine.errors import GameNotActive, IllegalAction, InvalidRequest
from dicehall.engine.kind import Kind
from dicehall.engine.moves import Move, Mover, make_move_and_steps
from dicehall.engine.position import RESIGN, Action, AnyAction, Position
from domain.errors import StaleMove
from domain.games import access, store
from domain.games.game import Game
from domain.games.log import events
from domain.games.log.batches import LoggedEvent, ShownEvent, Viewer
from domain.games.log.receipts import GameChange, Receipt
from domain.games.play import clocks, lifecycle
from domain.games.results import attendance
from domain.kinds.registry import KINDS
from domain.players.request_keys import RequestKey
from domain.storage.transaction import Transaction

log = logging.getLogger(__name__)


class Attempt(NamedTuple):
    # Or an action as a client describes it, which the game's kind reads.
    action: Action | Mapping[str, Any]
    expected_move: int | None = None
    client_seed: str = ""


class Moved(NamedTuple):
    """The game as it is now, and the move's events as its player sees them."""

    game: Game
    events: list[ShownEvent]
    # Whether it had been made already, under the same key.
    repeated: bool


def move(
    tx: Transaction, user_id: str, game_id: str, attempt: Attempt, request: RequestKey | None = None
) -> Moved:
    receipt = Receipt(tx, user_id, request)
    game = access.lock(tx, user_id, game_id)
    if member := game.member(user_id):
        attendance.note_request(tx, game, member)
    game, logged = receipt.once(lambda: GameChange(game, attempt_move(tx, user_id, game, attempt)))
    store.keep_for_next_move(tx, game)
    return Moved(game, Viewer(game.seat_of(user_id)).sees(logged), receipt.repeated)


def attempt_move(tx: Transaction, user_id: str, game: Game, attempt: Attempt) -> list[LoggedEvent]:
    member = game.require_member(user_id)
    action = _read(game.setup.kind, attempt.action)
    seat = game.seat_of(user_id) or member.seat
    if attempt.expected_move is not None and clocks.is_stale(game, seat, attempt.expected_move):
        raise StaleMove(
            f"The game is at move {game.move}, not {attempt.expected_move}. "
            "Fetch it and decide again."
        )
    if game.status != "active":
        raise GameNotActive(f"This game is {game.status}, so no move can be made in it.")
    if action == RESIGN and not (game.online or game.setup.solo):
        return _call_off(tx, game)
    return apply_move(tx, game, seat, action, "player", attempt.client_seed)


def _read(kind: Kind, given: Action | Mapping[str, Any]) -> AnyAction:
    if isinstance(given, Action):
        kind.position.check_kind(given)
        return given
    if not any(given["type"] in each.position.action_types for each in KINDS.values()):
        own = ", ".join(sorted(kind.position.action_types))
        raise InvalidRequest(("action", f"must have a `type` that is one of {own}"))
    return kind.position.read_action(given)


def _call_off(tx: Transaction, game: Game) -> list[LoggedEvent]:
    """Resigning a local game: one account holds every seat, so there is nobody to resign to."""
    assert game.position is not None
    people = game.position.standings()[: game.seats_for_people]
    if all(standing.state != "playing" for standing in people):
        raise IllegalAction("None of your seats is still playing; the bots will finish the game.")
    game.move += 1
    return events.publish(tx, game, lifecycle.cancel(tx, game))


def apply_move(
    tx: Transaction, game: Game, seat: int, action: AnyAction, by: Mover, client_seed: str = ""
) -> list[LoggedEvent]:
    """Make one move in a locked, active game, and any steps of the rules that follow from it."""
    assert game.position is not None
    move = Move(game.move + 1, seat, action, client_seed, by)
    played = make_move_and_steps(game.position, move, game.dice)
    if not _can_be_settled(game, played[-1].position):
        return events.publish(tx, game, lifecycle.cancel_as_broken(tx, game))
    attendance.note_move(tx, game, played)
    return events.publish(tx, game, lifecycle.advance(tx, game, played))


def _can_be_settled(game: Game, position: Position) -> bool:
    """An achievement of a kit game that fails would refuse every ending, even a resignation."""
    kind = game.setup.kind
    if position.is_over and game.ranked and kind.decides_in_worker:
        try:
            achievements.try_out(kind.name, kind.achievements, position)
        except Exception:
            log.exception(
                "Game %s of %s is cancelled, as an achievement failed", game.id, kind.name
            )
            return False
    return True
