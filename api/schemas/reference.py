from typing import Any, Literal

from pydantic import Field
from typing_extensions import TypeAliasType

from api.schemas.base import Paged, Reply
from api.schemas.games import Action


class Ruleset(Reply):
    kind: str
    description: str
    options_schema: dict[str, Any] = Field(description="A JSON Schema of the game's `rules`.")


class RulesetPage(Paged[Ruleset]):
    pass


class ScoreChance(Reply):
    score: int
    probability: str = Field(examples=["22/27"])


class ThreeDiceOdds(Reply):
    """Exact fractions, under the play that maximises the mean score."""

    expected_score: str = Field(examples=["35/8"])
    distribution: list[ScoreChance]
    best_action: Action


class SeatChance(Reply):
    seat: int
    win_probability: float


class RaceOdds(Reply):
    """Each seat's chance to finish first, within 1e-9."""

    seats: list[SeatChance]


Odds = TypeAliasType("Odds", ThreeDiceOdds | RaceOdds)


class Health(Reply):
    status: Literal["ok"] = "ok"
