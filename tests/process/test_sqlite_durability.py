"""What SQLite acknowledged outlasts a power cut, and several writers that checkpoint often."""

import asyncio
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.process.load import Mover, kill_under_load
from tests.support.client import connect, ok, register
from tests.support.server import DICEHALL, Server, environment, wait_until

pytestmark = pytest.mark.anyio

# Workers import the main module too, so they get the lower limit.
CHECKPOINTING_OFTEN = """
from api.cli.main import cli
from domain.storage.sqlite import wal

wal.CHECKPOINT_BYTES = {limit}
if __name__ == "__main__":
    cli()
"""


def checkpointing_often(folder, limit):
    script = folder / "often.py"
    script.write_text(CHECKPOINTING_OFTEN.format(limit=limit))
    return [sys.executable, str(script)]


def integrity_of(path):
    with closing(sqlite3.connect(path)) as raw:
        return raw.execute("PRAGMA integrity_check").fetchall()


def rolls_in(path):
    with closing(sqlite3.connect(path)) as raw:
        return raw.execute("SELECT count(*) FROM events WHERE type = 'rolled'").fetchone()[0]


class Machine:
    """Processes that are given `env` keep their database on a disk whose power can be cut."""

    def __init__(self, root):
        self.folder, self._disk, self._after = root / "site", root / "disk", root / "after"
        for folder in (self.folder, self._disk, self._after):
            folder.mkdir()
        source = Path(__file__).parents[1] / "support" / "power_cut.c"
        subprocess.run(["gcc", "-shared", "-fPIC", "-o", root / "cut.so", source], check=True)
        self.env = environment(
            database_url=f"sqlite:///{self.folder}/dicehall.db", rate_limits="off"
        ) | {
            "LD_PRELOAD": str(root / "cut.so"),
            "POWER_CUT_FOLDER": str(self.folder),
            "POWER_CUT_DISK": str(self._disk),
        }

    def cut_power(self):
        """Returns a folder with what is left."""
        for line in (self._disk / "names").read_text().splitlines():
            inode, name = line.split(" ", 1)
            synced = self._disk / inode
            (self._after / name).write_bytes(synced.read_bytes() if synced.exists() else b"")
        return self._after


@pytest.fixture
def machine(tmp_path):
    if sys.platform != "linux" or not shutil.which("gcc"):
        pytest.skip("needs Linux and gcc")
    return Machine(tmp_path)


@pytest.mark.parametrize("disk_obeys", [True, False], ids=["synced", "control"])
async def test_a_power_cut_loses_no_move_and_no_backup_unless_syncs_are_ignored(
    machine, serve, tmp_path, disk_obeys
):
    def run(*arguments, env):
        subprocess.run([*DICEHALL, *arguments], cwd=machine.folder, env=env, check=True)

    run("migrate", env=machine.env)
    env = machine.env if disk_obeys else machine.env | {"POWER_CUT_DEAF": "1"}
    with Server([*checkpointing_often(tmp_path, 400_000), "serve"], tmp_path, env) as server:
        async with connect(server) as http:
            movers = await Mover.crowd(http, 4)
            await kill_under_load(server, movers)
    left = machine.cut_power()
    survivor = shutil.copytree(left, tmp_path / "survivor") / "dicehall.db"
    run("backup", "backup.db", env=env)
    assert (machine.cut_power() / "backup.db").exists() == disk_obeys

    for path in (survivor, left / "backup.db") if disk_obeys else (survivor,):
        async with connect(serve(database_url=f"sqlite:///{path}")) as http:
            for mover in movers:
                mover.player = mover.player.through(http)
                if disk_obeys:
                    stored = await mover.stored_rolls()
                    assert stored[: len(mover.acknowledged)] == mover.acknowledged
                else:
                    assert (await mover.player.look(mover.game)).status_code == 401
        assert integrity_of(path) == [("ok",)]


async def test_two_workers_and_a_command_write_through_many_checkpoints_and_lose_nothing(tmp_path):
    command, env = checkpointing_often(tmp_path, 32_000), environment(rate_limits="off")
    log_sizes, renames = [], []

    def is_enough():
        return len(log_sizes) >= 2000 and len(renames) >= 5

    async def keep_moving(server):
        # A connection each, so that both workers get some.
        async with connect(server) as http:
            movers = []
            while not is_enough():
                movers += await Mover.crowd(http, 1)
                while len(movers[-1].acknowledged) < 200 and not is_enough():
                    await movers[-1].move()
                    log_sizes.append((tmp_path / "dicehall.db-wal").stat().st_size)
            for mover in movers:
                assert await mover.stored_rolls() == mover.acknowledged
        return sum(len(mover.acknowledged) for mover in movers)

    async def keep_renaming(user_id):
        while not is_enough():
            name = f"Name {len(renames)}"
            arguments = [*command, "users", "rename", user_id, name]
            process = await asyncio.create_subprocess_exec(*arguments, cwd=tmp_path, env=env)
            assert await process.wait() == 0
            renames.append(name)

    with Server([*command, "serve", "--workers", "2"], tmp_path, env) as server:
        async with connect(server) as http:
            (renamed,) = await Mover.crowd(http, 1)
        _, *moves = await asyncio.gather(
            keep_renaming(renamed.player.id), *(keep_moving(server) for _ in range(8))
        )
        assert server.stop() == 0
    assert integrity_of(tmp_path / "dicehall.db") == [("ok",)]
    with closing(sqlite3.connect(tmp_path / "dicehall.db")) as raw:
        assert raw.execute("SELECT count(*) FROM admin_log").fetchone() == (len(renames),)
    assert rolls_in(tmp_path / "dicehall.db") == sum(moves)
    # Far below the usual limit, which shows that the checkpoints were made.
    assert max(log_sizes) < 16_000_000


async def test_two_workers_erase_an_account_and_outlast_the_renaming_of_their_file(serve, tmp_path):
    def files_with_name():
        files = tmp_path.glob("dicehall.db*")
        return [file.name for file in files if b"zebedee" in file.read_bytes().lower()]

    server = serve("--workers", "2")
    async with connect(server) as http:
        leaver, movers = await register(http, "Zebedee"), await Mover.crowd(http, 4)
        assert files_with_name()

        async def move_until_refused(mover):
            with pytest.raises(AssertionError, match='"code":"unavailable"'):
                await mover.move_until_cut_off()

        load = asyncio.gather(*map(move_until_refused, movers))
        ok(await leaver.request("DELETE", "/v1/me"), 204)
        await asyncio.to_thread(wait_until, lambda: not files_with_name())
        (tmp_path / "dicehall.db").rename(tmp_path / "moved.db")
        await load
        wait_until(lambda: "is in the moved file" in server.log.read_text())
    server.kill()
    assert integrity_of(tmp_path / "moved.db") == [("ok",)]
    assert rolls_in(tmp_path / "moved.db") == sum(len(mover.acknowledged) for mover in movers)
