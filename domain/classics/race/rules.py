"""race: players roll in turn towards a target, with extra rolls and penalties."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, ClassVar, Literal, NamedTuple, Self

from pydantic import Field, ValidationInfo, field_validator

from dicehall.engine.errors import InvalidRequest
from dicehall.engine.event_models import Resigned, Rolled
from dicehall.engine.options import Rules, Table, between
from dicehall.engine.position import RESIGN, TURN, Action, Effect, Position, SeatState, Standing
from dicehall.engine.throws import Throw
from domain.classics.race.event_models import Completed, ExtraRoll, Out, Penalty, TurnSkipped

# These two bound the length of a game's log, and how long bots play unattended.
MAX_TOTAL_POINTS = 20_000
MAX_TARGET_WITH_BOTS = 1_000

Face = Annotated[int, between(1, 20)]
Consequence = Literal["completed", "out", "extra_roll", "penalty"]

_CONSEQUENCES = {each.type: each for each in (Out, ExtraRoll, Penalty)}


class RaceRules(Rules):
    target: Annotated[int, between(1, MAX_TOTAL_POINTS)] = Field(
        50, description="Points needed to finish."
    )
    dice: Annotated[int, between(1, 6)] = Field(1, description="Dice in each roll, summed.")
    sides: Annotated[int, between(2, 20)] = Field(6, description="Sides of each die.")
    bonus_face: Face | None = Field(
        default_factory=lambda options: options.get("sides"),
        description="The face that earns another roll; the highest by default.",
    )
    penalty_face: Face | None = Field(1, description="The face that can cost a turn.")
    penalty_streak: Annotated[int, between(1, 5)] = Field(
        2, description="How many penalty faces in a row cost a turn."
    )
    max_rolls: Annotated[int, between(1, 10_000)] | None = Field(
        None, description="Rolls each player has before being out."
    )
    finish: Literal["at_least", "exact"] = Field(
        "at_least", description="With exact, a roll that would pass the target scores nothing."
    )
    end: Literal["all_finish", "first_finish"] = Field(
        "all_finish", description="Whether the others play on after the first finishes."
    )

    @field_validator("bonus_face", "penalty_face")
    @classmethod
    def _is_a_face_of_its_own(cls, face: int | None, info: ValidationInfo) -> int | None:
        if face is not None and face > info.data.get("sides", face):
            raise ValueError(f"must be a face of the die, from 1 to {info.data['sides']}")
        if face is not None and face == info.data.get("bonus_face"):
            raise ValueError(f"cannot be {face}, which is the bonus face; pick another, or none")
        return face

    @field_validator("finish")
    @classmethod
    def _is_always_possible(cls, finish: str, info: ValidationInfo) -> str:
        if finish == "exact" and info.data.get("dice", 1) > 1:
            raise ValueError("`exact` needs one die: several could never roll the last point")
        return finish

    def check_table(self, table: Table) -> None:
        if table.players * self.target > MAX_TOTAL_POINTS:
            limit = f"must be at most {MAX_TOTAL_POINTS // table.players}"
            raise InvalidRequest(("rules.target", f"{limit} with {table.players} players"))
        if table.bots and self.target > MAX_TARGET_WITH_BOTS:
            limit = f"must be at most {MAX_TARGET_WITH_BOTS} with bots"
            raise InvalidRequest(("rules.target", limit))

    def is_ranked(self, table: Table) -> bool:
        return (
            table.seating == "online"
            and not table.bots
            and 15 <= (table.turn_seconds or 0) <= 300
            and 10 <= self.target <= 200
            and self == RaceRules.model_validate({"target": self.target})
        )


class Runner(NamedTuple):
    """One seat's progress, which no other seat's rolls affect."""

    score: int = 0
    rolls: int = 0
    streak: int = 0
    owes_skip: bool = False
    state: SeatState = "playing"

    def retired(self, state: SeatState) -> "Runner":
        return Runner(self.score, self.rolls, state=state)


def advance(
    rules: RaceRules, runner: Runner, faces: Sequence[int]
) -> tuple[Runner, Consequence | None]:
    """One runner after one roll, and what follows from it."""
    score, rolls = runner.score + sum(faces), runner.rolls + 1
    if rules.finish == "exact" and score > rules.target:
        score = runner.score
    if score >= rules.target:
        return Runner(score, rolls, state="finished"), "completed"
    if rolls == rules.max_rolls:
        return Runner(score, rolls, state="out"), "out"
    shown = set(faces)
    if shown == {rules.bonus_face}:
        return Runner(score, rolls), "extra_roll"
    streak = runner.streak + 1 if shown == {rules.penalty_face} else 0
    if streak == rules.penalty_streak:
        return Runner(score, rolls, owes_skip=True), "penalty"
    return Runner(score, rolls, streak), None


@dataclass(frozen=True, slots=True)
class Race(Position[Action]):
    action_types: ClassVar[frozenset[str]] = frozenset({"turn", "resign"})

    rules: RaceRules
    order: tuple[int, ...]
    current: int | None
    runners: tuple[Runner, ...]
    finishers: tuple[int, ...] = ()
    resigners: tuple[int, ...] = ()

    @classmethod
    def start(cls, rules: RaceRules, order: Sequence[int]) -> Self:
        return cls(rules, tuple(order), order[0], (Runner(),) * len(order))

    @property
    def turn_order(self) -> tuple[int, ...]:
        return self.order

    @property
    def to_move(self) -> tuple[int, ...]:
        return () if self.current is None else (self.current,)

    @property
    def winner_seats(self) -> tuple[int, ...]:
        return self.finishers[:1]

    def playing_seats(self) -> list[int]:
        return [seat for seat, runner in enumerate(self.runners, 1) if runner.state == "playing"]

    def actions(self, seat: int) -> list[Action]:
        return [TURN] if seat == self.current else []

    def throw(self, seat: int, action: Action) -> Throw:
        return Throw(self.rules.dice, self.rules.sides)

    def apply(self, seat: int, action: Action, faces: Sequence[int]) -> tuple[Self, list[Effect]]:
        effects: list[Effect] = []
        if action == RESIGN:
            return self._resign(seat, effects), effects
        return self._roll(seat, faces, effects), effects

    def _roll(self, seat: int, faces: Sequence[int], effects: list[Effect]) -> Self:
        runner, consequence = advance(self.rules, self.runners[seat - 1], faces)
        effects.append(Rolled(seat=seat, die=None, faces=list(faces), score=runner.score).effect())
        race = self._with(seat, runner)
        if consequence == "completed":
            race = race._finish(seat, effects)
        elif consequence:
            effects.append(_CONSEQUENCES[consequence](seat=seat).effect())
        return race if consequence == "extra_roll" else race._pass_turn(seat, effects)

    def _resign(self, seat: int, effects: list[Effect]) -> Self:
        effects.append(Resigned(seat=seat).effect())
        race = replace(self._retire(seat, "resigned"), resigners=(*self.resigners, seat))
        playing = race.playing_seats()
        if playing and len(race.resigners) == len(self.order) - 1:
            return replace(race._finish(playing[0], effects), current=None)
        return race._pass_turn(seat, effects) if seat == self.current else race

    def _finish(self, seat: int, effects: list[Effect]) -> Self:
        race = replace(self._retire(seat, "finished"), finishers=(*self.finishers, seat))
        effects.append(Completed(seat=seat, rank=len(race.finishers)).effect())
        if self.rules.end == "first_finish":
            for other in race.playing_seats():
                race = race._retire(other, "out")
                effects.append(Out(seat=other).effect())
        return race

    def _pass_turn(self, seat: int, effects: list[Effect]) -> Self:
        race, index = self, self.order.index(seat) + 1
        # Twice round, as the first lap may only use up skips.
        for candidate in (self.order[index:] + self.order[:index]) * 2:
            runner = race.runners[candidate - 1]
            if runner.owes_skip:
                race = race._with(candidate, runner._replace(owes_skip=False))
                effects.append(TurnSkipped(seat=candidate).effect())
            elif runner.state == "playing":
                return replace(race, current=candidate)
        return replace(race, current=None)

    def _retire(self, seat: int, state: SeatState) -> Self:
        return self._with(seat, self.runners[seat - 1].retired(state))

    def _with(self, seat: int, runner: Runner) -> Self:
        return replace(self, runners=(*self.runners[: seat - 1], runner, *self.runners[seat:]))

    def standings(self) -> list[Standing]:
        scores = sorted(
            (runner.score for runner in self.runners if runner.state in ("playing", "out")),
            reverse=True,
        )
        standings = []
        for seat, runner in enumerate(self.runners, 1):
            if runner.state == "finished":
                rank = self.finishers.index(seat) + 1
            elif runner.state == "resigned":
                rank = len(self.runners) - self.resigners.index(seat)
            else:
                rank = len(self.finishers) + scores.index(runner.score) + 1
            standings.append(Standing(runner.score, rank, runner.state))
        return standings

    def seat_details(self, seat: int) -> dict[str, Any]:
        return {"skips_next_turn": self.runners[seat - 1].owes_skip}
