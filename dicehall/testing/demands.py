"""What the checker demands of any one position or step."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from dicehall.engine.errors import BrokenGame
from dicehall.engine.kind import Kind
from dicehall.engine.position import Action as ClassicAction
from dicehall.engine.position import Position
from dicehall.kit.extensions import Teams
from dicehall.kit.offers import TakeBack
from dicehall.kit.parts import Action, Step
from dicehall.kit.position import KitPosition, all_of
from dicehall.testing.choices import offers_of

T = TypeVar("T")

_CONTRAST = 80


class Fault(Exception):
    pass


def check_actions(position: Position, seat: int) -> None:
    offered = twice("actions", lambda: position.actions(seat))
    if not offered:
        raise Fault(f"it does not end: seat {seat} has no action, and the game is not over")
    if seat in position.to_move and isinstance(offered[0], TakeBack):
        raise BrokenGame("actions must list a way on before a TakeBack, for when a bot fails")
    if any(isinstance(action, Step) for action in offered):
        raise BrokenGame(f"actions offers a Step to seat {seat}; the rules ask only `self.seat`")
    if offers_of(position.seen_by(seat), seat) != offers_of(position, seat):
        raise Fault(f"seat {seat} cannot tell its actions from what seen_by leaves it")


def check_values(kind: Kind, position: Position) -> None:
    """A review adds up only if the mover's value is that of its best action."""
    if solver := kind.solver_for(position):
        value, best = solver.values(position)[position.to_move[0] - 1], solver.choices(position)[0]
        if abs(value - best.value) > 1e-6:
            worth = f"its best action, {best.action!r}, is worth {best.value:.7g}"
            raise Fault(f"values gives the seat to move {value:.7g}, but {worth}")


def check_teams(position: Position) -> None:
    if not (isinstance(position, KitPosition) and isinstance(state := position.state, Teams)):
        return
    if any(state.team_of(seat) not in range(1, state.teams + 1) for seat in state.seats):
        raise BrokenGame(f"team_of must return a number from 1 to {state.teams}")
    complaint = "winners must return a list of seats"
    if state.over and not set(all_of(int, state.winners(), complaint)) <= set(state.seats):
        raise BrokenGame(complaint)


def decision(position: Position, method: str, decide: Callable[[int], object], seat: int) -> Any:
    action = twice(method, lambda: decide(seat))
    if action is None and seat not in position.to_move:
        return None
    if not (isinstance(action, Action | ClassicAction) and position.allows(seat, action)):
        raise BrokenGame(f"its {method} chose {action!r}, which is not among its actions")
    if isinstance(action, TakeBack):
        raise BrokenGame(f"its {method} chose {action!r}, but only people may take a move back")
    return action


def contrast(one: object, other: object) -> str:
    """The two, around where they first differ."""
    texts = [each if isinstance(each, str) else repr(each) for each in (one, other)]
    if max(map(len, texts)) > _CONTRAST:
        differing = (place for place, (a, b) in enumerate(zip(*texts, strict=False)) if a != b)
        start = max(next(differing, 0) - _CONTRAST // 2, 0)
        texts = [f"...{text[start : start + _CONTRAST]}..." for text in texts]
    return ", and then ".join(texts)


def twice(method: str, step: Callable[[], T]) -> T:
    first = step()
    require_same(method, first, step())
    return first


def require_same(method: str, first: object, second: object) -> None:
    if first != second:
        raise Fault(f"its {method} is not deterministic: it gave {contrast(first, second)}")


@contextmanager
def unchanged(position: Position) -> Iterator[None]:
    """Comes before any other fault in the step, as it would be their cause."""
    before = position.stored()
    try:
        yield
    finally:
        if (after := position.stored()) != before:
            raise Fault(f"it changes its state in place: {contrast(before, after)}")
