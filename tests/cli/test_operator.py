"""`backup`, `restore` and `after-restore`, and what the other commands leave alone."""

import os
import signal
import sqlite3
import subprocess
from contextlib import closing

import httpx
import pytest

from domain.storage.connect import sqlite_path
from tests.cli.results import one_line
from tests.support import postgres
from tests.support.client import connect, guest, ok, online, seated
from tests.support.releases import RELEASES
from tests.support.server import DICEHALL, environment
from tests.support.sqlite import migrated_sqlite

pytestmark = pytest.mark.anyio


def ask(url, sql):
    if path := sqlite_path(url):
        with closing(sqlite3.connect(path, isolation_level=None)) as raw:
            return raw.execute(sql).fetchall()
    return [tuple(row) for row in postgres.ask(url, sql)]


def test_commands_create_a_database_only_to_add_a_user_and_never_upgrade_one(run, database_url):
    def on_it(*arguments):
        return run(*arguments, stdin=b"correct horse\n", database_url=database_url)

    assert "no " in one_line(on_it("stats"))
    assert on_it("users", "add", "ada")[0] == 0
    ask(database_url, "UPDATE alembic_version SET version_num = '0002'")
    for command in (["stats"], ["users", "add", "bob"]):
        assert "run `dicehall migrate`" in one_line(on_it(*command))
    assert ask(database_url, "SELECT * FROM alembic_version") == [("0002",)]


@pytest.fixture
def released(tmp_path):
    with closing(sqlite3.connect(tmp_path / "dicehall.db")) as raw:
        raw.executescript((RELEASES / "1.1.0" / "dump.sql").read_text(encoding="utf-8"))
        raw.execute("PRAGMA journal_mode=WAL")
    return f"sqlite:///{tmp_path}/dicehall.db"


def test_backup_copies_an_earlier_schema_as_it_is_and_names_it(run, released, tmp_path):
    assert run("backup", "copy.db") == (0, "Backed up to copy.db (schema 0005).\n", "")
    for url in (released, f"sqlite:///{tmp_path}/copy.db"):
        assert ask(url, "SELECT * FROM alembic_version") == [("0005",)]


async def test_a_restore_waits_for_the_server_to_stop_and_unranks_the_games_in_play(serve, run):
    server = serve()
    async with connect(server) as http:
        alice, bob = await guest(http), await guest(http)
        game = await seated(online(50), alice, bob)
        assert run("backup", "copy.db")[0] == 0
        late = await guest(http)
        assert "stop the server" in one_line(run("restore", "copy.db"))
        assert (await alice.fresh(game))["ranked"]
        server.kill()
        status, said, _ = run("restore", "copy.db")
        assert (status, "dicehall.db.replaced-" in said) == (0, True)
        assert "are carried over" in said
        server.start()
        assert (await late.get("/v1/me")).status_code == 401
        assert not (await alice.fresh(game))["ranked"]

        another = await seated(online(50), alice, bob)
        status, said, _ = run("after-restore")
        assert (status, said) == (0, "Unfinished games affected: 1.\n")
        assert not ok(await alice.look(another))["ranked"]


def test_a_current_schema_needs_no_lock(serve, dicehall, tmp_path):
    serve().stop()
    with closing(sqlite3.connect(tmp_path / "dicehall.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        # In this process, its closing of the file would release the lock.
        assert dicehall("stats")[::2] == (0, "")
        assert httpx.get(f"{serve().url}/readyz", timeout=60).status_code == 503


def test_an_upgrade_says_what_it_awaits_and_obeys_ctrl_c(tmp_path):
    with closing(sqlite3.connect(tmp_path / "dicehall.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        with subprocess.Popen(
            [*DICEHALL, "migrate"], cwd=tmp_path, env=environment(), stderr=subprocess.PIPE
        ) as process:
            try:
                assert b"Waiting for another process" in process.stderr.readline()
                process.send_signal(signal.SIGINT)
                assert process.wait(30) != 0
                assert b"Traceback" not in process.stderr.read()
            finally:
                process.kill()


@pytest.mark.parametrize("name", [".", "dicehall.db-wal"])
def test_a_read_only_folder_or_log_is_named(dicehall, tmp_path, name):
    migrated_sqlite(tmp_path / "dicehall.db")
    (tmp_path / "dicehall.db-wal").touch()
    (tmp_path / name).chmod(0o500)
    # Root may write to anything, unless it gives that right up.
    wrapper = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    assert f"{tmp_path / name}: Permission" in one_line(dicehall("migrate", wrapper=wrapper))
