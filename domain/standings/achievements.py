"""The achievements: those here for any game, and those that each kind brings."""

from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache

from dicehall.engine.achievements import Achievement, AchievementFacts
from dicehall.engine.kind import Kind
from domain.kinds.registry import KINDS

DEFAULT_SKIN = "classic"


_FIRST = (
    Achievement(
        "first_game",
        "First Game",
        "Play any game to its end without resigning.",
        xp=10,
        earned_by=lambda facts: not facts.resigned,
        needs_ranked=False,
    ),
)
_LAST = (
    Achievement(
        "hat_trick",
        "Hat Trick",
        "Win three ranked games of one kind in a row.",
        xp=50,
        earned_by=lambda facts: facts.streak >= 3,
        dice_skin="jade",
    ),
    Achievement(
        "veteran",
        "Veteran",
        "Play 100 ranked games.",
        xp=100,
        earned_by=lambda facts: facts.games_played >= 100,
        dice_skin="obsidian",
    ),
)


@lru_cache(maxsize=1)
def _table(*kinds: Kind) -> dict[str, Achievement]:
    own = (each for kind in kinds for each in kind.achievements)
    return {each.id: each for each in (*_FIRST, *own, *_LAST)}


class _OfThisSite(Mapping[str, Achievement]):
    def __getitem__(self, id_: str) -> Achievement:
        return _table(*KINDS.values())[id_]

    def __iter__(self) -> Iterator[str]:
        return iter(_table(*KINDS.values()))

    def __len__(self) -> int:
        return len(_table(*KINDS.values()))


ACHIEVEMENTS = _OfThisSite()


def earned_by(facts: AchievementFacts, beyond: Collection[str]) -> list[str]:
    eligible = (each for each in ACHIEVEMENTS.values() if facts.ranked or not each.needs_ranked)
    return [each.id for each in eligible if each.id not in beyond and each.earned_by(facts)]


def xp_of(earned: Collection[str]) -> int:
    return sum(each.xp for each in ACHIEVEMENTS.values() if each.id in earned)


def skins_of(earned: Collection[str]) -> list[str]:
    unlocked = (
        each.dice_skin for each in ACHIEVEMENTS.values() if each.dice_skin and each.id in earned
    )
    return [DEFAULT_SKIN, *unlocked]
