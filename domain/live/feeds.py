"""Following games live. A follower reads the stored log, and holds nothing while it waits."""

import asyncio
import random
from collections import Counter
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterator
from contextlib import aclosing, contextmanager, suppress
from typing import Literal, TypeVar

from domain.errors import (
    Banned,
    KindUnavailable,
    NotFound,
    RateLimited,
    Unauthenticated,
    Unavailable,
)
from domain.games import events, listings
from domain.games.bursts import Burst
from domain.games.events import Event
from domain.live import reader
from domain.live.account_feed import AccountFeed, Gone
from domain.live.presence import NODE_LOST, Presence
from domain.live.reader import Reader
from domain.paging import Page
from domain.players.caller import Caller
from domain.storage.database import Database

T = TypeVar("T")

MAX_STREAMS = 50
# One for each game that an account can be playing.
MAX_POLLS = 200
# Also how long a lost wake-up can delay a game's follower, as it looks again at each heartbeat.
HEARTBEAT_SECONDS = 15
PING_SECONDS = 10
# An account's feed is kept for hours by people who do nothing, so it looks unasked only this often.
RELIST_SECONDS = 600

_RETRY_SECONDS = 1
# The shortest wait that the event loop can time.
_TICK_SECONDS = 0.001
_ACCESS_LOST = (NotFound, KindUnavailable, Unauthenticated, Banned)

# None is a ping, and "ready" follows the first games.
AccountNews = Burst | Gone | Literal["ready"] | None


class _Allowance:
    """How many of something each account may have open. Having one open is being online."""

    def __init__(self, most: int, what: str, presence: Presence) -> None:
        self._most, self._what, self._presence = most, what, presence
        self._open: Counter[str] = Counter()

    @contextmanager
    def one_for(self, user_id: str) -> Iterator[None]:
        if self._open[user_id] >= self._most:
            raise RateLimited(f"You have {self._most} {self._what} open. Close one.", seconds=5)
        self._open[user_id] += 1
        try:
            with self._presence.connected(user_id):
                yield
        finally:
            self._open[user_id] -= 1
            if not self._open[user_id]:
                del self._open[user_id]


