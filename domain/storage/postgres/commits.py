"""Commits in flight, which wait without limit for a synchronous standby that is gone.

Closing the socket would leave the backend waiting while its successor did the same, and cancelling
would show the commit to readers though no standby has it. So the connection is kept, and only
the caller is told to try again.
"""

import asyncio
import logging
from contextlib import suppress
from typing import NamedTuple

from domain.errors import Unavailable
from domain.storage.database import Job
from domain.storage.postgres.connector import Connector
from domain.storage.postgres.link import PostgresLink, cut
from domain.storage.postgres.notifications import OUTAGES

log = logging.getLogger(__name__)

ORPHAN_SECONDS = 5
_STALL_SECONDS = 3
_ANSWER_SECONDS = 5
_AT_WORK = "SELECT array(SELECT pid FROM pg_stat_activity WHERE state = 'active')"


class Ticket(NamedTuple):
    job: Job
    begin: str
    deadline: float

    def expire(self) -> bool:
        """Whether its time is up. If so, its caller is refused."""
        is_late = asyncio.get_running_loop().time() >= self.deadline
        if is_late and not self.job.reply.done():
            self.job.reply.set_exception(Unavailable())
        return is_late


class Commits:
    def __init__(self, connector: Connector) -> None:
        self._connector = connector
        self._in_flight: dict[PostgresLink, tuple[Ticket, float]] = {}
        self._has_stalled = False

    async def make(self, link: PostgresLink, ticket: Ticket, *, chain: bool) -> None:
        self._in_flight[link] = ticket, asyncio.get_running_loop().time()
        try:
            await link.commit(chain=chain)
        finally:
            del self._in_flight[link]

    def stalled(self) -> dict[PostgresLink, Ticket]:
        long_ago = asyncio.get_running_loop().time() - _STALL_SECONDS
        return {link: ticket for link, (ticket, at) in self._in_flight.items() if at < long_ago}

    async def close_orphans(self) -> None:
        """A connection that the network has lost would wait for ever for its answer."""
        stalled, had_stalled = self.stalled(), self._has_stalled
        self._has_stalled = bool(stalled)
        if not stalled:
            return
        if not had_stalled:
            log.error("PostgreSQL is not finishing commits; is its synchronous standby gone?")
        with suppress(*OUTAGES):
            at_work = await self._backends_at_work()
            for link, ticket in self.stalled().items():
                if stalled.get(link) is ticket and link.backend_pid not in at_work:
                    cut(link.raw)

    async def _backends_at_work(self) -> list[int]:
        connection = await self._connector.connect()
        try:
            return list(await connection.fetchval(_AT_WORK, timeout=_ANSWER_SECONDS))
        finally:
            connection.terminate()
