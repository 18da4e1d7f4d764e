"""Requests that are retried and signed, and streams that reconnect."""

import asyncio
import hashlib
import json
import logging
import random
import re
import secrets
import time
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Coroutine, Mapping
from contextlib import aclosing
from functools import partial
from typing import Any, Self, TypeVar

import httpx

from ._errors import DicehallError, error_of, is_outage, may_pass, unreachable
from ._hedging import Hedger
from ._ledger import Ledger
from ._shapes import Json

T = TypeVar("T")
Messages = AsyncIterator[tuple[str, Any]]

log = logging.getLogger("dicehall.client")

_REPLY_SECONDS = 15
# The server pings after 10 quiet seconds, so this is two pings missed.
_SILENCE_SECONDS = 25
# During a timed game it pings after 3.
_TIMED_SILENCE_SECONDS = 7
_FIRST_PAUSE_SECONDS = 0.25
_LONGEST_PAUSE_SECONDS = 3
# A stream obeys Retry-After only this far, as turns run meanwhile.
_LONGEST_OUTAGE_PAUSE_SECONDS = 5
_FIT_FOR_A_HEADER = re.compile(r"[ -~]{1,128}")
# The writes of which a second copy does nothing more.
_REPEATABLE = re.compile(
    r"/(games|quick|join|start|leave|rematch|moves|turn|roll|stand|resign|chat|external)$"
)


class _TokenExpired(Exception):
    """The server ended a stream with its token, which is no outage."""


