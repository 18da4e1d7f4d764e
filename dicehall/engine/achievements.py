"""What an achievement is, and what it is judged on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from dicehall.engine.position import Position


@dataclass(frozen=True)
class AchievementFacts:
    """What one account did in a finished game. The counts are of ranked games, with this one."""

    kind: str
    ranked: bool
    resigned: bool
    won: bool
    score: int
    details: dict[str, Any]
    faces: Sequence[int]
    streak: int
    games_played: int
    position: Position | None = None
    seat: int = 1

    def shows(self, *dice: int) -> bool:
        return self.details.get("dice") == dice

    def longest_run_of(self, face: int) -> int:
        return max((len(list(run)) for key, run in groupby(self.faces) if key == face), default=0)


@dataclass(frozen=True)
class Achievement:
    id: str
    name: str
    description: str
    xp: int
    earned_by: Callable[[AchievementFacts], bool]
    dice_skin: str | None = None
    needs_ranked: bool = True


def try_out(kind: str, achievements: Sequence[Achievement], final: Position) -> None:
    """Ask each achievement about each seat of a finished game, to see whether any raises."""
    for seat, standing in enumerate(final.standings() if achievements else (), 1):
        won = seat in final.winner_seats
        feat = AchievementFacts(
            kind, True, False, won, standing.score, final.details(), (), 1, 1, final, seat
        )
        for achievement in achievements:
            achievement.earned_by(feat)
