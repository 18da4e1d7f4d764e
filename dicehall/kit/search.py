"""The default bot: flat Monte Carlo, to the end of the turn."""

import math
from collections.abc import Sequence
from functools import lru_cache
from statistics import fmean
from typing import Any, NamedTuple

from dicehall.kit.assembly import kind_of
from dicehall.kit.game import BaseGame, arbitrary
from dicehall.kit.loops import Loops, Plan, find_loops, keeps_turn, plans
from dicehall.kit.offers import Offer
from dicehall.kit.parts import Action
from dicehall.kit.tree import Faces, Luck, Sides, State, Tree, is_step, spread

# Imagined moves for each decision.
_MOVES = 250
_LONGEST_TURN = 60
_MOST_PLANS = 100
_MOST_IN_RANGE = 7
_MOST_TRIED_FOR_A_WIN = 500
_MOVES_TO_FIND_LOOPS = 600
# So many dice take about as long as a move.
_DICE_A_MOVE = 50


class _Ending(NamedTuple):
    """How an imagined turn ended."""

    lead: float
    # 1 if the seat has won, and -1 if it has lost or is out.
    result: float
    moves: int


def default_action(state: BaseGame, seat: int) -> Action:
    """Choose for an awaited seat, by its state alone. Secrets leave nothing to search."""
    kind: Any = kind_of(type(state))
    tree = Tree.of(kind, seat)
    offers = kind.position(state).offers(seat)
    if kind.has_secrets or (len(offers) == 1 and not isinstance(offers[0], Offer)):
        return arbitrary(state, offers)
    if winning := _winning_action(tree, state, seat):
        return winning
    loops = Loops()
    choices = plans(tree, loops, state, _MOST_IN_RANGE)
    if any(not plan.dice and keeps_turn(tree, state, plan.after) for plan in choices):
        loops = _loops_of(type(state), state.options.model_dump_json(), len(state.order))
    if any(loops):
        choices = plans(tree, loops, state, _MOST_IN_RANGE)
    return _best(tree, loops, choices, seat).first


@lru_cache(maxsize=256)
def _loops_of(game: type[BaseGame], options: str, players: int) -> Loops:
    kind = kind_of(game)
    rules = kind.rules.model_validate_json(options)
    return find_loops(Tree.of(kind), rules, players, _MOVES_TO_FIND_LOOPS)


def _winning_action(tree: Tree, state: State, seat: int) -> Action | None:
    if tree.plays_for_points(state):
        return None
    offers = tree.offers(state)
    for offer in offers:
        for action in spread(offer, _MOST_TRIED_FOR_A_WIN / len(offers)):
            if tree.dice(state, action):
                break
            if (after := tree.after(state, action)).over and tree.payoff(after, seat) == 1:
                return action
    return None


def _best(tree: Tree, loops: Loops, choices: list[Plan], seat: int) -> Plan:
    if len(choices) == 1:
        return choices[0]
    luck = Luck(tree.key(choices[0].state))
    # Shuffled, so that equally good actions are all played now and then.
    choices = sorted(choices, key=lambda _: luck.below(2**32))[:_MOST_PLANS]
    endings: list[list[_Ending]] = [[] for _ in choices]
    moves, start = 0, luck.below(2**32)
    while moves < _MOVES:
        # Every action meets the same dice.
        seed, number = luck.below(2**32), start + len(endings[0])
        for plan, own in zip(choices, endings, strict=True):
            own.append(_play_out(tree, loops, plan, seat, number, Luck(seed)))
            moves += own[-1].moves
    worth = _worth(endings)
    return choices[worth.index(max(worth))]


def _play_out(tree: Tree, loops: Loops, plan: Plan, seat: int, number: int, luck: Luck) -> _Ending:
    state, moves = plan.after, 1 + len(plan.dice) // _DICE_A_MOVE
    if state is None:
        state = tree.after(plan.state, plan.action, _even_faces(plan.dice, number, luck))
    while not state.over and moves < _LONGEST_TURN:
        if tree.mover(state) != seat and not is_step(tree.offers(state)):
            break
        action = tree.random_action(state, luck, loops.undoing)
        dice = tree.dice(state, action)
        state = tree.after(state, action, luck.faces(dice))
        moves += 1 + len(dice) // _DICE_A_MOVE
    if state.over and not tree.plays_for_points(state):
        return _Ending(tree.lead(state, seat), 2 * tree.payoff(state, seat) - 1, moves)
    is_out = seat in state.out and len(state.order) > 1
    return _Ending(tree.lead(state, seat), -is_out, moves)


def _even_faces(dice: Sides, number: int, luck: Luck) -> Faces:
    """Go through a small throw's outcomes in turn, which takes most of the noise out of a mean."""
    if len(dice) > 2 or math.prod(dice) > 36:
        return luck.faces(dice)
    # The second die moves on with the first, so that part of a cycle is fair to both.
    return tuple(
        (number + place * (number // dice[0])) % sides + 1 for place, sides in enumerate(dice)
    )


def _worth(endings: Sequence[Sequence[_Ending]]) -> list[float]:
    """Return each plan's mean lead. A win counts for more than any lead, and a loss for less."""
    leads = [ending.lead for own in endings for ending in own]
    low, high = min(leads), max(leads)
    middle, prize = (low + high) / 2, (high - low) or 1.0
    return [
        fmean(middle + each.result * prize if each.result else each.lead for each in own)
        for own in endings
    ]
