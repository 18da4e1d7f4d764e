"""Games and records as JSON.

Checking them against their schema would cost more than reading them does, so the tests do that.
"""

import asyncio
import logging
from collections.abc import Callable
from typing import Concatenate, ParamSpec

from fastapi import Response
from pydantic_core import to_json

from api.http.changes import changes_between
from api.views import View, seat_view
from domain.games.analysis import records
from domain.games.game import Game
from domain.paging import Page
from domain.players.caller import Caller
from domain.storage.transaction import Transaction

P = ParamSpec("P")

log = logging.getLogger(__name__)

# About a millisecond's work.
_SEATS_PER_SLICE = 200


class JsonReply(Response):
    """Ready-made JSON, without the work that a Response does to find its headers."""

    status_code, background = 200, None

    def __init__(self, body: bytes) -> None:
        self.body = body
        self.raw_headers = [
            (b"content-length", b"%d" % len(body)),
            (b"content-type", b"application/json"),
        ]


class ShownGame:
    """A game as some of its viewers get it. A move's reply, streams and sockets share the work."""

    __slots__ = ("_base", "_changes", "_view", "json")

    def __init__(self, view: View) -> None:
        self._view, self.json = view, to_json(view)
        self._base: View | None = None

    def changes_from(self, held: "ShownGame") -> bytes | None:
        if self._base is not held._view:
            changes = changes_between(held._view, self._view)
            self._base, self._changes = held._view, to_json(changes) if changes else None
        return self._changes


def shown_game(game: Game, user_id: str) -> ShownGame:
    """For a game that will not change again."""
    viewer = None if game.setup.kind.same_for_all_seats else game.seat_of(user_id)
    key = viewer, (seated := game.member(user_id) is not None)
    shown: ShownGame | None = game.rendered.get(key)
    if shown is None:
        shown = game.rendered[key] = ShownGame(seat_view(game, viewer, seated=seated))
    return shown


def game_reply(game: Game, user_id: str) -> Response:
    return JsonReply(shown_game(game, user_id).json)


def new_game_reply(game: Game, user_id: str) -> Response:
    reply = game_reply(game, user_id)
    reply.status_code = 201
    reply.raw_headers.append((b"location", b"/v1/games/%b" % game.id.encode()))
    return reply


async def shown_page(
    caller: Caller,
    listing: Callable[Concatenate[Transaction, str, P], Page[Game]],
    *args: P.args,
    **kwargs: P.kwargs,
) -> Page[bytes]:
    """Read and shown in one of the account's slots, and in slices between which others go on."""
    items, seats = [], 0
    async with caller.long_slot():
        page = await caller.read(listing, *args, **kwargs)
        for game in page.items:
            if shown := one_of_many(game, caller.user_id):
                items.append(shown.json)
            if (seats := seats + game.setup.table.players) >= _SEATS_PER_SLICE:
                seats = 0
                await asyncio.sleep(0)
    return Page(items, page.next_cursor)


def page_reply(page: Page[bytes]) -> Response:
    items, cursor = b",".join(page.items), to_json(page.next_cursor)
    return JsonReply(b'{"items":[%b],"next_cursor":%b}' % (items, cursor))


async def record_reply(game_id: str, caller: Caller) -> Response:
    async with caller.long_slot():
        game = await caller.read_small(records.game, game_id)
        return JsonReply(await records.record_json(caller.hall.db, game))


def one_of_many(game: Game, user_id: str) -> ShownGame | None:
    """None if its kind's code fails to show it, which must not hide the other games."""
    try:
        return shown_game(game, user_id)
    except Exception:
        log.exception("Game %s could not be shown", game.id)
        return None
