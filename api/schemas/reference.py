from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, create_model
from pydantic.alias_generators import to_pascal

from api.schemas.base import Paged
from api.schemas.games import Action
from api.schemas.kind_schemas import FromKinds, Kinds, tagged, union
from dicehall.engine.kind import Board, Kind
from dicehall.skill.bots import BotLevel
from domain.replies import Reply

_ADVICE = "Null where `/advice` is refused, as in a ranked game."


class Ruleset(Reply):
    kind: str
    name: str = ""
    description: str
    instructions: str = Field("", description="How to play, as paragraphs of text; may be empty.")
    min_players: int = 1
    max_players: int = 1
    player_counts: list[int] = Field([], description="The numbers of players that fit.")
    simultaneous: bool = Field(False, description="Whether several seats may act.")
    teams: int | None = Field(None, description="Null if each plays alone; 1 if all co-operate.")
    board: Board = Field("wins", description="What its leaderboard holds.")
    rating_board: str | None = Field(None, description="Its name; null if it has no ratings.")
    bot_levels: list[BotLevel] = Field(["normal"], description="Those that play differently.")
    has_odds: bool = False
    has_values: bool = Field(False, description="For reviews; perhaps only under some rules.")
    has_secrets: bool = Field(False, description="If so, a local game has one person, and bots.")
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
    best_action: Action | None = Field(description=_ADVICE)
    win_probability: str = Field("0", examples=["5/27"], description="Under play to win.")
    best_action_to_win: Action | None = Field(
        default_factory=lambda odds: odds["best_action"], description=_ADVICE
    )


class SeatChance(Reply):
    seat: int
    win_probability: float


class RaceOdds(Reply):
    """Each seat's chance to finish first, within 1e-9."""

    seats: list[SeatChance]


def _own_odds(kind: Kind, model: type[BaseModel]) -> type[Reply]:
    withheld: dict[str, Any] = {
        name: (union(None, [model.model_fields[name].annotation, None]), Field(description=_ADVICE))
        for name in kind.advice_in_odds
    }
    sent = create_model(model.__name__, __base__=model, __doc__=model.__doc__, **withheld)
    return tagged(f"{to_pascal(kind.name)}Odds", sent, Reply)


def _odds(kinds: Kinds) -> Any:
    own = [_own_odds(kind, kind.shapes.odds) for kind in kinds if kind.shapes and kind.shapes.odds]
    return union("Odds", [ThreeDiceOdds, RaceOdds, *own])


# Not validated: as nothing tells the kinds apart, one's odds could be taken for another's.
Odds = Annotated[dict[str, Any], FromKinds(_odds, only_describe=True)]


class Health(Reply):
    status: Literal["ok"] = "ok"
