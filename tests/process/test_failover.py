"""A real primary and its standby are killed, frozen and promoted under play."""

import asyncio
from asyncio import to_thread
from contextlib import AsyncExitStack

import pytest

from dicehall.client import Dicehall
from domain.storage.postgres import database, failover_check
from tests.process.failures import (
    eventually,
    has_status,
    is_ranked,
    node,
    ranked_game,
    served,
    take_turn,
    under_play,
)
from tests.process.load import Mover
from tests.support.client import ok, online, refusal, seated, to_move
from tests.support.clubs import App, by_key
from tests.support.postgres import Copy, Pair, Postgres, ask

pytestmark = pytest.mark.anyio

WAITING = "SELECT pid FROM pg_stat_activity WHERE wait_event = 'SyncRep'"


@pytest.fixture(scope="module")
def original(postgres_programs):
    with Postgres(postgres_programs, fsync="off") as server:
        yield server, server.migrated_database().rpartition("/")[2]


@pytest.fixture
def pair(original):
    server, name = original
    with Copy(server) as primary, Copy(primary, standby=True) as standby:
        yield Pair(primary, standby, name)


@pytest.mark.parametrize("synchronous", [True, False], ids=["killed", "switched over"])
async def test_a_failover_that_loses_nothing_changes_no_game(pair, synchronous):
    if synchronous:
        pair.make_synchronous()
    async with node(pair.url) as a, node(pair.url) as b:
        game, players = await ranked_game(a)
        async with under_play(a, b):
            await to_thread(pair.primary.crash if synchronous else pair.primary.stop)
            await to_thread(pair.standby.promote)
        assert (await take_turn(game, players))["ranked"]
        assert a.db.bus.times_gone_back == b.db.bus.times_gone_back == 0


@pytest.mark.parametrize("synchronous", [True, False])
async def test_only_a_synchronous_standby_vouches_for_a_node_that_died_with_the_primary(
    pair, synchronous, monkeypatch
):
    monkeypatch.setattr(failover_check, "_CONFIRMATION_SECONDS", 0.5)
    if synchronous:
        pair.make_synchronous()
    async with node(pair.url) as site:
        game, players = await ranked_game(site)
        async with node(pair.url) as other:
            await other.beat()
            await to_thread(pair.primary.stop)
        await to_thread(pair.standby.promote)
        assert await is_ranked(game, players[0]) == synchronous


async def test_a_failover_that_no_node_saw_counts_as_going_back(pair, monkeypatch):
    monkeypatch.setattr(failover_check, "_CONFIRMATION_SECONDS", 0.5)
    async with node(pair.url) as site:
        game, (player, _) = await ranked_game(site)
        app = await App.of(player)
    # The former primary is left running, and comes first in the URL.
    pair.cut_replication()
    pair.standby.promote()
    async with node(pair.url) as site:
        assert not await is_ranked(game, player.through(site.http))
        ok(await by_key(site.http, app.key, "x"))
    assert ask(pair.primary.url(pair.name), "SELECT ranked FROM games") == [(True,)]


async def test_clients_on_every_node_play_on_when_a_standby_that_was_behind_is_promoted(pair):
    async with AsyncExitStack() as stack:
        sites = [await stack.enter_async_context(node(pair.url)) for _ in range(2)]
        halls = [await Dicehall("http://dicehall", http=site.http).guest() for site in sites]
        game = await halls[0].create_game(**online(200))
        app = await App.of(await sites[0].guest())
        await halls[1].join(game["invite_code"])
        await to_thread(pair.cut_replication)
        under_way, failed_over = asyncio.Event(), asyncio.Event()

        async def play(hall):
            async for update in hall.updates():
                if update.over:
                    return update.game
                if update.game["move"] == 10 and not failed_over.is_set():
                    under_way.set()
                elif hall.is_my_turn(update.game):
                    await hall.move(update.game, update.game["actions"][0])
            return None

        async with asyncio.timeout(90), asyncio.TaskGroup() as tasks:
            playing = [tasks.create_task(play(hall)) for hall in halls]
            await under_way.wait()
            await to_thread(pair.primary.crash)
            failed_over.set()
            await to_thread(pair.standby.promote)
        ends = [(task.result()["status"], task.result()["ranked"]) for task in playing]
        assert ends == [("finished", False)] * 2
        record = await halls[0].get(f"/v1/games/{game['id']}/record")
        assert "timeout" not in {move["by"] for move in record["moves"]}
        ok(await by_key(sites[0].http, app.key, "x"))


