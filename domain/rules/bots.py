"""How well a bot plays."""

from typing import Literal, get_args

from domain.rules.position import AnyAction, Position

BotLevel = Literal["easy", "normal", "best"]
BOT_LEVELS: tuple[BotLevel, ...] = get_args(BotLevel)


def bot_action(position: Position, seat: int, level: BotLevel = "normal") -> AnyAction | None:
    """A game has one bot, which plays every level. None declines a call out of turn."""
    action: AnyAction | None = position.bot_action(seat)
    return action
