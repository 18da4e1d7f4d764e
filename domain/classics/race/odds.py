"""Each seat's chance to finish a race first.

Seats do not affect each other, so it is enough to know, for any runner, the chance of having
finished within so many rounds. One table of those serves every seat.
"""

import math
from array import array
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple, TypedDict

from dicehall.engine.position import TURN, Action
from dicehall.engine.values import Solver
from domain.classics.race.rules import Race, RaceRules, Runner, advance

# The chance that is left unassigned when we stop; the contract promises 1e-9.
_NEGLIGIBLE = 1e-11
# Working out a roll from the rules costs about as much as this many rounds of using it.
_SETUP_ROUNDS = 70
_ROUNDS_USED = {"extra_roll": 0, None: 1, "penalty": 2}


class _Step(NamedTuple):
    """Where one roll takes a runner."""

    finishes: float
    # Only an exact finish repeats: a bonus face that overshoots changes nothing.
    repeats: float
    onward: list[tuple[float, int, int]]  # chance, rounds used, index of the runner reached


class SeatChance(TypedDict):
    seat: int
    win_probability: float


class Odds(TypedDict):
    seats: list[SeatChance]


def odds(race: Race) -> Odds:
    chances = enumerate(RaceSolver(race).values(race), 1)
    return {"seats": [{"seat": seat, "win_probability": round(it, 12)} for seat, it in chances]}


class RaceSolver(Solver[Race]):
    unit = "chance"

    def __init__(self, first: Race) -> None:
        super().__init__(first)
        # A review asks about each position twice running: for its values, then for its one action.
        self._chances = lru_cache(maxsize=1)(self._first_to_finish)

    @classmethod
    def work(cls, position: Race) -> int:
        """An upper estimate of the multiplications needed."""
        if position.finishers:
            return 0
        rules = position.rules
        distance = rules.target - min(
            position.runners[seat - 1].score for seat in position.playing_seats()
        )
        runners = distance * (rules.penalty_streak if rules.penalty_face else 1)
        mean_rolls = 2 * distance / (rules.dice * (rules.sides + 1))
        rolls = mean_rolls + 5 * math.sqrt(mean_rolls) + 5
        if rules.finish == "exact":
            rolls += -math.log(_NEGLIGIBLE) * rules.sides
        if rules.max_rolls:
            rolls = min(rolls, rules.max_rolls)
            runners *= (
                rules.max_rolls if rules.finish == "exact" else min(rules.max_rolls, distance)
            )
        rounds = rolls * (1 + rules.sides ** -(rules.dice * rules.penalty_streak))
        totals = rules.dice * rules.sides
        # Each runner has an overhead of its own, which counts when it has few totals to add.
        return int(runners * (totals + 6) * (rounds + _SETUP_ROUNDS))

    def values_in_play(self, position: Race) -> list[float]:
        won = position.finishers
        chances = {won[0]: 1.0} if won else self._chances(position)
        return [chances.get(seat, 0.0) for seat in sorted(position.order)]

    def action_values(self, position: Race) -> dict[Action, float]:
        return {TURN: self.values_in_play(position)[position.to_move[0] - 1]}

    @cached_property
    def _table(self) -> "_Table":
        first = self.first
        return _Table(first.rules, (first.runners[seat - 1] for seat in _in_turn(first)))

    def _first_to_finish(self, race: Race) -> dict[int, float]:
        runners = {seat: race.runners[seat - 1] for seat in _in_turn(race)}
        indexes = {seat: self._table.index(runner) for seat, runner in runners.items()}
        chances = dict.fromkeys(runners, 0.0)
        unfinished = dict.fromkeys(runners, 1.0)
        nobody_yet = 1.0
        for last_round, this_round in pairwise(self._table.rounds()):
            for seat, runner in runners.items():
                finished = (last_round if runner.owes_skip else this_round)[indexes[seat]]
                still_going = max(1 - finished, 0.0)
                finishes_now = nobody_yet * max(1 - still_going / unfinished[seat], 0.0)
                chances[seat] += finishes_now
                nobody_yet -= finishes_now
                unfinished[seat] = still_going
                if nobody_yet < _NEGLIGIBLE:
                    return chances
        return chances


