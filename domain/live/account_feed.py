"""All of one account's games, as one feed."""

import math
import time
from collections.abc import AsyncGenerator
from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from domain.errors import KindUnavailable, NotFound
from domain.games import history, listings
from domain.games.bursts import Burst
from domain.games.game import Game
from domain.live import reader
from domain.live.presence import NODE_LOST
from domain.live.reader import Reader
from domain.players import blocks
from domain.players.caller import Caller
from domain.storage.signals import Signals, Watcher
from domain.storage.transaction import Transaction

# So that a late note about one of them does not repeat its events.
_FORMER_GAMES_KEPT = 100
# Nothing is sent on an older check of the login, in case its wake-up was lost.
_CONFIRM_SECONDS = 15


class Gone(NamedTuple):
    """A game that is no longer the account's: it left, declined or was removed."""

    game_id: str


class _Look(NamedTuple):
    """What can change in a game that is worth sending it again for."""

    last_event: int
    deadline: datetime | None
    online: tuple[bool, ...]

    @classmethod
    def of(cls, game: Game) -> "_Look":
        return cls(game.last_event, game.deadline, tuple(each.online for each in game.members))


@dataclass(slots=True)
class _Place:
    """How far the account has been told of one game. With no `after`, its past is not wanted."""

    after: int | None
    sent: _Look | None = None


class AccountFeed:
    """Turns wake-ups into news. What an outage interrupts is still owed at the next call."""

    def __init__(self, caller: Caller, signals: Signals, watcher: Watcher, games: Reader) -> None:
        self._caller, self._signals, self._watcher, self._reader = caller, signals, watcher, games
        self._places: dict[str, _Place] = {}
        self._former: dict[str, int] = {}
        # The games to look at, each with the news that woke us if that is all there is to it.
        self._owed: dict[str, object] = {}
        self._must_list = False
        self._confirmed_at = -math.inf

    @property
    def has_work(self) -> bool:
        return self._must_list or bool(self._owed)

    async def list_games(self) -> None:
        """Find games that have come or gone unnoticed, and whether the login has ended."""
        current = await self._caller.glance(listings.current_ids)
        for game_id in sorted(self._places.keys() ^ current):
            self._follow(game_id, None)
        self._must_list, self._confirmed_at = False, time.monotonic()

    def look_at_everything(self) -> None:
        self._must_list, self._owed = True, dict.fromkeys(self._places)

    def take_wake_ups(self) -> None:
        woken = self._watcher.news
        if NODE_LOST in woken:
            # Everyone was woken. Those with nothing to send can wait to be told to look.
            self._confirmed_at = -math.inf
        elif self._caller.user_id in woken or self._caller.login_id in woken:
            self._must_list = True
        for topic, news in woken.items():
            if topic in self._places:
                self._owed[topic] = None if topic in self._owed else news
            elif "/" in topic:
                _, game_id, after = topic.split("/")
                self._follow(game_id, max(int(after), self._former.get(game_id, 0)))

    async def catch_up(self) -> AsyncGenerator[Burst | Gone]:
        if self._must_list:
            await self.list_games()
        elif time.monotonic() - self._confirmed_at > _CONFIRM_SECONDS:
            await self._caller.confirm()
            self._confirmed_at = time.monotonic()
        while self._owed:
            game_id, news = next(iter(self._owed.items()))
            for item in await self._next_of(game_id, news):
                yield item

    def _follow(self, game_id: str, after: int | None) -> None:
        place = self._places.setdefault(game_id, _Place(after))
        if place.sent is None and after is not None:
            place.after = after if place.after is None else min(after, place.after)
        # Following starts before the read, so that nothing can fall between them.
        self._signals.follow(self._watcher, game_id)
        self._owed[game_id] = None

    async def _next_of(self, game_id: str, news: object) -> list[Burst | Gone]:
        place, user_id = self._places[game_id], self._caller.user_id
        try:
            burst = await self._read(game_id, place.after, news)
        except (NotFound, KindUnavailable):
            self._drop(game_id)
            return [Gone(game_id)] if place.sent else []
        game, look = burst.game, _Look.of(burst.game)
        # A note about a former game, with nothing after it, has been answered already.
        repeated = place.sent == look or (
            not place.sent and self._former.get(game_id) == look.last_event
        )
        items: list[Burst | Gone] = [burst] if burst.events or not repeated else []
        place.sent = look
        place.after = burst.events[-1]["seq"] if burst.events else game.last_event
        if not burst.caught_up:
            return items
        del self._owed[game_id]
        theirs = game.member(user_id) or user_id in game.awaited
        if game.ended or not theirs:
            self._drop(game_id)
            self._remember(game_id, game.last_event)
        else:
            self._former.pop(game_id, None)
        return items if theirs or not items else [*items, Gone(game_id)]

    async def _read(self, game_id: str, after: int | None, news: object) -> Burst:
        caller = self._caller
        if after is None:
            # In the account's own turns, as it can ask for this as often as it can connect.
            burst = Burst(await caller.glance(history.game, game_id), [])
        else:
            shared = await self._reader.next_burst(game_id, after, news)
            burst = await reader.shown_to(caller, shared)
        if not burst.game.member(caller.user_id):
            await caller.glance(_require_welcome, burst.game)
        return burst

    def _drop(self, game_id: str) -> None:
        del self._places[game_id]
        self._owed.pop(game_id, None)
        self._signals.unfollow(self._watcher, game_id)

    def _remember(self, game_id: str, last_event: int) -> None:
        self._former[game_id] = last_event
        if len(self._former) > _FORMER_GAMES_KEPT:
            del self._former[next(iter(self._former))]


def _require_welcome(tx: Transaction, user_id: str, game: Game) -> None:
    if blocks.blocked_by(tx, user_id) & {member.user_id for member in game.members}:
        raise NotFound
