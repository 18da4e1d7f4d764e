"""The feed of a game or of an account, as Server-Sent Events."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing

from fastapi import Response
from pydantic_core import to_json
from starlette.types import Receive, Scope, Send

from api.http import metrics
from api.http.disconnects import disconnection
from api.http.game_replies import one_of_many
from domain.live.account_feed import Gone
from domain.live.feeds import StreamItem
from domain.live.reader import Delivery
from domain.runtime.messages import PlayerChanged

_HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]
_RECONNECT_SOON = b"retry: 1000\n\n"
_HEARTBEAT = b": heartbeat\n\n"
# JSON allows these raw, but some clients, httpx among them, split lines on them.
_OTHER_LINE_BREAKS = {ord(break_): f"\\u{ord(break_):04x}" for break_ in "\x85\u2028\u2029"}


def _render(delivery: Delivery, user_id: str) -> tuple[dict[int, bytes], bytes]:
    """Its events by `seq`, and the frame of its game. Followers share most of this work."""
    batch, viewer = delivery
    if (rendered := batch.rendered.get(viewer)) is None:
        shown = one_of_many(batch.game, user_id) if batch.caught_up else None
        rendered = batch.rendered[viewer] = (
            {event["seq"]: _on_one_line(to_json(event)) for event in viewer.sees(batch.events)},
            _named(b"game", _on_one_line(shown.json)) if shown else b"",
        )
    return rendered


def _on_one_line(data: bytes) -> bytes:
    return data if data.isascii() else data.decode().translate(_OTHER_LINE_BREAKS).encode()


def _named(name: bytes, data: bytes = b"{}") -> bytes:
    return b"event: %b\ndata: %b\n\n" % (name, data)


class EventStream(Response):
    """Unlike FastAPI's own, it can still refuse with a problem, and buffers nothing."""

    media_type = "text/event-stream"

    def __init__(
        self, items: AsyncGenerator[StreamItem], user_id: str, *, ping: bool = False
    ) -> None:
        super().__init__()
        self._items = items
        self._user_id = user_id
        self._sign_of_life = _named(b"ping") if ping else _HEARTBEAT

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with aclosing(self._items):
            opening = _RECONNECT_SOON + self._frames(await anext(self._items, None))
            await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
            with metrics.OPEN_STREAMS.track_inprogress():
                async with asyncio.TaskGroup() as tasks:
                    sending = tasks.create_task(self._send_all(opening, send))
                    listening = tasks.create_task(disconnection(receive))
                    sending.add_done_callback(lambda _: listening.cancel())
                    listening.add_done_callback(lambda _: sending.cancel())

    async def _send_all(self, opening: bytes, send: Send) -> None:
        """`Connection` drops a reader that takes nothing, which can resume from its last id."""
        await send({"type": "http.response.body", "body": opening, "more_body": True})
        async for item in self._items:
            frames = self._frames(item)
            await send({"type": "http.response.body", "body": frames, "more_body": True})
        await send({"type": "http.response.body"})

    def _frames(self, item: StreamItem) -> bytes:
        match item:
            case Delivery(batch):
                logged, game_frame = _render(item, self._user_id)
                frames = [self._event_frame(batch.game.id, *event) for event in logged.items()]
                return b"".join(frames) + game_frame
            case Gone(game_id):
                return _named(b"gone", to_json({"game_id": game_id}))
            case PlayerChanged(_, user_id):
                return _named(b"player", to_json({"user_id": user_id}))
            case "ready" | "expired":
                return _named(item.encode())
            case None:
                return self._sign_of_life

    def _event_frame(self, game_id: str, seq: int, event: bytes) -> bytes:
        return b"id: %d\ndata: %b\n\n" % (seq, event)


class AccountStream(EventStream):
    def __init__(self, items: AsyncGenerator[StreamItem], user_id: str) -> None:
        super().__init__(items, user_id, ping=True)

    def _event_frame(self, game_id: str, seq: int, event: bytes) -> bytes:
        return _named(b"event", b'{"game_id":"%b","event":%b}' % (game_id.encode(), event))
