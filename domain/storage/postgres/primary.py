"""Which of a URL's hosts to write to: the one that takes writes and was promoted last."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager, suppress
from typing import Any, NamedTuple

import asyncpg

from domain.storage.postgres.notifications import OUTAGES
from domain.storage.postgres.url import Address, Host

log = logging.getLogger(__name__)

_LOOK_SECONDS = 1
_FAILURES = (*OUTAGES, asyncpg.PostgresError)
# A WAL file's name starts with its timeline. The control file's lags behind a promotion.
_TIMELINE = """
SELECT system_identifier,
    ('x' || left(pg_walfile_name(pg_current_wal_insert_lsn()), 8))::bit(32)::int
FROM pg_control_system()
"""
# Some providers, such as Amazon Aurora, refuse questions about the WAL.
WAL_REFUSALS = (
    asyncpg.FeatureNotSupportedError,
    asyncpg.InsufficientPrivilegeError,
    asyncpg.ObjectNotInPrerequisiteStateError,
)


class Timeline(NamedTuple):
    """A cluster's copies share its id. Each promotion or recovery takes a higher number."""

    cluster: int
    number: int

    def follows(self, other: "Timeline") -> bool:
        return self.cluster == other.cluster and self.number > other.number


HIDDEN = Timeline(0, 0)


async def timeline_of(connection: Any) -> Timeline | None:
    """None if the server takes no writes."""
    if await connection.fetchval("SHOW transaction_read_only") == "on":
        return None
    try:
        return Timeline(*await connection.fetchrow(_TIMELINE))
    except WAL_REFUSALS:
        return HIDDEN


class Primary:
    def __init__(
        self,
        address: Address,
        visit: Callable[[Host], AbstractAsyncContextManager[Any]],
        on_move: Callable[[], None],
    ) -> None:
        self._address, self._visit, self._on_move = address, visit, on_move
        self.has_rivals = len(address.hosts) > 1
        self.host = address.hosts[0]
        self._timeline: Timeline | None = None
        self._in_doubt = self.has_rivals
        self._choosing = asyncio.Lock()

    async def find(self) -> Host:
        async with self._choosing:
            if self._in_doubt:
                await self._choose()
        return self.host

    def doubt(self) -> None:
        """Ask every host again before the next connection."""
        self._in_doubt = self.has_rivals

    async def watch_rivals(self) -> None:
        """A primary that was replaced may go on answering, and never learn of it."""
        if self.has_rivals:
            await asyncio.gather(*map(self._watch, self._address.hosts))

    async def _watch(self, host: Host) -> None:
        while True:
            await asyncio.sleep(_LOOK_SECONDS)
            if host == self.host or self._timeline is None:
                continue
            with suppress(*_FAILURES):
                async with self._visit(host) as connection:
                    while host != self.host:
                        found = await self._ask(connection)
                        if found and found.follows(self._timeline):
                            self._settle_on(host, found)
                        else:
                            await asyncio.sleep(_LOOK_SECONDS)

    async def _choose(self) -> None:
        hosts = sorted(self._address.hosts, key=self.host.__ne__)
        answers = await asyncio.gather(*map(self._look_at, hosts), return_exceptions=True)
        if not self._in_doubt:
            return
        writable = {
            host: answer
            for host, answer in zip(hosts, answers, strict=True)
            if isinstance(answer, Timeline)
        }
        for host, timeline in writable.items():
            left_behind = host != self.host and self._timeline and self._timeline.follows(timeline)
            if not left_behind and not any(each.follows(timeline) for each in writable.values()):
                self._settle_on(host, timeline)
                return
        errors = [answer for answer in answers if isinstance(answer, BaseException)]
        raise errors[0] if errors else ConnectionError("no host is a primary that takes writes")

    async def _look_at(self, host: Host) -> Timeline | None:
        async with self._visit(host) as connection:
            return await self._ask(connection)

    async def _ask(self, connection: Any) -> Timeline | None:
        async with asyncio.timeout(self._address.connect_seconds):
            return await timeline_of(connection)

    def _settle_on(self, host: Host, timeline: Timeline) -> None:
        if host != self.host and self._timeline:
            place = self._address.hosts.index(host) + 1
            log.warning("Writes move to PostgreSQL's host %d, %s", place, host.name)
            self._on_move()
        self.host, self._timeline, self._in_doubt = host, timeline, False
