"""What random play shows of a game, which the solver and the learner both start from."""

from typing import NamedTuple

from dicehall.engine.options import Rules
from dicehall.kit.loops import Loops, Moved, find_loops, random_moves
from dicehall.kit.tree import State, Tree

_MOVES = 6000
_MOST_MOVES = 18_000
_GAMES = 10
_MOVES_TO_FIND_LOOPS = 2000


class CannotTrain(Exception):
    """Why a game cannot be trained, in one line."""


class Survey(NamedTuple):
    tree: Tree
    rules: Rules
    players: int
    loops: Loops
    moves: list[Moved]
    # The last state of each game that ended.
    endings: list[State]

    @property
    def orders(self) -> list[tuple[int, ...]]:
        return [(1,)] if self.players == 1 else [(1, 2), (2, 1)]


def survey(tree: Tree, rules: Rules, players: int) -> Survey:
    """Play some whole games at random. Raises CannotTrain."""
    loops = find_loops(tree, rules, players, _MOVES_TO_FIND_LOOPS)
    moves, endings = [], []
    for move in random_moves(tree, rules, players, loops.undoing):
        moves.append(move)
        if move.after.over:
            endings.append(move.after)
        if len(moves) >= (_MOVES if len(endings) >= _GAMES else _MOST_MOVES):
            break
    if not endings:
        raise CannotTrain("no game of random moves came to an end, so there is nothing to aim at")
    if all(len(tree.actions(move.state, 2)) == 1 for move in moves):
        raise CannotTrain("its players never have a choice")
    _check_display_only(tree, moves)
    _check_points(tree, endings)
    return Survey(tree, rules, players, loops, moves, endings)


def _check_display_only(tree: Tree, moves: list[Moved]) -> None:
    """States that differ only in those fields must play alike."""

    def taken_back(state: State) -> list[int]:
        return [tree.key(tree.after(state, action)) for action in tree.take_backs(state)]

    first_met: dict[int, State] = {}
    for state, action, faces, after in moves if tree.display_only else ():
        twin = first_met.setdefault(tree.key(state), state)
        differing = [name for name in tree.display_only if vars(twin)[name] != vars(state)[name]]
        if differing and not (
            tree.actions(twin, 2) == tree.actions(state, 2)
            and tree.dice(twin, action) == tree.dice(state, action)
            and tree.key(tree.after(twin, action, faces)) == tree.key(after)
            and taken_back(twin) == taken_back(state)
        ):
            names = " or ".join(sorted(differing))
            raise CannotTrain(f"its rules read {names}, which is marked DisplayOnly")


def _check_points(tree: Tree, endings: list[State]) -> None:
    if tree.plays_for_points(endings[0]):
        lowest, *_, highest = sorted(endings * 2, key=lambda state: state.score)
        if tree.lead(lowest, 1) > tree.lead(highest, 1):
            raise CannotTrain("played alone it is trained for a high score, which `merit` opposes")