class Feeds:
    def __init__(self, db: Database) -> None:
        self.presence = Presence(db)
        self._signals = db.signals
        self._reader = Reader(db)
        self._streams = _Allowance(MAX_STREAMS, "streams", self.presence)
        self._polls = _Allowance(MAX_POLLS, "waiting requests", self.presence)
        self._last_slot = 0.0
        self._closing = False

    def close(self) -> None:
        """End every stream and long poll, so that the server can stop."""
        self._closing = True
        self._signals.wake_all()

    async def poll(
        self, caller: Caller, game_id: str, after: int, limit: int, wait: float
    ) -> list[Event]:
        """The events after `after`, waiting up to `wait` seconds for there to be any."""
        loop = asyncio.get_running_loop()
        give_up = loop.time() + wait
        with (
            self._polls.one_for(caller.user_id),
            self._signals.watch(game_id, caller.login_id) as watcher,
        ):
            while True:
                burst = await caller.glance(reader.read_visible, game_id, after, limit)
                left = give_up - loop.time()
                if burst.events or left <= 0 or self._closing:
                    return events.seen_by(burst.game, caller.user_id, burst.events)
                club_id = burst.game.setup.club_id
                if club_id and club_id not in watcher.following:
                    self._signals.follow(watcher, club_id)
                else:
                    await watcher.wait(left)

    async def poll_games(
        self, caller: Caller, look: Callable[[], Awaitable[Page[T]]], wait: float
    ) -> Page[T]:
        """A list of the caller's games, waiting up to `wait` seconds for it not to be empty."""
        loop = asyncio.get_running_loop()
        give_up = loop.time() + wait
        with (
            self._polls.one_for(caller.user_id),
            self._signals.watch(caller.user_id, caller.login_id, NODE_LOST) as watcher,
        ):
            while True:
                for game_id in await caller.glance(listings.current_ids):
                    self._signals.follow(watcher, game_id)
                page = await look()
                left = give_up - loop.time()
                if page.items or left <= 0 or self._closing:
                    return page
                await watcher.wait(left)

    async def stream(
        self, caller: Caller, game_id: str, after: int, *, ping: bool = False
    ) -> AsyncGenerator[Burst | None]:
        """Bursts until access is lost; None is a heartbeat. Only the first step can refuse."""
        quiet_seconds = PING_SECONDS if ping else HEARTBEAT_SECONDS
        with self._streams.one_for(caller.user_id):
            async with aclosing(self._follow(caller, game_id, after, quiet_seconds)) as bursts:
                yield await anext(bursts)
                with suppress(*_ACCESS_LOST):
                    async for burst in bursts:
                        yield burst

    async def _follow(
        self, caller: Caller, game_id: str, after: int, quiet_seconds: float
    ) -> AsyncGenerator[Burst | None]:
        clock = asyncio.get_running_loop().time
        # Watching starts before the first read, so that nothing can fall between them.
        with self._signals.watch(game_id, caller.login_id) as watcher:
            burst = await caller.glance(reader.read_visible, game_id, after, reader.BATCH)
            if club_id := burst.game.setup.club_id:
                self._signals.follow(watcher, club_id)
            yield burst
            sent_at = confirmed_at = clock()
            failed = False
            while not self._closing:
                after = burst.events[-1]["seq"] if burst.events else after
                pause = _RETRY_SECONDS if failed else sent_at + quiet_seconds - clock()
                woken = await watcher.wait(pause if burst.caught_up else 0)
                deadline, news = burst.game.deadline, watcher.news.get(game_id)
                try:
                    if woken != {game_id} or failed or clock() - confirmed_at > HEARTBEAT_SECONDS:
                        await caller.confirm()
                        confirmed_at = clock()
                    shared = await self._reader.next_burst(game_id, after, news)
                    burst, failed = await reader.shown_to(caller, shared), False
                except Unavailable:
                    burst, failed = Burst(burst.game, []), True
                changed = burst.events or burst.game.deadline != deadline
                if changed or not (woken or failed) or clock() - sent_at >= quiet_seconds:
                    yield burst if changed else None
                    sent_at = clock()

    async def account_stream(self, caller: Caller) -> AsyncGenerator[AccountNews]:
        """News until the login ends. Only the first step can refuse."""
        clock = asyncio.get_running_loop().time
        with (
            self._streams.one_for(caller.user_id),
            self._signals.watch(caller.user_id, caller.login_id, NODE_LOST) as watcher,
        ):
            feed = AccountFeed(caller, self._signals, watcher, self._reader)
            await feed.list_games()
            ready, ping_at, look_at = False, _next_ping(clock()), _later(clock())
            while not self._closing:
                if feed.has_work:
                    try:
                        async with aclosing(feed.catch_up()) as items:
                            async for item in items:
                                yield item
                                ping_at = _next_ping(clock())
                    except Unavailable:
                        pass
                    except _ACCESS_LOST:
                        return
                if not (ready or feed.has_work):
                    yield "ready"
                    ready = True
                pause = _RETRY_SECONDS if feed.has_work else min(ping_at, look_at) - clock()
                if woken := await watcher.wait(max(pause, _TICK_SECONDS)):
                    feed.take_wake_ups()
                    if NODE_LOST in woken:
                        look_at = min(look_at, self._next_slot(clock()))
                if (now := clock()) >= look_at:
                    feed.look_at_everything()
                    look_at = _later(now)
                if now >= ping_at:
                    yield None
                    ping_at = _next_ping(now)

    def _next_slot(self, now: float) -> float:
        """A time for one of the feeds that must all look again, so that moves go on meanwhile."""
        self._last_slot = max(self._last_slot, now) + _TICK_SECONDS
        return self._last_slot


def _next_ping(now: float) -> float:
    """Rounded, so that thousands of idle feeds wake the process a few times a second."""
    step = PING_SECONDS / 50
    return round((now + PING_SECONDS) / step) * step


def _later(now: float) -> float:
    # Spread out, as after a restart everyone connects at once.
    return now + RELIST_SECONDS * random.uniform(0.5, 1)
