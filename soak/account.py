"""A guest whose client repeats each request until it has a definite answer."""

import asyncio
import secrets
from collections.abc import Collection
from contextlib import suppress
from typing import Self

import httpx

from soak.ledger import Json, Ledger

_GIVE_UP_SECONDS = 180
_RETRY_SECONDS = 0.1


class Account:
    def __init__(self, http: httpx.AsyncClient, ledger: Ledger) -> None:
        self._http, self._ledger = http, ledger
        self._tokens: Json = {"access_token": "none"}
        self.id = ""

    async def sign_up(self) -> Self:
        self._tokens = await self.ask("POST", "/v1/auth/guest")
        self.id = self._tokens["user"]["id"]
        return self

    async def ask(
        self, method: str, path: str, body: Json = None, expect: Collection[str] = ()
    ) -> Json:
        """The reply, or None after a refusal. One whose code is not in `expect` is a fault."""
        key = secrets.token_hex(8)
        reply = await self._send(method, path, key, json=body)
        if reply.status_code == 401 and await self._renew():
            reply = await self._send(method, path, key, json=body)
        if reply.is_success:
            return reply.json() if reply.content else {}
        if reply.json()["code"] not in expect:
            self._ledger.faults.append(f"{method} {path} with {body} got {reply.text}")
        return None

    async def every(self, path: str) -> list[Json]:
        """The items of all pages."""
        items, url = [], httpx.URL(path).copy_set_param("limit", 100)
        while page := await self.ask("GET", str(url)):
            items += page["items"]
            if not page["next_cursor"]:
                break
            url = url.copy_set_param("cursor", page["next_cursor"])
        return items

    async def _renew(self) -> bool:
        form = {"grant_type": "refresh_token", "refresh_token": self._tokens["refresh_token"]}
        reply = await self._send("POST", "/v1/auth/token", "renewal", data=form)
        if reply.is_success:
            self._tokens = reply.json()
        return reply.is_success

    async def _send(self, method: str, path: str, key: str, **content: Json) -> httpx.Response:
        token = self._tokens["access_token"]
        headers = {"Authorization": f"Bearer {token}", "Idempotency-Key": key}
        async with asyncio.timeout(_GIVE_UP_SECONDS):
            while True:
                failure = "requests cut off"
                with suppress(httpx.TransportError):
                    reply = await self._http.request(method, path, headers=headers, **content)
                    if reply.status_code != 503:
                        return reply
                    failure = "503s"
                self._ledger.counts[failure] += 1
                await asyncio.sleep(_RETRY_SECONDS)
