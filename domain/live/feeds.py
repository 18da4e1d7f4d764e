"""Streams and long polls. A follower reads the stored log, and holds nothing while it waits."""

import asyncio
import math
import random
from collections import Counter
from collections.abc import AsyncGenerator, Awaitable, Callable, Iterator, Sequence
from contextlib import aclosing, contextmanager
from functools import partial
from typing import Literal, Protocol, TypeVar

from domain.errors import (
    Banned,
    KindUnavailable,
    NotFound,
    RateLimited,
    Unauthenticated,
    Unavailable,
)
from domain.games import listings
from domain.games.log.batches import ShownEvent
from domain.games.results import result_pages, results_feed
from domain.live import reader
from domain.live.account_feed import AccountFeed, Gone, Ready
from domain.live.game_feed import GameFeed
from domain.live.presence import Presence
from domain.live.reader import BatchReader, Delivery
from domain.paging import Page
from domain.players.caller import Caller
from domain.runtime.bus import Subscription
from domain.runtime.messages import (
    DatabaseWentBack,
    LoginEnded,
    Message,
    MessagesMissed,
    PlayerChanged,
)
from domain.storage.database import Database

T = TypeVar("T")
F = TypeVar("F", bound="Feed")

MAX_STREAMS = 50
# One for each game that an account can be playing.
MAX_POLLS = 200
# Also how long a lost message can delay a game's follower, which looks again this often.
HEARTBEAT_SECONDS = 15
PING_SECONDS = 10
# So that a client notices a dead line before it costs a turn.
TIMED_PING_SECONDS = 3
# An account's feed is kept for hours by people who do nothing, so it looks unasked only this often.
RELIST_SECONDS = 600
# Nothing is sent on an older check of the login, in case its LoginEnded was lost.
_CONFIRM_SECONDS = 15
_RETRY_SECONDS = 1
# The shortest wait that the event loop can time.
_TICK_SECONDS = 0.001
_ACCESS_LOST = (NotFound, KindUnavailable, Unauthenticated, Banned)

# None is a sign of life. "expired" is the last item of a stream that ends with its token.
StreamItem = Delivery | Gone | PlayerChanged | Ready | Literal["expired"] | None


class Feed(Protocol):
    """Turns messages into what a stream sends."""

    @property
    def has_work(self) -> bool: ...

    @property
    def is_idle(self) -> bool:
        """Whether it follows no game, so that nobody's clock runs while it waits."""

    async def open(self) -> Sequence[StreamItem]:
        """Subscribe and make the first read, which may refuse."""

    def receive(self, message: Message) -> None: ...

    def passes_on(self, change: PlayerChanged) -> bool: ...

    def look_again(self) -> None:
        """Trust no message to have come."""

    def catch_up(self) -> AsyncGenerator[StreamItem]:
        """What an outage interrupts is still pending at the next call."""


class _Allowance:
    """How many of something each account may have open."""

    def __init__(self, most: int, what: str) -> None:
        self._most, self._what = most, what
        self._open: Counter[str] = Counter()

    @contextmanager
    def one_for(self, user_id: str) -> Iterator[None]:
        if self._open[user_id] >= self._most:
            raise RateLimited(f"You have {self._most} {self._what} open. Close one.", seconds=5)
        self._open[user_id] += 1
        try:
            yield
        finally:
            self._open[user_id] -= 1
            if not self._open[user_id]:
                del self._open[user_id]


