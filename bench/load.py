"""A closed-loop HTTP load on loopback, light enough to leave the server its core."""

import asyncio
import itertools
import json
import secrets
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

Requests = Iterator[bytes]


@dataclass
class Sample:
    seconds: float = 0
    latencies: list[float] = field(default_factory=list)
    errors: int = 0
    games: int = 0
    cpu_seconds: float = 0
    # Bytes both ways, in online games.
    traffic: int = 0

    @property
    def rate(self) -> float:
        return len(self.latencies) / self.seconds

    @property
    def rate_per_cpu(self) -> float:
        """For a second of the server's CPU, which a slow load generator does not hold back."""
        return len(self.latencies) / self.cpu_seconds

    def percentile_ms(self, percent: int) -> float:
        return statistics.quantiles(self.latencies, n=100, method="inclusive")[percent - 1] * 1000


def request(method: str, path: str, headers: dict[str, str], body: str = "") -> bytes:
    lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    start = f"{method} {path} HTTP/1.1\r\nHost: bench\r\nContent-Length: {len(body)}\r\n"
    return f"{start}{lines}\r\n{body}".encode()


def bearer(token: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"}


def body_length(head: bytes) -> int:
    return int(head.split(b"content-length:")[1].split(b"\r\n")[0])


def move(token: str, game_id: str, number: int, route: str = "turn", **fields: object) -> bytes:
    """As a careful client makes it: with a key, a seed and `expected_move`."""
    headers = {"Content-Type": "application/json", "Idempotency-Key": secrets.token_hex(16)}
    body = json.dumps({"expected_move": number, "client_seed": secrets.token_hex(8), **fields})
    return request("POST", f"/v1/games/{game_id}/{route}", bearer(token) | headers, body)


def turns(token: str, game_id: str, first_move: int = 0) -> Requests:
    return (move(token, game_id, number) for number in itertools.count(first_move))


class _Client(asyncio.Protocol):
    def __init__(self, requests: Requests, sample: Sample, expected: bytes) -> None:
        self._requests, self._sample, self._expected = requests, sample, expected
        self._received = b""
        self.done = asyncio.Event()

    def connection_made(self, transport: Any) -> None:
        self._transport = transport

    def run_until(self, deadline: float) -> None:
        self._deadline = deadline
        self._send()

    def _send(self) -> None:
        upcoming = next(self._requests, None) if time.perf_counter() < self._deadline else None
        if upcoming is None:
            self.done.set()
            self._transport.close()
        else:
            self._sent_at = time.perf_counter()
            self._transport.write(upcoming)

    def data_received(self, data: bytes) -> None:
        self._received += data
        head, ended, body = self._received.partition(b"\r\n\r\n")
        if not ended or len(body) < body_length(head):
            return
        if head[9:12] == self._expected:
            self._sample.latencies.append(time.perf_counter() - self._sent_at)
        else:
            self._sample.errors += 1
        self._received = b""
        self._send()

    def connection_lost(self, error: Exception | None) -> None:
        self._sample.errors += not self.done.is_set()
        self.done.set()


async def drive(
    port: int, scripts: Sequence[Requests], seconds: float, expected: int = 200
) -> Sample:
    """One connection for each script, each sending its next request when the last is answered."""
    loop, sample = asyncio.get_running_loop(), Sample()
    clients = [_Client(script, sample, b"%d" % expected) for script in scripts]
    for client in clients:
        await loop.create_connection(constant(client), "127.0.0.1", port)
    started = time.perf_counter()
    for client in clients:
        client.run_until(started + seconds)
    async with asyncio.timeout(seconds + 60):
        for client in clients:
            await client.done.wait()
    sample.seconds = time.perf_counter() - started
    return sample


def run(port: int, scripts: Sequence[Requests], seconds: float) -> Sample:
    # Imported here because the tests import this file, and Windows has no uvloop.
    import uvloop

    return uvloop.run(drive(port, scripts, seconds))


def constant(protocol: asyncio.Protocol) -> Callable[[], asyncio.Protocol]:
    return lambda: protocol
