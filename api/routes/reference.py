from functools import cache
from typing import Annotated

from fastapi import Body
from fastapi.openapi.models import Example

from api.http import routing
from api.http.rate_limits import Limit
from api.http.routing import Cursor, GameId, PageSize, refuses
from api.http.scopes import also_for
from api.http.security import SignedIn
from api.schemas.reference import Odds, Ruleset, RulesetPage
from api.schemas.setups import GameSpec
from api.services import Services
from api.views import View
from dicehall.engine.errors import GameNotActive
from dicehall.engine.kind import Kind
from dicehall.skill.bots import distinct_bot_levels
from dicehall.skill.trained import found
from domain.errors import OddsUnavailable, RateLimited
from domain.games.analysis import records
from domain.kinds.registry import KINDS
from domain.paging import Page, page_of
from domain.standings.boards import rating_board

router = routing.router("Rules and odds")

_EXAMPLES: dict[str, Example] = {
    "three_dice": {"summary": "Classic three dice", "value": {"kind": "three_dice"}},
    "race": {
        "summary": "What going first is worth",
        "value": {"kind": "race", "players": 4, "rules": {"target": 30}},
    },
}


@cache
def _ruleset(kind: Kind) -> Ruleset:
    return Ruleset(
        kind=kind.name,
        name=kind.title,
        description=kind.description,
        instructions=kind.instructions,
        min_players=kind.min_players,
        max_players=kind.max_players,
        player_counts=list(kind.player_counts),
        simultaneous=kind.simultaneous,
        teams=kind.teams,
        board=kind.board,
        rating_board=rating_board(kind.name).name if kind.has_ratings else None,
        bot_levels=distinct_bot_levels(kind),
        has_odds=kind.odds is not None,
        has_values=found.has_values(kind),
        has_secrets=kind.has_secrets,
        options_schema=kind.rules.model_json_schema(),
    )


@router.get("/rulesets", response_model=RulesetPage, summary="The games and their options")
async def list_rulesets(limit: PageSize = 50, cursor: Cursor = None) -> Page[Ruleset]:
    return page_of([_ruleset(kind) for kind in KINDS.values()], limit, cursor)


@router.post(
    "/odds",
    response_model=Odds,
    summary="The odds of some rules, before any roll",
    openapi_extra=refuses(OddsUnavailable, RateLimited),
)
@also_for("play")
async def preview_odds(
    body: Annotated[GameSpec, Body(openapi_examples=_EXAMPLES)],
    caller: SignedIn,
    services: Services,
) -> View:
    """A race's seats are in turn order."""
    await caller.confirm()
    services.limits.spend(Limit.ODDS, caller.user_id)
    return await services.hall.odds.before_play(
        KINDS[body.kind], body.rules, body.table().players, caller.user_id
    )


@router.get(
    "/games/{game_id}/odds",
    response_model=Odds,
    summary="The odds of a game in play",
    openapi_extra=refuses(GameNotActive, OddsUnavailable, RateLimited),
)
@also_for("play")
async def get_odds(game_id: GameId, caller: SignedIn, services: Services) -> View:
    game = await caller.read_small(records.game, game_id)
    services.limits.spend(Limit.ODDS, caller.user_id)
    return await services.hall.odds.during_play(game, caller.user_id)
