"""What it costs a server to keep 10,000 players' streams or sockets open while nothing happens."""

import asyncio
import resource
import time
from collections.abc import Callable

import psutil
import uvloop

from bench import frames, load
from bench.setup import Lab, Site, print_table

_ACCOUNTS = 10_000
# Several rounds of pings.
_SECONDS = 40
_AT_ONCE = 50
_LOBBY = {"seating": "online"}
_OPENINGS: dict[str, Callable[[str], bytes]] = {
    "streams": lambda token: load.request("GET", "/v1/me/stream", load.bearer(token)),
    "sockets": frames.handshake,
}


class _Listener(asyncio.Protocol):
    def __init__(self) -> None:
        self.ready = asyncio.Event()
        self.pings = 0

    def data_received(self, data: bytes) -> None:
        self.pings += data.count(b"ping")
        if b"ready" in data:
            self.ready.set()


async def _listen(site: Site, request: bytes, room: asyncio.Semaphore) -> _Listener:
    async with room, asyncio.timeout(60):
        loop = asyncio.get_running_loop()
        transport, listener = await loop.create_connection(_Listener, "127.0.0.1", site.server.port)
        transport.write(request)
        await listener.ready.wait()
    return listener


async def _idle(site: Site, requests: list[bytes]) -> list[object]:
    server, room = psutil.Process(site.server.process.pid), asyncio.Semaphore(_AT_ONCE)
    before = site.server.megabytes()
    listeners = await asyncio.gather(*(_listen(site, request, room) for request in requests))
    # Until everyone's arrival has been written.
    await asyncio.sleep(5)
    pings = sum(listener.pings for listener in listeners)
    began, used = time.monotonic(), sum(server.cpu_times()[:2])
    await asyncio.sleep(_SECONDS)
    share = (sum(server.cpu_times()[:2]) - used) / (time.monotonic() - began)
    pings = sum(listener.pings for listener in listeners) - pings
    return [f"{before:.0f}", f"{site.server.megabytes():.0f}", f"{share:.1%}", f"{pings:,}"]


def measure(lab: Lab) -> None:
    hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (_ACCOUNTS + 1000, hard_limit))
    rows = []
    for database in lab.databases:
        with lab.site(database) as site:
            tokens = [site.guest() for _ in range(_ACCOUNTS)]
            for token in tokens[::10]:
                site.race(token, **_LOBBY)
            for name, opening in _OPENINGS.items():
                # A new process for each, as memory that was freed would be used again.
                site.server.stop()
                site.server.start()
                rows.append([database, name, *uvloop.run(_idle(site, [*map(opening, tokens)]))])
    header = ["Database", "", "MB before", "MB", "Share of a core", f"Pings in {_SECONDS} s"]
    print_table("10,000 idle accounts, one in ten with a game", header, rows)
