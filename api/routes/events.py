from typing import Annotated

from fastapi import Header, Query, Request, Response

from api.http import routing
from api.http.disconnects import while_connected
from api.http.event_stream import EventStream
from api.http.rate_limits import Limit
from api.http.routing import GameId, IdempotencyKey, PageSize, refuses, request_key
from api.http.scopes import also_for
from api.http.security import SignedIn, StreamReader
from api.routes.common import Seq
from api.schemas.events import ChatEvent, Events, NewChat, Ticket
from api.schemas.safety import LAST_SEQ
from api.services import Services
from api.views import View
from domain.errors import (
    ClubForbids,
    Muted,
    NotOwner,
    NotSeated,
    RateLimited,
    RemovedFromClub,
    Unauthenticated,
)
from domain.games.analysis import records
from domain.games.log import chat

router = routing.router("Events and chat", "/v1/games/{game_id}")


After = Annotated[int, Query(ge=0, le=LAST_SEQ, description="The last `seq` that you have.")]


@router.get(
    "/events",
    response_model=Events,
    summary="Read the log, or wait for more of it",
    openapi_extra=refuses(RateLimited),
)
@also_for("play", "key")
async def list_events(
    request: Request,
    game_id: GameId,
    caller: SignedIn,
    services: Services,
    after: After = 0,
    limit: PageSize = 50,
    wait: Annotated[float, Query(ge=0, le=30, description="Seconds to wait for an event.")] = 0,
) -> View:
    poll = services.feeds.poll(caller, game_id, after, limit, wait)
    return {"items": await while_connected(request, poll)}


@router.get(
    "/stream",
    summary="Follow a game live",
    response_class=Response,
    responses={200: {"content": {EventStream.media_type: {"schema": {"type": "string"}}}}},
    openapi_extra=refuses(Unauthenticated, RateLimited),
)
@also_for("play", "key")
async def stream_events(
    game_id: GameId,
    caller: StreamReader,
    services: Services,
    after: After = 0,
    last_event_id: Annotated[
        int | None,
        Header(alias="Last-Event-ID", ge=0, le=LAST_SEQ, description="Overrides `after`."),
    ] = None,
    ping: Annotated[
        bool, Query(description="Send an event named `ping` after 10 quiet seconds.")
    ] = False,
) -> Response:
    """Server-Sent Events. Each Event comes unnamed, with its `seq` as the id. On connecting and
    after each burst, an event named `game` carries the Game.

    The reply never ends, so this page cannot show it: use `curl -N` or an EventSource.
    """
    start = after if last_event_id is None else last_event_id
    items = services.feeds.stream(caller, game_id, start, ping=ping)
    return EventStream(items, caller.user_id, ping=ping)


@router.post("/stream-ticket", status_code=201, summary="Get a ticket for EventSource")
@also_for("play")
async def create_ticket(game_id: GameId, caller: SignedIn, services: Services) -> Ticket:
    """EventSource sends no headers, so pass this as `?ticket=`. It opens only this game's
    stream, for as long as this login lasts, or this token if a club's key gave it."""
    await caller.read_small(records.game, game_id)
    return Ticket(ticket=services.signer.ticket(caller, game_id))


@router.post(
    "/chat",
    status_code=201,
    response_model=ChatEvent,
    summary="Say something to the table",
    openapi_extra=refuses(NotSeated, Muted, RemovedFromClub, ClubForbids, RateLimited),
)
@also_for("play")
async def send_chat(
    game_id: GameId, body: NewChat, caller: SignedIn, services: Services, key: IdempotencyKey = None
) -> View:
    throttle = services.limits.throttle(Limit.CHAT, caller.user_id)
    request = request_key(key, "chat", game_id, body.text)
    return await caller.write(chat.say, game_id, body.text, request, throttle)


@router.delete(
    "/events/{seq}",
    status_code=204,
    summary="Remove a chat line from a game of your club",
    openapi_extra=refuses(NotOwner),
)
async def remove_chat(game_id: GameId, seq: Seq, caller: SignedIn) -> None:
    """Its text is emptied, and the game logs `chat_removed` so that open pages drop it."""
    await caller.write(chat.remove_as_owner, game_id, seq)
