"""A finished game's result, split into luck and mistakes; and advice for a game in play."""

from typing import Any

from pydantic import BaseModel, Field

from dicehall.engine import record as records
from dicehall.engine.errors import BrokenGame
from dicehall.engine.kind import Kind
from dicehall.engine.position import RESIGN, Position
from dicehall.engine.record import Record, RecordedMove
from dicehall.engine.values import DECIMALS, Solver, Unit
from dicehall.skill.bots import Bot
from dicehall.skill.trained import found

# A review gives a value for each seat after each move.
MOST_VALUES = 20_000

_UNIT = "Values are a seat's own final score in `points`, or its `chance` to win."


class ReviewedMove(BaseModel):
    move: int
    seat: int
    action: dict[str, Any]
    best: dict[str, Any] | None = Field(
        description="`action`, if none was better. Null for a resignation out of turn."
    )
    lost: float = Field(description="The value of `best`, less `action`'s before its dice fell.")
    luck: float = Field(description="The mover's value afterwards, less that value of `action`.")
    values: list[float] = Field(description="Each seat's afterwards, from seat 1.")


class ReviewedSeat(BaseModel):
    """Sums over the seat's own moves."""

    seat: int
    lost: float
    luck: float


class Review(BaseModel):
    """A value is what a seat can expect if everyone plays best from there."""

    unit: Unit = Field(description=_UNIT)
    start: list[float] = Field(description="Each seat's value before the first move, from seat 1.")
    seats: list[ReviewedSeat]
    moves: list[ReviewedMove]


class AdvisedChoice(BaseModel):
    action: dict[str, Any]
    value: float | None = Field(description="To the seat to move, before the action's dice fall.")


class Advice(BaseModel):
    unit: Unit | None = Field(description=f"{_UNIT} If null, the one choice is the best bot's.")
    choices: list[AdvisedChoice] = Field(description="Best first.")


class NoReview(Exception):
    """Why a game has none, as a sentence."""


def solver_of(kind: Kind, start: Position, moves: int) -> Solver:
    """For the review of a game of so many moves. It is quick, so ask before reading them."""
    if not found.has_values(kind):
        raise NoReview(f"{kind.title} has no values, so it has no review.")
    if (solver := found.solver_for(kind, start)) is None:
        raise NoReview(f"{kind.title} has no values for these rules and seats, so no review.")
    if moves > (most := MOST_VALUES // len(start.turn_order)):
        raise NoReview(f"A review covers {most:,} moves at this table; this game has {moves:,}.")
    return solver


def review(kind: Kind, record: Record) -> Review:
    """Raises NoReview, or the record's Fault."""
    positions = records.positions(kind, record)
    before = next(positions)
    solver = solver_of(kind, before, len(record.moves))
    start = values = _values(solver, before)
    moves = []
    for recorded, after in zip(record.moves, positions, strict=True):
        moves.append(_reviewed(kind, solver, recorded, before, values, _values(solver, after)))
        before, values = after, moves[-1].values
    seats = [_summed(seat, moves) for seat in sorted(before.turn_order)]
    return Review(unit=solver.unit, start=start, seats=seats, moves=moves)


def advice(kind: Kind, position: Position, seat: int, bot_key: bytes) -> Advice:
    """For an awaited seat, from what it may see."""
    if solver := found.solver_for(kind, position.seen_by(seat)):
        choices = [
            AdvisedChoice(action=action.described(), value=_rounded(value))
            for action, value in solver.choices(position)
        ]
        return Advice(unit=solver.unit, choices=choices)
    action = Bot("best", bot_key).action(kind, position, seat)
    if action is None or not position.allows(seat, action):
        raise BrokenGame(f"bot must return a legal action, not {action!r:.80}")
    return Advice(unit=None, choices=[AdvisedChoice(action=action.described(), value=None)])


def _reviewed(
    kind: Kind,
    solver: Solver,
    recorded: RecordedMove,
    before: Position,
    values_before: list[float],
    values: list[float],
) -> ReviewedMove:
    seat, action = recorded.seat, records.action_of(kind, recorded)
    choices = solver.choices(before) if seat in before.to_move else []
    best, best_value = choices[0] if choices else (None, values_before[seat - 1])
    # A resignation is never among the choices, nor is three dice's repeated die. Neither has dice.
    unlisted = min(values[seat - 1], best_value)
    value = next((each.value for each in choices if each.action == action), unlisted)
    lost = max(_rounded(best_value - value), 0.0)
    if not lost and action != RESIGN:
        best = action
    return ReviewedMove(
        move=recorded.move,
        seat=seat,
        action=action.described(),
        best=best.described() if best else None,
        lost=lost,
        luck=_rounded(values[seat - 1] - _rounded(value)),
        values=values,
    )


def _summed(seat: int, moves: list[ReviewedMove]) -> ReviewedSeat:
    own = [move for move in moves if move.seat == seat]
    lost, luck = sum(move.lost for move in own), sum(move.luck for move in own)
    return ReviewedSeat(seat=seat, lost=_rounded(lost), luck=_rounded(luck))


def _values(solver: Solver, position: Position) -> list[float]:
    return [_rounded(value) for value in solver.values(position)]


def _rounded(value: float) -> float:
    # Adding zero turns -0.0 into 0.0.
    return round(value, DECIMALS) + 0.0
