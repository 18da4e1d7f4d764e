"""Online games from creation to settlement, with a stream open for each of the two players."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from typing import Any, NamedTuple

from bench import load
from bench.load import Sample


class Script(NamedTuple):
    """A game to create, and the request for each next move in it."""

    setup: dict[str, Any]
    move: Callable[[str, Any], bytes]


def _yacht_move(token: str, game: Any) -> bytes:
    """Roll, roll four of the dice again, and score in the last free category."""
    choice = {3: 0, 2: 1}.get(game["view"]["rolls_left"], -1)
    return load.move(token, game["id"], game["move"], "moves", action=game["actions"][choice])


RACE = Script(
    {"kind": "race", "players": 2, "seating": "online", "rules": {"target": 50}},
    lambda token, game: load.move(token, game["id"], game["move"]),
)
YACHT = Script({"kind": "yacht", "players": 2, "seating": "online"}, _yacht_move)


class Account(NamedTuple):
    id: str
    token: str


class _Connection(NamedTuple):
    token: str
    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter

    async def ask(self, request: bytes) -> Any:
        self.writer.write(request)
        head = await self._head()
        return json.loads(await self.reader.readexactly(load.body_length(head)))

    async def post(self, path: str, body: object) -> Any:
        headers = load.bearer(self.token) | {"Content-Type": "application/json"}
        return await self.ask(load.request("POST", path, headers, json.dumps(body)))

    async def follow(self, game_id: str) -> None:
        self.writer.write(
            load.request("GET", f"/v1/games/{game_id}/stream", load.bearer(self.token))
        )
        await self._head()

    async def see(self, move: int) -> None:
        """Read the stream until it has shown the game as of this move."""
        while True:
            await self.reader.readuntil(b"event: game\ndata: ")
            if json.loads(await self.reader.readline())["move"] >= move:
                return

    async def _head(self) -> bytes:
        head = await self.reader.readuntil(b"\r\n\r\n")
        if not head.startswith(b"HTTP/1.1 2"):
            raise ConnectionError(head.partition(b"\r\n")[0].decode())
        return head


@asynccontextmanager
async def _connection(port: int, account: Account) -> AsyncIterator[_Connection]:
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    try:
        yield _Connection(account.token, reader, writer)
    finally:
        writer.close()


async def _play(
    port: int, script: Script, players: dict[Account, _Connection], sample: Sample
) -> None:
    """A move's latency lasts until its reply has come and both streams have shown it."""
    host, guest = players
    game = await players[host].post("/v1/games", script.setup)
    game = await players[guest].post(f"/v1/invites/{game['invite_code']}/join", None)
    seats = [players[host if seat["user_id"] == host.id else guest] for seat in game["seats"]]
    async with _connection(port, host) as first, _connection(port, guest) as second:
        await asyncio.gather(first.follow(game["id"]), second.follow(game["id"]))
        while game["status"] == "active":
            mover, sent = seats[game["current_seat"] - 1], time.perf_counter()
            game = (await mover.ask(script.move(mover.token, game)))["game"]
            await first.see(game["move"])
            await second.see(game["move"])
            sample.latencies.append(time.perf_counter() - sent)
    sample.games += 1


async def _table(
    port: int, script: Script, host: Account, guest: Account, until: float, sample: Sample
) -> None:
    try:
        async with _connection(port, host) as first, _connection(port, guest) as second:
            while True:
                await _play(port, script, {host: first, guest: second}, sample)
                if time.perf_counter() >= until:
                    return
    except (OSError, EOFError):
        sample.errors += 1


async def drive(port: int, script: Script, accounts: Sequence[Account], seconds: float) -> Sample:
    """Each pair starts one game after another for `seconds`, and finishes the last."""
    sample, started = Sample(), time.perf_counter()
    pairs = zip(accounts[::2], accounts[1::2], strict=True)
    async with asyncio.timeout(seconds + 120):
        await asyncio.gather(
            *(_table(port, script, *pair, started + seconds, sample) for pair in pairs)
        )
    sample.seconds = time.perf_counter() - started
    return sample
