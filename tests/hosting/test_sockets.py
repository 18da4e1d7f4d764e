"""WebSockets to a real server: the handshake, and clients that misbehave."""

import asyncio
import json

import psutil
import pytest
from websockets.exceptions import InvalidStatus

from tests.support.client import guest, metrics, ok, race
from tests.support.sockets import real_connection, real_socket

pytestmark = pytest.mark.anyio

TURN = {"type": "turn"}


async def close_frame_of(connection):
    await connection.wait_closed()
    return connection.protocol.close_rcvd


async def test_a_move_whose_answer_was_lost_is_made_once_and_logged(server, http, alice):
    game, ticket = await alice.create(race(100)), ok(await alice.post("/v1/me/stream-ticket"), 201)
    async with real_socket(server.url, alice, f"?ticket={ticket['ticket']}") as socket:
        await socket.send(json.dumps({"game_id": game["id"], "key": "k1", "action": TURN}))
    assert ok(await alice.act(game, "turn", "k1"))["game"]["move"] == 1
    async with real_socket(server.url, alice) as socket:
        assert (await socket.move(game, TURN))["game"]["move"] == 2
    assert 'method="MOVE",route="/v1/me/socket",status="200"' in await metrics(http)
    while f'"user_id":"{alice.id}","game_id":"{game["id"]}"' not in server.log.read_text():
        await asyncio.sleep(0.05)
    assert ticket["ticket"] not in server.log.read_text()


async def test_a_refused_handshake_is_a_problem_reply(server, alice):
    alice.headers = {}
    with pytest.raises(InvalidStatus) as refused:
        await real_connection(server.url, alice)
    assert json.loads(refused.value.response.body)["code"] == "unauthenticated"


async def test_an_oversized_frame_closes_only_its_own_socket(server, http, alice):
    game = await alice.create(race(100))
    async with real_socket(server.url, alice) as bystander:
        async with real_connection(server.url, await guest(http), max_queue=None) as connection:
            await connection.send("x" * (64 * 1024 + 1))
            assert (await close_frame_of(connection)).code == 1009
        assert (await bystander.move(game, TURN))["game"]["move"] == 1


@pytest.mark.parametrize("frame", [b"\x81\x80\0\0\0\0", b"\x8a\x80\0\0\0\0"], ids=["text", "pong"])
async def test_a_flood_of_frames_closes_its_socket(server, alice, frame):
    async with real_connection(server.url, alice, max_queue=None) as connection:
        connection.transport.write(frame * 1000)
        closed = await close_frame_of(connection)
    assert closed.reason == "Over 500 frames wait for an answer."


async def test_a_reader_that_stalls_is_dropped(server, alice):
    game = await alice.create(race(200, players=100))
    async with real_connection(server.url, alice) as connection:
        connection.transport.pause_reading()
        own_end, held = connection.local_address, psutil.Process(server.process.pid).net_connections
        async with asyncio.timeout(60):
            while own_end in [each.raddr for each in held()]:
                ok(await alice.act(game, "turn"))
        connection.transport.abort()
