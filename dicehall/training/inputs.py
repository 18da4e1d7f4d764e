"""Choosing a network's inputs from the values that random play gave each field."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from statistics import pstdev
from typing import Any

import numpy as np

from dicehall.kit.loops import Plan
from dicehall.skill.trained.features import Features, Mirror, Shape, Viewer, row_maker
from dicehall.skill.trained.file import MOST_INPUTS, MOST_NUMBERS, Network
from dicehall.skill.trained.network import Array, with_sums
from dicehall.training.survey import CannotTrain, Survey
from dicehall.training.symmetry import find_mirror

_MOST_STEPS = 14
_MOST_COUNTED = 80
_MOST_KEYS = 200
# A list of these lengths may be dice or pieces. A longer one is a board, unless it is sorted.
_HANDFUL = range(3, 9)
_SAMPLES = 6000
# The moves that must show one number being added to another.
_FEWEST_BANKINGS = 5
_USUALLY = 0.8


def design(survey: Survey) -> Network:
    """Describe a network for this game. Raises CannotTrain."""
    tree, moves = survey.tree, survey.moves[:: len(survey.moves) // _SAMPLES or 1]
    plans = [
        Plan(action, state, action, tree.dice(state, action), None if faces else after)
        for state, action, faces, after in moves
    ]
    mirror, fixed_face = find_mirror(survey), _fixed_face(survey, plans)
    viewer = Viewer(tree, mirror, fixed_face)
    shape = _shape([viewer.sight(plan).fields for plan in plans])
    if shape.width > MOST_NUMBERS:
        raise CannotTrain(f"its state makes over {MOST_NUMBERS:,} numbers; mark some DisplayOnly")
    row_of = row_maker(shape)

    def rows_of(seen: Iterable[Plan]) -> Array:
        rows = (np.array(row_of(viewer.sight(plan).fields), np.float32) for plan in seen)
        return np.array(list(rows), np.float32).reshape(-1, shape.width)

    certain = [plan for plan in plans if not plan.dice]
    sums = _banked(rows_of(plan._replace(after=plan.state) for plan in certain), rows_of(certain))
    leads = [tree.lead(state.changed(out=()), 1) for state in survey.endings]
    return Network(
        method="learnt",
        features=Features(shape=shape, mirror=mirror, fixed_face=fixed_face, sums=sums),
        loops=survey.loops,
        inputs=_thermometers(with_sums(rows_of(plans), sums)),
        scale=pstdev(leads) or 1.0,
    )


def _banked(before: Array, after: Array) -> list[tuple[int, int]]:
    """Return the slots of each number that moves add to another, after that other's.

    What a seat would have by stopping is what matters, and a network is slow to find that sum.
    """
    pairs = []
    for bank, gains in enumerate((after - before).T):
        [moves] = np.nonzero(gains)
        # A bank never falls, and it builds on what it holds.
        if len(moves) >= _FEWEST_BANKINGS and gains.min() >= 0 and before[moves, bank].any():
            is_stake = (before[moves] == gains[moves, None]) & (after[moves] == 0)
            # Not always, as a move that ends the game may leave the stake where it was.
            if (shares := is_stake.mean(axis=0)).max() > _USUALLY:
                pairs.append((bank, int(shares.argmax())))
    return pairs


def _fixed_face(survey: Survey, plans: Sequence[Plan]) -> float:
    """Return the face that keeps most throws apart. One that loses the turn makes them alike."""
    throws = [plan for plan in plans if plan.dice and vars(plan.action)][:500]

    def told_apart(face: float) -> tuple[int, int]:
        states = list(map(Viewer(survey.tree, Mirror(), face).state_for, throws))
        kept = sum(
            state.seat == plan.state.seat for state, plan in zip(states, throws, strict=True)
        )
        return kept, len(set(map(survey.tree.key, states)))

    return max((0.0, 0.2, 0.4, 0.6, 0.8, 1.0), key=told_apart)


def _shape(values: list[Any], *, among_many: bool = False) -> Shape:
    """Describe these values. `among_many` are a list's items, whose numbers are summed."""
    lists = [value for value in values if type(value) is list]
    dicts = [value for value in values if type(value) is dict]
    scalars = {value for value in values if type(value) not in (list, dict)}
    words = {value for value in scalars if value is None or type(value) is str}
    counted = scalars if among_many else words
    if len(counted) > _MOST_COUNTED:
        counted &= {None}
    lengths = set(map(len, lists))
    is_fixed = len(lengths - {0}) == 1
    places = zip(*filter(None, lists), strict=True) if is_fixed else ()
    items = [item for each in lists for item in each]
    has_tally = items and (not is_fixed or _is_handful(lists, items))
    keys = {
        name: _shape([each.get(name) for each in dicts], among_many=among_many)
        for name in sorted({name for each in dicts for name in each})[:_MOST_KEYS]
        if among_many or any(each.get(name) != dicts[0].get(name) for each in dicts)
    }
    return Shape(
        amount=len(scalars) > len(words) or len(lengths) > 1,
        counted=sorted(counted, key=repr),
        items=_shape(items, among_many=True) if has_tally else None,
        places=[_shape(list(place), among_many=among_many) for place in places],
        keys=keys,
    )


def _is_handful(lists: list[list[Any]], items: list[Any]) -> bool:
    kinds, length = set(map(type, items)), max(map(len, lists))
    if kinds & {list, dict}:
        return False
    is_sorted = kinds in ({int}, {str}) and all(each == sorted(each) for each in lists)
    return length in _HANDFUL or (length > _HANDFUL[-1] and is_sorted)


def _thermometers(rows: Array) -> list[tuple[int, float, float]]:
    """Split each number's range into steps, as many as the limit on inputs allows."""
    columns = {column.tobytes(): slot for slot, column in enumerate(rows.T)}
    seen = {slot: np.unique(rows[:, slot]).tolist() for slot in sorted(columns.values())}
    for most in range(_MOST_STEPS, 0, -1):
        steps = [(slot, *step) for slot, values in seen.items() for step in _steps(values, most)]
        if len(steps) <= MOST_INPUTS:
            return steps
    steps.sort(key=lambda step: -float((rows[:, step[0]] > step[1]).var()))
    return steps[:MOST_INPUTS]


def _steps(values: list[float], most: int) -> list[tuple[float, float]]:
    if len(values) <= most + 1:
        return list(pairwise(values))
    knots = [values[round(step * (len(values) - 1) / most)] for step in range(most + 1)]
    # Good play reaches numbers that random play never did.
    beyond = [2 * values[-1] - values[0]] if len(values) > _MOST_STEPS + 1 else []
    return list(pairwise(knots + beyond))
