"""How well a bot plays."""

from typing import Literal, NamedTuple, get_args

from dicehall.engine.kind import Kind
from dicehall.engine.position import AnyAction, Position
from dicehall.kit.chance import chance_from
from dicehall.kit.levels import Levels
from dicehall.kit.position import KitPosition
from dicehall.skill.trained import found

BotLevel = Literal["easy", "normal", "best"]
BOT_LEVELS: tuple[BotLevel, ...] = get_args(BotLevel)

_NAMES = ("Pip", "Domino", "Jinx", "Boxcar", "Deuce", "Rattle", "Trey", "Hazard")


def bot_name(place: int) -> str:
    """Return the name of a table's first bot, its second and so on. The ninth is "Pip 2"."""
    rounds, index = divmod(place - 1, len(_NAMES))
    return f"{_NAMES[index]} {rounds + 1}" if rounds else _NAMES[index]


class Bot(NamedTuple):
    """One decision's bot. Its chance all comes from `key`, which is `FairDice.bot_key` in play."""

    level: BotLevel
    key: bytes

    def action(self, kind: Kind, position: Position, seat: int) -> AnyAction | None:
        """None declines a call out of turn."""
        if self.level == "best":
            if solver := found.solver_for(kind, position):
                return solver.choices(position)[0].action
            if learnt := found.learnt_action(kind, position):
                return learnt
        if isinstance(position, KitPosition) and _has_own(kind, self.level):
            decide = getattr(position.seen_by(seat).state, f"{self.level}_bot")
            action: AnyAction | None = decide(seat, chance_from(self.key))
        else:
            action = position.bot_action(seat, self.key)
        return action


def distinct_bot_levels(kind: Kind) -> list[BotLevel]:
    """Those that differ. The classic games' bots never have a choice."""
    solved = kind.solver is not None and issubclass(kind.position, KitPosition)
    has_best = solved or bool(found.in_use(kind))
    return [
        level
        for level in BOT_LEVELS
        if level == "normal" or _has_own(kind, level) or (level == "best" and has_best)
    ]


def _has_own(kind: Kind, level: BotLevel) -> bool:
    game, hook = getattr(kind.position, "game", object), f"{level}_bot"
    opted_in = level != "normal" and issubclass(game, Levels)
    return opted_in and getattr(game, hook) is not getattr(Levels, hook)
