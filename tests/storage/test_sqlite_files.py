"""Backups, restores, and what may befall the files of a SQLite database."""

import asyncio
import os
import shutil
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import text

from dicehall.engine.errors import SetupError
from domain.errors import Unavailable
from domain.storage.connect import database_at, require_current
from domain.storage.restores import CARRIED_OVER, STAMP
from domain.storage.sqlite import backups, wal
from domain.storage.sqlite import file as sqlite_file
from domain.storage.tables import SecretRow
from tests.process.patience import eventually
from tests.support.client import ok, online, refusal, seated
from tests.support.releases import RELEASES
from tests.support.site import open_site
from tests.support.sqlite import migrated_sqlite

pytestmark = pytest.mark.anyio


@pytest.fixture
def path(tmp_path):
    migrated_sqlite(tmp_path / "dicehall.db")
    return tmp_path / "dicehall.db"


def url(path):
    return f"sqlite:///{path}"


def ask(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as raw:
        return raw.execute(sql).fetchall()


def names(path):
    return {name for (name,) in ask(path, "SELECT name FROM secrets")}


def put(tx, name, size=1):
    tx.session.add(SecretRow(name=name, value="x" * size))


def zero_a_page(path):
    ((page,),) = ask(path, "SELECT rootpage FROM sqlite_master WHERE name = 'events'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(bytes(4096))


async def write_and_be_killed(path, *written):
    """Leaves the files as they were while the database was open."""
    db = database_at(url(path))
    async with db.connected():
        for name in written:
            await db.write(put, name, 10_000)
        left = {file: file.read_bytes() for file in (path, wal.log_of(path))}
    for file, content in left.items():
        file.write_bytes(content)


def copy_pages(path, target):
    """As earlier releases and the sqlite3 shell make a backup."""
    with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(target)) as copy:
        source.backup(copy)


@pytest.mark.parametrize("back_up", [backups.back_up, copy_pages, shutil.copy])
async def test_a_stale_log_is_kept_from_a_backup_that_was_put_in_place_by_hand(path, back_up):
    back_up(path, path.with_name("backup.db"))
    await write_and_be_killed(path, "a", "b")
    stale = wal.log_of(path).read_bytes()
    shutil.copy(path.with_name("backup.db"), path)
    await database_at(url(path)).migrate()
    assert names(path) == {STAMP}
    assert ask(path, "PRAGMA integrity_check") == [("ok",)]
    assert [kept.read_bytes() for kept in path.parent.glob("*.stale-wal-*")] == [stale]


@pytest.mark.parametrize("limit", [20_000, 100_000, wal.CHECKPOINT_BYTES])
async def test_a_databases_own_log_is_applied_after_every_kill(path, monkeypatch, limit):
    monkeypatch.setattr(wal, "CHECKPOINT_BYTES", limit)
    written = set()
    for life in range(1, 7):
        more = {f"{life}.{each}" for each in range(life * 2)}
        await write_and_be_killed(path, *more)
        await require_current(url(path))
        written |= more
        assert names(path) == written


async def test_a_half_written_frame_does_not_make_a_log_stale(path):
    await write_and_be_killed(path, "a", "b")
    with wal.log_of(path).open("r+b") as file:
        # The change counter in the first frame, which holds page 1.
        file.seek(32 + 24 + 24)
        file.write(b"\x7f")
    await require_current(url(path))
    assert not list(path.parent.glob("*.stale-wal-*"))


async def test_the_log_of_a_database_that_was_moved_away_is_not_discarded(path):
    await write_and_be_killed(path, "a", "b")
    moved = path.rename(path.with_name("moved.db"))
    await database_at(url(path)).migrate()
    (kept,) = path.parent.glob("*.stale-wal-*")
    kept.rename(wal.log_of(moved))
    assert names(moved) == {"a", "b"}


async def test_a_restore_stamps_the_backup_and_keeps_all_that_it_replaces(path):
    copy_pages(path, backup := path.with_name("backup.db"))
    await write_and_be_killed(path, "a", "b")
    kept = backups.restore(backup, path).kept
    assert names(path) == {STAMP, CARRIED_OVER}
    assert names(kept) == {"a", "b"}
    assert names(backup) == set()
    assert path.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("spoil", [zero_a_page, lambda path: path.write_text("?" * 999), os.remove])
async def test_a_restore_replaces_a_database_that_is_ruined_or_gone(path, spoil):
    backups.back_up(path, backup := path.with_name("backup.db"))
    spoil(path)
    backups.restore(backup, path)
    assert ask(path, "PRAGMA integrity_check") == [("ok",)]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (zero_a_page, "malformed"),
        (lambda path: path.write_text(""), "not a Dicehall database"),
        (lambda path: ask(path, "UPDATE alembic_version SET version_num = '9'"), "newer version"),
    ],
)
async def test_a_bad_backup_is_not_restored(path, spoil, cause):
    backups.back_up(path, backup := path.with_name("backup.db"))
    spoil(backup)
    with pytest.raises(SetupError, match=cause):
        backups.restore(backup, path)
    assert names(path) == set()
    assert set(path.parent.iterdir()) == {path, backup}


