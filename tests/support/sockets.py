"""An account's WebSocket, to a real server or to the app in this process."""

import asyncio
import json
import secrets
from contextlib import asynccontextmanager, suppress
from urllib.parse import urlencode

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.support.client import checked

PATH = "/v1/me/socket"


class Refused(Exception):
    """The handshake was. Its arguments are the status and the problem's code."""


def applied(game, changes):
    seats = changes.get("seats") or [{}] * len(game["seats"])
    merged = [seat | change for seat, change in zip(game["seats"], seats, strict=True)]
    return game | changes | {"seats": merged}


class Socket:
    """It keeps each game and its events, as a client would."""

    def __init__(self, send, receive):
        self.send, self._receive = send, receive
        self.games, self.logs = {}, {}

    async def next(self):
        """The next message but for pings, with `game` filled in; None once it has closed."""
        async with asyncio.timeout(60):
            while (text := await self._receive()) and (message := json.loads(text)):
                if message["type"] != "ping":
                    return self._note(message)
        return None

    def _note(self, message):
        if changes := message.get("changes"):
            message["game"] = applied(self.games[changes["id"]], changes)
        if message["type"] == "game":
            self.games[message["game"]["id"]] = checked(message["game"])
            self.logs.setdefault(message["game"]["id"], []).extend(message["events"])
        return message

    async def until(self, wanted):
        while not wanted(message := await self.next()):
            pass
        return message

    async def opening(self):
        await self.until(lambda message: message["type"] == "ready")
        return list(self.games.values())

    async def caught_up_with(self, game):
        while self.games.get(game["id"], {}).get("last_event", -1) < game["last_event"]:
            await self.next()
        return self.games[game["id"]]

    async def move(self, game, action=None, key=None, **options):
        """The answer."""
        key, action = key or secrets.token_hex(8), action or game["actions"][0]
        await self.send(json.dumps({"game_id": game["id"], "key": key, "action": action} | options))
        return await self.until(lambda message: message.get("key") == key)


def handshake_of(player, headers=None, **params):
    """Its ASGI scope. With a `ticket`, no token is sent."""
    headers = (
        {"Host": "dicehall"} | ({} if "ticket" in params else player.headers) | (headers or {})
    )
    return {
        "type": "websocket",
        "scheme": "ws",
        "path": PATH,
        "root_path": "",
        "query_string": urlencode(params).encode(),
        "headers": [(name.lower().encode(), value.encode()) for name, value in headers.items()],
        "client": ("127.0.0.1", 123),
    }


@asynccontextmanager
async def socket_of(site, player, headers=None, **params):
    """In this process."""
    scope = handshake_of(player, headers, **params)
    inward, outward = asyncio.Queue(), asyncio.Queue()
    inward.put_nowait({"type": "websocket.connect"})
    serving = asyncio.create_task(site.app(scope, inward.get, outward.put))

    async def send(text):
        await inward.put({"type": "websocket.receive", "text": text})

    async def receive():
        return (await outward.get()).get("text")

    try:
        if (start := await outward.get())["type"] != "websocket.accept":
            raise Refused(start["status"], json.loads((await outward.get())["body"])["code"])
        yield Socket(send, receive)
    finally:
        inward.put_nowait({"type": "websocket.disconnect"})
        await serving


def real_connection(url, player, query="", **options):
    address = f"ws{url.removeprefix('http')}{PATH}{query}"
    return connect(address, additional_headers=player.headers, proxy=None, **options)


@asynccontextmanager
async def real_socket(url, player, query="?changes=true"):
    async with real_connection(url, player, query, max_size=None) as connection:

        async def receive():
            with suppress(ConnectionClosed):
                return await connection.recv()

        yield Socket(connection.send, receive)