class Feeds:
    def __init__(self, db: Database) -> None:
        self.presence = Presence(db)
        self._db, self._bus = db, db.bus
        self._batches = BatchReader(db)
        self._streams = _Allowance(MAX_STREAMS, "streams")
        self._polls = _Allowance(MAX_POLLS, "waiting requests")
        self._last_slot = 0.0
        self._closing = False

    def close(self) -> None:
        """End every stream and long poll, so that the server can stop."""
        self._closing = True
        self._bus.publish([MessagesMissed()])

    async def poll(
        self, caller: Caller, game_id: str, after: int, limit: int, wait: float
    ) -> Sequence[ShownEvent]:
        """The events after `after`, waiting up to `wait` seconds for there to be any."""

        async def look(subscription: Subscription) -> Page[ShownEvent]:
            batch, viewer = await caller.read_small(reader.read_visible, game_id, after, limit)
            club_id = batch.game.setup.club_id
            if club_id and wait and not batch.events and subscription.follow(club_id):
                return await look(subscription)
            return Page(viewer.sees(batch.events), None)

        with self.presence.connected(caller.user_id):
            return (await self._long_poll(caller, game_id, look, wait)).items

    async def poll_games(
        self, caller: Caller, list_games: Callable[[], Awaitable[Page[T]]], wait: float
    ) -> Page[T]:
        """A list of the caller's games, waiting up to `wait` seconds for it not to be empty."""

        async def look(subscription: Subscription) -> Page[T]:
            for game_id in await caller.read_small(listings.current_ids):
                subscription.follow(game_id)
            return await list_games()

        with self.presence.connected(caller.user_id):
            return await self._long_poll(caller, caller.user_id, look, wait)

    async def poll_results(
        self, caller: Caller, wanted: result_pages.Wanted, wait: float
    ) -> Page[result_pages.Result]:
        """A club's results after a cursor, or the site's. Nobody is online for reading them."""

        async def look(_: Subscription) -> Page[result_pages.Result]:
            await results_feed.number_all(self._db)
            return await caller.read(result_pages.page, wanted)

        return await self._long_poll(caller, results_feed.topic_of(wanted.club_id), look, wait)

    async def _long_poll(
        self,
        caller: Caller,
        topic: str,
        look: Callable[[Subscription], Awaitable[Page[T]]],
        wait: float,
    ) -> Page[T]:
        clock = asyncio.get_running_loop().time
        give_up = clock() + wait
        with (
            self._polls.one_for(caller.user_id),
            self._bus.subscribe(topic, caller.login_id) as subscription,
        ):
            while True:
                page = await look(subscription)
                if page.items or clock() >= give_up or self._closing:
                    return page
                pause = max(min(give_up - clock(), caller.seconds_left), _TICK_SECONDS)
                if DatabaseWentBack() in await subscription.receive(pause):
                    give_up = -math.inf
                if caller.seconds_left <= 0:
                    raise Unauthenticated("The access token has expired. Ask again with a new one.")

    def stream(
        self, caller: Caller, game_id: str, after: int, *, ping: bool
    ) -> AsyncGenerator[StreamItem]:
        feed = partial(GameFeed, game_id=game_id, after=after)
        quiet_seconds = PING_SECONDS if ping else HEARTBEAT_SECONDS
        items = self._stream(caller, feed, lambda _: quiet_seconds, lambda: HEARTBEAT_SECONDS)
        return _until_expiry(caller, items)

    def account_stream(self, caller: Caller) -> AsyncGenerator[StreamItem]:
        def quiet_seconds(feed: AccountFeed) -> float:
            return TIMED_PING_SECONDS if feed.is_timed else PING_SECONDS

        # Spread out, as after a restart everyone connects at once.
        items = self._stream(
            caller, AccountFeed, quiet_seconds, lambda: RELIST_SECONDS * random.uniform(0.5, 1)
        )
        return _until_expiry(caller, items)

    async def _stream(
        self,
        caller: Caller,
        make_feed: Callable[[Caller, Subscription, BatchReader], F],
        quiet_seconds: Callable[[F], float],
        seconds_to_next_look: Callable[[], float],
    ) -> AsyncGenerator[StreamItem]:
        """Until access is lost or the database goes back. Only the first step can refuse."""
        clock = asyncio.get_running_loop().time
        with (
            self._streams.one_for(caller.user_id),
            self.presence.connected(caller.user_id),
            self._bus.subscribe(caller.login_id) as subscription,
        ):
            feed = make_feed(caller, subscription, self._batches)
            for item in await feed.open():
                yield item
            confirmed_at = clock()
            ping_at = _rounded(clock(), quiet_seconds(feed))
            look_at = clock() + seconds_to_next_look()
            while not self._closing:
                try:
                    if feed.has_work:
                        if clock() - confirmed_at > _CONFIRM_SECONDS:
                            await caller.confirm()
                            confirmed_at = clock()
                        async with aclosing(feed.catch_up()) as items:
                            async for item in items:
                                yield item
                                ping_at = _rounded(clock(), quiet_seconds(feed))
                except Unavailable:
                    pass
                except _ACCESS_LOST:
                    return
                if clock() >= ping_at or caller.seconds_left <= 0:
                    yield None
                    ping_at = _rounded(clock(), quiet_seconds(feed))
                pause = _RETRY_SECONDS if feed.has_work else min(ping_at, look_at) - clock()
                pause = max(min(pause, caller.seconds_left), _TICK_SECONDS)
                for message in await subscription.receive(pause):
                    match message:
                        case DatabaseWentBack():
                            return
                        case LoginEnded() | MessagesMissed():
                            may_wait = feed.is_idle and isinstance(message, MessagesMissed)
                            look_at = min(look_at, self._next_slot(clock()) if may_wait else 0)
                            confirmed_at = -math.inf
                        case PlayerChanged() if feed.passes_on(message):
                            yield message
                        case _:
                            feed.receive(message)
                if clock() >= look_at:
                    feed.look_again()
                    look_at = clock() + seconds_to_next_look()

    def _next_slot(self, now: float) -> float:
        """A time for one of the feeds that must all look again, so that moves go on meanwhile."""
        self._last_slot = max(self._last_slot, now) + _TICK_SECONDS
        return self._last_slot


async def _until_expiry(
    caller: Caller, items: AsyncGenerator[StreamItem]
) -> AsyncGenerator[StreamItem]:
    """Nothing else is sent once the token has lapsed, however slowly the stream is read."""
    async with aclosing(items):
        async for item in items:
            if caller.seconds_left <= 0:
                yield "expired"
                return
            yield item


def _rounded(now: float, seconds: float) -> float:
    """`seconds` from now, on a grid: thousands of idle feeds wake the process only now and then."""
    step = seconds / 50
    return round((now + seconds) / step) * step