@pytest.mark.parametrize("synchronous", [True, False])
async def test_nodes_leave_a_frozen_primary_for_the_promoted_one_and_never_return(
    pair, synchronous
):
    if synchronous:
        pair.make_synchronous()
    async with node(pair.url) as site:
        game, players = await ranked_game(site)
        if not synchronous:
            await to_thread(pair.cut_replication)
        await to_thread(pair.primary.freeze)
        await to_thread(pair.standby.promote)
        await to_thread(pair.primary.thaw)
        beats = "SELECT FROM nodes WHERE seen_at > pg_last_xact_replay_timestamp() + '0.5 s'"
        await eventually(lambda: to_thread(ask, pair.standby.url(pair.name), beats))
        game = await take_turn(game, players)
        assert game["ranked"] or not synchronous

        await to_thread(pair.standby.stop)
        for _ in range(3):
            assert refusal(await players[0].look(game)) == (503, "unavailable")
        await to_thread(pair.standby.start)
        assert (await take_turn(game, players))["move"] == 2


async def test_a_freeze_condemns_every_connection_and_costs_nobody_a_turn(pair):
    url = pair.primary.url(pair.name)
    backends = "SELECT pid FROM pg_stat_activity WHERE application_name = 'dicehall'"
    async with node(url) as site:
        async with under_play(site):
            players = await site.guest(), await site.guest()
            game = await seated(online(200, turn_seconds=5), *players)
            before = set(await to_thread(ask, url, backends))
            await to_thread(pair.primary.freeze)
            assert refusal(await to_move(game, *players).act(game, "turn"))[0] == 503
            await asyncio.sleep(1)
            await to_thread(pair.primary.thaw)
            game = await served(lambda: players[0].look(game))
            await take_turn(game, players)
        assert (await players[0].fresh(game))["move"] == 1
        assert not before & set(await to_thread(ask, url, backends))


async def test_writes_fail_loudly_on_a_read_only_host_and_move_to_one_that_takes_them(pair, caplog):
    async with node(pair.url) as site, node(pair.primary.url(pair.name)) as alone:
        game, players = await ranked_game(site)
        await to_thread(pair.primary.configure, "default_transaction_read_only", "on")
        await eventually(lambda: has_status(alone, 503))
        assert "does not commit writes" in caplog.text
        await served(lambda: players[0].through(alone.http).look(game))
        await to_thread(pair.standby.promote)
        assert (await take_turn(game, players))["move"] == 1
        await eventually(lambda: has_status(site, 200))

        await to_thread(pair.primary.configure, "default_transaction_read_only", "off")
        await eventually(lambda: has_status(alone, 200))


async def test_a_commit_whose_wait_is_cancelled_is_a_503_and_its_retry_waits_for_the_standby(pair):
    pair.make_synchronous()
    url = pair.primary.url(pair.name)
    moving = f"{WAITING} AND pid IN (SELECT pid FROM pg_locks WHERE relation = 'games'::regclass)"
    moving += " AND pid NOT IN (SELECT pid FROM pg_locks WHERE relation = 'nodes'::regclass)"
    async with node(pair.url) as site:
        [mover] = await Mover.crowd(site.http, 1)
        await to_thread(pair.standby.stop)
        first = asyncio.create_task(mover.player.act(mover.game, "turn", key="move-0"))
        [(pid,)] = await eventually(lambda: to_thread(ask, url, moving))
        await to_thread(ask, url, f"SELECT pg_cancel_backend({pid})")
        assert refusal(await first) == (503, "unavailable")
        assert len(await mover.stored_rolls()) == 1

        retry = asyncio.create_task(mover.move())
        await eventually(lambda: to_thread(ask, url, moving))
        assert not retry.done()
        await to_thread(pair.standby.start)
        await retry
        await to_thread(pair.primary.crash)
        await to_thread(pair.standby.promote)
        await served(lambda: mover.player.look(mover.game))
        assert await mover.stored_rolls() == mover.acknowledged


async def test_backends_do_not_pile_up_while_the_synchronous_standby_is_gone(pair, monkeypatch):
    pair.make_synchronous()
    url = pair.primary.url(pair.name)
    async with node(pair.url) as site:
        players = [await site.guest() for _ in range(8)]
        await to_thread(pair.standby.stop)
        monkeypatch.setattr(database, "TRANSACTION_SECONDS", 1)
        for _ in range(4):
            replies = await asyncio.gather(*(site.http.post("/v1/auth/guest") for _ in players))
            assert {refusal(reply) for reply in replies} == {(503, "unavailable")}
        assert 0 < len(await to_thread(ask, url, WAITING)) <= 8
        assert await has_status(site, 503)
        assert await to_thread(ask, url, "SELECT count(*) FROM users") == [(len(players),)]
        assert "canceling" not in pair.primary.log()

        monkeypatch.undo()
        await to_thread(pair.standby.start)
        await eventually(lambda: has_status(site, 200))
        await site.guest()
