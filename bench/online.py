"""Online games from creation to settlement, with both players following each."""

import asyncio
import json
import secrets
import time
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Sequence
from contextlib import AsyncExitStack, aclosing, asynccontextmanager
from typing import Any, NamedTuple

from bench import frames, load
from bench.load import Sample


class Script(NamedTuple):
    """A game to create, the request for each next move, and whether moves go by socket."""

    setup: dict[str, Any]
    move: Callable[[str, Any], bytes]
    by_socket: bool = False


def _yacht_move(token: str, game: Any) -> bytes:
    """Roll, roll four of the dice again, and score in the last free category."""
    choice = {3: 0, 2: 1}.get(game["view"]["rolls_left"], -1)
    return load.move(token, game["id"], game["move"], "moves", action=game["actions"][choice])


def _turn_frame(_: str, game: Any) -> bytes:
    move = {"game_id": game["id"], "key": secrets.token_hex(16), "action": {"type": "turn"}}
    options = {"expected_move": game["move"], "client_seed": secrets.token_hex(8)}
    return frames.text(json.dumps(move | options).encode())


RACE = Script(
    {"kind": "race", "players": 2, "seating": "online", "rules": {"target": 50}},
    lambda token, game: load.move(token, game["id"], game["move"]),
)
RACE_BY_SOCKET = Script(RACE.setup, _turn_frame, by_socket=True)
YACHT = Script({"kind": "yacht", "players": 2, "seating": "online"}, _yacht_move)


class Account(NamedTuple):
    id: str
    token: str


class _CountingReader(asyncio.StreamReader):
    def __init__(self, sample: Sample) -> None:
        super().__init__()
        self._sample = sample

    def feed_data(self, data: Any) -> None:
        self._sample.traffic += len(data)
        super().feed_data(data)


class _Connection(NamedTuple):
    token: str
    reader: asyncio.StreamReader
    transport: asyncio.Transport
    sample: Sample

    def write(self, data: bytes) -> None:
        self.sample.traffic += len(data)
        self.transport.write(data)

    async def begin(self, request: bytes) -> bytes:
        """Returns the head of the reply."""
        self.write(request)
        head = await self.reader.readuntil(b"\r\n\r\n")
        if not head.startswith((b"HTTP/1.1 2", b"HTTP/1.1 101")):
            raise ConnectionError(head.partition(b"\r\n")[0].decode())
        return head

    async def ask(self, request: bytes) -> Any:
        head = await self.begin(request)
        return json.loads(await self.reader.readexactly(load.body_length(head)))

    async def post(self, path: str, body: object) -> Any:
        headers = load.bearer(self.token) | {"Content-Type": "application/json"}
        return await self.ask(load.request("POST", path, headers, json.dumps(body)))

    async def see_on_stream(self, move: int) -> None:
        """Read until it has shown the game as of this move."""
        while True:
            await self.reader.readuntil(b"event: game\ndata: ")
            if json.loads(await self.reader.readline())["move"] >= move:
                return

    async def see_on_socket(self, game: Any, move: int) -> Any:
        """Read until it has shown this move. Returns the game, with its seats as they were."""
        while True:
            message = json.loads(await frames.read(self.reader))
            if message["type"] == "problem":
                raise ConnectionError(message["problem"]["code"])
            shown = message.get("changes") or message.get("game") or {}
            if shown.get("id") == game["id"] and shown.get("move", -1) >= move:
                return game | shown | {"seats": game["seats"]}


@asynccontextmanager
async def _connections(
    port: int, accounts: Sequence[Account], sample: Sample
) -> AsyncIterator[dict[str, _Connection]]:
    """One for each account, by its id."""
    loop, opened = asyncio.get_running_loop(), {}
    async with AsyncExitStack() as stack:
        for id_, token in accounts:
            protocol = asyncio.StreamReaderProtocol(reader := _CountingReader(sample))
            transport, _ = await loop.create_connection(load.constant(protocol), "127.0.0.1", port)
            stack.callback(transport.close)
            opened[id_] = _Connection(token, reader, transport, sample)
        yield opened


async def _start(script: Script, players: dict[str, _Connection]) -> Any:
    host, guest = players.values()
    game = await host.post("/v1/games", script.setup)
    return await guest.post(f"/v1/invites/{game['invite_code']}/join", None)


def _mover(game: Any, connections: dict[str, _Connection]) -> _Connection:
    return connections[game["seats"][game["current_seat"] - 1]["user_id"]]


async def _over_http(
    port: int, script: Script, pair: Sequence[Account], sample: Sample
) -> AsyncGenerator[None]:
    """Yields after each game. A move lasts until its reply has come and both streams show it."""
    async with _connections(port, pair, sample) as players:
        while True:
            game = await _start(script, players)
            async with _connections(port, pair, sample) as streams:
                for each in streams.values():
                    path = f"/v1/games/{game['id']}/stream"
                    await each.begin(load.request("GET", path, load.bearer(each.token)))
                while game["status"] == "active":
                    mover, sent = _mover(game, players), time.perf_counter()
                    game = (await mover.ask(script.move(mover.token, game)))["game"]
                    for each in streams.values():
                        await each.see_on_stream(game["move"])
                    sample.latencies.append(time.perf_counter() - sent)
            yield


async def _over_sockets(
    port: int, script: Script, pair: Sequence[Account], sample: Sample
) -> AsyncGenerator[None]:
    """Yields after each game. A move lasts until both sockets have shown it."""
    async with (
        _connections(port, pair, sample) as players,
        _connections(port, pair, sample) as sockets,
    ):
        for each in sockets.values():
            await each.begin(frames.handshake(each.token))
        while True:
            game = await _start(script, players)
            while game["status"] == "active":
                mover, sent = _mover(game, sockets), time.perf_counter()
                mover.write(script.move(mover.token, game))
                game, _ = [
                    await it.see_on_socket(game, game["move"] + 1) for it in sockets.values()
                ]
                sample.latencies.append(time.perf_counter() - sent)
            yield


async def _table(games: AsyncGenerator[None], until: float, sample: Sample) -> None:
    try:
        async with aclosing(games):
            async for _ in games:
                sample.games += 1
                if time.perf_counter() >= until:
                    return
    except (OSError, EOFError):
        sample.errors += 1


async def drive(port: int, script: Script, accounts: Sequence[Account], seconds: float) -> Sample:
    """Each pair starts one game after another for `seconds`, and finishes the last."""
    sample, started = Sample(), time.perf_counter()
    play = _over_sockets if script.by_socket else _over_http
    tables = (
        play(port, script, pair, sample) for pair in zip(accounts[::2], accounts[1::2], strict=True)
    )
    async with asyncio.timeout(seconds + 120):
        await asyncio.gather(*(_table(games, started + seconds, sample) for games in tables))
    sample.seconds = time.perf_counter() - started
    return sample
