"""Functions that the server has a worker run."""

from typing import Any, Literal

from dicehall.engine.errors import BrokenGame
from dicehall.engine.kind import Kind
from dicehall.engine.position import AnyAction, Position
from dicehall.kit.parts import Action
from dicehall.skill.bots import Bot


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
