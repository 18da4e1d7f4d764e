"""three_dice: roll each die once, in any order, and score if the faces ascend or descend."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, Self

from pydantic import Field, ValidationInfo, field_validator

from dicehall.engine.errors import IllegalAction, InvalidRequest
from dicehall.engine.event_models import MoveEventModel, NarrationContext, Resigned, Rolled
from dicehall.engine.options import Rules, Table, between
from dicehall.engine.position import RESIGN, STAND, Action, Effect, Position, SeatState, Standing
from dicehall.engine.throws import NO_THROW, Throw

MAX_SPARES = 6
HIGHEST_SCORE = math.prod(range(15, 21))

Scoring = Literal["sum", "product", "none"]
Outcome = Literal["ascending", "descending", "no_order", "repeated_die", "resigned"]
Dice = tuple[int | None, ...]

OUTCOMES: dict[Outcome, str] = {
    "ascending": "the dice ascend",
    "descending": "the dice descend",
    "no_order": "the dice are in no order that scores",
    "repeated_die": "a die was rolled twice",
    "resigned": "the player resigned",
}


class Stood(MoveEventModel):
    def tell(self, context: NarrationContext) -> str:
        return f"{context.name} stands."


def _points(scoring: Scoring, faces: Iterable[int]) -> int:
    if scoring == "none":
        return 0
    return sum(faces) if scoring == "sum" else math.prod(faces)


class ThreeDiceRules(Rules):
    dice: Annotated[int, between(2, 6)] = Field(3, description="How many dice there are.")
    sides: Annotated[int, between(2, 20)] = Field(
        6, description="Sides of each die; at least as many as there are dice."
    )
    max_rolls: Annotated[int, between(2, 6 + MAX_SPARES)] = Field(
        default_factory=lambda options: options.get("dice"),
        description="Rolls in all: one for each die (the default), plus up to 6 spares.",
    )
    ascending: Scoring = Field("sum", description="What ascending faces score.")
    descending: Scoring = Field("product", description="What descending faces score.")
    winning_score: Annotated[int, between(1, HIGHEST_SCORE)] = Field(
        1, description="The least score that wins."
    )

    # An option that failed its own check is absent from `info.data` and already reported.

    @field_validator("sides")
    @classmethod
    def _allows_an_order(cls, sides: int, info: ValidationInfo) -> int:
        if sides < info.data.get("dice", 0):
            raise ValueError("must be at least the number of dice, or no roll could be in order")
        return sides

    @field_validator("max_rolls")
    @classmethod
    def _covers_every_die(cls, max_rolls: int, info: ValidationInfo) -> int:
        dice = info.data.get("dice", max_rolls)
        if not dice <= max_rolls <= dice + MAX_SPARES:
            raise ValueError(f"must be from {dice} to {dice + MAX_SPARES} with {dice} dice")
        return max_rolls

    @field_validator("descending")
    @classmethod
    def _leaves_a_way_to_score(cls, descending: Scoring, info: ValidationInfo) -> Scoring:
        if descending == info.data.get("ascending") == "none":
            raise ValueError("cannot be `none` when `ascending` is too: nothing would score")
        return descending

    @field_validator("winning_score")
    @classmethod
    def _is_reachable(cls, winning_score: int, info: ValidationInfo) -> int:
        options = info.data
        if options.keys() >= {"dice", "sides", "ascending", "descending"}:
            top_faces = range(options["sides"], options["sides"] - options["dice"], -1)
            highest = max(_points(options[way], top_faces) for way in ("ascending", "descending"))
            if winning_score > highest:
                raise ValueError(f"must be at most {highest}, the highest score these rules allow")
        return winning_score

    def check_table(self, table: Table) -> None:
        if table != Table():
            raise InvalidRequest(("players", "three_dice is for one player"))

    def is_ranked(self, table: Table) -> bool:
        return self == CLASSIC


CLASSIC = ThreeDiceRules.model_validate({})


class Verdict(NamedTuple):
    score: int
    outcome: Outcome


def _can_ascend(dice: Iterable[int | None], sides: int) -> bool:
    lowest = 0
    for face in dice:
        if face is not None and face <= lowest:
            return False
        lowest = face or lowest + 1
    return lowest <= sides


def judge(rules: ThreeDiceRules, dice: Dice) -> Verdict | None:
    """What `dice` score with no die rolled again; None while that depends on an unrolled die."""
    ascends = rules.ascending != "none" and _can_ascend(dice, rules.sides)
    if not ascends and not (rules.descending != "none" and _can_ascend(dice[::-1], rules.sides)):
        return Verdict(0, "no_order")
    if None in dice:
        return None
    faces = filter(None, dice)
    if ascends:
        return Verdict(_points(rules.ascending, faces), "ascending")
    return Verdict(_points(rules.descending, faces), "descending")


def forced_verdict(rules: ThreeDiceRules, dice: Dice, spares: int) -> Verdict | None:
    """The verdict if the game ends here by itself, which it never does while a spare is left."""
    return None if spares else judge(rules, dice)


def offered_actions(dice: Dice, spares: int) -> list[Action]:
    rolls = [Action("roll", die) for die, face in enumerate(dice, 1) if spares or face is None]
    return rolls if None in dice else [*rolls, STAND]


def lift(dice: Dice, spares: int, die: int) -> tuple[Dice, int]:
    """The dice and spares once `die` is picked up: one that shows a face costs a spare."""
    return place(dice, die, None), spares - (dice[die - 1] is not None)


def place(dice: Dice, die: int, face: int | None) -> Dice:
    return (*dice[: die - 1], face, *dice[die:])


@dataclass(frozen=True, slots=True)
class ThreeDice(Position[Action]):
    action_types: ClassVar[frozenset[str]] = frozenset({"roll", "stand", "resign"})

    rules: ThreeDiceRules
    dice: Dice
    spares: int
    score: int | None = None
    outcome: Outcome | None = None

    @classmethod
    def start(cls, rules: ThreeDiceRules, order: Sequence[int] = (1,)) -> Self:
        return cls(rules, (None,) * rules.dice, rules.max_rolls - rules.dice)

    @property
    def turn_order(self) -> tuple[int, ...]:
        return (1,)

    @property
    def to_move(self) -> tuple[int, ...]:
        return () if self.outcome else (1,)

    @property
    def won(self) -> bool | None:
        return None if self.score is None else self.score >= self.rules.winning_score

    @property
    def winner_seats(self) -> tuple[int, ...]:
        return (1,) if self.won else ()

    def actions(self, seat: int) -> list[Action]:
        return [] if self.outcome else offered_actions(self.dice, self.spares)

    def throw(self, seat: int, action: Action) -> Throw:
        if action.type == "stand":
            if action not in self.actions(seat):
                raise IllegalAction("You may stand once every die shows a face.")
            return NO_THROW
        if action.die is None or not 1 <= action.die <= len(self.dice):
            raise InvalidRequest(("die", f"must be from 1 to {len(self.dice)}"))
        return Throw(1, self.rules.sides) if action in self.actions(seat) else NO_THROW

    def apply(self, seat: int, action: Action, faces: Sequence[int]) -> tuple[Self, list[Effect]]:
        if action == RESIGN:
            return self._judged(Verdict(0, "resigned")), [Resigned(seat=seat).effect()]
        if action.die is None:
            return self._judged(judge(self.rules, self.dice)), [Stood(seat=seat).effect()]
        after = self._roll(action.die, faces)
        rolled = Rolled(seat=seat, die=action.die, faces=list(faces), score=after.score)
        return after, [rolled.effect()]

    def _roll(self, die: int, faces: Sequence[int]) -> Self:
        dice, spares = lift(self.dice, self.spares, die)
        if spares < 0:
            return self._judged(Verdict(-1, "repeated_die"))
        dice = place(dice, die, faces[0])
        verdict = forced_verdict(self.rules, dice, spares)
        return replace(self, dice=dice, spares=spares)._judged(verdict)

    def _judged(self, verdict: Verdict | None) -> Self:
        return replace(self, score=verdict.score, outcome=verdict.outcome) if verdict else self

    def standings(self) -> list[Standing]:
        state: SeatState = "finished" if self.outcome else "playing"
        return [Standing(self.score or 0, 1, "resigned" if self.outcome == "resigned" else state)]

    def details(self) -> dict[str, Any]:
        return {"dice": self.dice, "spare_rolls": self.spares, "won": self.won, **self.ending()}

    def ending(self) -> dict[str, Any]:
        return {"score": self.score, "outcome": self.outcome}
