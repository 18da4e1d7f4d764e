"""The write-ahead log: checkpoints that are safe on every SQLite, and a watch on the files.

Before 3.51.3, a checkpoint that overlaps another connection's write can lose that write (the
WAL-reset bug). So ours run while a second connection holds the write lock. FULL, RESTART and
TRUNCATE would not do, as they go on without the lock when it is busy. The checkpoint that SQLite
makes at close is safe: it runs only under an exclusive lock, when no other connection is open.
"""

import os
import shutil
import sqlite3
import struct
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from domain.storage.sqlite.link import BUSY_SECONDS, SqliteLink, primary_code

# Games in play rewrite the same pages, so rarer checkpoints copy fewer.
CHECKPOINT_BYTES = 32_000_000
# The free space is looked at whenever the log has grown by this much.
_GROWTH_BYTES = 250_000

# The offsets are those of https://sqlite.org/fileformat2.html.
LOG_HEADER = struct.Struct(">I4xI4x8s8s")
FRAME_HEADER = struct.Struct(">I4x8s8s")

# How long a checkpoint keeps writers waiting for readers of an earlier moment to finish.
_READER_SECONDS = 0.1
_RETRY_SECONDS = 0.005


def log_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-wal")


def index_of(path: Path) -> Path:
    return path.with_name(f"{path.name}-shm")


def switch_on(link: SqliteLink) -> None:
    # SQLite does not wait for this lock by itself, and other processes may be starting too.
    give_up = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            return link.execute("PRAGMA journal_mode=WAL")
        except sqlite3.OperationalError as error:
            if primary_code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                raise
            time.sleep(_RETRY_SECONDS)


class Wal:
    """For one thread at a time, between this process's transactions."""

    def __init__(self, path: Path, stack: ExitStack) -> None:
        self.link = stack.enter_context(closing(SqliteLink(path)))
        switch_on(self.link)
        self._copier = stack.enter_context(closing(SqliteLink(path)))
        for link in (self.link, self._copier):
            # A read opens the log, which could not be done once the file had been moved.
            link.execute("PRAGMA user_version")
        self._log = log_of(path)
        self._inodes = {file: file.stat().st_ino for file in (path, self._log, index_of(path))}
        self._checkpoint_above = CHECKPOINT_BYTES
        self._size_at_last_look = 0

    def missing_file(self) -> Path | None:
        """One of the database's files that has been renamed, replaced or deleted, if any has."""
        for file, inode in self._inodes.items():
            try:
                if file.stat().st_ino != inode:
                    return file
            except (FileNotFoundError, NotADirectoryError):
                return file
        return None

    def is_long(self) -> bool:
        size = self._size()
        if size <= CHECKPOINT_BYTES:
            self._checkpoint_above = CHECKPOINT_BYTES
        return size > self._checkpoint_above

    def is_crowding_the_disk(self) -> bool:
        """Whether it is larger than the free space, of which a checkpoint may need as much."""
        size = self._size()
        if abs(size - self._size_at_last_look) < _GROWTH_BYTES:
            return False
        self._size_at_last_look = size
        with suppress(OSError):
            return size > shutil.disk_usage(self._log.parent).free
        return False

    @contextmanager
    def write_lock(self) -> Iterator[None]:
        self.link.execute("BEGIN IMMEDIATE")
        try:
            yield
        finally:
            self.link.raw.rollback()

    def checkpoint(self) -> bool:
        """Copy the log into the database. Returns whether readers let all of it be copied."""
        with self.write_lock():
            return self.copy_all()

    def copy_all(self) -> bool:
        """As `checkpoint`, inside `write_lock`."""
        start = time.monotonic()
        if self._copy():
            return True
        while time.monotonic() - start < _READER_SECONDS:
            time.sleep(_RETRY_SECONDS)
            if self._copy():
                # Reads that began meanwhile use the log too, and would stop its restart.
                time.sleep(min(time.monotonic() - start, _READER_SECONDS))
                return True
        return False

    def commit_to_clear_caches(self) -> None:
        """Last in `write_lock`. A connection drops its cached pages when another has committed."""
        _rewrite_header(self.link)
        self.link.execute("COMMIT")

    def logged_pages(self) -> set[int]:
        """The numbers of the pages written since the log last restarted. Inside `write_lock`."""
        numbers, page_size = set(), self._page_size()
        with self._log.open("rb", buffering=0) as file:
            header = file.read(LOG_HEADER.size)
            while len(frame := file.read(FRAME_HEADER.size)) == FRAME_HEADER.size:
                number, salt, _ = FRAME_HEADER.unpack(frame)
                if salt != LOG_HEADER.unpack(header)[2]:
                    break
                numbers.add(number)
                file.seek(page_size, os.SEEK_CUR)
        return numbers

    def restart(self) -> None:
        """Checkpoint, and write the log from its start again. Overwriting syncs faster."""
        try:
            self._restart(keep_bytes=CHECKPOINT_BYTES)
        finally:
            # If a long read, such as a backup, is in the way, not every commit waits for it.
            self._checkpoint_above = self._size() + CHECKPOINT_BYTES // 4

    def shrink(self) -> None:
        """Checkpoint, and give the log's space back. The log need not grow for that."""
        self._restart(keep_bytes=0)

    def empty(self) -> bool:
        """Leave no earlier version of any page. Returns False if a reader prevented that."""
        # This write also makes the database differ from any copy of it; see stale_wal.py.
        _rewrite_header(self._copier)
        self._restart(keep_bytes=0)
        return self._size() < 2 * self._page_size()

    def _restart(self, keep_bytes: int) -> None:
        if self.checkpoint():
            # The first commit after a whole checkpoint restarts the log and cuts it to this size.
            self.link.execute(f"PRAGMA journal_size_limit={keep_bytes}")
            _rewrite_header(self.link)

    def _copy(self) -> bool:
        busy, pages, copied = self._copier.raw.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
        return not busy and pages == copied

    def _size(self) -> int:
        with suppress(OSError):
            return self._log.stat().st_size
        return 0

    def _page_size(self) -> int:
        return int(self.link.raw.execute("PRAGMA page_size").fetchone()[0])


def _rewrite_header(link: SqliteLink) -> None:
    """A commit of the first page alone, which advances the change counter in it."""
    link.execute("PRAGMA user_version=0")
