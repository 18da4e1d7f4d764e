"""One account against everyone, with rate limits on. Moves are counted, never timed."""

import asyncio
from datetime import UTC, datetime, timedelta

import psutil
import pytest

from domain import housekeeping
from domain.storage.connect import database_at
from tests.process.load import Mover
from tests.process.patience import eventually
from tests.support import hoards
from tests.support.client import connect, guest, ok, race, refusal, statuses
from tests.support.site import open_site

pytestmark = pytest.mark.anyio


def stocking(database_url):
    return open_site(database_url, datetime.now(UTC))


async def moves_during(bystander, *requests):
    """The replies, and the moves made before the first half of them had come."""
    tasks, moves = [asyncio.create_task(request) for request in requests], 0
    while 2 * sum(task.done() for task in tasks) < len(tasks):
        await bystander.move()
        moves += 1
    return await asyncio.gather(*tasks), moves


async def test_an_accounts_large_lists_wait_their_turn_while_others_move(serve, database_url):
    async with stocking(database_url) as site:
        greedy = await site.guest()
        await hoards.wide_races(greedy)
    async with connect(serve(database_url=database_url, rate_limits="on")) as http:
        http.timeout = None
        greedy, [bystander] = greedy.through(http), await Mover.crowd(http, 1)
        lists = (greedy.get("/v1/games", limit=100) for _ in range(32))
        replies, moves = await moves_during(bystander, *lists)
    assert statuses(replies) == {200: 32}
    assert moves > 32


async def test_an_accounts_long_records_wait_their_turn_while_others_move(serve, tmp_path):
    database_url = f"sqlite:///{tmp_path}/site.db"
    async with stocking(database_url) as site:
        greedy = await site.guest()
        game = await hoards.long_race(site, greedy)
    async with connect(serve(database_url=database_url, rate_limits="on")) as http:
        http.timeout = None
        greedy, [bystander] = greedy.through(http), await Mover.crowd(http, 1)
        records = (greedy.look(game, "/record") for _ in range(16))
        replies, moves = await moves_during(bystander, *records)
    assert statuses(replies) == {200: 16}
    assert moves > 32
    assert len(replies[0].json()["moves"]) > 13_000


async def test_a_client_with_hundreds_of_moves_in_flight_is_refused_none(http):
    player = await guest(http)
    game = await player.create(race(10_000))
    polls = [asyncio.create_task(player.look(game, "/events", after=2, wait=30)) for _ in range(20)]
    replies = await asyncio.gather(*(player.act(game, "turn") for _ in range(150)), *polls)
    assert statuses(replies) == {200: 170}


async def test_odds_go_by_turns_and_survive_the_death_of_their_process(serve):
    server = serve(rate_limits="on")
    async with connect(server) as http:
        greedy, bystander = await guest(http), await guest(http)
        asked = [asyncio.create_task(greedy.post("/v1/odds", race(100 + n, 4))) for n in range(70)]
        await asyncio.wait(asked, return_when=asyncio.FIRST_COMPLETED)
        ok(await bystander.post("/v1/odds", race(99, 4)))
        assert sum(each.done() for each in asked) < 35

        workers = psutil.Process(server.process.pid).children()
        for worker in workers:
            worker.suspend()
        # Enough turns of the server's loop to hand one the next calculation, which it dies with.
        for _ in range(20):
            ok(await bystander.get("/v1/me"))
        for worker in workers:
            worker.kill()
        assert statuses(await asyncio.gather(*asked)) == {200: 70}


async def test_others_move_during_a_large_deletion_which_a_kill_does_not_stop(serve, database_url):
    async with stocking(database_url) as site:
        hoarder = await site.guest()
        await hoards.stored_keys(site, hoarder.id, 30_000)
    server = serve(database_url=database_url, rate_limits="on")
    db = database_at(database_url)
    async with connect(server) as http, db.connected():
        [bystander] = await Mover.crowd(http, 1)
        deletion = asyncio.create_task(hoarder.through(http).request("DELETE", "/v1/me"))
        seen = set()
        while len(seen) < 5 and not deletion.done():
            await bystander.move()
            seen.add(await db.read(hoards.keys_left, hoarder.id))
        server.kill()
        await asyncio.gather(deletion, return_exceptions=True)
        assert await db.read(hoards.keys_left, hoarder.id) > 0

        async def erased():
            return await db.read(hoards.keys_left, hoarder.id) == 0

        server.start()
        await eventually(erased)
        assert refusal(await hoarder.through(http).get("/v1/me")) == (401, "unauthenticated")


async def test_others_move_during_a_large_export_which_is_streamed(serve, tmp_path):
    database_url = f"sqlite:///{tmp_path}/site.db"
    async with stocking(database_url) as site:
        veteran = await site.guest()
        await hoards.many_games(site, veteran, 1000)
    server = serve(database_url=database_url, rate_limits="on")
    async with connect(server) as http:
        [bystander] = await Mover.crowd(http, 1)
        [reply], moves = await moves_during(bystander, veteran.through(http).get("/v1/me/export"))
        assert len(ok(reply)["games"]) == 1000
        assert moves > 20
        assert "content-length" not in reply.headers


async def test_one_start_with_the_clock_100_days_ahead_locks_no_guest_out(http, database_url):
    visitor = await guest(http)
    async with open_site(database_url, datetime.now(UTC) + timedelta(days=100)) as ahead:
        await housekeeping.prune(ahead.db)
    form = {"grant_type": "refresh_token", "refresh_token": visitor.tokens["refresh_token"]}
    assert ok(await http.post("/v1/auth/token", data=form))["user"]["id"] == visitor.id
