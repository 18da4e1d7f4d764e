"""The table of achievements. A new one is one more entry."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

DEFAULT_SKIN = "classic"


@dataclass(frozen=True)
class Feat:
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
    earned_by: Callable[[Feat], bool]
    dice_skin: str | None = None
    needs_ranked: bool = True


_TABLE = (
    Achievement(
        "first_game",
        "First Game",
        "Play any game to its end without resigning.",
        xp=10,
        earned_by=lambda feat: not feat.resigned,
        needs_ranked=False,
    ),
    Achievement(
        "high_score",
        "High Score",
        "Score 60 or more in a ranked game of three dice.",
        xp=25,
        earned_by=lambda feat: feat.kind == "three_dice" and feat.score >= 60,
        dice_skin="ruby",
    ),
    Achievement(
        "perfect_roll",
        "Perfect Roll",
        "Roll 6, 5, 4 in a ranked game of three dice.",
        xp=100,
        earned_by=lambda feat: feat.shows(6, 5, 4),
        dice_skin="gold",
    ),
    Achievement(
        "staircase",
        "Staircase",
        "Roll 1, 2, 3 in a ranked game of three dice.",
        xp=25,
        earned_by=lambda feat: feat.shows(1, 2, 3),
    ),
    Achievement(
        "first_win",
        "First Win",
        "Win a ranked race.",
        xp=25,
        earned_by=lambda feat: feat.kind == "race" and feat.won,
        dice_skin="ocean",
    ),
    Achievement(
        "triple_six",
        "Triple Six",
        "Roll three 6s in a row in a ranked race.",
        xp=25,
        earned_by=lambda feat: feat.kind == "race" and feat.longest_run_of(6) >= 3,
    ),
    Achievement(
        "hat_trick",
        "Hat Trick",
        "Win three ranked games of one kind in a row.",
        xp=50,
        earned_by=lambda feat: feat.streak >= 3,
        dice_skin="jade",
    ),
    Achievement(
        "veteran",
        "Veteran",
        "Play 100 ranked games.",
        xp=100,
        earned_by=lambda feat: feat.games_played >= 100,
        dice_skin="obsidian",
    ),
)

ACHIEVEMENTS = {achievement.id: achievement for achievement in _TABLE}


def earned_by(feat: Feat) -> list[str]:
    eligible = (each for each in _TABLE if feat.ranked or not each.needs_ranked)
    return [each.id for each in eligible if each.earned_by(feat)]


def xp_of(earned: Collection[str]) -> int:
    return sum(each.xp for each in _TABLE if each.id in earned)


def skins_of(earned: Collection[str]) -> list[str]:
    unlocked = (each.dice_skin for each in _TABLE if each.dice_skin and each.id in earned)
    return [DEFAULT_SKIN, *unlocked]
