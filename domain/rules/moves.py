"""One move from check to effects: the step that the server, terminal and verifier share."""

from typing import Literal, NamedTuple

from domain.rules.fair_dice import FairDice
from domain.rules.position import AnyAction, Effect, Position

Mover = Literal["player", "bot", "timeout"]


class Move(NamedTuple):
    number: int
    seat: int
    action: AnyAction
    client_seed: str = ""
    by: Mover = "player"


def make_move(position: Position, move: Move, dice: FairDice) -> tuple[Position, list[Effect]]:
    """The next position and the move's effects. The first holds all that a record needs."""
    throw = position.check(move.seat, move.action)
    faces = dice.faces(move.number, move.client_seed, *throw)
    after, (own, *others) = position.apply(move.seat, move.action, faces)
    recorded = {
        **own.data,
        "move": move.number,
        "action": move.action.type,
        "client_seed": move.client_seed,
        "by": move.by,
    }
    return after, [Effect(own.type, recorded), *others]
