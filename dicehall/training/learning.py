"""Learning a larger game by self-play: TD(λ), on the values of plans."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from dicehall.kit.tree import Luck, State
from dicehall.skill.trained.file import Network
from dicehall.skill.trained.network import LEAD_WEIGHT, Array, Player, Weights
from dicehall.training.inputs import design
from dicehall.training.survey import Survey

# Games that are played in step, so that one call to the network serves them all.
_GAMES = 32
_TICKS_A_ROUND = 24
_FEWEST_TICKS, _MOST_TICKS = 64, 960
_LONGEST_GAME = 3000
_BATCH = 128
_EXPLORATION = 0.05
# Each goes from its first value to its second as the time is used.
_LAMBDA = (0.9, 0.5)
_RATE = (1.5e-3, 3e-4)
_LEAD_WEIGHT = (0.5, LEAD_WEIGHT)
# The error in the lead counts for this much of that in the win.
_GAIN_WEIGHT = 0.3


class Learnt(NamedTuple):
    contents: Network
    numbers: bytes
    games: int


def learn(survey: Survey, spent: Callable[[], float]) -> Learnt:
    """Play and learn until `spent`, the share of the time used, reaches 1."""
    network = design(survey)
    optimiser = _Optimiser(network, np.random.default_rng(0))
    player = Player(survey.tree, network, optimiser.weights)
    memory = _Memory(len(network.inputs))
    games = _SelfPlay(survey, player, memory)
    judged = 0
    while (share := spent()) < 1:
        judged += games.tick(_between(_LEAD_WEIGHT, min(2 * share, 1)))
        if memory.ticks % _TICKS_A_ROUND == 0:
            inputs, targets = memory.lessons(player, _between(_LAMBDA, share))
            # The dearer a position was to play, the more often it is studied.
            positions = _TICKS_A_ROUND * _GAMES
            studied = min(max(4 * judged, 8 * positions), 24 * positions)
            optimiser.study(inputs, targets, studied // _BATCH, _between(_RATE, share))
            judged = 0
    return Learnt(network, optimiser.average.astype("<f2").tobytes(), games.finished)


def _between(ends: tuple[float, float], share: float) -> float:
    return ends[0] + (ends[1] - ends[0]) * share


class _Memory:
    """The plans that the games took lately: a ring of ticks, each with a place for each game."""

    def __init__(self, inputs: int) -> None:
        shape = (_MOST_TICKS, _GAMES)
        self.ticks = 0
        self.inputs = np.zeros((*shape, inputs), np.float32)
        self.signs, self.leads = np.zeros(shape, np.float32), np.zeros(shape, np.float32)
        # These two are prospects, or NaN. The first is how the game ended with this plan.
        self.results = np.zeros((*shape, 2), np.float32)
        # What the plan before led to, where it is not this plan's prospect.
        self.instead = np.zeros((*shape, 2), np.float32)

    def lessons(self, player: Player, trace: float) -> tuple[Array, Array]:
        """Return inputs, and their λ-returns by today's weights: stale targets do not teach."""
        count = min(max(self.ticks // 4, _FEWEST_TICKS), self.ticks, _MOST_TICKS)
        ticks = np.arange(self.ticks - count, self.ticks) % _MOST_TICKS
        inputs = self.inputs[ticks].reshape(count * _GAMES, -1)
        signs, leads = self.signs[ticks].ravel(), self.leads[ticks].ravel()
        prospects = player.prospects(inputs, signs, leads).reshape(count, _GAMES, 2)
        results, instead = self.results[ticks], self.instead[ticks]
        goes_on, is_usual = np.isnan(results), np.isnan(instead)
        returns, ahead = np.empty_like(prospects), prospects[-1]
        for tick in reversed(range(count)):
            returns[tick] = np.where(goes_on[tick], ahead, results[tick])
            blend = trace * returns[tick] + (1 - trace) * prospects[tick]
            ahead = np.where(is_usual[tick], blend, instead[tick])
        targets = returns.reshape(-1, 2) * signs[:, None]
        targets[:, 1] -= leads
        return inputs, targets


class _SelfPlay:
    def __init__(self, survey: Survey, player: Player, memory: _Memory) -> None:
        self._survey, self._player, self._memory = survey, player, memory
        self._luck = Luck(1)
        self._states = [self._new_game() for _ in range(_GAMES)]
        self._lengths = [0] * _GAMES
        self.finished = 0

    def _new_game(self) -> State:
        orders = self._survey.orders
        return self._survey.tree.first(self._survey.rules, orders[self._luck.below(len(orders))])

    def tick(self, lead_weight: float) -> int:
        """Make a move in each game, and return how many plans were judged."""
        player, memory, luck = self._player, self._memory, self._luck
        offered = [player.plans(state) for state in self._states]
        judged = player.judge([plan for choices in offered for plan in choices])
        worth = player.worth(self._states[0], judged.prospects, lead_weight).tolist()
        now, taken, start = memory.ticks % _MOST_TICKS, [], 0
        memory.results[now] = memory.instead[now] = np.nan
        for game, (state, choices) in enumerate(zip(self._states, offered, strict=True)):
            own = worth[start : start + len(choices)]
            chosen = best = own.index(max(own) if player.sign(state, state.seat) > 0 else min(own))
            if len(choices) > 1 and luck.below(1000) < 1000 * _EXPLORATION:
                chosen = luck.below(len(choices))
            plan = choices[chosen]
            after = plan.after or player.tree.after(plan.state, plan.action, luck.faces(plan.dice))
            if chosen != best or (after.over and not plan.dice):
                memory.instead[now, game] = judged.prospects[start + best]
            self._go_on(game, after, memory.results[now])
            taken.append(start + chosen)
            start += len(choices)
        memory.inputs[now] = judged.inputs[taken]
        memory.signs[now], memory.leads[now] = judged.signs[taken], judged.leads[taken]
        memory.ticks += 1
        return start

    def _go_on(self, game: int, state: State, results: Array) -> None:
        self._lengths[game] += 1
        if state.over or self._lengths[game] > _LONGEST_GAME:
            results[game] = self._player.result(state)
            self.finished += 1
            state, self._lengths[game] = self._new_game(), 0
        self._states[game] = state


class _Optimiser:
    """Adam, and a running average of the weights, which plays better than the last of them."""

    def __init__(self, network: Network, chance: np.random.Generator) -> None:
        self._chance = chance
        self.weights = Weights(network, np.zeros(network.size, np.float32))
        for weights, _ in self.weights.layers:
            weights[:] = chance.normal(0, len(weights) ** -0.5, weights.shape)
        self.weights.layers[-1][0][:] *= 0.1
        self._slopes = Weights(network, np.zeros(network.size, np.float32))
        self._mean, self._square = np.zeros((2, network.size), np.float32)
        self.average, self._steps = self.weights.flat.copy(), 0

    def study(self, inputs: Array, targets: Array, batches: int, rate: float) -> None:
        centre = inputs[self._chance.integers(len(inputs), size=1000)].mean(axis=0)
        first, biases = self.weights.layers[0]
        # Centred inputs learn faster. The first biases take up the difference meanwhile.
        biases += centre @ first
        for batch in self._chance.integers(len(inputs), size=(batches, _BATCH)):
            self._find_slopes(inputs[batch] - centre, targets[batch])
            self._step(rate)
        biases -= centre @ first
        # About the last tenth of the steps count.
        self.average += (self.weights.flat - self.average) * min(12 * batches / self._steps, 1)

    def _find_slopes(self, inputs: Array, targets: Array) -> None:
        *fed, outputs = self.weights.activations(inputs)
        error = (outputs - targets) * np.array([1, _GAIN_WEIGHT], np.float32) / _BATCH
        for layer in reversed(range(len(fed))):
            of_weights, of_biases = self._slopes.layers[layer]
            np.matmul(fed[layer].T, error, out=of_weights)
            error.sum(axis=0, out=of_biases)
            if layer:
                error = (error @ self.weights.layers[layer][0].T) * (fed[layer] > 0)

    def _step(self, rate: float) -> None:
        # The small term keeps an idle weight's moments from becoming denormal, which is slow.
        slopes = self._slopes.flat + np.float32(1e-12)
        self._steps += 1
        self._mean += 0.1 * (slopes - self._mean)
        self._square += 0.002 * (slopes * slopes - self._square)
        rate *= (1 - 0.998**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        self.weights.flat -= rate * self._mean / (np.sqrt(self._square) + 1e-7)
