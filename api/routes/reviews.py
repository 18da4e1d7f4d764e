from contextlib import aclosing
from functools import partial
from typing import Annotated

from fastapi import Query, Request, Response
from pydantic import TypeAdapter
from pydantic_core import to_json

from api.http import routing
from api.http.disconnects import require_client
from api.http.game_replies import JsonReply, page_reply
from api.http.routing import Cursor, GameId, PageSize, refuses
from api.http.scopes import also_for
from api.http.security import SignedIn
from api.schemas.replays import ReplayPage
from api.services import Services
from api.views import game_view
from dicehall.engine.errors import InvalidRequest
from dicehall.engine.options import MAX_PLAYERS
from dicehall.skill.review import Advice, Review
from domain.errors import AdviceUnavailable, GameNotFinished, OddsUnavailable
from domain.games.analysis import records, reviews
from domain.games.game import Game
from domain.paging import Count, Cursors, Page, cursor_at

router = routing.router("Replay and review", "/v1/games")

_CURSORS: Cursors[int] = Cursors(TypeAdapter(Count))


@router.get(
    "/{game_id}/replay",
    response_model=ReplayPage,
    summary="A finished game, move by move",
    openapi_extra=refuses(GameNotFinished),
)
@also_for("play", "key")
async def get_replay(
    game_id: GameId,
    caller: SignedIn,
    services: Services,
    first: Annotated[int, Query(ge=0, lt=2**31, description="The move to start at.")] = 0,
    seat: Annotated[
        int | None,
        Query(
            ge=1,
            le=MAX_PLAYERS,
            description="Whose secrets to show. By default your own, or a spectator's none.",
        ),
    ] = None,
    limit: PageSize = 50,
    cursor: Cursor = None,
) -> Response:
    first, items = _CURSORS.read(cursor) or first, []
    async with caller.long_slot():
        game = await caller.read_small(records.game, game_id)
        if seat and seat > (players := game.setup.table.players):
            raise InvalidRequest(("seat", f"must be from 1 to {players}"))
        async with aclosing(services.hall.replays.from_move(caller, game, first)) as steps:
            async for then in steps:
                items.append(_step(then, caller.user_id, seat))
                if len(items) == limit:
                    break
    more = first + limit <= game.move
    return page_reply(Page(items, cursor_at(first + limit) if more else None))


def _step(game: Game, user_id: str, seat: int | None) -> bytes:
    view = game_view(game, user_id, seat)
    # A step that the rules are about to make is nobody's choice.
    if game.position and game.position.next_step():
        view |= game.position.offered(None)
    return to_json({"move": game.move, "game": view})


@router.get(
    "/{game_id}/review",
    response_model=Review,
    summary="A finished game's luck and mistakes",
    openapi_extra=refuses(GameNotFinished, OddsUnavailable),
)
@also_for("play", "key")
async def get_review(
    request: Request, game_id: GameId, caller: SignedIn, services: Services
) -> Response:
    """For a kind that `has_values`, up to 20,000 moves divided by the number of seats."""
    if_wanted = partial(require_client, request)
    return JsonReply(await services.hall.reviewer.review(caller, game_id, if_wanted))


@router.get(
    "/{game_id}/advice",
    summary="The choices of the seat to move, best first",
    openapi_extra=refuses(AdviceUnavailable),
)
@also_for("play", "key")
async def get_advice(
    request: Request, game_id: GameId, caller: SignedIn, services: Services
) -> Advice:
    """Only in a local, unranked game in play; and if it has secrets, only on your own turn."""
    if_wanted = partial(require_client, request)
    return await reviews.advice(caller, game_id, services.hall.odds_pool, if_wanted)
