"""Measuring one bot against another."""

import math
from collections.abc import Callable, Sequence
from statistics import fmean, stdev
from typing import NamedTuple

from dicehall.engine.errors import BrokenGame
from dicehall.engine.kind import Kind
from dicehall.kit.parts import Action
from dicehall.kit.tree import Luck, State, is_step
from dicehall.skill.bots import Bot
from dicehall.training.survey import Survey

Chooser = Callable[[State], Action]

_LONGEST_GAME = 10_000
# Of the normal distribution, for 95%.
_Z = 1.96


class Contest(NamedTuple):
    """Mean payoffs: shares of the wins, with a tie as half, or points."""

    games: int
    challenger: float
    holder: float
    # Half the width of the 95% interval of the challenger's.
    margin: float

    @property
    def is_won(self) -> bool:
        return self.challenger > self.holder


def own_bot(kind: Kind) -> Chooser:
    """Return the game's strongest bot, as long as this process uses no trained file."""
    luck = Luck(0)

    def choose(state: State) -> Action:
        position = kind.position(state)  # type: ignore[call-arg]
        action = Bot("best", b"%d" % luck.below(2**62)).action(kind, position, state.seat)
        if not (isinstance(action, Action) and position.allows(state.seat, action)):
            raise BrokenGame(f"bot must return a legal action, not {action!r:.80}")
        return action

    return choose


def contest(
    survey: Survey, challenger: Chooser, holder: Chooser, goes_on: Callable[[int], bool]
) -> Contest:
    """Play pairs of games with the same dice, for as long as `goes_on(games so far)`.

    Rivals change places in each pair. Where seats have no rival, each bot plays one game alone.
    """
    are_rivals = not survey.tree.are_allies(survey.endings[0], 1, survey.players)
    own: list[float] = []
    others: list[float] = []
    while len(own) < 2 or goes_on(len(own) * (1 + are_rivals)):
        seed = len(own)
        if are_rivals:
            first = _play(survey, [challenger, holder], seed)
            own.append((first + 1 - _play(survey, [holder, challenger], seed)) / 2)
            others.append(1 - own[-1])
        else:
            own.append(_play(survey, [challenger] * survey.players, seed))
            others.append(_play(survey, [holder] * survey.players, seed))
    margin = _Z * stdev(own) / math.sqrt(len(own))
    return Contest(len(own) * (1 + are_rivals), fmean(own), fmean(others), margin)


def _play(survey: Survey, bots: Sequence[Chooser], seed: int) -> float:
    """Return seat 1's payoff."""
    tree, luck = survey.tree, Luck(-1 - seed)
    state = tree.first(survey.rules, survey.orders[seed % len(survey.orders)])
    for _ in range(_LONGEST_GAME):
        offers = tree.offers(state)
        action = tree.actions(state)[0] if is_step(offers) else bots[state.seat - 1](state)
        state = tree.after(state, action, luck.faces(tree.dice(state, action)))
        if state.over:
            return tree.payoff(state, 1)
    raise BrokenGame(f"a game between bots has not ended after {_LONGEST_GAME:,} moves")
