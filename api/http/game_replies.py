"""Games and records as JSON.

Checking them against their schema would cost more than reading them does, so the tests do that.
"""

import asyncio
import logging

from fastapi import Response
from pydantic_core import to_json

from api.views import game_view
from domain.games import history
from domain.games.game import Game
from domain.paging import Page
from domain.players.caller import Caller

log = logging.getLogger(__name__)

_JSON = "application/json"
# Each is about a millisecond's work.
_SEATS_PER_SLICE = 200
_EVENTS_PER_SLICE = 100


def game_reply(game: Game, user_id: str) -> Response:
    return Response(to_json(game_view(game, user_id)), media_type=_JSON)


async def games_reply(page: Page[Game], caller: Caller) -> Response:
    """In slices, between which others are served."""
    items, seats = [], 0
    async with caller.long_turn():
        for game in page.items:
            if shown := one_of_many(game, caller.user_id):
                items.append(shown)
            if (seats := seats + game.setup.table.players) >= _SEATS_PER_SLICE:
                seats = 0
                await asyncio.sleep(0)
    body = b'{"items":[%b],"next_cursor":%b}' % (b",".join(items), to_json(page.next_cursor))
    return Response(body, media_type=_JSON)


async def record_reply(game_id: str, caller: Caller) -> Response:
    """In slices too. A finished game's moves never change, so they need no one snapshot."""
    async with caller.long_turn():
        game = await caller.glance(history.game, game_id)
        outline, slices = to_json(history.record_without_moves(game)), []
        for first in range(1, game.last_event + 1, _EVENTS_PER_SLICE):
            last = first + _EVENTS_PER_SLICE - 1
            if moves := await caller.hall.db.glance(history.moves_between, game, first, last):
                slices.append(to_json(moves)[1:-1])
            await asyncio.sleep(0)
    before, _, after = outline.rpartition(b'"moves":[]')
    return Response(b'%b"moves":[%b]%b' % (before, b",".join(slices), after), media_type=_JSON)


def one_of_many(game: Game, user_id: str) -> bytes | None:
    """None if its kind's code fails to show it, which must not hide the other games."""
    try:
        return to_json(game_view(game, user_id))
    except Exception:
        log.exception("Game %s could not be shown", game.id)
        return None
