"""What a process does for its SQLite file between commits. A server commits every second."""

import logging
import sqlite3
import time
from contextlib import ExitStack
from datetime import UTC, datetime
from pathlib import Path

from dicehall.engine.errors import SetupError
from domain.storage.sqlite import backups
from domain.storage.sqlite.link import BUSY_SECONDS, primary_code
from domain.storage.sqlite.purge import Purge
from domain.storage.sqlite.scrub import Scrub
from domain.storage.sqlite.wal import Wal

log = logging.getLogger(__name__)

_RETRY_SECONDS = 1


class Upkeep:
    """`run` and `finish` block, and must not overlap this process's write transaction."""

    def __init__(self, path: Path, stack: ExitStack) -> None:
        self._path = path
        scrub = Scrub(path, stack)
        self._wal = Wal(path, stack)
        self._purge = Purge(scrub, self._wal, stack)
        self._inode = path.stat().st_ino
        self._missing: Path | None = None
        self._is_rescued = False
        self._is_long = self._needs_space = False
        # A process that was killed may have left deleted rows in the log.
        self._must_empty = True
        self._next_try = 0.0

    def expect_purge(self) -> None:
        """This process has asked for one, so it does it soon, and at the latest as it closes."""
        self._purge.is_wanted = True

    def note_failed_write(self, error: Exception) -> None:
        """The log may be what has filled the disk. A limit on a file's size is an I/O error."""
        if primary_code(error) in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
            self._needs_space = True

    def has_lost_file(self) -> bool:
        """Ask while holding the write lock. Once true it stays so."""
        if not self._missing and (missing := self._wal.missing_file()):
            self._missing, self._next_try = missing, 0
            log.error(
                "%s was renamed, replaced or deleted while in use, so writes are refused. "
                "Stop the server, put the database in place, and start it again",
                missing,
            )
        return self._missing is not None

    def is_due(self) -> bool:
        now = time.monotonic()
        if self._missing:
            return not self._is_rescued and now >= self._next_try
        if self._purge.is_under_way:
            # Until it ends, no checkpoint could copy anything.
            return self._purge.is_due()
        self._is_long = self._wal.is_long()
        if self._wal.is_crowding_the_disk():
            self._needs_space, self._next_try = True, 0
        is_waiting = self._needs_space or self._must_empty or self._purge.is_due()
        return self._is_long or (is_waiting and now >= self._next_try)

    def run(self) -> None:
        try:
            if self._missing:
                self._rescue()
            elif self._needs_space and not self._purge.is_under_way:
                self._needs_space = False
                self._wal.shrink()
            elif self._is_long:
                self._wal.restart()
                return
            else:
                self._erase(self._purge.is_due())
        except (sqlite3.Error, OSError, SetupError) as error:
            log.error("SQLite's upkeep failed, and will be tried again: %s", error)
        self._next_try = time.monotonic() + _RETRY_SECONDS

    def finish(self) -> None:
        """Before closing, do what cannot be left to the next process."""
        if self.has_lost_file():
            if not self._is_rescued:
                self.run()
            return
        if not self._purge.is_wanted:
            return
        give_up = time.monotonic() + BUSY_SECONDS
        try:
            while self._purge.is_under_way or (
                (self._purge.is_wanted or self._must_empty) and time.monotonic() < give_up
            ):
                self._erase(self._purge.is_wanted)
        except (sqlite3.Error, OSError) as error:
            log.error("Erasing what was deleted is left to the next server: %s", error)

    def _erase(self, purge: bool) -> None:
        if purge and self._purge.step():
            self._must_empty = True
        if self._must_empty and not self._purge.is_under_way:
            self._must_empty = not self._wal.empty()

    def _rescue(self) -> None:
        """The log keeps its old name, so a moved file lacks it. A deleted one dies with us."""
        self._purge.abandon()
        if self._wal.checkpoint():
            # Workers agree on the name, so that one copy does for all.
            name = f"{self._path.name}.rescued-{datetime.now(UTC):%Y%m%d-%H%M}-{self._inode}"
            backups.rescue(self._wal.link, self._path.with_name(name))
            self._is_rescued = True
            log.error("All that was acknowledged is in the moved file, and in a copy: %s", name)
