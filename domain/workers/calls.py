"""Functions that the server has a worker run."""

from typing import Any, Literal

from domain.rules.bots import Bot
from domain.rules.errors import BrokenGame
from domain.rules.kind import Kind
from domain.rules.kit.parts import Action
from domain.rules.position import AnyAction, Position


def decide(
    kind: Kind, position: Position, seat: int, by: Literal["bot", "timeout"], bot: Bot
) -> AnyAction | None:
    """A legal action of a kit game, or None if the seat declines a call out of turn."""
    action = bot.action(kind, position, seat) if by == "bot" else position.timeout_action(seat)
    if action is None and seat not in position.to_move:
        return None
    if not (isinstance(action, Action) and position.allows(seat, action)):
        raise BrokenGame(f"{by} must return a legal action, not {action!r:.80}")
    return action


def odds(kind: Kind, seen: Position) -> dict[str, Any]:
    assert kind.odds
    return dict(kind.odds(seen))