def break_an_index(path):
    with closing(sqlite3.connect(path)) as raw, raw:
        raw.execute("INSERT INTO secrets VALUES ('aaaa', '')")
    path.write_bytes(path.read_bytes().replace(b"aaaa", b"bbbb", 1))


@pytest.mark.parametrize("spoil", [zero_a_page, break_an_index])
async def test_a_damaged_database_gives_no_backup(path, spoil):
    spoil(path)
    with pytest.raises(SetupError, match=r"malformed|damaged"):
        backups.back_up(path, path.with_name("backup.db"))
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.parametrize("fate", ["renamed", "deleted", "replaced", "log deleted"])
async def test_a_file_that_goes_missing_stops_writes_and_loses_none(path, caplog, fate):
    db, moved = database_at(url(path)), path.with_name("moved.db")
    async with db.connected():
        await db.write(put, "a")
        await db.write(put, "b")
        if fate == "renamed":
            path.rename(moved)
        elif fate == "replaced":
            moved.touch()
            moved.replace(path)
        else:
            (path if fate == "deleted" else wal.log_of(path)).unlink()
        for _ in range(2):
            with pytest.raises(Unavailable):
                await db.write(put, "c")
        with pytest.raises(Unavailable):
            await db.require_writable()
        (rescued,) = path.parent.glob("*.rescued-*")
        assert names(rescued) == {"a", "b"}
        if fate == "renamed":
            assert names(shutil.copy(moved, path.with_name("as-if-killed.db"))) == {"a", "b"}
    assert caplog.text.count("renamed, replaced or deleted") == 1


async def test_no_connection_checkpoints_unless_the_write_lock_is_held(path, monkeypatch):
    copy, locked = wal.Wal._copy, []

    def probe_and_copy(self):
        with closing(sqlite3.connect(path, timeout=0)) as other:
            with pytest.raises(sqlite3.OperationalError, match="locked"):
                other.execute("BEGIN IMMEDIATE")
            locked.append(True)
        return copy(self)

    monkeypatch.setattr(wal.Wal, "_copy", probe_and_copy)
    db = database_at(url(path))
    async with db.connected():
        automatic = text("PRAGMA wal_autocheckpoint")
        assert await db.write(lambda tx: tx.session.exec(automatic).one()) == (0,)
    assert locked


async def test_the_log_shrinks_again_after_a_long_read(path, monkeypatch):
    monkeypatch.setattr(wal, "CHECKPOINT_BYTES", 200_000)
    monkeypatch.setattr(wal, "_READER_SECONDS", 0)
    db = database_at(url(path))
    async with db.connected():
        with closing(sqlite3.connect(path)) as reader:
            reader.execute("BEGIN")
            reader.execute("SELECT * FROM secrets").fetchall()
            for number in range(20):
                await db.write(put, f"during {number}", 50_000)
            assert wal.log_of(path).stat().st_size > 1_000_000
        for number in range(20):
            await db.write(put, f"after {number}", 50_000)
        assert wal.log_of(path).stat().st_size < 400_000


