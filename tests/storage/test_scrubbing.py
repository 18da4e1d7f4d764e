"""Copies of deleted rows that SQLite leaves in its pages go, and nothing else changes."""

import errno
import fcntl
import os
import random
import re
import sqlite3
import sys
from contextlib import ExitStack, closing

import pytest

from domain.storage.connect import database_at
from domain.storage.sqlite import backups, purge
from domain.storage.sqlite.link import SqliteLink
from domain.storage.sqlite.scrub import Scrub
from domain.storage.sqlite.wal import Wal, log_of
from domain.storage.tables import SecretRow
from tests.process.patience import eventually
from tests.support.sqlite import migrated_sqlite

pytestmark = pytest.mark.anyio


@pytest.fixture
def path(tmp_path):
    migrated_sqlite(tmp_path / "dicehall.db")
    return tmp_path / "dicehall.db"


def churn(link, word, rows=6000):
    """Rows of mixed sizes in no order, which make SQLite rearrange its pages."""
    chance = random.Random(word)
    link.execute("BEGIN")
    for number in range(rows):
        name = f"{chance.getrandbits(32):x}-{word if number % 2 else 'kept'}-{number}"
        # The long ones overflow their pages, with bytes that could pass for a page's header.
        value = "\r\0\0\0\1\x0f\0" * chance.choice([1, 5, 20, 40] * 20 + [2000])
        link.raw.execute("INSERT INTO secrets VALUES (?, ?)", (name, value))
    link.execute("COMMIT")


def leave_copies(path):
    with closing(SqliteLink(path)) as link:
        churn(link, "zebedee")
        link.execute("DELETE FROM secrets WHERE name LIKE '%zebedee%'")
    assert copies_in(path)


def copies_in(path):
    files = [file for file in (path, log_of(path)) if file.exists()]
    return sum(len(re.findall(b"zebedee", file.read_bytes())) for file in files)


def rows_of(link):
    assert link.raw.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    return link.raw.execute("SELECT * FROM secrets ORDER BY name").fetchall()


@pytest.mark.parametrize("layout", ["auto_vacuum=NONE", "auto_vacuum=FULL", "page_size=65536"])
def test_a_scrub_clears_every_copy_and_keeps_every_row_while_another_writes(path, layout):
    with closing(sqlite3.connect(path, isolation_level=None)) as raw:
        raw.executescript(
            f"PRAGMA journal_mode=DELETE; PRAGMA {layout}; VACUUM; PRAGMA journal_mode=WAL"
        )
    leave_copies(path)
    with ExitStack() as stack:
        scrub, wal = Scrub(path, stack), Wal(path, stack)
        writer = stack.enter_context(closing(SqliteLink(path)))
        writer.execute("PRAGMA cache_size=-100000")
        rows_of(writer)  # so that it has cached every page, copies and all
        assert scrub.begin(wal)
        churn(writer, "during", 200)
        expected = rows_of(writer)
        assert not wal.checkpoint()
        scrub.sweep()
        assert scrub.end(wal)
        writer.execute("UPDATE secrets SET value = replace(value, char(13), char(10))")
        writer.execute("UPDATE secrets SET value = replace(value, char(10), char(13))")
        assert wal.empty()
        assert rows_of(writer) == expected
    assert copies_in(path) == 0


def test_a_pointer_map_is_not_taken_for_a_page_of_rows(tmp_path):
    with closing(sqlite3.connect(path := tmp_path / "mapped.db", isolation_level=None)) as raw:
        raw.executescript("PRAGMA auto_vacuum=FULL; BEGIN; CREATE TABLE secrets (name)")
        raw.execute("CREATE TABLE filler (name)")
        # A page each, so that the second map starts with an entry that reads as a sound header.
        raw.executemany("INSERT INTO filler VALUES (?)", [("x" * 3000,)] * 700)
        raw.executemany("INSERT INTO secrets VALUES (?)", [("x" * 3000,)] * 300)
        raw.execute("COMMIT")
    with ExitStack() as stack:
        scrub, wal = Scrub(path, stack), Wal(path, stack)
        assert scrub.begin(wal)
        scrub.sweep()
        assert scrub.end(wal)
        assert len(rows_of(wal.link)) == 300


def test_a_scrub_neither_begins_nor_ends_while_a_long_read_holds_back_the_log(path):
    with ExitStack() as stack:
        scrub, wal = Scrub(path, stack), Wal(path, stack)
        reader, writer = (stack.enter_context(closing(SqliteLink(path))) for _ in range(2))
        assert scrub.begin(wal)
        reader.execute("BEGIN")
        rows_of(reader)
        churn(writer, "during", 10)
        assert not scrub.end(wal)
        assert not scrub.begin(wal)


async def test_a_command_purges_before_it_ends(path):
    leave_copies(path)
    db = database_at(f"sqlite:///{path}")
    async with db.connected():
        db.purge_deleted()
        await db.write(lambda tx: None)
    assert copies_in(path) == 0


async def test_a_purge_that_a_kill_cut_short_is_done_by_another_process(path, monkeypatch):
    leave_copies(path)
    killed, survivor = database_at(f"sqlite:///{path}"), database_at(f"sqlite:///{path}")
    with monkeypatch.context() as patch:
        patch.setattr("domain.storage.sqlite.upkeep.Upkeep.finish", lambda _: None)
        patch.setattr("domain.storage.sqlite.upkeep.Upkeep.is_due", lambda _: False)
        async with killed.connected():
            killed.purge_deleted()
            await killed.write(lambda tx: None)
    assert copies_in(path)
    monkeypatch.setattr(purge, "_PAUSE_SECONDS", 0)
    async with survivor.connected():

        async def is_done():
            return not await survivor.write(lambda tx: tx.session.get(SecretRow, purge.REQUEST))

        await eventually(is_done)
    assert copies_in(path) == 0


@pytest.mark.parametrize("is_offered", [True, False])
def test_a_backup_on_macos_is_flushed_from_the_drives_cache(path, monkeypatch, is_offered):
    calls = []

    def control(descriptor, command):
        if not is_offered:
            raise OSError(errno.ENOTSUP, "Operation not supported")
        calls.append(command)

    monkeypatch.setattr(sys, "platform", "darwin")
    monkeypatch.setattr(fcntl, "F_FULLFSYNC", "full", raising=False)
    monkeypatch.setattr(fcntl, "fcntl", control)
    monkeypatch.setattr(os, "fsync", lambda _: calls.append("plain"))
    backups.back_up(path, path.with_name("backup.db"))
    # The file, then its folder.
    assert calls == ["full" if is_offered else "plain"] * 2
