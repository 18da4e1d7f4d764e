"""Dropping a client that takes nothing of what it is sent."""

import asyncio
from collections.abc import Callable

# For a whole request to arrive, and for a client to take any more of a reply.
PATIENCE_SECONDS = 20.0

_CHECKS_PER_PATIENCE = 5


class StallWatch:
    """One slow timer for a connection, which costs less than one for each reply.

    `on_check` is called at each check that the connection passes.
    """

    __slots__ = ("_on_check", "_stalled_checks", "_timer", "_transport", "_unsent_bytes")

    def __init__(self, transport: asyncio.Transport, on_check: Callable[[], None]) -> None:
        self._transport, self._on_check = transport, on_check
        self._unsent_bytes = self._stalled_checks = 0
        self._check_later()

    def note_progress(self) -> None:
        self._stalled_checks = 0

    def stop(self) -> None:
        self._timer.cancel()

    def _check_later(self) -> None:
        # On a grid, so that thousands of idle connections wake the loop together.
        loop, step = asyncio.get_running_loop(), PATIENCE_SECONDS / _CHECKS_PER_PATIENCE / 10
        self._timer = loop.call_at((round(loop.time() / step) + 10) * step, self._check)

    def _check(self) -> None:
        self._check_later()
        unsent = self._transport.get_write_buffer_size()
        self._stalled_checks = self._stalled_checks + 1 if 0 < self._unsent_bytes <= unsent else 0
        self._unsent_bytes = unsent
        if self._stalled_checks >= _CHECKS_PER_PATIENCE:
            # Closing would wait for the client to read.
            self._transport.abort()
        else:
            self._on_check()
