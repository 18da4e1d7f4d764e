import asyncio
import sqlite3
import subprocess
from contextlib import closing

import psutil
import pytest

from tests.process.load import Mover, kill_under_load
from tests.support.client import (
    THREE_DICE,
    connect,
    guest,
    ok,
    online,
    play_out,
    race,
    refusal,
    register,
    seated,
    sign_in,
)
from tests.support.postgres import Postgres
from tests.support.server import DICEHALL, environment

pytestmark = pytest.mark.anyio


async def test_sigkill_under_load_loses_no_acknowledged_move_and_retries_double_none(server, http):
    movers = await Mover.crowd(http, 16)
    for _ in range(2):
        await kill_under_load(server, movers)
        server.start()
        await asyncio.gather(*(mover.move() for mover in movers))
    for mover in movers:
        assert await mover.stored_rolls() == mover.acknowledged


async def test_accounts_boards_keys_and_deadlines_outlast_a_kill(server, http):
    ada, bob = await register(http, "ada"), await guest(http)
    await play_out(await ada.create(THREE_DICE), ada)
    board = await ada.every("/v1/leaderboards/three_dice")
    solo = await ada.create(THREE_DICE)

    async def twenty_rolls():
        rolls = (ada.act(solo, "dice/1/roll", key="k") for _ in range(20))
        return [ok(reply) for reply in await asyncio.gather(*rolls)]

    before = await twenty_rolls()
    abandoned = await seated(online(100, turn_seconds=1), ada, bob)
    async with bob.stream(abandoned, after=abandoned["last_event"]) as stream:
        while (await stream.burst())[1]["move"] == 0:
            pass
    server.kill()
    server.start()

    assert await twenty_rolls() == before == [before[0]] * 20
    assert await ada.every("/v1/leaderboards/three_dice") == board
    ok(await sign_in(http, "ada"))
    async with bob.stream(abandoned) as stream, asyncio.timeout(60):
        while (await stream.burst())[1]["status"] != "finished":
            pass
    moves = (await bob.verified_record(abandoned))["moves"]
    assert {move["by"] for move in moves} == {"timeout"}
    assert moves[-1]["action"] == "resign"


async def test_nodes_and_their_streams_ride_out_a_stop_of_postgresql(serve, postgres_programs):
    with Postgres(postgres_programs) as postgres:
        url = postgres.new_database()
        async with connect(serve(database_url=url)) as a, connect(serve(database_url=url)) as b:
            alice = await guest(a)
            game = await alice.create(race(50))
            async with alice.through(b).stream(game) as stream:
                await stream.burst()
                postgres.stop()
                for reply in (
                    await alice.act(game, "turn", key="k"),
                    await alice.through(b).look(game),
                    await sign_in(a, "ada"),
                    await a.get("/readyz"),
                ):
                    assert refusal(reply) == (503, "unavailable")
                    assert reply.headers["retry-after"] == "1"
                ok(await a.get("/healthz"))
                postgres.start()
                ok(await b.get("/readyz"))
                moved = ok(await alice.act(game, "turn", key="k"))
                assert await stream.burst() == (moved["events"], moved["game"])


@pytest.mark.skipif(not psutil.LINUX, reason="needs Linux, to limit another process's file size")
async def test_a_disk_that_takes_no_more_is_a_503_with_nothing_half_written(serve, tmp_path):
    server = serve()
    async with connect(server) as http:
        movers = await Mover.crowd(http, 8)
        process = psutil.Process(server.process.pid)
        unlimited = process.rlimit(psutil.RLIMIT_FSIZE)
        room = (tmp_path / "dicehall.db-wal").stat().st_size + 300_000
        process.rlimit(psutil.RLIMIT_FSIZE, (room, unlimited[1]))

        async def fill(mover):
            with pytest.raises(AssertionError, match='"code":"unavailable"'):
                await mover.move_until_cut_off()

        await asyncio.gather(*map(fill, movers))
        for mover in movers:
            assert await mover.stored_rolls() == mover.acknowledged
            assert (await mover.player.fresh(mover.game))["move"] == len(mover.acknowledged)
        process.rlimit(psutil.RLIMIT_FSIZE, unlimited)
        for mover in movers:
            await mover.move()
            assert await mover.stored_rolls() == mover.acknowledged


async def test_a_backup_taken_under_load_opens_and_its_records_verify(serve, tmp_path):
    async with connect(serve()) as http:
        players = [await guest(http) for _ in range(6)]
        for player in players:
            await play_out(await player.create(race()), player)
        command = [*DICEHALL, "backup", "copy.db"]
        backup = subprocess.Popen(command, cwd=tmp_path, env=environment())

        async def keep_playing(player):
            while backup.poll() is None:
                await play_out(await player.create(race()), player)

        await asyncio.gather(*map(keep_playing, players))
    copy = tmp_path / "copy.db"
    assert backup.returncode == 0
    assert copy.stat().st_mode & 0o777 == 0o600
    assert [path.name for path in tmp_path.glob("copy*")] == ["copy.db"]
    with closing(sqlite3.connect(copy)) as raw:
        assert raw.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    async with connect(serve(database_url=f"sqlite:///{copy}")) as http:
        for player in (each.through(http) for each in players):
            games = await player.every("/v1/games")
            assert games
            for game in games:
                await player.verified_record(await play_out(game, player))
