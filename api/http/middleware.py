"""What happens around every request. Plain ASGI: the convenient kind costs more than a move."""

import re
import time
from collections.abc import Awaitable

from fastapi import Request
from fastapi.middleware.asyncexitstack import AsyncExitStackMiddleware
from starlette.datastructures import Headers, MutableHeaders
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import ClientDisconnect
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from api.http import logs, metrics
from api.http.problems import CorsRefused, problem_response, response_to
from api.http.proxies import ForwardedFor, PrefixLocations
from api.http.socket_connection import HandshakeAsGet
from api.settings import Settings
from domain.ids import is_id

_REQUEST_ID = re.compile(rb"[\w.-]{1,64}")
_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"}


def around(router: ASGIApp, settings: Settings) -> ASGIApp:
    """Each wraps those before it. `Problems` does the work of FastAPI's error middleware."""
    app: ASGIApp = HeadAsGet(Problems(AsyncExitStackMiddleware(router)))
    if settings.cors_origins:
        app = Cors(app, settings.cors_origins)
    app = Observe(app)
    if settings.root_path:
        app = PrefixLocations(app, settings.root_path)
    app = ForwardedFor(app, settings.trusted_proxies)
    handshake = HandshakeAsGet(app)

    def by_protocol(scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        return (handshake if scope["type"] == "websocket" else app)(scope, receive, send)

    return by_protocol


class Observe:
    """Gives each request an id, a log line and a metric."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        if scope["type"] != "http":
            return self._app(scope, receive, send)
        started, request_id = time.perf_counter(), _request_id(scope)
        logs.request_id.set(request_id)

        def send_observed(message: Message) -> Awaitable[None]:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], (b"x-request-id", request_id.encode())]
                method = scope["method"] if scope["method"] in _METHODS else "other"
                game_id = scope.get("path_params", {}).get("game_id", "")
                record_request(scope, request_id, method, message["status"], started, game_id)
            return send(message)

        return self._app(scope, receive, send_observed)


def record_request(
    scope: Scope, request_id: str, method: str, status: int, started: float, game_id: str
) -> None:
    seconds = time.perf_counter() - started
    # The template, never the URL: that can hold a ticket or an invite code.
    route = getattr(scope.get("route"), "path", "other")
    metrics.request_timer(method, route, status)(seconds)
    logs.log_request(
        request_id=request_id,
        method=method,
        route=route,
        status=status,
        ms=round(seconds * 1000, 1),
        client=scope["client"][0] if scope.get("client") else None,
        user_id=scope.get("user_id"),
        game_id=game_id if is_id(game_id) else None,
    )


def _request_id(scope: Scope) -> str:
    for name, value in scope["headers"]:
        if name == b"x-request-id" and _REQUEST_ID.fullmatch(value):
            return str(value.decode())
    return logs.new_request_id()


class Problems:
    """Turns a refusal or a bug into a problem reply, which still gets CORS headers and an id."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        replying = False

        def send_noted(message: Message) -> Awaitable[None]:
            nonlocal replying
            replying = True
            return send(message)

        try:
            await self._app(scope, receive, send_noted)
        except ClientDisconnect:
            # Nobody is left to answer, and leaving a long poll is no error to log.
            return
        except Exception as error:
            if replying or scope["type"] != "http":
                raise
            await response_to(error, Request(scope))(scope, receive, send)


class HeadAsGet:
    """Answers HEAD with GET's status and headers, and ends there even if GET's reply never does."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        if scope.get("method") != "HEAD":
            return self._app(scope, receive, send)

        async def send_head(message: Message) -> None:
            if message["type"] == "http.response.start":
                # The server and the log share this scope, and must see the true method.
                scope["method"] = "HEAD"
                await send(message)
                await send({"type": "http.response.body"})

        scope["method"] = "GET"
        return self._app(scope, receive, send_head)


class Cors(CORSMiddleware):
    def __init__(self, app: ASGIApp, origins: list[str]) -> None:
        super().__init__(
            app,
            allow_origins=origins,
            allow_methods=["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE"],
            allow_headers=["*"],
            # A page needs Date to count down to our deadlines when its own clock is wrong.
            expose_headers=["Retry-After", "Location", "X-Request-ID", "Date"],
        )

    async def send(self, message: Message, send: Send, request_headers: Headers) -> None:
        # A page that asked for `no-store` itself would send a preflight with every request.
        if message["type"] == "http.response.start" and "Origin" in request_headers:
            MutableHeaders(scope=message).setdefault("Cache-Control", "no-store")
        await super().send(message, send, request_headers)

    def preflight_response(self, request_headers: Headers) -> Response:
        response = super().preflight_response(request_headers)
        return response if response.status_code < 400 else problem_response(CorsRefused())
