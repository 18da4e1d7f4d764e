"""Requests that describe a game: to create it, or to ask for its odds."""

from typing import Annotated, Literal

from pydantic import Field

from api.schemas.base import Body
from domain.games.game import Setup, Visibility
from domain.rules.kinds import KINDS
from domain.rules.options import Players, Seating, Table, between
from domain.rules.race import RaceRules
from domain.rules.three_dice import ThreeDiceRules

DEFAULT_TURN_SECONDS = 60
_WEEK_SECONDS = 604_800


class ThreeDiceSpec(Body):
    kind: Literal["three_dice"]
    rules: ThreeDiceRules = Field(default_factory=lambda: ThreeDiceRules.model_validate({}))

    def table(self) -> Table:
        return Table()


class RaceSpec(Body):
    kind: Literal["race"]
    players: Players = Field(2, description="All seats, bots included.")
    rules: RaceRules = Field(default_factory=lambda: RaceRules.model_validate({}))

    def table(self) -> Table:
        return Table(self.players)


class NewThreeDice(ThreeDiceSpec):
    seating: Literal["local"] = "local"
    visibility: Visibility = "private"


class NewRace(RaceSpec):
    bots: Annotated[int, between(0, 7)] = Field(0, description="They take the last seats.")
    seating: Seating = Field(
        "local", description="In a local game you roll for every seat that is not a bot."
    )
    visibility: Visibility = Field("private", description="Any account may watch a public game.")
    turn_seconds: Annotated[int, between(1, _WEEK_SECONDS)] | None = Field(
        None, description="Online only: the time for each roll, 60 by default."
    )

    def table(self) -> Table:
        default_seconds = DEFAULT_TURN_SECONDS if self.seating == "online" else None
        return Table(self.players, self.bots, self.seating, self.turn_seconds or default_seconds)


GameSpec = ThreeDiceSpec | RaceSpec
NewGame = NewThreeDice | NewRace


def setup_of(request: NewGame) -> Setup:
    return Setup(KINDS[request.kind], request.rules, request.table(), request.visibility)
