"""How requests are read. These also hold the parts of uvicorn that `Connection` leans on."""

import asyncio
from collections import defaultdict

import pytest

from tests.hosting.wire import H2C, head, post, wire_to
from tests.process.patience import eventually
from tests.support.client import metrics, race
from tests.support.server import wait_until

pytestmark = pytest.mark.anyio

TOO_LARGE = (431, "headers_too_large")
CHUNKED = head("POST", "/v1/auth/guest", {"Transfer-Encoding": "chunked"})


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize("delivery", ["in turn", "pipelined", "byte by byte"])
async def test_an_upgrade_offer_changes_nothing_on_any_request(server, alice, chunked, delivery):
    game = await alice.create(race(100))
    path = f"/v1/games/{game['id']}/turn"
    requests = [
        post(path, {"expected_move": move, "client_seed": "mine"}, alice.headers | offer, chunked)
        for move, offer in [(0, H2C), (0, H2C), (1, {}), (2, H2C)]
    ]
    requests.insert(3, head("GET", "/healthz", H2C))
    async with wire_to(server) as wire:
        if delivery == "in turn":
            replies = [await wire.ask(request) for request in requests]
        else:
            everything = b"".join(requests)
            step = 1 if delivery == "byte by byte" else len(everything)
            for at in range(0, len(everything), step):
                wire.send(everything[at : at + step])
                await asyncio.sleep(0)
            replies = [await wire.reply() for _ in requests]
    assert [reply.status for reply in replies] == [200, 409, 200, 200, 200]
    rolls = [event for event in await alice.events(game) if event["type"] == "rolled"]
    assert [roll["client_seed"] for roll in rolls] == ["mine"] * 3


async def test_an_offer_may_come_with_expect_and_close(server):
    headers = {"Connection": "close, Upgrade", "Upgrade": "websocket", "Expect": "100-continue"}
    request = post("/v1/auth/guest", {"display_name": "Ada"}, headers)
    first, gap, body = request.partition(b"\r\n\r\n")
    async with wire_to(server) as wire:
        assert (await wire.ask(first + gap)).status == 100
        assert (await wire.ask(body)).json()["user"]["display_name"] == "Ada"
        assert await wire.reader.read() == b""


async def test_a_head_may_be_32_kib_and_no_more(server):
    room = 32 * 1024 - len(head("GET", "/healthz", {"Cookie": ""}))
    async with wire_to(server) as wire:
        for _ in range(2):
            assert (await wire.ask(head("GET", "/healthz", {"Cookie": "x" * room}))).status == 200
        wire.send(head("GET", "/healthz", {"Cookie": "x" * (room + 1)}))
        assert await wire.last_refusal() == TOO_LARGE


@pytest.mark.parametrize(
    ("start", "filler"),
    [
        (b"GET / HTTP/1.1\r\n", b"a: b\r\n"),
        (b"GET / HTTP/1.1\r\nCookie: ", b"x"),
        (b"GET / HTTP/1.1\r\n", b"x"),
        (b"GET /", b"x"),
        (b"", b"\r\n"),
        (CHUNKED + b"2\r\n{}\r\n0\r\n", b"a: b\r\n"),
        (CHUNKED + b"2\r\n{}\r\n0\r\nTrailer: ", b"x"),
        (CHUNKED + b"2;extension=", b"x"),
    ],
    ids=["lines", "value", "name", "url", "blanks", "trailers", "trailer", "chunk line"],
)
async def test_anything_endless_is_a_431_that_reaches_its_sender(server, start, filler):
    async with wire_to(server) as wire:
        wire.send(start + filler * 1_000_000)
        await wire.writer.drain()
        assert await wire.last_refusal() == TOO_LARGE


async def test_a_full_size_body_in_small_chunks_is_not_taken_for_a_head(server):
    async with wire_to(server) as wire:
        chunks = b"2\r\n{}\r\n" + b"4\r\n    \r\n" * 16_000 + b"0\r\n\r\n"
        assert (await wire.ask(CHUNKED + chunks)).status == 201


