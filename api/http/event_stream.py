"""A game's feed as Server-Sent Events."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from weakref import WeakKeyDictionary

from fastapi import Response
from pydantic_core import to_json
from starlette.types import Receive, Scope, Send

from api.http import metrics
from api.views import game_view
from domain.live.feeds import Burst

# A reader that takes nothing for this long is dropped. It can resume from its last id.
_STALLED_SECONDS = 60
_HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]
_RECONNECT_SOON = b"retry: 1000\n\n"
_HEARTBEAT = b": heartbeat\n\n"
# JSON allows these raw, but some clients, httpx among them, split lines on them.
_OTHER_LINE_BREAKS = {ord(break_): f"\\u{ord(break_):04x}" for break_ in "\x85\u2028\u2029"}

# Watchers share a burst, and differ only in whether they are seated.
_rendered: WeakKeyDictionary[Burst, dict[bool, bytes]] = WeakKeyDictionary()


def _frames(burst: Burst | None, user_id: str) -> bytes:
    if burst is None:
        return _HEARTBEAT
    rendered, seated = _rendered.setdefault(burst, {}), burst.game.member(user_id) is not None
    if seated not in rendered:
        frames = [
            b"id: %d\ndata: %b\n\n" % (event["seq"], to_json(event)) for event in burst.events
        ]
        if burst.caught_up:
            frames.append(b"event: game\ndata: %b\n\n" % to_json(game_view(burst.game, user_id)))
        rendered[seated] = b"".join(frames).decode().translate(_OTHER_LINE_BREAKS).encode()
    return rendered[seated]


class EventStream(Response):
    """Unlike FastAPI's own, it can still refuse with a problem, and buffers nothing."""

    media_type = "text/event-stream"

    def __init__(self, bursts: AsyncGenerator[Burst | None], user_id: str) -> None:
        super().__init__()
        self._bursts = bursts
        self._user_id = user_id

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async with aclosing(self._bursts):
            opening = _RECONNECT_SOON + _frames(await anext(self._bursts), self._user_id)
            await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
            with metrics.OPEN_STREAMS.track_inprogress():
                async with asyncio.TaskGroup() as tasks:
                    sending = tasks.create_task(self._send_all(opening, send))
                    listening = tasks.create_task(_disconnection(receive))
                    sending.add_done_callback(lambda _: listening.cancel())
                    listening.add_done_callback(lambda _: sending.cancel())

    async def _send_all(self, opening: bytes, send: Send) -> None:
        async def write(chunk: bytes) -> None:
            async with asyncio.timeout(_STALLED_SECONDS):
                await send({"type": "http.response.body", "body": chunk, "more_body": bool(chunk)})

        with suppress(TimeoutError):
            await write(opening)
            async for burst in self._bursts:
                await write(_frames(burst, self._user_id))
            await write(b"")


async def _disconnection(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
