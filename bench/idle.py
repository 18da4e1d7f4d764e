"""What it costs a server to keep 10,000 players' streams open while nothing happens."""

import asyncio
import resource
import time

import psutil
import uvloop

from bench import load
from bench.setup import Lab, Site, print_table

_ACCOUNTS = 10_000
# Several rounds of pings.
_SECONDS = 40
_AT_ONCE = 50
_LOBBY = {"seating": "online"}


class _Listener(asyncio.Protocol):
    def __init__(self) -> None:
        self.ready = asyncio.Event()
        self.pings = 0

    def data_received(self, data: bytes) -> None:
        self.pings += data.count(b"event: ping")
        if b"event: ready" in data:
            self.ready.set()


async def _listen(site: Site, token: str, room: asyncio.Semaphore) -> _Listener:
    async with room, asyncio.timeout(60):
        loop = asyncio.get_running_loop()
        transport, listener = await loop.create_connection(_Listener, "127.0.0.1", site.server.port)
        transport.write(load.request("GET", "/v1/me/stream", load.bearer(token)))
        await listener.ready.wait()
    return listener


async def _idle(site: Site, tokens: list[str]) -> list[object]:
    server, room = psutil.Process(site.server.process.pid), asyncio.Semaphore(_AT_ONCE)
    before = site.server.megabytes()
    listeners = await asyncio.gather(*(_listen(site, token, room) for token in tokens))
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
            rows.append([database, *uvloop.run(_idle(site, tokens))])
    header = ["Database", "MB before", "MB", "Share of a core", f"Pings in {_SECONDS} s"]
    print_table("10,000 idle account streams, one in ten with a game", header, rows)
