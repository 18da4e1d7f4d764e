from typing import Annotated

from pydantic import AfterValidator, Field

from api.schemas.base import Body
from api.schemas.clubs import ExternalId
from api.schemas.kind_schemas import FromKinds, union
from api.schemas.setups import DEFAULT_TURN_SECONDS, Practice, TurnSeconds, for_kind
from dicehall.engine.options import MAX_PLAYERS, Rules, Table, between
from dicehall.skill.bots import BotLevel
from domain.games.game import Setup, Visibility
from domain.games.results.result_pages import Result
from domain.kinds.registry import KINDS
from domain.players import names
from domain.replies import Reply


class ResultPage(Reply):
    items: list[Result] = Field(description="Oldest first.")
    next_cursor: str = Field(description="Where to ask from next, also if there were no items.")


class _ClubGame(Body):
    kind: str
    rules: Rules
    external_ids: list[ExternalId] = Field(
        min_length=1, max_length=MAX_PLAYERS, description="The members who play, from seat 1."
    )
    bots: Annotated[int, between(0, 7)] = Field(0, description="They take the seats after those.")
    bot_level: BotLevel = "normal"
    turn_seconds: TurnSeconds | None = Field(
        None, description="For two or more people; 60 by default."
    )
    visibility: Visibility = Field("private", description="Any member may watch a public game.")
    practice: Practice = False
    reference: Annotated[str, Field(max_length=128), AfterValidator(names.check_note)] | None = (
        Field(None, description="Your own text, which only the results show.")
    )

    def setup(self, club_id: str) -> Setup:
        people, bots = len(self.external_ids), self.bots
        if people == 1:
            table = Table(people + bots, bots, "local", self.turn_seconds)
        else:
            table = Table(people + bots, bots, "online", self.turn_seconds or DEFAULT_TURN_SECONDS)
        setup = Setup(KINDS[self.kind], self.rules, table, self.visibility, club_id)
        return setup._replace(bot_level=self.bot_level, practice=self.practice)


ClubGame = Annotated[
    _ClubGame,
    FromKinds(
        lambda kinds: union(None, (for_kind(kind, "Club{}", _ClubGame) for kind in kinds), "kind")
    ),
]