class Connection:
    def __init__(
        self,
        url: str,
        *,
        patience: float = 60,
        http: httpx.AsyncClient | None = None,
        get_token: Callable[[], Awaitable[str | None]] | None = None,
    ) -> None:
        """A request is retried for `patience` seconds. An `http` of your own is yours to close.

        `get_token` takes the place of signing in. It is awaited whenever an access token is needed,
        and again if it raises. It returns None if nobody is signed in.
        """
        self._url, self._patience = url.strip().rstrip("/"), patience
        if not self._url.lower().startswith(("http://", "https://")):
            raise ValueError(f"{url!a} is not an address such as http://127.0.0.1:8000")
        # Open streams count against both of httpx's caps, and would leave moves no connection.
        limits = httpx.Limits(max_connections=None, max_keepalive_connections=None)
        self._http = http or httpx.AsyncClient(limits=limits)
        self._hedger = Hedger()
        self._ledger = Ledger()
        self._get_token = get_token
        self._owns_http = http is None
        self._tokens: Json = {}
        self._renewing = asyncio.Lock()
        self._renew: Callable[[], Awaitable[Json]] = self._refresh

    @property
    def user_id(self) -> str | None:
        return self._tokens["user"]["id"] if self._tokens else None

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    async def aclose(self) -> None:
        if self._owns_http:
            await self._http.aclose()

    async def request(
        self,
        method: str,
        path: str,
        *,
        query: Mapping[str, Any] | None = None,
        body: Any = None,
        key: str | None = None,
        token: str | None = None,
    ) -> Any:
        """Call any route, by its path in /docs. Every attempt carries the same Idempotency-Key.

        A `token`, such as a club's key, is sent in place of this account's.
        """
        given = {name: value for name, value in (query or {}).items() if value is not None}
        # httpx would drop the path's own query in favour of `params`.
        path, _, written = path.partition("?")
        params = httpx.QueryParams(written).merge(given)
        headers = {"Idempotency-Key": secrets.token_hex(16) if key is None else _as_header(key)}
        timeout = _REPLY_SECONDS + float(params.get("wait", 0))
        options = {"params": params, "json": body, "timeout": timeout}
        if token is not None:
            return await self._call(method, path, headers | _bearer_of(token), options)
        sending = self._signed(lambda bearer: self._call(method, path, headers | bearer, options))
        return await self._ledger.see_reply(method, path, sending)

    async def get(self, path: str, **query: Any) -> Any:
        return await self.request("GET", path, query=query)

    async def post(self, path: str, body: Any = None) -> Any:
        return await self.request("POST", path, body=body)

    async def put(self, path: str, body: Any = None) -> Any:
        return await self.request("PUT", path, body=body)

    async def patch(self, path: str, body: Any = None) -> Any:
        return await self.request("PATCH", path, body=body)

    async def delete(self, path: str) -> Any:
        return await self.request("DELETE", path)

    async def list(self, path: str, **query: Any) -> AsyncIterator[Json]:
        """The items of every page."""
        query = {"limit": 100, **query}
        while True:
            page = await self.get(path, **query)
            for item in page["items"]:
                yield item
            if not (cursor := page.get("next_cursor")):
                return
            query["cursor"] = cursor

    async def _grant(self, route: str, headers: Json | None = None, **options: Any) -> Json:
        options["timeout"] = _REPLY_SECONDS
        tokens: Json = await self._call("POST", f"/v1/auth/{route}", headers or {}, options)
        return tokens

    async def _refresh(self, token: str | None = None) -> Json:
        token = token or self._tokens["refresh_token"]
        return await self._grant(
            "token", data={"grant_type": "refresh_token", "refresh_token": token}
        )

    async def _ask_for_token(self, get_token: Callable[[], Awaitable[str | None]]) -> Json:
        try:
            token = await get_token()
        except DicehallError:
            raise
        except Exception as cause:
            raise DicehallError("unreachable", f"get_token raised {cause!r}") from cause
        if token is None:
            raise DicehallError("unauthenticated", "get_token gave no token.", 401)
        if not isinstance(token, str):
            raise TypeError(f"get_token must return the access token, not a {type(token).__name__}")
        user = await self._send("GET", "/v1/me", _bearer_of(token), {"timeout": _REPLY_SECONDS})
        tokens = {"access_token": token, "user": _content_of(user)}
        if self.user_id not in (None, tokens["user"]["id"]):
            raise DicehallError("unauthenticated", "get_token gave another account's token.", 401)
        return tokens

    async def _replace(self, tokens: Json) -> None:
        async with self._renewing:
            # Of many requests that meet the same expiry, the first renews for all.
            if self._tokens is not tokens:
                return
            if self._get_token:
                renewed = await self._with_retries(partial(self._ask_for_token, self._get_token))
            else:
                renewed = await self._renew()
            self._tokens = renewed if self._tokens is tokens else self._tokens

    async def _signed(self, send: Callable[[Json], Awaitable[T]]) -> T:
        if self._get_token and not self._tokens:
            await self._replace(self._tokens)
        tokens = self._tokens
        try:
            return await send(_bearer(tokens))
        except DicehallError as error:
            if error.code != "unauthenticated" or not tokens:
                raise
        await self._replace(tokens)
        return await send(_bearer(self._tokens))

    async def _call(self, method: str, path: str, headers: Json, options: Json) -> Any:
        return _content_of(
            await self._with_retries(lambda: self._send(method, path, headers, options))
        )

    async def _with_retries(self, attempt: Callable[[], Awaitable[T]]) -> T:
        give_up, failures = time.monotonic() + self._patience, 0
        while True:
            try:
                return await attempt()
            except DicehallError as error:
                if not may_pass(error) or time.monotonic() + error.retry_after >= give_up:
                    raise
                await _pause(failures, error, error.retry_after)
                failures += 1

    async def _send(
        self, method: str, path: str, headers: Json, options: Json, stream: bool = False
    ) -> httpx.Response:
        url = f"{self._url}/{path.lstrip('/')}"

        def send() -> Coroutine[Any, Any, httpx.Response]:
            request = self._http.build_request(method, url, headers=headers, **options)
            return self._http.send(request, stream=True)

        try:
            hedged = self._patience and _may_overlap(method, path, options)
            reply = await (self._hedger.first_reply(send) if hedged else send())
            if not (stream and reply.is_success):
                async with aclosing(reply):
                    await reply.aread()
        except httpx.RequestError as cause:
            raise unreachable(self._url, cause) from cause
        if not reply.is_success:
            raise error_of(reply)
        return reply

    async def _follow(
        self,
        path: str,
        query: Json,
        read: Callable[[Messages], AsyncGenerator[T]],
        is_timed: Callable[[], bool] = lambda: False,
    ) -> AsyncGenerator[T]:
        """What `read` makes of one connection after another, until the server refuses for good."""
        options, failures = {"params": query, "timeout": _SILENCE_SECONDS}, 0
        while True:
            try:
                reply = await self._signed(
                    lambda bearer: self._send("GET", path, bearer, options, stream=True)
                )
                async with aclosing(reply), aclosing(read(_messages_of(reply, is_timed))) as items:
                    async for item in items:
                        failures = 0
                        yield item
                error = DicehallError("unreachable", "The stream was closed.")
            except _TokenExpired:
                continue
            except (httpx.RequestError, TimeoutError) as cause:
                error = unreachable(self._url, cause)
            except DicehallError as refusal:
                error = refusal
            await wait_out(failures, error)
            failures += 1


