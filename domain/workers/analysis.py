"""What a worker does with a stored game. Moves and replies travel as JSON, which is cheapest."""

from pydantic import TypeAdapter
from pydantic_core import to_json

from dicehall.engine.fair_dice import FairDice
from dicehall.engine.kind import Kind
from dicehall.engine.log_check import LoggedMove, positions_after
from dicehall.engine.record import Checkpoint, Fault, Record
from dicehall.skill import review as reviews

_MOVES = TypeAdapter(list[LoggedMove])


def review(kind: Kind, record: bytes) -> bytes | Fault:
    try:
        return to_json(reviews.review(kind, Record.model_validate_json(record)))
    except Fault as fault:
        return fault


def checkpoints(
    kind: Kind, start: Checkpoint, moves: bytes, dice: FairDice, spacing: int
) -> list[Checkpoint] | Fault:
    """One at each of these moves whose number is a multiple of `spacing`."""
    logged = _MOVES.validate_json(moves)
    try:
        replayed = zip(logged, positions_after(kind, start, logged, dice), strict=True)
        return [
            Checkpoint(position, move.move, move.client_seed)
            for (_, move, _), position in replayed
            if move.move % spacing == 0
        ]
    except Fault as fault:
        return fault
