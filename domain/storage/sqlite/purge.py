"""When to scrub the file. A row asks for it, so that any process can finish what a kill ends."""

import secrets
import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack

from domain.storage.query import upsert_row
from domain.storage.sqlite.scrub import Scrub
from domain.storage.sqlite.wal import Wal
from domain.storage.tables import SecretRow
from domain.storage.transaction import Transaction

# The row in `secrets`. Its value is new at each request, so that a scrub answers no later one.
REQUEST = "purge"
# However many accounts are deleted, scrubs are this far apart.
_PAUSE_SECONDS = 20

_STORE = upsert_row(SecretRow)


def request(tx: Transaction) -> None:
    tx.run(_STORE, name=REQUEST, value=secrets.token_hex(8))


class Purge:
    """For one thread at a time, between this process's transactions."""

    def __init__(self, scrub: Scrub, wal: Wal, stack: ExitStack) -> None:
        self._scrub, self._wal = scrub, wal
        self._thread = ThreadPoolExecutor(1, "sqlite-scrub")
        stack.callback(self.abandon)
        self._sweep: Future[None] | None = None
        self._answering: str | None = None
        self._earliest = 0.0
        # Other processes' requests are looked for now and then.
        self._next_look = time.monotonic() + _PAUSE_SECONDS
        self.is_wanted = False

    @property
    def is_under_way(self) -> bool:
        return self._sweep is not None

    def is_due(self) -> bool:
        if self._sweep:
            return self._sweep.done()
        return time.monotonic() >= (self._earliest if self.is_wanted else self._next_look)

    def step(self) -> bool:
        """Begin a scrub if one is asked for, or await and end it. Returns whether one has ended."""
        if self._sweep:
            return self._end(self._sweep)
        self._next_look = time.monotonic() + _PAUSE_SECONDS
        self._answering = self._request()
        self.is_wanted = self._answering is not None
        if self.is_wanted and self._scrub.begin(self._wal):
            self._sweep = self._thread.submit(self._scrub.sweep)
        return False

    def abandon(self) -> None:
        """For good. The request stays."""
        self._scrub.stopping.set()
        self._thread.shutdown()
        self._scrub.abandon()

    def _end(self, sweep: Future[None]) -> bool:
        self._sweep = None
        try:
            sweep.result()
            if not self._scrub.end(self._wal):
                return False
        finally:
            self._scrub.abandon()
        answered = "DELETE FROM secrets WHERE name = ? AND value = ?"
        self._wal.link.raw.execute(answered, (REQUEST, self._answering))
        self.is_wanted = self._request() is not None
        self._earliest = self._next_look = time.monotonic() + _PAUSE_SECONDS
        return True

    def _request(self) -> str | None:
        asked = "SELECT value FROM secrets WHERE name = ?"
        rows = self._wal.link.raw.execute(asked, (REQUEST,)).fetchall()
        return rows[0][0] if rows else None
