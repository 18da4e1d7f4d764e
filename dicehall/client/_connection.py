"""Requests that are retried and signed, and streams that reconnect."""

import asyncio
import json
import logging
import random
import secrets
import time
from collections.abc import AsyncGenerator, AsyncIterator, Awaitable, Callable, Mapping
from contextlib import aclosing
from typing import Any, Self, TypeVar

import httpx

from dicehall.client._errors import DicehallError, error_of, may_pass, unreachable
from dicehall.client._shapes import Json

T = TypeVar("T")
Messages = AsyncIterator[tuple[str, Any]]

log = logging.getLogger("dicehall.client")

_REPLY_SECONDS = 15
# The server pings after 10 quiet seconds, so this is two pings missed.
_SILENCE_SECONDS = 25
_FIRST_PAUSE_SECONDS = 0.25
_LONGEST_PAUSE_SECONDS = 3


class Connection:
    def __init__(
        self, url: str, *, patience: float = 60, http: httpx.AsyncClient | None = None
    ) -> None:
        """A request is retried for `patience` seconds. An `http` of your own is yours to close."""
        self._url, self._patience = url.strip().rstrip("/"), patience
        if not self._url.lower().startswith(("http://", "https://")):
            raise ValueError(f"{url!a} is not an address such as http://127.0.0.1:8000")
        # With a cap on connections, open streams could leave none for moves.
        self._http = http or httpx.AsyncClient(limits=httpx.Limits(max_keepalive_connections=20))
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
    ) -> Any:
        """Call any route, by its path in /docs. Every attempt carries the same Idempotency-Key."""
        given = {name: value for name, value in (query or {}).items() if value is not None}
        # httpx would drop the path's own query in favour of `params`.
        path, _, written = path.partition("?")
        params = httpx.QueryParams(written).merge(given)
        headers = {"Idempotency-Key": key or secrets.token_hex(16)}
        timeout = _REPLY_SECONDS + float(params.get("wait", 0))
        options = {"params": params, "json": body, "timeout": timeout}
        return await self._signed(
            lambda bearer: self._call(method, path, headers | bearer, options)
        )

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

    async def _signed(self, send: Callable[[Json], Awaitable[T]]) -> T:
        tokens = self._tokens
        try:
            return await send(_bearer(tokens))
        except DicehallError as error:
            if error.code != "unauthenticated" or not tokens:
                raise
        async with self._renewing:
            # Of many requests that meet the same expiry, the first renews for all.
            if self._tokens is tokens:
                renewed = await self._renew()
                self._tokens = renewed if self._tokens is tokens else self._tokens
        return await send(_bearer(self._tokens))

    async def _call(self, method: str, path: str, headers: Json, options: Json) -> Any:
        give_up, failures = time.monotonic() + self._patience, 0
        while True:
            try:
                return _content_of(await self._send(method, path, headers, options))
            except DicehallError as error:
                if not may_pass(error) or time.monotonic() + error.retry_after >= give_up:
                    raise
                await _pause(failures, error)
                failures += 1

    async def _send(
        self, method: str, path: str, headers: Json, options: Json, stream: bool = False
    ) -> httpx.Response:
        url = f"{self._url}/{path.lstrip('/')}"
        request = self._http.build_request(method, url, headers=headers, **options)
        try:
            reply = await self._http.send(request, stream=stream)
            if reply.is_success:
                return reply
            await reply.aread()
        except httpx.RequestError as cause:
            raise unreachable(self._url, cause) from cause
        raise error_of(reply)

    async def _follow(
        self, path: str, query: Json, read: Callable[[Messages], AsyncGenerator[T]]
    ) -> AsyncGenerator[T]:
        """What `read` makes of one connection after another, until the server refuses for good."""
        options, failures = {"params": query, "timeout": _SILENCE_SECONDS}, 0
        while True:
            try:
                reply = await self._signed(
                    lambda bearer: self._send("GET", path, bearer, options, stream=True)
                )
                async with aclosing(reply), aclosing(read(_messages_of(reply))) as items:
                    async for item in items:
                        failures = 0
                        yield item
                error = DicehallError("unreachable", "The stream was closed.")
            except httpx.RequestError as cause:
                error = unreachable(self._url, cause)
            except DicehallError as refusal:
                if not may_pass(error := refusal):
                    raise
            await _pause(failures, error)
            failures += 1


def _bearer(tokens: Json) -> Json:
    return {"Authorization": f"Bearer {tokens['access_token']}"} if tokens else {}


def _content_of(reply: httpx.Response) -> Any:
    if not reply.content:
        return None
    if reply.headers.get("Content-Type", "").startswith("text/plain"):
        return reply.text
    try:
        return reply.json()
    except ValueError:
        raise error_of(reply) from None


async def _pause(failures: int, error: DicehallError) -> None:
    log.log(logging.INFO if failures else logging.WARNING, "Dicehall will try again: %s", error)
    seconds = min(_FIRST_PAUSE_SECONDS * (failures + 1), _LONGEST_PAUSE_SECONDS)
    # At random, so that a server that comes back is not met by everyone at once.
    await asyncio.sleep(max(error.retry_after, seconds * random.uniform(0.5, 1.5)))


async def _messages_of(reply: httpx.Response) -> Messages:
    """Server-Sent Events as (name, data). One that the line cuts short is dropped."""
    fields: dict[str, str] = {}
    async for line in reply.aiter_lines():
        if line:
            name, _, value = line.partition(":")
            fields[name] = value.strip()
        else:
            if "data" in fields:
                yield fields.get("event", "message"), json.loads(fields["data"])
            fields = {}