def _in_turn(race: Race) -> list[int]:
    """The seats that are playing, from the current one."""
    start, playing = race.order.index(race.current), race.playing_seats()
    return [seat for seat in race.order[start:] + race.order[:start] if seat in playing]


class _Table:
    """Every runner that the given ones can become, and where a roll takes each."""

    def __init__(self, rules: RaceRules, runners: Iterable[Runner]) -> None:
        self._rules = rules
        self._rolls = _distinct_rolls(rules)
        self._indexes: dict[Runner, int] = {}
        self._runners: list[Runner] = []
        for runner in runners:
            self.index(runner)
        # Working out a step appends the runners that it reaches, so this loop sees them too.
        self._steps = [self._step(runner) for runner in self._runners]
        self._known_rounds: list[Sequence[float]] = [[0.0] * len(self._runners)]
        self._further_rounds = self._work_out_rounds()

    def index(self, runner: Runner) -> int:
        key = Runner(runner.score, runner.rolls if self._rules.max_rolls else 0, runner.streak)
        if key not in self._indexes:
            self._indexes[key] = len(self._runners)
            self._runners.append(key)
        return self._indexes[key]

    def _step(self, runner: Runner) -> _Step:
        finishes, repeats, onward = 0.0, 0.0, []
        for faces, chance in self._rolls:
            after, consequence = advance(self._rules, runner, faces)
            if consequence == "completed":
                finishes += chance
            elif consequence == "extra_roll" and self.index(after) == self.index(runner):
                repeats += chance
            elif consequence != "out":
                onward.append((chance, _ROUNDS_USED[consequence], self.index(after)))
        return _Step(finishes, repeats, onward)

    def rounds(self) -> Iterator[Sequence[float]]:
        """From round 0, each runner's chance to have finished by then. Each is worked out once."""
        yield from self._known_rounds
        for chances in self._further_rounds:
            self._known_rounds.append(array("d", chances))
            yield chances

    def _work_out_rounds(self) -> Iterator[list[float]]:
        # An extra roll stays within the round, so what it leads to must be worked out first.
        progress = [(-runner.score, -runner.rolls, runner.streak) for runner in self._runners]
        furthest_first = sorted(range(len(progress)), key=progress.__getitem__)
        size = len(furthest_first)
        recent = [[0.0] * size, [0.0] * size]
        while True:
            recent = [[0.0] * size, *recent[:2]]
            for index in furthest_first:
                finished, repeats, onward = self._steps[index]
                for chance, rounds_used, reached in onward:
                    finished += chance * recent[rounds_used][reached]
                recent[0][index] = finished / (1 - repeats)
            yield recent[0]
            if recent[0] == recent[1] == recent[2]:
                return  # a round depends on the two before it, so nothing can change any more


def _distinct_rolls(rules: RaceRules) -> list[tuple[tuple[int, ...], float]]:
    """One roll, with its chance, for each total and each face that all the dice can share."""
    ways: Counter[tuple[int, int | None]] = Counter()
    examples: dict[tuple[int, int | None], tuple[int, ...]] = {}
    rolls: list[tuple[tuple[int, ...], int]] = [((), 1)]
    for _ in range(rules.dice):
        ways.clear()
        for earlier, count in rolls:
            for face in range(1, rules.sides + 1):
                faces = (*earlier, face)
                key = (sum(faces), face if set(faces) == {face} else None)
                ways[key] += count
                examples[key] = faces
        rolls = [(examples[key], count) for key, count in ways.items()]
    return [(faces, count / rules.sides**rules.dice) for faces, count in rolls]
