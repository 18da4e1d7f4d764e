"""A stretch of a game's log, as those who follow the game are given it."""

from dataclasses import dataclass
from typing import Any

from domain.games.game import Game


@dataclass(frozen=True, eq=False)
class Burst:
    """The next events of a game, and the game as it was when they were read or made."""

    game: Game
    events: list[dict[str, Any]]

    @property
    def caught_up(self) -> bool:
        return not self.events or self.events[-1]["seq"] == self.game.last_event
