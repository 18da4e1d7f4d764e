"""The list of games. A new kind is one more entry."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from domain.rules.options import Rules
from domain.rules.position import Position
from domain.rules.race import Race, RaceRules
from domain.rules.race import odds as race_odds
from domain.rules.three_dice import ThreeDice, ThreeDiceRules
from domain.rules.three_dice import odds as three_dice_odds


@dataclass(frozen=True, eq=False)
class Kind:
    name: str
    description: str
    rules: type[Rules]
    position: type[Position]
    solo: bool
    board: Literal["best_score", "wins"]
    odds: Callable[[Any], dict[str, Any]]
    odds_work: Callable[[Any], int]


KINDS = {
    kind.name: kind
    for kind in (
        Kind(
            name="three_dice",
            description="Roll dice 1, 2 and 3 in any order. Score if they ascend or descend.",
            rules=ThreeDiceRules,
            position=ThreeDice,
            solo=True,
            board="best_score",
            odds=three_dice_odds.odds,
            odds_work=three_dice_odds.work,
        ),
        Kind(
            name="race",
            description="Roll in turn to a target. A 6 rolls again; two 1s in a row miss a turn.",
            rules=RaceRules,
            position=Race,
            solo=False,
            board="wins",
            odds=race_odds.odds,
            odds_work=race_odds.work,
        ),
    )
}
