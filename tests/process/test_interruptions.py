"""Copies made by tools that leave no stamp, put back under real servers."""

import asyncio
import shutil
import sqlite3
from contextlib import ExitStack, closing

import psutil
import pytest

from tests.support.client import THREE_DICE, connect, guest, play_out
from tests.support.forking import ForkedServer
from tests.support.postgres import Copy, Postgres
from tests.support.server import wait_until

pytestmark = pytest.mark.anyio

LIMIT = "2"


async def show_the_seed_after(make_copy, server):
    """A ranked game is copied in play, and then ends. Returns its player and the game."""
    async with connect(server) as http:
        player = await guest(http)
        game = await player.create(THREE_DICE)
        assert game["ranked"]
        make_copy()
        await player.verified_record(await play_out(game, player))
    server.kill()
    await asyncio.sleep(int(LIMIT) + 0.1)
    return player, game


async def assert_is_unranked_once(player, game, servers):
    """Each server's first answer already says so, and no game opened since is touched."""
    opened = []
    for server in servers:
        wait_until(server.answers)
        async with connect(server) as http:
            again = await player.through(http).fresh(game)
            assert again["status"] == "active"
            assert not again["ranked"]
            assert again["notice"] == "interrupted"
            opened.append(await player.through(http).create(THREE_DICE))
    async with connect(servers[0]) as http:
        player = player.through(http)
        assert not (await play_out(again, player))["ranked"]
        assert await player.every("/v1/leaderboards/three_dice") == []
        for game in opened:
            assert (await player.fresh(game))["ranked"]
    assert sum(server.log.read_text().count("No node has served") for server in servers) == 1


def by_backup_api(server, live, copy):
    copy.mkdir()
    with (
        closing(sqlite3.connect(live / "dicehall.db")) as source,
        closing(sqlite3.connect(copy / "dicehall.db")) as target,
    ):
        source.backup(target)


def by_copying_the_folder(server, live, copy):
    """At one moment, as a disk's snapshot does."""
    process = psutil.Process(server.process.pid)
    process.suspend()
    shutil.copytree(live, copy)
    process.resume()


@pytest.mark.parametrize("tool", [by_backup_api, by_copying_the_folder])
async def test_a_copy_of_sqlite_ranks_no_game_whose_seed_was_shown(serve, tmp_path, tool):
    live, copy = tmp_path / "live", tmp_path / "copy"
    live.mkdir()
    settings = {"database_url": f"sqlite:///{live}/dicehall.db", "interruption_seconds": LIMIT}
    server = serve(**settings)
    player, game = await show_the_seed_after(lambda: tool(server, live, copy), server)
    shutil.rmtree(live)
    copy.rename(live)
    await assert_is_unranked_once(player, game, [serve("--workers", "2", **settings)])


async def test_a_base_backup_ranks_no_game_whose_seed_was_shown(postgres_programs, serve, tmp_path):
    with Postgres(postgres_programs, fsync="off") as original, ExitStack() as stack:
        name = original.new_database().rpartition("/")[2]
        copy = Copy(original)
        server = serve(database_url=original.url(name))
        player, game = await show_the_seed_after(lambda: stack.enter_context(copy), server)
        settings = {"database_url": copy.url(name), "interruption_seconds": LIMIT}
        nodes = [ForkedServer.dicehall(tmp_path, **settings) for _ in range(2)]
        for node in nodes:
            node.launch()
            stack.callback(node.kill)
        await assert_is_unranked_once(player, game, nodes)


async def test_a_kill_and_a_quick_restart_unrank_nothing(server):
    async with connect(server) as http:
        player = await guest(http)
        game = await player.create(THREE_DICE)
        server.kill()
        server.start()
        assert (await play_out(game, player))["ranked"]
