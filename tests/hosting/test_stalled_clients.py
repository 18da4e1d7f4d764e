import asyncio
from contextlib import AsyncExitStack

import psutil
import pytest

from api.http.stalls import PATIENCE_SECONDS
from tests.hosting.wire import head, post, wire_to
from tests.process.patience import eventually
from tests.support.client import THREE_DICE, connect, guest, ok, play_out, race

pytestmark = pytest.mark.anyio

TIMED_OUT = (408, "request_timeout")
SIGN_UP = post("/v1/auth/guest", {"display_name": "x" * 60})
LARGE_FILE = head("GET", "/static/swagger/swagger-ui-bundle.js")
# Well past the shared server's patience.
A_LONG_TIME = 4


async def each_on_its_own_wire(server, *clients):
    async def run(client):
        async with wire_to(server) as wire:
            await client(wire)

    await asyncio.gather(*map(run, clients))


async def is_dropped(server, wire):
    """Asked of the system, as reading would be progress."""
    held = psutil.Process(server.process.pid).net_connections()
    return wire.writer.get_extra_info("sockname") not in [each.raddr for each in held]


async def test_connections_that_stall_are_closed(server):
    async def sends_nothing(wire):
        assert await wire.reader.read() == b""

    async def sends_half_a_head(wire):
        wire.send(SIGN_UP[:30])
        assert await wire.last_refusal() == TIMED_OUT

    async def sends_half_a_body(wire):
        wire.send(SIGN_UP[:-5])
        assert await wire.last_refusal() == TIMED_OUT

    async def stalls_on_its_second_request(wire):
        assert (await wire.ask(SIGN_UP + SIGN_UP[:30])).status == 201
        assert await wire.last_refusal() == TIMED_OUT

    async def withholds_a_body_that_was_not_needed(wire):
        assert (await wire.ask(head("GET", "/healthz", {"Content-Length": 9}))).status == 200
        assert await wire.reader.read() == b""

    async def trickles(wire):
        refused = asyncio.ensure_future(wire.last_refusal())
        wire.send(head("POST", "/v1/auth/guest", {"Content-Length": 9999}))
        while not refused.done():
            wire.send(b" ")
            await asyncio.sleep(0.2)
        assert await refused == TIMED_OUT

    async def never_reads(wire):
        assert (await wire.ask(head("GET", "/healthz"))).status == 200
        # Only on Linux is the kernel kept from taking the whole of one.
        wire.send(LARGE_FILE if psutil.LINUX else LARGE_FILE * 20)
        await eventually(lambda: is_dropped(server, wire))

    await each_on_its_own_wire(
        server,
        sends_nothing,
        sends_half_a_head,
        sends_half_a_body,
        stalls_on_its_second_request,
        withholds_a_body_that_was_not_needed,
        trickles,
        never_reads,
    )
    # Checks come a fifth of this apart, and a refused client has 2 seconds to read why.
    assert PATIENCE_SECONDS * 1.2 + 2 < 30


async def test_connections_that_wait_or_read_slowly_are_kept(server, alice):
    game = await alice.create(race(100))
    path = f"/v1/games/{game['id']}"

    async def rests_between_requests(wire):
        # Some clients end a body with a line break too many.
        assert (await wire.ask(SIGN_UP + b"\r\n")).status == 201
        await asyncio.sleep(A_LONG_TIME)
        assert (await wire.ask(SIGN_UP)).status == 201

    async def polls_with_a_request_behind(wire):
        poll = head("GET", f"{path}/events?after=999&wait={A_LONG_TIME}", alice.headers)
        assert (await wire.ask(poll + SIGN_UP[:-5])).json() == {"items": []}
        assert (await wire.ask(SIGN_UP[-5:])).status == 201

    async def follows_a_quiet_stream(wire):
        assert (await wire.ask(head("GET", f"{path}/stream", alice.headers))).status == 200
        await asyncio.sleep(A_LONG_TIME)
        ok(await alice.act(game, "turn"))
        await wire.reader.readuntil(b'"rolled"')

    async def reads_slowly(wire):
        wire.send(LARGE_FILE)
        size = int((await wire.reply(to_head=True)).headers["content-length"])
        for _ in range(40):
            await wire.reader.readexactly(size // 40)
            await asyncio.sleep(A_LONG_TIME / 40)

    await each_on_its_own_wire(
        server,
        rests_between_requests,
        polls_with_a_request_behind,
        follows_a_quiet_stream,
        reads_slowly,
    )


@pytest.mark.skipif(not psutil.LINUX, reason="needs Linux, to limit another process's memory")
async def test_greedy_connections_leave_a_server_with_300_mb_to_spare_serving(serve):
    server = serve()
    floods = [
        b"GET / HTTP/1.1\r\n" + b"a: b\r\n" * 200_000,
        LARGE_FILE * 20_000,
        head("GET", "/openapi.json") * 30_000,
    ]
    async with connect(server) as http, AsyncExitStack() as wires:
        alice = await guest(http)
        await play_out(await alice.create(THREE_DICE), alice)
        process, idle = psutil.Process(server.process.pid), server.megabytes()
        # Address space, unlike this, would also count what threads reserve and never use.
        cap = process.memory_info().data + 300_000_000
        process.rlimit(psutil.RLIMIT_DATA, (cap, cap))
        for flood in floods:
            opened = [await wires.enter_async_context(wire_to(server)) for _ in range(100)]
            for wire in opened:
                wire.send(flood)
            for wire in opened:
                assert await wire.reader.readexactly(12) in (b"HTTP/1.1 200", b"HTTP/1.1 431")
            await alice.verified_record(await play_out(await alice.create(THREE_DICE), alice))
            assert server.megabytes() - idle < 300
            await wires.aclose()
    assert '"level":"error"' not in server.log.read_text()
