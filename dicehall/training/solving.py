"""Solving a small game: list its positions, and iterate their values until they settle."""

from array import array
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dicehall.kit.loops import keeps_turn
from dicehall.kit.parts import Action
from dicehall.kit.tree import Sides, State, count_outcomes, outcomes
from dicehall.skill.trained.file import ENTRY, MOST_POSITIONS, Solution
from dicehall.skill.trained.table import FEW_OUTCOMES
from dicehall.training.survey import CannotTrain, Survey

_MOST_OUTCOMES = 50_000
_MOST_EDGES = 5_000_000
_SETTLED = 1e-13
# Of the time allowed. The rest is for the values.
_LISTING_SHARE = 0.85
_MOVES_BETWEEN_LOOKS = 2000


class TooLarge(Exception):
    """Why a game cannot be solved, as the end of a sentence."""


class _OrderMatters(Exception):
    """It names a type of action whose dice cannot be taken as sorted."""


class Solved(NamedTuple):
    contents: Solution
    numbers: bytes
    positions: int
    # To the seat that goes first, before the first move.
    value: float


def solve(survey: Survey, spent: Callable[[], float]) -> Solved:
    """Find every position's value. `spent` gives the share of the time used. Raises TooLarge."""
    in_order: list[str] = []
    while True:
        graph = _Graph(survey, in_order)
        try:
            graph.list_positions(spent)
            break
        except _OrderMatters as found:
            in_order.append(str(found))
    values = graph.values(spent)
    entries = sorted((key, values[node]) for key, node in graph.nodes.items())
    numbers = b"".join(ENTRY.pack(*entry) for entry in entries)
    return Solved(Solution(method="solved", in_order=in_order), numbers, len(entries), values[0])


class _Graph:
    """Nodes are positions, and one for each payoff. All values are seat 1's."""

    def __init__(self, survey: Survey, in_order: list[str]) -> None:
        self._survey, self._tree, self._in_order = survey, survey.tree, in_order
        self.nodes: dict[int, int] = {}
        self._payoffs: dict[float, int] = {}
        self._waiting: list[tuple[int, State]] = []
        # For each node: 1 if its mover wants the value high, and -1 if low.
        self._signs = array("b")
        # A free move has no dice and keeps the turn. It is kept as its two nodes.
        self._free_from, self._free_to = array("i"), array("i")
        # For each other action, its node; and for each of their outcomes, these three.
        self._owners = array("i")
        self._actions, self._targets, self._chances = array("i"), array("i"), array("d")
        self._moves = 0
        # The moves that were needed, and those made only to see whether order matters.
        self._needed: Counter[tuple[str, Sides]] = Counter()
        self._checked: Counter[tuple[str, Sides]] = Counter()

    def list_positions(self, spent: Callable[[], float]) -> None:
        for order in self._survey.orders:
            self._node(self._tree.first(self._survey.rules, order))
        began, looked = spent(), 0
        while self._waiting:
            self._expand(*self._waiting.pop())
            if len(self.nodes) > MOST_POSITIONS or len(self._targets) > _MOST_EDGES:
                raise TooLarge(f"it has over {min(len(self.nodes), MOST_POSITIONS):,} positions")
            if self._moves - looked > _MOVES_BETWEEN_LOOKS:
                looked, now = self._moves, spent()
                # What the waiting positions will take, though they will find others.
                each = (self._moves - self._checked.total()) / (
                    len(self.nodes) - len(self._waiting)
                )
                to_come = len(self._waiting) * each * (now - began) / self._moves
                if now + to_come * min(10 * (now - began), 1) > _LISTING_SHARE:
                    raise TooLarge(f"its {len(self.nodes):,} or more positions would take too long")

    def _node(self, state: State) -> int:
        tree, new = self._tree, len(self._signs)
        if state.over:
            node = self._payoffs.setdefault(tree.payoff(state, 1), new)
        elif (node := self.nodes.setdefault(tree.key(state), new)) == new:
            self._waiting.append((node, state))
        if node == new:
            self._signs.append(1 if tree.are_allies(state, 1, state.seat) else -1)
        return node

    def _expand(self, node: int, state: State) -> None:
        tree = self._tree
        if len(actions := tree.actions(state, _MOST_OUTCOMES)) > _MOST_OUTCOMES / 5:
            raise TooLarge(f"a position has over {_MOST_OUTCOMES // 5:,} actions")
        for action in (*actions, *tree.take_backs(state)):
            if dice := tree.dice(state, action):
                reached = self._thrown(state, action, dice)
            else:
                after = tree.after(state, action)
                reached = {self._node(after): 1.0}
                self._moves += 1
                if keeps_turn(tree, state, after):
                    self._free_from.append(node)
                    self._free_to.extend(reached)
                    continue
            self._actions.extend([len(self._owners)] * len(reached))
            self._targets.extend(reached)
            self._chances.extend(reached.values())
            self._owners.append(node)

    def _thrown(self, state: State, action: Action, dice: Sides) -> dict[int, float]:
        """Return the chance of each node. Many like dice are sorted, where order is idle."""
        ways, throw = count_outcomes(dice), (action.type, dice)
        if ways > _MOST_OUTCOMES:
            raise TooLarge(f"a throw has over {_MOST_OUTCOMES:,} outcomes")
        in_order = ways <= FEW_OUTCOMES or action.type in self._in_order or len(set(dice)) > 1
        reached: dict[int, float] = {}
        node_of = {}
        for faces, chance in outcomes(dice, in_order=in_order):
            node = node_of[faces] = self._node(self._tree.after(state, action, faces))
            reached[node] = reached.get(node, 0.0) + chance
        self._moves += len(node_of)
        if in_order:
            return reached
        # The first throws are also played in every order, and then a quarter of the work goes so.
        self._needed[throw] += len(node_of)
        if self._checked[throw] + ways <= _MOST_OUTCOMES + self._needed[throw] / 3:
            self._checked[throw] += ways
            self._moves += ways
            for faces, _ in outcomes(dice):
                node = self._node(self._tree.after(state, action, faces))
                if node != node_of[tuple(sorted(faces))]:
                    raise _OrderMatters(action.type)
        return reached

    def values(self, spent: Callable[[], float]) -> list[float]:
        signs, owners = np.asarray(self._signs), np.asarray(self._owners)
        actions, targets = np.asarray(self._actions), np.asarray(self._targets)
        chances, ends = np.asarray(self._chances), list(self._payoffs.values())
        # Endless play is a tie between rivals, and otherwise the worst result.
        values = np.full(len(signs), 0.5 if (signs < 0).any() else min(self._payoffs))
        values[ends] = list(self._payoffs)
        while spent() < 1:
            means = np.bincount(actions, chances * values[targets])
            best = np.full(len(signs), -np.inf)
            np.maximum.at(best, owners, signs[owners] * means)
            self._spread_over_free_moves(best)
            best *= signs
            best[ends] = values[ends]
            if not np.isfinite(best).all():
                raise CannotTrain("it has a position from which no move ends the turn")
            change, values = np.abs(best - values).max(), best
            if change <= _SETTLED * max(np.abs(values).max(), 1):
                return [float(value) for value in values]
        raise TooLarge(f"the values of its {len(self.nodes):,} positions take too long to settle")

    def _spread_over_free_moves(self, best: NDArray[np.float64]) -> None:
        """Done afresh each time, or moves that undo each other would uphold any value."""
        sources, targets = np.asarray(self._free_from), np.asarray(self._free_to)
        while (best[targets] > best[sources]).any():
            np.maximum.at(best, sources, best[targets])