async def test_a_trailer_is_not_a_header(server):
    async with wire_to(server) as wire:
        reply = await wire.ask(CHUNKED + b"2\r\n{}\r\n0\r\nX-Request-ID: late\r\n\r\n")
    assert reply.status == 201
    assert reply.headers["x-request-id"] != "late"


@pytest.mark.parametrize(
    ("faulty", "expected"),
    [
        (b"GET /" + b"x" * 40_000, TOO_LARGE),
        (b"\x16\x03\x01 a TLS greeting", (400, "malformed_request")),
        (b"PRI * HTTP/2.0\r\n\r\nSM\r\n\r\n", (400, "malformed_request")),
        (head("CONNECT", "hall:443"), (400, "malformed_request")),
        (CHUNKED + b"not a size\r\n", (400, "malformed_request")),
    ],
    ids=["long", "tls", "http2", "connect", "chunk"],
)
async def test_requests_before_a_faulty_one_get_their_replies_first(server, faulty, expected):
    async with wire_to(server) as wire:
        wire.send(post("/v1/auth/guest", {}) * 3 + faulty)
        assert [(await wire.reply()).status for _ in range(3)] == [201] * 3
        assert await wire.last_refusal() == expected


async def test_a_long_pipeline_is_answered_whole_and_in_order(server):
    ids = [f"{number}-{'x' * 50}" for number in range(600)]
    async with wire_to(server) as wire:
        for each in ids:
            wire.send(post("/v1/games", {}, {"X-Request-ID": each, "Cookie": "x" * 900}))
        assert [(await wire.reply()).headers["x-request-id"] for _ in ids] == ids


async def no_stream_is_open(http):
    return "dicehall_open_streams 0.0" in await metrics(http)


async def test_a_stream_with_a_request_behind_it_ends_with_its_connection(server, alice, http):
    game = await alice.create(race())
    async with wire_to(server) as wire:
        stream = head("GET", f"/v1/games/{game['id']}/stream", alice.headers)
        assert (await wire.ask(stream + head("GET", "/healthz"))).status == 200
    await eventually(lambda: no_stream_is_open(http))


async def test_a_poll_that_its_client_closes_is_not_logged_as_an_error(server, alice):
    game = await alice.create(race())
    events = f"/v1/games/{game['id']}/events?after=999"
    async with wire_to(server) as wire:
        wire.send(head("GET", f"{events}&wait=30", alice.headers | {"X-Request-ID": "closed"}))
        wire.writer.write_eof()
        assert await wire.reader.read() == b""
    async with wire_to(server) as wire:
        await wire.ask(head("GET", f"{events}&wait=1", alice.headers | {"X-Request-ID": "kept"}))
    wait_until(lambda: '"request_id":"kept"' in server.log.read_text())
    assert '"request_id":"closed"' not in server.log.read_text()


async def test_head_gives_the_status_and_headers_of_get_on_every_route(server, alice, http):
    game = await alice.create(race())
    ids = defaultdict(lambda: "unknown", game_id=game["id"], user_id=alice.id, board="race")
    routes = (await http.get("/openapi.json")).json()["paths"]
    paths = [path.format_map(ids) for path, methods in routes.items() if "get" in methods]
    varying = {"date", "x-request-id", "transfer-encoding"}
    # One connection for all, which a body or an unfinished stream would spoil.
    async with wire_to(server) as wire:
        for path in [*paths, "/", "/docs", "/openapi.json", "/static/web/icon.svg", "/nowhere"]:
            reply = await wire.ask(head("HEAD", path, alice.headers))
            headers = alice.headers | {"Accept-Encoding": "identity"}
            async with http.stream("GET", path, headers=headers) as got:
                assert reply.status == got.status_code, path
                for name in got.headers.keys() - varying:
                    assert reply.headers[name] == got.headers[name], (path, name)
        assert (await wire.ask(head("HEAD", "/v1/auth/guest"))).status == 405
        await eventually(lambda: no_stream_is_open(http))
    wait_until(lambda: '"method":"HEAD","route":"/healthz"' in server.log.read_text())
