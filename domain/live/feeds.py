"""Following a game live. A follower reads the stored log, and holds nothing while it waits."""

import asyncio
from collections import Counter
from collections.abc import AsyncGenerator, Iterator
from contextlib import aclosing, contextmanager, suppress
from dataclasses import dataclass

from domain.errors import NotFound, RateLimited, Unauthenticated, Unavailable
from domain.games import events, store
from domain.games.events import Event
from domain.games.game import Game
from domain.players.caller import Caller
from domain.storage.database import Database
from domain.storage.transaction import Transaction

MAX_STREAMS = 50
# One for each game that an account can be playing.
MAX_POLLS = 200
# Also how long a lost wake-up can delay a follower, as it looks again at each heartbeat.
HEARTBEAT_SECONDS = 15

_BATCH = 100
_RETRY_SECONDS = 1


@dataclass(frozen=True, eq=False)
class Burst:
    """The next events of a game, and the game as it was when they were read."""

    game: Game
    events: list[Event]

    @property
    def caught_up(self) -> bool:
        return not self.events or self.events[-1]["seq"] == self.game.last_event


def _read_burst(tx: Transaction, game_id: str, after: int, limit: int) -> Burst:
    game = store.read(tx, game_id)
    return Burst(game, events.between(tx, game, after + 1, after + limit))


def _read_visible(tx: Transaction, user_id: str, game_id: str, after: int, limit: int) -> Burst:
    burst = _read_burst(tx, game_id, after, limit)
    burst.game.require_visible(user_id)
    return burst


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
        self._db = db
        self._streams = _Allowance(MAX_STREAMS, "streams")
        self._polls = _Allowance(MAX_POLLS, "requests for events")
        self._reads: dict[tuple[str, int, int], asyncio.Task[Burst]] = {}
        self._closing = False

    def close(self) -> None:
        """End every stream and long poll, so that the server can stop."""
        self._closing = True
        self._db.signals.wake_all()

    async def poll(
        self, caller: Caller, game_id: str, after: int, limit: int, wait: float
    ) -> list[Event]:
        """The events after `after`, waiting up to `wait` seconds for there to be any."""
        loop = asyncio.get_running_loop()
        give_up = loop.time() + wait
        with (
            self._polls.one_for(caller.user_id),
            self._db.signals.watch(game_id, caller.login_id) as watcher,
        ):
            while True:
                burst = await caller.read(_read_visible, game_id, after, limit)
                left = give_up - loop.time()
                if burst.events or left <= 0 or self._closing:
                    return burst.events
                await watcher.wait(left)

    async def stream(
        self, caller: Caller, game_id: str, after: int
    ) -> AsyncGenerator[Burst | None]:
        """Bursts until access is lost; None is a heartbeat. Only the first step can refuse."""
        with self._streams.one_for(caller.user_id):
            async with aclosing(self._follow(caller, game_id, after)) as bursts:
                yield await anext(bursts)
                with suppress(NotFound, Unauthenticated):
                    async for burst in bursts:
                        yield burst

    async def _follow(
        self, caller: Caller, game_id: str, after: int
    ) -> AsyncGenerator[Burst | None]:
        # Watching starts before the first read, so that nothing can fall between them.
        with self._db.signals.watch(game_id, caller.login_id) as watcher:
            burst = await caller.read(_read_visible, game_id, after, _BATCH)
            yield burst
            pause = HEARTBEAT_SECONDS
            while not self._closing:
                after = burst.events[-1]["seq"] if burst.events else after
                woken = await watcher.wait(pause if burst.caught_up else 0)
                try:
                    if woken != {game_id} or pause == _RETRY_SECONDS:
                        await caller.confirm()
                    burst = await self._shared_read(game_id, after)
                except Unavailable:
                    burst, pause = Burst(burst.game, []), _RETRY_SECONDS
                else:
                    burst.game.require_visible(caller.user_id)
                    pause = HEARTBEAT_SECONDS
                yield burst if burst.events else None

    async def _shared_read(self, game_id: str, after: int) -> Burst:
        """One read serves all who were woken by the same change and are at the same event."""
        key = (game_id, self._db.signals.version(game_id), after)
        if key not in self._reads:
            read = asyncio.create_task(self._db.read(_read_burst, game_id, after, _BATCH))
            read.add_done_callback(lambda _: self._reads.pop(key))
            self._reads[key] = read
        return await asyncio.shield(self._reads[key])
