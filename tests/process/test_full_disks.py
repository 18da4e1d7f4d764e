import asyncio
import shutil
from types import SimpleNamespace

import psutil
import pytest

from tests.process.patience import eventually
from tests.support.client import connect, guest, ok, online, race, refusal, seated, to_move
from tests.support.postgres import ask
from tests.support.site import open_site

pytestmark = pytest.mark.anyio

# As on a real full disk, rows can still be changed in place, as a heartbeat's is.
FILL_THE_DISK = """
CREATE FUNCTION no_space() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE disk_full; END $$;
CREATE TRIGGER no_space BEFORE INSERT ON events EXECUTE FUNCTION no_space()
"""


async def test_a_turn_that_runs_out_while_postgresql_is_full_starts_again(serve, postgres):
    url = postgres.migrated_database()
    async with connect(serve(database_url=url)) as http:
        ada, bob = await guest(http), await guest(http)
        game = await seated(online(50, turn_seconds=4), ada, bob)
        ask(url, FILL_THE_DISK, "SELECT")
        mover = to_move(game, ada, bob)
        assert refusal(await mover.act(game, "turn")) == (503, "unavailable")

        async def its_first_deadline_has_long_passed():
            due = ask(url, f"SELECT now() > '{game['deadline']}'::timestamptz + interval '1 s'")
            return due == [(True,)]

        await eventually(its_first_deadline_has_long_passed)
        ask(url, "DROP TRIGGER no_space ON events")
        await asyncio.sleep(0.5)  # the scheduler's chance to time the player out
        [rolled, *_] = ok(await mover.act(game, "turn", expected_move=0))["events"]
        assert rolled["by"] == "player"


@pytest.mark.skipif(not psutil.LINUX, reason="needs Linux, to limit another process's file size")
async def test_sqlite_writes_again_by_itself_when_its_log_can_grow_no_more(serve):
    server = serve()
    async with connect(server) as http:
        ada = await guest(http)
        game = await ada.create(race(10_000))
        psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_FSIZE, (1_500_000,) * 2)
        async with asyncio.timeout(60):
            while (await ada.act(game, "turn")).is_success:
                pass

        async def moves_again():
            return (await ada.act(game, "turn")).is_success

        await eventually(moves_again)
        for _ in range(10):
            ok(await ada.act(game, "turn"))


async def test_sqlites_log_leaves_room_for_its_own_checkpoint(tmp_path, monkeypatch):
    log, sizes, disk = tmp_path / "db-wal", [], 2_000_000

    def usage(_):
        return SimpleNamespace(free=disk - log.stat().st_size)

    async with open_site(f"sqlite:///{tmp_path}/db") as site:
        monkeypatch.setattr(shutil, "disk_usage", usage)
        ada = await site.guest()
        game = await ada.create(race(10_000))
        for _ in range(200):
            ok(await ada.act(game, "turn"))
            sizes.append(log.stat().st_size)
    assert disk / 2 * 0.9 < max(sizes) < disk * 0.7
