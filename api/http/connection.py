"""A client's connection: uvicorn's fast parser, with the limits that it lacks.

Only here can a request be seen before it is whole, and a reply after it is handed over.
"""

import asyncio
import time
from typing import Any

import httptools
from uvicorn.protocols.http.flow_control import FlowControl
from uvicorn.protocols.http.httptools_impl import (
    STATUS_LINE,
    HttpToolsProtocol,
    RequestResponseCycle,
)

from api.http import descriptors, socket_connection, stalls
from api.http.problems import HeadersTooLarge, MalformedRequest, RequestTimeout, problem_response
from dicehall.engine.errors import Refusal
from domain.errors import Unavailable

MAX_HEAD_BYTES = 32 * 1024

# Parsed at a time. A pipelined request takes a hundred times its own size in memory.
_SLICE_BYTES = 2048
# Closing on unread input resets the connection, and the client may never see why.
_LINGER_SECONDS = 2


class _Flow(FlowControl):
    """Reads no more while some of the last read is still to be parsed."""

    unparsed = b""

    def resume_reading(self) -> None:
        if not self.unparsed:
            super().resume_reading()


class Connection(HttpToolsProtocol):
    flow: _Flow

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.flow = _Flow(transport)
        # Uvicorn's `cycle` is the last request parsed, which may be waiting behind this one.
        self._answering: RequestResponseCycle | None = None
        self._awaited_since: float | None = time.monotonic()
        self._in_body = False
        self._head_bytes = 0
        self._refusal: Refusal | None = None
        self._lingering = self._is_socket = False
        self._watch = stalls.StallWatch(transport, self._check_request)
        if descriptors.run_short(transport.get_extra_info("socket").fileno()):
            self._refusal = Unavailable("The server has too many connections open. Retry.")
            self._refuse_in_turn(self._refusal)

    def connection_lost(self, exc: Exception | None) -> None:
        self._watch.stop()
        self._unset_keepalive_if_required()
        self._abandon_reply()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._lingering:
            return
        data, at = self.flow.unparsed + data, 0
        while at < len(data) and not self.pipeline and not self._refusal:
            piece = data[at : at + min(_SLICE_BYTES, MAX_HEAD_BYTES - self._head_bytes)]
            at += len(piece)
            # The parser's callbacks clear this count, so it also bounds trailers and chunk lines.
            self._head_bytes += len(piece)
            self._parse(piece)
            if self._is_socket:
                return
            if self._head_bytes >= MAX_HEAD_BYTES:
                self._refusal = HeadersTooLarge()
        self.flow.unparsed = data[at:]
        if self.flow.unparsed:
            self.flow.pause_reading()
        if self._refusal:
            self._refuse_in_turn(self._refusal)

    def _parse(self, piece: bytes) -> None:
        while piece:
            try:
                self.parser.feed_data(piece)
            except httptools.HttpParserUpgrade as offer:
                if self._should_upgrade():
                    return self._become_socket()
                if self.parser.get_method() != b"CONNECT":
                    piece = self._decline_upgrade() + piece[offer.args[0] :]
                    continue
                self._refusal = MalformedRequest()
            except httptools.HttpParserError:
                self._refusal = MalformedRequest()
            break
        return None

    def _should_upgrade(self) -> bool:
        """Only to the one socket, and not while an earlier request waits for its reply."""
        is_idle = self.cycle is None or self.cycle.response_complete
        is_ours = self.url.partition(b"?")[0] == socket_connection.PATH.encode()
        return (
            is_idle and is_ours and self.parser.get_method() == b"GET" and super()._should_upgrade()
        )

    def _become_socket(self) -> None:
        self._watch.stop()
        self._unset_keepalive_if_required()
        self._is_socket = True
        self.scope["method"] = "GET"
        self.handle_websocket_upgrade()
        # They point back at this, which would otherwise stay until the collector's rare run.
        del self._watch, self.parser

    def _decline_upgrade(self) -> bytes:
        """The parser skips the body after an offer, so a new one is given the head without it."""
        method, version = self.parser.get_method(), self.parser.get_http_version().encode()
        self.parser = httptools.HttpRequestParser(self)
        self.parser.set_dangerous_leniencies(lenient_data_after_close=True)
        fields = (b"%b: %b\r\n" % field for field in self.headers if field[0] != b"upgrade")
        return b"%b %b HTTP/%b\r\n%b\r\n" % (method, self.url, version, b"".join(fields))

    def on_message_begin(self) -> None:
        super().on_message_begin()
        self._awaited_since = self._awaited_since or time.monotonic()

    def on_headers_complete(self) -> None:
        if self.parser.should_upgrade():
            return
        self._unset_keepalive_if_required()
        super().on_headers_complete()
        self._in_body, self._head_bytes = True, 0
        # Trailers would be added to the request's headers, after those that a proxy has vetted.
        self.headers = []

    def on_body(self, body: bytes) -> None:
        self._head_bytes = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        if self._in_body:
            self._in_body, self._head_bytes, self._awaited_since = False, 0, None
            super().on_message_complete()

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self._answering = cycle
        super()._start_asgi_task(cycle, app)

    def on_response_complete(self) -> None:
        if self.pipeline and self._awaited_since:
            # It was the server that kept the next request waiting.
            self._awaited_since = time.monotonic()
        super().on_response_complete()
        if (self.flow.unparsed or self._refusal) and not self.transport.is_closing():
            self.data_received(b"")
            self.flow.resume_reading()

    def resume_writing(self) -> None:
        self._watch.note_progress()
        super().resume_writing()

    def _check_request(self) -> None:
        waited = time.monotonic() - self._awaited_since if self._awaited_since else 0
        if waited >= stalls.PATIENCE_SECONDS and not self.pipeline and not self._refusal:
            if self.scope is None:
                # Opened ahead of need: a reply would be taken for that of its first request.
                self.transport.close()
            else:
                self._refusal = RequestTimeout()
                self._refuse_in_turn(self._refusal)

    def _refuse_in_turn(self, refusal: Refusal) -> None:
        """Ends the connection, once the requests before the faulty one have their replies."""
        earlier_unanswered = self.cycle and not self._in_body and not self.cycle.response_complete
        if self.pipeline or earlier_unanswered or self.transport.is_closing():
            return
        if not (self._in_body and self.cycle.response_started):
            self.transport.write(self._last_reply(refusal))
        self._abandon_reply()
        self.transport.write_eof()
        self._lingering, self.flow.unparsed = True, b""
        self.flow.resume_reading()
        self.loop.call_later(_LINGER_SECONDS, self.transport.close)

    def _last_reply(self, refusal: Refusal) -> bytes:
        reply = problem_response(refusal, headers={"Connection": "close"})
        headers = [*self.server_state.default_headers, *reply.raw_headers]
        fields = b"".join(b"%b: %b\r\n" % field for field in headers)
        return b"%b%b\r\n%b" % (STATUS_LINE[reply.status_code], fields, bytes(reply.body))

    def _abandon_reply(self) -> None:
        if self._answering and not self._answering.response_complete:
            self._answering.disconnected = True
            self._answering.waiting_for_100_continue = False
            self._answering.message_event.set()
