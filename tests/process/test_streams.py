import asyncio
import json
import socket
import sys
from contextlib import AsyncExitStack
from pathlib import Path

import pytest

from domain.live.feeds import MAX_STREAMS
from tests.hosting.wire import head, wire_to
from tests.process.patience import closes, eventually
from tests.support.client import (
    Player,
    Stream,
    connect,
    guest,
    metrics,
    ok,
    online,
    play_out,
    race,
    refusal,
    register,
    seated,
    sign_in,
)

pytestmark = pytest.mark.anyio


async def test_a_client_that_drops_after_every_event_still_gets_each_once(http):
    alice, bob = await guest(http), await guest(http)
    game = await seated(online(30), alice, bob)
    playing = asyncio.create_task(play_out(game, alice, bob))
    received = []
    while not received or received[-1]["type"] != "game_over":
        async with bob.stream(game, {"Last-Event-ID": str(len(received))}, after=1) as stream:
            while (message := await stream.next()).get("event") == "game":
                pass
            received.append(message["data"])
    await playing
    assert received == await bob.events(game)
    async with bob.stream(game, after=len(received)) as stream:
        assert await stream.burst() == ([], await bob.fresh(game))


async def test_a_stream_catches_up_follows_play_and_stays_open_after_the_end(http):
    alice = await guest(http)
    game = await alice.create(race(5000))
    await asyncio.gather(*(alice.act(game, "turn") for _ in range(120)))
    async with alice.stream(game) as stream:
        assert await stream.burst() == (await alice.events(game), await alice.fresh(game))
        for action in ("turn", "resign"):
            result = ok(await alice.act(game, action))
            assert await stream.burst() == (result["events"], result["game"])
        rematch = ok(await alice.act(game, "rematch"))
        assert (await stream.burst())[1]["rematch_id"] == rematch["id"]


async def test_chat_comes_back_as_it_was_sent_and_cannot_forge_an_event(http):
    alice = await guest(http)
    game = await alice.create(race())
    forged = ("", "", "id: 99", "event: game", "data: {}", "", "")
    breaks = ("\n", "\r\n", "\r", "\x0b", "\x0c", "\x85", "\u2028", "\u2029")
    texts = [
        " مرحبا 你好 👩‍👩‍👧 e\u0301\t",
        "<img src=x onerror=alert(1)>",
        *(b.join(forged) for b in breaks),
    ]
    async with alice.stream(game) as stream:
        await stream.burst()
        for text in texts:
            said = ok(await alice.act(game, "chat", text=text), 201)
            assert said["text"] == text
            assert await stream.burst() == ([said], await alice.fresh(game))


