from datetime import datetime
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
from domain.replies import Reply
from domain.tournaments.listing import CancelReason, Status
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


class TournamentGame(Reply):
    kind: str
    rules: dict[str, Any]
    turn_seconds: int


class Entrant(Reply):
    user_id: str
    username: str
    display_name: str
    forfeited_at: datetime | None = Field(description="Set once they can play no more games.")


class Match(Reply):
    user_ids: list[str | None] = Field(
        description="Two places, in the order of the draw. Null if not known yet, or in a bye."
    )
    game_id: str | None = Field(description="The latest game, if a tie was played again.")
    ties: int
    decided: bool
    winner_id: str | None = Field(description="Null in a decided match if both forfeited.")


class Tournament(Reply):
    id: str
    name: str
    organiser_id: str
    organiser_name: str
    club_id: str | None
    private_results: bool = Field(description="As its club had them when it was made.")
    game: TournamentGame
    status: Status
    cancel_reason: CancelReason | None = Field(
        description="Who or what cancelled it. Null if that was before release 1.2.0."
    )
    created_at: datetime
    starts_at: datetime | None
    entrants: list[Entrant] = Field(description="In the order that they joined.")
    rounds: list[list[Match]] = Field(description="Empty until the start; then every round.")
    winner_id: str | None
    commitment: str = Field(description="The SHA-256 of `server_seed`.")
    server_seed: str | None = Field(description="The seed of the draw; null while waiting.")


class TournamentPage(Paged[Tournament]):
    pass
