from typing import Annotated, Any

from pydantic import (
    AwareDatetime,
    ConfigDict,
    Field,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)

from api.schemas.accounts import DisplayName
from api.schemas.base import Body, Paged
from api.schemas.clubs import GivenId
from api.schemas.kind_schemas import FromKinds, union
from api.schemas.setups import DEFAULT_TURN_SECONDS, for_kind
from dicehall.engine.options import Rules, between
from domain.tournaments.listing import Tournament
from domain.tournaments.organising import Plan
from domain.tournaments.powers import Changes

_WEEK_SECONDS = 604_800
_EXAMPLE: Any = {"name": "Winter cup", "game": {"kind": "race", "rules": {"target": 20}}}


def _naming_the_form(given: Any, parse: ValidatorFunctionWrapHandler) -> Any:
    try:
        return parse(given)
    except ValidationError:
        forms = "2027-01-05T19:00:00Z or 2027-01-05T20:00:00+01:00"
        raise ValueError(f"must be a date and time with its offset, such as {forms}") from None


StartTime = Annotated[AwareDatetime, WrapValidator(_naming_the_form)]


class GameChoice(Body):
    kind: str
    rules: Rules
    turn_seconds: Annotated[int, between(1, _WEEK_SECONDS)] | None = Field(
        None, description="The time for each move, 60 by default."
    )


_OF_ANY_KIND = FromKinds(
    lambda kinds: union(None, (for_kind(kind, "{}Knockout", GameChoice) for kind in kinds), "kind")
)


class NewTournament(Body):
    model_config = ConfigDict(json_schema_extra={"examples": [_EXAMPLE]})

    name: DisplayName
    game: Annotated[GameChoice, _OF_ANY_KIND]
    club_id: GivenId | None = Field(None, description="Only its members then see the tournament.")
    starts_at: StartTime | None = Field(
        None, description="Within a year. Without it, the organiser has 30 days to start it."
    )

    def plan(self) -> Plan:
        game = self.game
        seconds = game.turn_seconds or DEFAULT_TURN_SECONDS
        return Plan(self.name, game.kind, game.rules, seconds, self.club_id, self.starts_at)


class TournamentChanges(Body):
    model_config = ConfigDict(json_schema_extra={"examples": [{"name": "Spring cup"}]})

    name: DisplayName | None = None
    starts_at: StartTime | None = Field(
        None, description="Null leaves the start to the organiser, who then has 30 days."
    )

    def changes(self) -> Changes:
        changes = Changes(name=self.name) if self.name else Changes()
        if "starts_at" in self.model_fields_set:
            changes["starts_at"] = self.starts_at
        return changes


class TournamentPage(Paged[Tournament]):
    pass
