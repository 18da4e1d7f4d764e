"""An account's feed, and its moves, on one WebSocket."""

import asyncio
import logging
import time
from collections.abc import AsyncGenerator, Awaitable, Sequence
from contextlib import aclosing, suppress
from functools import partial
from typing import Any, NamedTuple

from fastapi import Response
from pydantic import ValidationError
from pydantic_core import to_json
from starlette.types import Message, Receive, Scope, Send

from api.http import logs, metrics, move_requests, problems
from api.http.bodies import parse_json
from api.http.game_replies import ShownGame, one_of_many, shown_game
from api.http.middleware import record_request
from api.http.socket_connection import CONVERSATION
from api.schemas.moves import SocketMove
from domain.errors import TryLater, Unauthenticated
from domain.games.game import Game
from domain.games.log.batches import ShownEvent
from domain.games.play.moves import Moved
from domain.live import reader
from domain.live.account_feed import Gone
from domain.live.feeds import StreamItem
from domain.live.reader import Delivery
from domain.players.caller import Caller
from domain.players.request_keys import LONGEST_KEY
from domain.runtime.messages import PlayerChanged

log = logging.getLogger(__name__)

_GOING_AWAY, _SERVER_ERROR = 1001, 1011


class _Sent(NamedTuple):
    """The last message of a game. Without `shown`, the next has the game whole."""

    last_event: int
    shown: ShownGame | None


