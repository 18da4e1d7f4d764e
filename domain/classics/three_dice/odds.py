"""Exact odds for three_dice, under the play that maximises the mean score, and play to win."""

import math
from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from typing import Any, NamedTuple, TypedDict

from dicehall.engine.position import Action
from dicehall.engine.values import Solver
from domain.classics.three_dice.rules import (
    Dice,
    ThreeDice,
    ThreeDiceRules,
    forced_verdict,
    judge,
    lift,
    offered_actions,
    place,
)

State = tuple[Dice, int]

# Visiting a position costs about this many of the race's steps, in which work is counted.
_STEPS_PER_POSITION = 600


class Prospect(NamedTuple):
    """Means, multiplied by sides ** (rolls left) so that they stay whole numbers."""

    score: int
    rolls: int


class ScoreChance(TypedDict):
    score: int
    probability: str


class Odds(TypedDict):
    expected_score: str
    distribution: list[ScoreChance]
    best_action: dict[str, Any]
    win_probability: str
    best_action_to_win: dict[str, Any]


class ThreeDiceSolver(Solver[ThreeDice]):
    unit = "points"

    def __init__(self, first: ThreeDice) -> None:
        super().__init__(first)
        self.search = _Search(first.rules, worth=lambda score: score)

    @classmethod
    def work(cls, position: ThreeDice) -> int:
        """An upper estimate of the positions to visit, in steps."""
        sides, count = position.rules.sides, len(position.dice)
        if position.spares:
            positions = (sides + 1) ** count * (position.spares + 1)
        else:
            # Only faces that are still in order lead on, each way round.
            free = position.dice.count(None)
            positions = (
                sum(
                    2 * math.comb(free, rolled) * math.comb(sides, rolled) * (free - rolled) * sides
                    for rolled in range(free)
                )
                // 3
            )
        return int(positions) * _STEPS_PER_POSITION

    def values_in_play(self, position: ThreeDice) -> list[float]:
        return [float(self.search.mean_worth((position.dice, position.spares)))]

    def action_values(self, position: ThreeDice) -> dict[Action, float]:
        state = (position.dice, position.spares)
        scale = position.rules.sides ** _rolls_left(state)
        return {action: it.score / scale for action, it in self.search.choices(state).items()}


def odds(position: ThreeDice) -> Odds:
    rules = position.rules
    for_points = ThreeDiceSolver(position).search
    to_win = _Search(rules, worth=lambda score: score >= rules.winning_score)
    state = (position.dice, position.spares)
    distribution = for_points.distribution(state)
    return {
        "expected_score": str(sum(score * chance for score, chance in distribution.items())),
        "distribution": [
            {"score": score, "probability": str(chance)}
            for score, chance in sorted(distribution.items())
        ],
        "best_action": for_points.best_actions[state].described(),
        "win_probability": str(to_win.mean_worth(state)),
        "best_action_to_win": to_win.best_actions[state].described(),
    }


def _rolls_left(state: State) -> int:
    dice, spares = state
    return dice.count(None) + spares


class _Search:
    """Finds the play that maximises the mean `worth` of the final score."""

    def __init__(self, rules: ThreeDiceRules, worth: Callable[[int], int]) -> None:
        self.rules, self._worth = rules, worth
        self.best_actions: dict[State, Action] = {}
        self._prospects: dict[State, Prospect] = {}
        self._throws: dict[tuple[State, int], Prospect] = {}

    def mean_worth(self, start: State) -> Fraction:
        return Fraction(self._prospect(start).score, self.rules.sides ** _rolls_left(start))

    def choices(self, state: State) -> dict[Action, Prospect]:
        """Best first. Of equals, the one that ends the game soonest."""
        found = {
            action: self._stop(state, self._score(state))
            if action.die is None
            else self._throw(lift(*state, action.die), action.die)
            for action in offered_actions(*state)
        }
        return dict(
            sorted(found.items(), key=lambda it: (-it[1].score, it[1].rolls, it[0].die or 0))
        )

    def distribution(self, start: State) -> dict[int, Fraction]:
        """Follow the best actions from `start`, counting the ways to each final score."""
        self._prospect(start)
        sides = self.rules.sides
        total = sides ** _rolls_left(start)
        scores: Counter[int] = Counter()
        frontier = Counter({start: total})
        while frontier:
            reached, frontier = frontier, Counter()
            for state, ways in reached.items():
                action = self.best_actions.get(state)
                if action is None or action.die is None:
                    scores[self._score(state)] += ways
                else:
                    for after in self._landings(lift(*state, action.die), action.die):
                        frontier[after] += ways // sides
        return {score: Fraction(ways, total) for score, ways in scores.items()}

    def _prospect(self, state: State) -> Prospect:
        if state not in self._prospects:
            self._prospects[state] = self._solve(state)
        return self._prospects[state]

    def _solve(self, state: State) -> Prospect:
        if verdict := forced_verdict(self.rules, *state):
            return self._stop(state, verdict.score)
        self.best_actions[state], prospect = next(iter(self.choices(state).items()))
        return prospect

    def _stop(self, state: State, score: int) -> Prospect:
        return Prospect(self._worth(score) * self.rules.sides ** _rolls_left(state), 0)

    def _throw(self, lifted: State, die: int) -> Prospect:
        # Keyed by the lifted dice, so that every face the die showed before shares one answer.
        if (lifted, die) not in self._throws:
            landings = [self._prospect(after) for after in self._landings(lifted, die)]
            scores, rolls = map(sum, zip(*landings, strict=True))
            this_roll = self.rules.sides ** _rolls_left(lifted)
            self._throws[lifted, die] = Prospect(scores, rolls + this_roll)
        return self._throws[lifted, die]

    def _landings(self, lifted: State, die: int) -> list[State]:
        dice, spares = lifted
        return [(place(dice, die, face), spares) for face in range(1, self.rules.sides + 1)]

    def _score(self, state: State) -> int:
        verdict = judge(self.rules, state[0])
        assert verdict, "only positions where the game can end are scored"
        return verdict.score
