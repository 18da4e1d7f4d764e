"""A solved game's table, as the Solver that reviews, advice and the best bot ask."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from dicehall.engine.errors import BrokenGame
from dicehall.engine.kind import Kind
from dicehall.engine.values import Choice, Solver, Unit
from dicehall.kit.loops import keeps_turn
from dicehall.kit.parts import Action
from dicehall.kit.position import KitPosition
from dicehall.kit.tree import State, Tree, count_outcomes, outcomes
from dicehall.skill.trained.file import ENTRY, Solution, Trained

# A throw with no more outcomes than this is always played in every order.
FEW_OUTCOMES = 36
_EQUAL = 1e-10


class TableSolver(Solver[KitPosition]):
    """A tie is half a win to each seat."""

    unit: ClassVar[Unit] = "chance"

    def __init__(self, first: KitPosition, tree: Tree, trained: Trained) -> None:
        super().__init__(first)
        assert isinstance(trained.header.contents, Solution)
        self._tree, self._entries = tree, trained.numbers
        self._in_order = trained.header.contents.in_order

    def look_up(self, state: State) -> float | None:
        """Return a state's value to seat 1, if the rules can reach it."""
        if state.over:
            return self._tree.payoff(state, 1)
        key, offsets = self._tree.key(state), range(0, len(self._entries), ENTRY.size)
        place = bisect_left(offsets, key, key=lambda at: ENTRY.unpack_from(self._entries, at)[0])
        found, value = ENTRY.unpack_from(self._entries, offsets[min(place, len(offsets) - 1)])
        return float(value) if found == key else None

    def _value(self, state: State, seat: int) -> float:
        if (value := self.look_up(state)) is None:
            raise BrokenGame("its trained file lacks a position; do the rules read a DisplayOnly?")
        return value if self._tree.are_allies(state, 1, seat) else 1 - value

    def values_in_play(self, position: KitPosition) -> Sequence[float]:
        return [self._value(position.state, seat) for seat in position.state.seats]

    def values(self, position: KitPosition) -> list[float]:
        return list(self.values_in_play(position))

    def action_values(self, position: KitPosition) -> Mapping[Any, float]:
        return self._action_values(position.state)

    def _action_values(self, state: State) -> dict[Action, float]:
        tree, values = self._tree, {}
        for action in (*tree.actions(state), *tree.take_backs(state)):
            dice = tree.dice(state, action)
            in_order = action.type in self._in_order or count_outcomes(dice) <= FEW_OUTCOMES
            values[action] = sum(
                chance * self._value(tree.after(state, action, faces), state.seat)
                for faces, chance in outcomes(dice, in_order=in_order)
            )
        return values

    def choices(self, position: KitPosition) -> list[Choice]:
        choices = super().choices(position)
        if choices[1:] and choices[0].value - choices[1].value < _EQUAL:
            onward = self._onward(position.state) or choices[0].action
            choices.sort(key=lambda choice: choice.action != onward)
        return choices

    def _onward(self, state: State) -> Action | None:
        """Return the best action that leads soonest to a throw or the turn's end.

        Where a move can be undone, going round in a circle is worth as much as getting on.
        """
        tree = self._tree
        queue: list[tuple[State, Action | None]] = [(state, None)]
        seen = {tree.key(state)}
        for here, first in queue:
            values, throw = self._action_values(here), None
            best = max(values.values())
            for action in (each for each in values if best - values[each] < _EQUAL):
                if tree.dice(here, action):
                    throw = throw or action
                elif not keeps_turn(tree, here, after := tree.after(here, action)):
                    if not tree.only_passes(here, after):
                        return first or action
                elif (key := tree.key(after)) not in seen:
                    seen.add(key)
                    queue.append((after, first or action))
            if throw:
                return first or throw
        return None


class _PointsSolver(TableSolver):
    unit = "points"


def table_solver(kind: Kind, trained: Trained, position: Any) -> TableSolver | None:
    tree = Tree.of(kind)
    solver_type = _PointsSolver if tree.plays_for_points(position.state) else TableSolver
    solver = solver_type(position, tree, trained)
    return None if solver.look_up(position.state) is None else solver
