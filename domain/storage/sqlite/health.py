"""What this process has seen go wrong with its SQLite file."""

import logging
import math
import sqlite3
import threading
import time
from contextlib import closing
from pathlib import Path

from domain.errors import Unavailable
from domain.storage.sqlite.link import DAMAGE, SqliteLink, driver_error, primary_code

log = logging.getLogger(__name__)

_OUTAGES = {
    *DAMAGE,
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
}
# Longer than a heartbeat's pause, so that a full disk is not ready between two tries.
_UNREADY_SECONDS = 3
# A large database is checked only in part. Damage in the rest is noted when a read meets it.
_CHECK_SECONDS = 2


def is_outage(error: Exception) -> bool:
    return primary_code(error) in _OUTAGES


class Health:
    def __init__(self) -> None:
        self._failed_at = -math.inf
        self._is_checked = False
        self._is_damaged = False

    def require_good(self) -> None:
        if self._is_damaged:
            raise Unavailable("The database is damaged.")
        if time.monotonic() - self._failed_at < _UNREADY_SECONDS:
            raise Unavailable("The database is not taking writes.")

    def note_failed_write(self, error: Exception) -> None:
        self._failed_at = time.monotonic()
        self.note_damage(error)
        # Whoever raised Unavailable has logged its reason.
        if not isinstance(error, Unavailable):
            log.error("SQLite could not write: %s", driver_error(error))

    def note_damage(self, error: Exception) -> None:
        if primary_code(error) in DAMAGE:
            self._report(str(driver_error(error)))

    def look_for_damage(self, path: Path) -> None:
        """It blocks, the first time that it is called."""
        if self._is_checked:
            return
        self._is_checked = True
        try:
            with closing(SqliteLink(path)) as link:
                time_limit = threading.Timer(_CHECK_SECONDS, link.raw.interrupt)
                time_limit.start()
                try:
                    (verdict,) = link.raw.execute("PRAGMA quick_check(1)").fetchone()
                finally:
                    time_limit.cancel()
                    time_limit.join()
        except sqlite3.Error as error:
            self.note_damage(error)
        else:
            if verdict != "ok":
                self._report(verdict.splitlines()[-1])

    def _report(self, reason: str) -> None:
        if not self._is_damaged:
            self._is_damaged = True
            log.error("The database is damaged (%s); see `dicehall restore`", reason)
