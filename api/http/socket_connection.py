"""A WebSocket's connection and handshake. `account_socket.py` has what is said on it."""

import asyncio
from contextlib import suppress
from typing import Any

from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.protocols.utils import ClientDisconnected
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from api.http.stalls import StallWatch

PATH = "/v1/me/socket"
# In a handshake's scope. A reply that accepts it puts there the ASGI app that takes over.
CONVERSATION = "conversation"

# More than a move in each game that an account can be playing.
_MOST_UNANSWERED_FRAMES = 500
# Parsed at a time. A frame takes a hundred times its own size in memory.
_SLICE_BYTES = 2048


class SocketConnection(WebSocketsSansIOProtocol):
    """Uvicorn's WebSocket, with the limits that it lacks."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._unanswered = 0
        self._watch = StallWatch(self.transport, self._forget_pings)

    def connection_lost(self, exc: Exception | None) -> None:
        self._watch.stop()
        super().connection_lost(exc)

    def resume_writing(self) -> None:
        self._watch.note_progress()
        super().resume_writing()

    def data_received(self, data: bytes) -> None:
        for at in range(0, len(data), _SLICE_BYTES):
            if not self.transport.is_closing():
                super().data_received(data[at : at + _SLICE_BYTES])

    def handle_events(self) -> None:
        self._unanswered += len(self.conn.events)
        if self._unanswered > _MOST_UNANSWERED_FRAMES and self.handshake_complete:
            self.conn.fail(1008, f"Over {_MOST_UNANSWERED_FRAMES} frames wait for an answer.")
            self.handle_parser_exception()
        else:
            super().handle_events()

    async def receive(self) -> Any:
        message = await super().receive()
        self._unanswered -= 1
        return message

    async def send(self, message: Any) -> None:
        try:
            await super().send(message)
        except RuntimeError:
            # Uvicorn blames the app for a frame that follows its own refusal of the client.
            if self.close_sent:
                raise ClientDisconnected from None
            raise

    def start_keepalive(self) -> None:
        """Called once the handshake is accepted. Its headers would be a tenth of our memory."""
        self.request.headers.clear()
        del self.response
        super().start_keepalive()

    def _forget_pings(self) -> None:
        """They never reach the app, and nor do a message's fragments."""
        self._unanswered = self.queue.qsize()


class HandshakeAsGet:
    """Shows a handshake to the app as a GET, which a reply of 101 accepts.

    So its token, scope, limits, refusals and log line are those of any request. That request then
    ends, and an open socket keeps none of its middleware in memory.
    """

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_reply(message: Message) -> None:
            if message.get("status") == 101:
                # If the client has gone, the conversation must still start, to release its feed.
                with suppress(OSError):
                    await send({"type": "websocket.accept", "headers": message["headers"]})
            else:
                await send({**message, "type": f"websocket.{message['type']}"})

        await receive()
        scope.update({"type": "http", "method": "GET", CONVERSATION: None})
        await self._app(scope, receive, send_reply)
        if conversation := scope[CONVERSATION]:
            await conversation(scope, receive, send)
