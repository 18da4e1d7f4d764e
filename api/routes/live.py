from typing import Annotated

from fastapi import Body, Query, Request, Response
from fastapi.openapi.models import Example

from api.http import routing
from api.http.account_socket import AccountSocket
from api.http.event_stream import AccountStream
from api.http.game_replies import game_reply
from api.http.problems import CorsRefused, UpgradeRequired
from api.http.rate_limits import Limit
from api.http.routing import IdempotencyKey, refuses, request_key
from api.http.scopes import also_for
from api.http.security import ACCOUNT_STREAM, AccountStreamReader, SignedIn, SocketOpener
from api.http.socket_connection import CONVERSATION
from api.routes.lobby import SeatThrottle
from api.schemas.events import Ticket
from api.schemas.games import Game
from api.schemas.setups import QuickMatch, quick_setup_of
from api.services import Services
from domain.errors import ClubForbids, NotFound, RateLimited, TooManyGames, Unauthenticated
from domain.games.lobby import quick_match

router = routing.router("Online")

_EXAMPLES: dict[str, Example] = {"race": {"summary": "A race for two", "value": {"kind": "race"}}}


@router.get(
    "/me/stream",
    summary="Follow all your games live",
    response_class=Response,
    responses={200: {"content": {AccountStream.media_type: {"schema": {"type": "string"}}}}},
    openapi_extra=refuses(Unauthenticated, RateLimited),
)
@also_for("play")
async def stream_account(caller: AccountStreamReader, services: Services) -> Response:
    """Server-Sent Events, by name:

    - `game`: a Game that you sit in or are invited to, on connecting and whenever it changes
    - `ready`: `{}`, after the first games
    - `event`: `{game_id, event}`, before the `game` that follows from it
    - `gone`: `{game_id}`, when you have no seat in a game any more and none is kept for you
    - `player`: `{user_id}`, when someone in your recent games is renamed or deleted
    - `ping`: `{}`, after 10 quiet seconds, or 3 while one of your games has a `deadline`
    - `expired`: `{}`, last of all, when a token that a club's key gave has lapsed

    The reply never ends, so this page cannot show it: use `curl -N` or an EventSource.
    """
    return AccountStream(services.feeds.account_stream(caller), caller.user_id)


@router.get(
    "/me/socket",
    status_code=101,
    summary="Follow your games and move, on a WebSocket",
    response_class=Response,
    openapi_extra=refuses(Unauthenticated, RateLimited, CorsRefused, UpgradeRequired),
)
@also_for("play")
async def open_socket(
    request: Request,
    caller: SocketOpener,
    services: Services,
    changes: Annotated[bool, Query(description="Send only what has changed in a game.")] = False,
) -> Response:
    """The account's stream and its moves on one connection. Each message is a JSON object.

    Send `{game_id, key, action, expected_move?, client_seed?}`, where `key` is the move's
    `Idempotency-Key`. You get, by `type`:

    - `game`: `{game, events}`, with `key` if it answers your move. With `?changes=true`, `changes`
      may stand for `game`: its fields replace yours, but `seats` is merged seat by seat
    - `repeat`: `{key, game, events}`, if that move had been made already
    - `problem`: `{key, problem}`, if it was refused
    - `ready`, `gone`, `player`, `ping` and `expired`, as on `/v1/me/stream`

    This page cannot open a WebSocket, so here the answer is 426.
    """
    if CONVERSATION not in request.scope:
        await caller.confirm()
        raise UpgradeRequired
    return AccountSocket(services.feeds.account_stream(caller), caller, changes=changes)


@router.post("/me/stream-ticket", status_code=201, summary="Get a ticket for your own stream")
@also_for("play")
async def create_my_ticket(caller: SignedIn, services: Services) -> Ticket:
    """EventSource sends no headers, so pass this as `?ticket=`. It opens `/v1/me/stream`
    for as long as this login lasts, or this token if a club's key gave it. For 15 minutes it also
    opens `/v1/me/socket`, which makes moves, so keep it as secret as a token."""
    await caller.confirm()
    return Ticket(ticket=services.signer.ticket(caller, ACCOUNT_STREAM))


@router.post(
    "/lobby/quick",
    response_model=Game,
    summary="Play whoever else is looking",
    openapi_extra=refuses(TooManyGames, RateLimited, NotFound, ClubForbids),
)
@also_for("play")
async def find_quick_match(
    body: Annotated[QuickMatch, Body(openapi_examples=_EXAMPLES)],
    caller: SignedIn,
    services: Services,
    new_seat: SeatThrottle,
    key: IdempotencyKey = None,
    waiting_in: Annotated[
        str | None,
        Query(
            max_length=64,
            description="The `id` of your lobby. If you no longer wait there, that game is "
            "returned and no other is found.",
        ),
    ] = None,
) -> Response:
    """A seat in the oldest public lobby with these settings and someone online, or in a new one.
    Asking again while it waits moves you to a lobby with more people online, if there is one."""
    throttles = quick_match.Throttles(
        services.limits.throttle(Limit.SEARCHES, caller.user_id),
        services.limits.throttle(Limit.NEW_GAMES, caller.user_id),
        new_seat,
    )
    setup, request = quick_setup_of(body), request_key(key, "quick", body)
    game = await caller.write(quick_match.find, setup, request, throttles, waiting_in)
    return game_reply(game, caller.user_id)