class AccountSocket(Response):
    """Two tasks write to it, the feed's and the moves'. Each event is sent by one of them."""

    def __init__(self, items: AsyncGenerator[StreamItem], caller: Caller, *, changes: bool) -> None:
        super().__init__()
        self._items, self._caller, self._sends_changes = items, caller, changes
        self._sent: dict[str, _Sent] = {}
        # By game: events that wait for the rest of a backlog, as each message leads up to its game.
        self._backlogs: dict[str, list[ShownEvent]] = {}
        # A move holds it until it is answered, or the feed would send its events with no key.
        self._turn = asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # The feed's first step may refuse, with a problem reply like any other.
        scope[CONVERSATION] = partial(self._converse, await anext(self._items, None))
        await send({"type": "http.response.start", "status": 101, "headers": []})

    async def _converse(
        self, first: StreamItem, scope: Scope, receive: Receive, send: Send
    ) -> None:
        self._scope, self._send_frame = scope, send
        async with aclosing(self._items):
            # OSError is the server's word for a client that has gone.
            with metrics.OPEN_STREAMS.track_inprogress(), suppress(OSError):
                await self._serve(first, receive)

    async def _serve(self, first: StreamItem, receive: Receive) -> None:
        following = asyncio.create_task(self._follow(first))
        try:
            while (frame := await receive())["type"] != "websocket.disconnect":
                async with self._turn:
                    await self._answer(frame)
        finally:
            following.cancel()
            with suppress(asyncio.CancelledError):
                await following

    async def _follow(self, first: StreamItem) -> None:
        """Closing ends the other task too, as its next frame is then the disconnection."""
        code = _GOING_AWAY
        try:
            await self._pass_on(first)
            async for item in self._items:
                await self._pass_on(item)
        except OSError:
            raise
        except Exception:
            log.exception("A socket's feed failed")
            code = _SERVER_ERROR
        async with self._turn:
            await self._send_frame({"type": "websocket.close", "code": code})

    async def _pass_on(self, item: StreamItem) -> None:
        async with self._turn:
            if message := self._message_of(item):
                await self._send(message)

    def _message_of(self, item: StreamItem) -> bytes | None:
        match item:
            case Delivery():
                return self._news_of(item)
            case Gone(game_id):
                self._sent.pop(game_id, None)
                self._backlogs.pop(game_id, None)
                return to_json({"type": "gone", "game_id": game_id})
            case PlayerChanged(_, user_id):
                return to_json({"type": "player", "user_id": user_id})
            case _:
                return to_json({"type": item or "ping"})

    def _news_of(self, delivery: Delivery) -> bytes | None:
        """None if a move's answer has told it all, or if more of a backlog follows."""
        batch, viewer = delivery
        game, sent = batch.game, self._sent.get(batch.game.id)
        told = sent.last_event if sent else 0
        events = self._backlogs.pop(game.id, []) + viewer.sees(batch.events)
        if not batch.caught_up:
            self._backlogs[game.id] = events
            return None
        events = [event for event in events if event["seq"] > told]
        shown = one_of_many(game, self._caller.user_id) if game.last_event >= told else None
        is_news = shown and not (sent and sent.shown is shown)
        message = self._game_message(game, shown, events) if shown and is_news else None
        if game.ended:
            self._sent.pop(game.id, None)
        return message

    def _game_message(
        self, game: Game, shown: ShownGame, events: Sequence[ShownEvent], key: str | None = None
    ) -> bytes:
        held = self._sent[game.id].shown if self._sends_changes and game.id in self._sent else None
        changes = held and shown.changes_from(held)
        self._sent[game.id] = _Sent(game.last_event, shown)
        field = b'"changes":' + changes if changes else b'"game":' + shown.json
        return _with_events(b"game", key, field, events)

    async def _answer(self, frame: Message) -> None:
        started, request_id = time.perf_counter(), logs.new_request_id()
        logs.request_id.set(request_id)
        key, game_id, status = None, "", 200
        try:
            fields = parse_json(frame.get("bytes") or (frame.get("text") or "").encode())
            key = _key_in(fields)
            move = _read(fields)
            game_id = move.game_id
            answer = await self._answer_to(move, key)
        except Exception as error:
            refusal = problems.refusal_of(error)
            problem = problems.problem_of(refusal).model_dump(exclude_unset=True)
            if isinstance(refusal, TryLater):
                problem["retry_after"] = refusal.retry_after
            status = problem["status"]
            answer = to_json({"type": "problem", "key": key, "problem": problem})
            # A frame that is refused at once has waited for nothing, so others have had no turn.
            await asyncio.sleep(0)
        record_request(self._scope, request_id, "MOVE", status, started, game_id)
        await self._send(answer)

    async def _answer_to(self, move: SocketMove, key: str | None) -> bytes:
        caller = self._caller
        if caller.seconds_left <= 0:
            raise Unauthenticated("The access token has expired. Connect again with a new one.")
        moved = await move_requests.make(caller, move.game_id, move.action, move, move.key)
        game, events, repeated = moved
        shown, sent = shown_game(game, caller.user_id), self._sent.get(game.id)
        if repeated:
            # Whether or not the client keeps this game, it is sent the next one whole.
            if sent:
                self._sent[game.id] = sent._replace(shown=None)
            return _with_events(b"repeat", key, b'"game":' + shown.json, events)
        if sent and events[0]["seq"] > sent.last_event + 1:
            events = await self._missed_before(moved, sent.last_event) + events
        return self._game_message(game, shown, events, key)

    async def _missed_before(self, moved: Moved, told: int) -> list[ShownEvent]:
        """What others added just before a move, and the feed has yet to bring."""
        count = moved.events[0]["seq"] - told - 1
        batch, viewer = await self._caller.read(reader.read_visible, moved.game.id, told, count)
        return viewer.sees(batch.events)

    def _send(self, message: bytes) -> Awaitable[None]:
        sending: Awaitable[None] = self._send_frame(
            {"type": "websocket.send", "text": message.decode()}
        )
        return sending


def _with_events(type_: bytes, key: str | None, game: bytes, events: Sequence[ShownEvent]) -> bytes:
    keyed = b"" if key is None else b'"key":%b,' % to_json(key)
    return b'{"type":"%b",%b%b,"events":%b}' % (type_, keyed, game, to_json(events))


def _key_in(fields: Any) -> str | None:
    """Even a move that cannot be read is refused under its key, if it has one."""
    key = fields.get("key") if isinstance(fields, dict) else None
    return key if isinstance(key, str) and len(key) <= LONGEST_KEY else None


def _read(fields: Any) -> SocketMove:
    try:
        return SocketMove.model_validate(fields)
    except ValidationError as error:
        raise problems.invalid_body(error) from None
