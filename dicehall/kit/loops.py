"""Moves that can be taken back, and how a bot with no memory avoids going round them for ever."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from dicehall.engine.options import Rules
from dicehall.kit.parts import Action
from dicehall.kit.tree import Faces, Luck, Sides, State, Tree

_LONGEST_GAME = 3000
_MOST_TOGGLED = 600


class Loops(NamedTuple):
    """The types of action that can bring a seat back to where it was, with no dice thrown."""

    # These always do, so a bot has no need of them.
    undoing: frozenset[str] = frozenset()
    # These sometimes do, as picking a die and putting it back does.
    toggling: frozenset[str] = frozenset()


class Plan(NamedTuple):
    """An action to judge in `state`, which toggles may be needed to reach."""

    # The move to make now: `action` itself, or the first toggle.
    first: Action
    state: State
    action: Action
    dice: Sides
    # None if there are dice.
    after: State


class Moved(NamedTuple):
    state: State
    action: Action
    faces: Faces
    after: State


def random_moves(
    tree: Tree, rules: Rules, players: int, avoided: frozenset[str] = frozenset()
) -> Iterator[Moved]:
    """Yield the moves of one seeded random game after another, without end."""
    luck = Luck(0)
    while True:
        state = tree.first(rules, range(1, players + 1))
        if state.over:
            return
        for _ in range(_LONGEST_GAME):
            action = tree.random_action(state, luck, avoided)
            faces = luck.faces(tree.dice(state, action))
            after = tree.after(state, action, faces)
            yield Moved(state, action, faces, after)
            if (state := after).over:
                break


def find_loops(tree: Tree, rules: Rules, players: int, moves: int) -> Loops:
    """Find them by playing so many moves at random."""
    played = list(islice(random_moves(tree, rules, players), moves))
    returns, made = _returns(tree, played), Counter(move.action.type for move in played)
    undoing = frozenset(name for name, count in returns.items() if count == made[name])
    if not undoing:
        return Loops(toggling=frozenset(returns))
    played = list(islice(random_moves(tree, rules, players, undoing), moves))
    if any(move.action.type in undoing for move in played):
        # There are dead ends, which only a bot that plans its whole way through can avoid.
        return Loops(toggling=frozenset(returns))
    return Loops(undoing, frozenset(_returns(tree, played)))


def _returns(tree: Tree, played: Sequence[Moved]) -> Counter[str]:
    returns: Counter[str] = Counter()
    seen: set[int] = set()
    for state, action, faces, after in played:
        if faces or not keeps_turn(tree, state, after):
            seen.clear()
            continue
        seen.add(tree.key(state))
        if tree.key(after) in seen:
            returns[action.type] += 1
    return returns


def keeps_turn(tree: Tree, state: State, after: State) -> bool:
    return not after.over and tree.mover(after) == tree.mover(state)


def plans(tree: Tree, loops: Loops, state: State, most_in_range: int) -> list[Plan]:
    """Return the mover's ways forward, of which there is at least one.

    The list is the same wherever toggles have led, so a bot that judges each plan by itself keeps
    to one, and gets nearer to it with every move.
    """
    found: list[Plan] = []
    queue: list[tuple[State, Action | None]] = [(state, None)]
    seen = {tree.key(state)} if loops.toggling else set()
    for here, first in queue:
        for action in tree.actions(here, most_in_range):
            if action.type in loops.undoing:
                continue
            dice = tree.dice(here, action)
            after = None if dice else tree.after(here, action)
            if action.type not in loops.toggling or dice or not keeps_turn(tree, here, after):
                found.append(Plan(first or action, here, action, dice, after))
            elif (key := tree.key(after)) not in seen:
                seen.add(key)
                queue.append((after, first or action))
        if len(seen) > _MOST_TOGGLED and (found or len(seen) > 10 * _MOST_TOGGLED):
            # Too many to compare. The nearest way out also gets nearer with every move.
            found = found[:1]
            break
    if not found:
        action = tree.actions(state, most_in_range)[0]
        dice = tree.dice(state, action)
        return [Plan(action, state, action, dice, None if dice else tree.after(state, action))]
    if len(queue) > 1:
        found.sort(key=lambda plan: tree.key(plan.state))
    # Two bots that both liked to pass would never finish.
    return [p for p in found if p.dice or not tree.only_passes(p.state, p.after)] or found
