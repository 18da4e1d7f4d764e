"""A guest whose client repeats each request until it has a definite answer."""

import asyncio
import json
import secrets
from collections.abc import Collection
from contextlib import suppress
from itertools import dropwhile
from typing import Self

import httpx
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException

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

    async def move(self, game_id: str, move: Json, key: str = "") -> Json:
        """The game and the move's events, or None if the move is stale."""
        return await self.ask("POST", f"/v1/games/{game_id}/moves", move, ["stale_move"], key)

    async def ask(
        self, method: str, path: str, body: Json = None, expect: Collection[str] = (), key: str = ""
    ) -> Json:
        """The reply, or None after a refusal. One whose code is not in `expect` is a fault."""
        key = key or secrets.token_hex(8)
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


class SocketAccount(Account):
    """Moves on a WebSocket. A move that gets no answer there is repeated over HTTP."""

    _socket: ClientConnection | None = None

    async def move(self, game_id: str, move: Json, key: str = "") -> Json:
        key = key or secrets.token_hex(8)
        try:
            async with asyncio.timeout(_GIVE_UP_SECONDS):
                answer = await self._answer_to({"game_id": game_id, "key": key, **move})
        except (WebSocketException, ConnectionError):
            self._socket, answer = None, {"type": "cut off"}
        if answer["type"] == "game":
            self._ledger.counts["moves answered on a socket"] += 1
            # The answer begins with any events of others that the socket had yet to bring.
            own = dropwhile(lambda e: e.get("client_seed") != move["client_seed"], answer["events"])
            return answer | {"events": list(own)}
        if answer["type"] == "cut off":
            self._ledger.counts["moves cut off on a socket"] += 1
        elif answer["problem"]["code"] not in ("stale_move", "unavailable"):
            self._ledger.faults.append(f"{move} on a socket got {answer}")
        return await super().move(game_id, move, key)

    async def _answer_to(self, frame: Json) -> Json:
        if self._socket is None:
            url = self._http.base_url.copy_with(scheme="ws", path="/v1/me/socket")
            headers = {"Authorization": f"Bearer {self._tokens['access_token']}"}
            self._socket = await connect(
                str(url), additional_headers=headers, proxy=None, max_queue=None, open_timeout=None
            )
        await self._socket.send(json.dumps(frame))
        while (message := json.loads(await self._socket.recv())).get("key") != frame["key"]:
            pass
        return message