@pytest.fixture
def without_secure_delete(monkeypatch):
    """As on builds of SQLite, such as conda-forge's, where it is off by default."""
    connect = sqlite3.connect

    def connect_insecurely(*arguments, **options):
        raw = connect(*arguments, **options)
        raw.execute("PRAGMA secure_delete=OFF")
        return raw

    monkeypatch.setattr(sqlite3, "connect", connect_insecurely)


def files_with(word, folder):
    return [file.name for file in folder.iterdir() if word in file.read_bytes().lower()]


@pytest.mark.usefixtures("without_secure_delete")
async def test_a_deleted_account_leaves_the_file_and_the_log(path):
    async with open_site(url(path)) as site:
        leaver, other = await site.register("Zebedee"), await site.guest()
        game = await seated(online(), leaver, other)
        assert (await leaver.act(game, "chat", text="Zebedee says " * 15)).is_success
        assert files_with(b"zebedee", path.parent)
        ok(await leaver.request("DELETE", "/v1/me"), 204)

        async def is_gone():
            return not files_with(b"zebedee", path.parent)

        await eventually(is_gone)


def leave_in_free_space(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as raw:
        raw.execute("PRAGMA secure_delete=OFF")
        raw.execute("INSERT INTO secrets VALUES ('left', ?)", ["zebedee " * 9000])
        raw.execute("DELETE FROM secrets WHERE name = 'left'")
    assert files_with(b"zebedee", path.parent) == [path.name]


async def test_what_an_earlier_release_deleted_is_in_no_backup_and_goes_with_the_upgrade(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "old.db")) as raw:
        raw.executescript((RELEASES / "1.0.0" / "dump.sql").read_text(encoding="utf-8"))
    leave_in_free_space(path)
    backups.back_up(path, tmp_path / "backup.db")
    await database_at(url(path)).migrate()
    assert files_with(b"zebedee", tmp_path) == []


async def test_a_damaged_database_is_not_ready(path):
    zero_a_page(path)
    db = database_at(url(path))
    async with db.connected():
        with pytest.raises(Unavailable, match="damaged"):
            await db.require_writable()


@pytest.mark.parametrize("fault", ["locked", "full"])
async def test_a_site_that_cannot_write_is_not_ready_until_it_can(path, monkeypatch, fault):
    monkeypatch.setattr("domain.storage.sqlite.database.BUSY_SECONDS", 0.2)
    async with open_site(url(path)) as site:
        ok(await site.http.get("/readyz"))
        with closing(sqlite3.connect(path, check_same_thread=False)) as other:
            if fault == "locked":
                await asyncio.to_thread(other.execute, "BEGIN IMMEDIATE")
            else:
                await site.db.write(lambda tx: tx.session.exec(text("PRAGMA max_page_count=1")))
                with pytest.raises(Unavailable):
                    await site.db.write(put, "large", 100_000)
            assert refusal(await site.http.get("/readyz")) == (503, "unavailable")

        async def is_ready():
            return (await site.http.get("/readyz")).is_success

        await eventually(is_ready)


def test_an_index_that_another_node_makes_as_we_look_is_not_taken_for_unwritable(
    tmp_path, monkeypatch
):
    path, access = tmp_path / "dicehall.db", os.access
    migrated_sqlite(path)

    def look_and_be_overtaken(file, mode):
        is_allowed = access(file, mode)
        if file == wal.index_of(path):
            file.touch()
        return is_allowed

    monkeypatch.setattr(os, "access", look_and_be_overtaken)
    sqlite_file.migrate(path)
    with sqlite_file.snapshot(path) as link:
        assert link.raw.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
