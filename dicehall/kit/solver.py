"""A SolvedGame's hooks, as the Solver that the engine asks."""

import math
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import Any, cast

from dicehall.engine.errors import BrokenGame
from dicehall.engine.values import Solver
from dicehall.kit.extensions import SolvedGame
from dicehall.kit.game import BaseGame
from dicehall.kit.parts import Action
from dicehall.kit.position import KitPosition
from dicehall.kit.tree import count_outcomes, outcomes, spread

_MOST_OUTCOMES = 10_000


class KitSolver(Solver[KitPosition]):
    """Each game has a subclass, which sets the unit. A seat is judged on what it may see."""

    @classmethod
    def covers(cls, position: KitPosition) -> bool:
        return bool(cast(SolvedGame, position.state).has_values())

    def values_in_play(self, position: KitPosition) -> Sequence[float]:
        if position.game.seen_by is BaseGame.seen_by:
            return _values_of(position)
        return [_values_of(position.seen_by(seat))[seat - 1] for seat in position.state.seats]

    def action_values(self, position: KitPosition) -> Mapping[Any, float]:
        seat = position.state.seat
        seen = position.seen_by(seat)
        given = cast(SolvedGame, seen.state).action_values()
        if given is None:
            return {action: self._mean(seen, action) for action in _every_action(seen)}
        if not (isinstance(given, Mapping) and _are_numbers(list(given.values()))):
            raise BrokenGame("action_values must return a dict of actions and numbers")
        if not all(action in given for action in _every_action(seen)):
            raise BrokenGame("action_values must give a value for every legal action")
        return {action: float(given[action]) for action in _every_action(seen)}

    def _mean(self, position: KitPosition, action: Action) -> float:
        seat = position.state.seat
        dice = position.throw(seat, action).each
        if count_outcomes(dice) > _MOST_OUTCOMES:
            raise BrokenGame(f"a throw of over {_MOST_OUTCOMES:,} outcomes needs action_values")
        return fmean(
            self.values(position.apply(seat, action, faces)[0])[seat - 1]
            for faces, _ in outcomes(dice)
        )


def _values_of(position: KitPosition) -> Sequence[float]:
    values = cast(SolvedGame, position.state).values()
    fits = isinstance(values, Sequence) and len(values) == len(position.turn_order)
    if not (fits and _are_numbers(values)):
        raise BrokenGame("values must return a list with one number for each seat")
    return values


def _are_numbers(values: Sequence[object]) -> bool:
    return all(isinstance(value, int | float) and math.isfinite(value) for value in values)


def _every_action(position: KitPosition) -> Iterator[Action]:
    """With one for each number in a range."""
    return (action for offer in position.offers(position.state.seat) for action in spread(offer))