async def test_200_idle_streams_leave_requests_working_and_an_account_may_open_50(http):
    players = [await guest(http) for _ in range(200 // MAX_STREAMS)]
    game = await players[0].create(online(players=9, visibility="public"))
    async with AsyncExitStack() as stack:
        streams = [await stack.enter_async_context(p.stream(game)) for p in players * MAX_STREAMS]
        assert refusal(await players[0].look(game, "/stream")) == (429, "rate_limited")
        await play_out(await players[1].create(race()), players[1])
        for stream in streams:
            await stream.burst()
        said = ok(await players[0].act(game, "chat", text="Hi"), 201)
        bursts = [await stream.burst() for stream in streams]
        heard = [[event["text"] for event in events] for events, _ in bursts]
        assert heard == [[said["text"]], [""], [""], [""]] * MAX_STREAMS
        codes = [game["invite_code"], None, None, None] * MAX_STREAMS
        assert [seen["invite_code"] for _, seen in bursts] == codes

    async def all_released():
        return "dicehall_open_streams 0.0" in await metrics(http)

    await eventually(all_released)
    async with players[0].stream(game) as stream:
        await stream.burst()


async def test_logout_closes_that_logins_streams_and_tickets_and_no_secret_is_logged(server, http):
    phone = await register(http, "ada", "my s3cret password")
    laptop = Player(http, ok(await sign_in(http, "ada", "my s3cret password")))
    game = await phone.create(online())
    ticket = ok(await phone.act(game, "stream-ticket"), 201)["ticket"]
    url = f"/v1/games/{game['id']}/stream?ticket={ticket}"
    async with http.stream("GET", url) as first_connection:
        assert first_connection.headers["content-type"].startswith("text/event-stream")
    async with (
        http.stream("GET", url) as again,
        phone.stream(game) as own,
        laptop.stream(game) as other,
    ):
        by_ticket = Stream(again)
        for stream in (by_ticket, own, other):
            await stream.burst()
        ok(await phone.post("/v1/auth/logout"), 204)
        assert await closes(by_ticket)
        assert await closes(own)
        ok(await laptop.act(game, "chat", text="Still here"), 201)
        assert (await other.burst())[0][0]["text"] == "Still here"
        ok(await laptop.get(f"/v1/invites/{game['invite_code']}"))
    assert refusal(await http.get(url)) == (401, "unauthenticated")
    game = await seated(online(), laptop, await guest(http))
    seed = ok(await laptop.act(game, "resign"))["game"]["server_seed"]

    server.stop()
    log = server.log.read_text()
    tokens = phone.tokens["access_token"], phone.tokens["refresh_token"]
    assert [s for s in (ticket, *tokens, "s3cret", seed, game["invite_code"]) if s in log] == []
    lines = [json.loads(line) for line in log.splitlines()[1:]]
    assert all(line["request_id"] for line in lines)
    assert "/v1/games/{game_id}/stream" in {line["route"] for line in lines}


async def test_leaving_a_private_lobby_closes_its_stream(http):
    alice, bob = await guest(http), await guest(http)
    game = await seated(online(players=3), alice, bob)
    async with bob.stream(game) as stream:
        await stream.burst()
        ok(await bob.act(game, "leave"), 204)
        assert await closes(stream)


async def test_a_reader_that_stops_reading_costs_bounded_memory_and_does_not_block_a_stop(
    server, http
):
    alice = await guest(http)
    # Each message also sends this Game, of 17 kB: 20 readers are owed 200 MB in all.
    game = await alice.create(race(players=100))
    request = (
        f"GET /v1/games/{game['id']}/stream HTTP/1.1\r\nHost: test\r\n"
        f"Authorization: {alice.headers['Authorization']}\r\n\r\n"
    )
    async with AsyncExitStack() as stack:
        for _ in range(20):
            reader = stack.enter_context(socket.socket())
            reader.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            reader.connect(("127.0.0.1", server.port))
            reader.sendall(request.encode())
        before = server.megabytes()
        for _ in range(600):
            ok(await alice.act(game, "chat", text="x" * 500), 201)
        assert server.megabytes() - before < 30
        assert server.stop() == 0
    assert "Traceback" not in server.log.read_text().title()


@pytest.mark.parametrize("workers", ["1", "2"])
async def test_sigterm_ends_streams_and_long_polls_and_exits_cleanly(serve, workers):
    server = serve("--workers", workers, log_level="warning")
    async with connect(server) as http, wire_to(server) as wire:
        alice = await guest(http)
        game = await alice.create(race())
        poll = head("GET", f"/v1/games/{game['id']}/events?after=2&wait=30", alice.headers)
        # Sent as one, so the first reply shows that the server has the poll too.
        await wire.ask(head("GET", "/healthz") + poll)
        async with alice.stream(game) as stream:
            await stream.burst()
            server.process.terminate()
            assert await closes(stream)
        reply = await wire.reply()
        assert reply.status == 200
        assert reply.json() == {"items": []}
    assert server.process.wait(60) == 0
    # An old SQLite gets a warning about workers before the line that says where we are.
    assert server.log.read_text().splitlines()[-1].startswith("Dicehall is at")


async def test_the_example_bot_plays_a_whole_race(serve):
    server = serve()
    async with connect(server) as http:
        alice = await guest(http)
        game = await alice.create(online())
        script = Path(__file__).parents[2] / "examples" / "bot.py"
        bot = await asyncio.create_subprocess_exec(
            sys.executable, script, server.url, game["invite_code"], stdout=asyncio.subprocess.PIPE
        )
        while game["status"] != "finished":
            if game["current_seat"] == 1:
                ok(await alice.act(game, "turn"))
            assert ok(await alice.look(game, "/events", after=game["last_event"], wait=30))["items"]
            game = await alice.fresh(game)
        output, _ = await bot.communicate()
        assert bot.returncode == 0
        assert output.decode().splitlines() == [e["message"] for e in await alice.events(game)]
        moves = (await alice.verified_record(game))["moves"]
        assert all(move["client_seed"] for move in moves if move["seat"] == 2)