def _as_header(key: str) -> str:
    """A key that a header cannot carry is sent as its digest, as JavaScript's library sends it."""
    if not (text := key.strip()):
        raise ValueError("An idempotency key cannot be empty. Pass None to have one made.")
    return text if _FIT_FOR_A_HEADER.fullmatch(text) else hashlib.sha256(text.encode()).hexdigest()


def _bearer(tokens: Json) -> Json:
    return _bearer_of(tokens["access_token"]) if tokens else {}


def _bearer_of(token: str) -> Json:
    return {"Authorization": f"Bearer {token.strip()}"}


def _may_overlap(method: str, path: str, options: Json) -> bool:
    """Whether a second copy may be sent while the first is unanswered."""
    if method == "GET":
        # A long poll is slow on purpose, and exports are rationed.
        return "wait" not in options.get("params", ()) and not path.endswith("/export")
    renewal = "refresh_token" in options.get("data", ())
    return method == "POST" and (renewal or bool(_REPEATABLE.search(path)))


def _content_of(reply: httpx.Response) -> Any:
    if not reply.content:
        return None
    if reply.headers.get("Content-Type", "").startswith("text/plain"):
        return reply.text
    try:
        return reply.json()
    except ValueError:
        raise error_of(reply) from None


async def wait_out(failures: int, error: DicehallError) -> None:
    """Pause before a reader asks again, or raise the error if it will not pass."""
    if not is_outage(error):
        raise error
    await _pause(failures, error, min(error.retry_after, _LONGEST_OUTAGE_PAUSE_SECONDS))


async def _pause(failures: int, error: DicehallError, at_least: float) -> None:
    log.log(logging.INFO if failures else logging.WARNING, "Dicehall will try again: %s", error)
    seconds = min(_FIRST_PAUSE_SECONDS * (failures + 1), _LONGEST_PAUSE_SECONDS)
    # At random, so that a server that comes back is not met by everyone at once.
    await asyncio.sleep(max(at_least, seconds * random.uniform(0.5, 1.5)))


async def _messages_of(reply: httpx.Response, is_timed: Callable[[], bool]) -> Messages:
    """Server-Sent Events as (name, data). One that the line cuts short is dropped."""
    fields: dict[str, str] = {}
    lines = reply.aiter_lines()
    while True:
        async with asyncio.timeout(_TIMED_SILENCE_SECONDS if is_timed() else _SILENCE_SECONDS):
            line = await anext(lines, None)
        if line is None:
            return
        if line:
            name, _, value = line.partition(":")
            fields[name] = value.strip()
        else:
            if fields.get("event") == "expired":
                raise _TokenExpired
            if "data" in fields:
                yield fields.get("event", "message"), json.loads(fields["data"])
            fields = {}
