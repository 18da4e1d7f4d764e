"""A small network that values plans, and the bot that plays by it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dicehall.engine.kind import Kind
from dicehall.kit.loops import Plan, keeps_turn, plans
from dicehall.kit.parts import Action
from dicehall.kit.tree import State, Tree, count_outcomes, outcomes
from dicehall.skill.trained.features import Viewer, row_maker
from dicehall.skill.trained.file import Network, Trained

Array = NDArray[np.float32]

MOST_IN_RANGE = 9
# Beside a win's 1 and a loss's -1. It makes a bot play on sensibly when the result seems sure.
LEAD_WEIGHT = 0.03

_MOST_LOOKED_INTO = 4
_MOST_OUTCOMES = 36
_MOST_PLANS_AHEAD = 80


def with_sums(rows: Array, pairs: Sequence[tuple[int, int]]) -> Array:
    return np.hstack([rows, rows[:, pairs].sum(axis=2)]) if pairs else rows


class Weights:
    """Every layer's weights and biases, as views of one array."""

    def __init__(self, network: Network, flat: Array) -> None:
        self.flat = flat
        self.layers: list[tuple[Array, Array]] = []
        for inputs, outputs in network.layers:
            own, flat = np.split(flat, [(inputs + 1) * outputs])
            self.layers.append((own[:-outputs].reshape(inputs, outputs), own[-outputs:]))

    def activations(self, inputs: Array) -> list[Array]:
        """Return the inputs and each layer's outputs: last the win, from -1 to 1, and the gain."""
        found = [inputs]
        for weights, biases in self.layers:
            found.append(found[-1] @ weights + biases)
            if len(found) <= len(self.layers):
                np.maximum(found[-1], 0, out=found[-1])
        found[-1][:, 0] = np.tanh(found[-1][:, 0])
        return found


class Judged(NamedTuple):
    """One row for each plan. A prospect is the win and the final lead that seat 1 can expect."""

    inputs: Array
    # 1 where the inputs are as seat 1's side sees the game, and otherwise -1.
    signs: Array
    leads: Array
    prospects: Array


class Player:
    def __init__(self, tree: Tree, network: Network, weights: Weights) -> None:
        self.tree, self.network, self.weights = tree, network, weights
        features = network.features
        self._viewer = Viewer(tree, features.mirror, features.fixed_face)
        self._row_of = row_maker(features.shape)
        slots, lows, highs = np.array(network.inputs).T
        self._slots, self._lows = slots.astype(int), lows.astype(np.float32)
        self._slopes = (1 / (highs - lows)).astype(np.float32)

    def plans(self, state: State) -> list[Plan]:
        return plans(self.tree, self.network.loops, state, MOST_IN_RANGE)

    def sign(self, state: State, seat: int) -> int:
        return 1 if self.tree.are_allies(state, 1, seat) else -1

    def result(self, state: State) -> tuple[float, float]:
        """Return a finished game's prospect."""
        payoff = self.tree.payoff(state, 1)
        if self.tree.plays_for_points(state):
            return 0.0, payoff / self.network.scale
        lead = self.tree.lead(state.changed(out=()), 1)
        return 2 * payoff - 1, lead / self.network.scale

    def judge(self, choices: Sequence[Plan]) -> Judged:
        sights = [self._viewer.sight(plan) for plan in choices]
        rows = np.array([self._row_of(sight.fields) for sight in sights], np.float32)
        rows = with_sums(rows, self.network.features.sums)
        inputs = ((rows[:, self._slots] - self._lows) * self._slopes).clip(0, 1)
        sign_of = {seat: self.sign(choices[0].state, seat) for seat in choices[0].state.order}
        signs = np.array([sign_of[sight.seat] for sight in sights], np.float32)
        leads = np.array([sight.lead / self.network.scale for sight in sights], np.float32)
        prospects = self.prospects(inputs, signs, leads)
        for place, plan in enumerate(choices):
            if not plan.dice and plan.after.over:
                prospects[place] = self.result(plan.after)
        return Judged(inputs, signs, leads, prospects)

    def prospects(self, inputs: Array, signs: Array, leads: Array) -> Array:
        outputs = self.weights.activations(inputs)[-1]
        outputs[:, 1] += leads
        return outputs * signs[:, None]

    def worth(self, state: State, prospects: Array, lead_weight: float = LEAD_WEIGHT) -> Array:
        """Return one number for each prospect, which seat 1's side wants high."""
        if self.tree.plays_for_points(state):
            return prospects[:, 1]
        return prospects[:, 0] + np.float32(lead_weight) * np.tanh(prospects[:, 1] / 2) * 2

    def choose(self, state: State) -> Action:
        """Return the mover's best action, after a look one move beyond the likeliest few."""
        choices = self.plans(state)
        if len(choices) == 1:
            return choices[0].first
        for plan in choices:
            won = not plan.dice and plan.after.over and not self.tree.plays_for_points(state)
            if won and self.tree.payoff(plan.after, state.seat) == 1:
                return plan.first
        sign = self.sign(state, state.seat)
        worth = sign * self.worth(state, self.judge(choices).prospects)
        best_first = np.argsort(-worth, kind="stable")
        # With toggles, each position ahead would have hundreds of plans.
        left = 0 if self.network.loops.toggling else _MOST_PLANS_AHEAD
        compared: dict[int, float] = {}
        for place in best_first[:_MOST_LOOKED_INTO]:
            ahead, used = self._look_ahead(choices[place], left)
            left -= used
            if left < 0 and compared:
                break
            compared[place] = float(worth[place]) if ahead is None else sign * ahead
        return choices[max(compared, key=compared.__getitem__)].first

    def _look_ahead(self, plan: Plan, most: int) -> tuple[float | None, int]:
        """Return the mean worth of the best replies, unless there are too many, and the work."""
        if most <= 0 or count_outcomes(plan.dice) > _MOST_OUTCOMES:
            return None, 0
        if not plan.dice and not keeps_turn(self.tree, plan.state, plan.after):
            # The network's errors cancel best between plans that are seen from one seat.
            return None, 0
        total = 0.0
        replies: list[Plan] = []
        branches = []
        for faces, chance in outcomes(plan.dice):
            state = self.tree.after(plan.state, plan.action, faces) if faces else plan.after
            if state.over:
                total += chance * self.worth(state, np.array([self.result(state)], np.float32))[0]
                continue
            start = len(replies)
            replies += self.plans(state)
            if len(replies) > most:
                return None, len(replies)
            branches.append((slice(start, len(replies)), chance, self.sign(state, state.seat)))
        if replies:
            worth = self.worth(plan.state, self.judge(replies).prospects)
            total += sum(
                chance * sign * (sign * worth[own]).max() for own, chance, sign in branches
            )
        return float(total), len(replies)


@lru_cache(maxsize=32)
def player_of(kind: Kind, trained: Trained) -> Player:
    network = trained.header.contents
    assert isinstance(network, Network)
    flat = np.frombuffer(trained.numbers, "<f2").astype(np.float32)
    return Player(Tree.of(kind), network, Weights(network, flat))
