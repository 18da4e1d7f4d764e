"""Turns the account's stream, which has no cursor, into each event once and in order."""

import asyncio
import time
from collections import defaultdict
from collections.abc import AsyncGenerator, Awaitable
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import TypeVar, cast

from ._connection import Connection, Messages
from ._errors import DicehallError, is_outage
from ._ledger import Ledger
from ._shapes import Event, Game, Json

T = TypeVar("T")

_MOST_REMEMBERED = 2000
# The other games wait this long for a page of one game's log, which is then left for this long.
_SLOW_SECONDS = 5
_RETRY_SECONDS = 10
_LONG_AGO = datetime.min.replace(tzinfo=UTC)


@dataclass(frozen=True)
class Update:
    """A game as it is now, and its events since the last update."""

    game: Game
    events: list[Event]
    #: The account left it, or was removed, so `game` is as it was last seen.
    gone: bool = False

    @property
    def over(self) -> bool:
        """Whether this account will make no more moves in it because it has ended or is gone."""
        return self.gone or self.game["status"] in ("finished", "cancelled")


async def events_after(
    api: Connection, game_id: str, after: int, page_seconds: float | None = None
) -> list[Event]:
    events: list[Event] = []
    path = f"/v1/games/{game_id}/events"
    while True:
        async with asyncio.timeout(page_seconds):
            page = await api.get(path, after=after + len(events), limit=100)
        events += page["items"]
        if len(page["items"]) < 100:
            return events


async def _if_in_sight(reading: Awaitable[T]) -> T | None:
    try:
        return await reading
    except DicehallError as error:
        if error.code in ("not_found", "kind_unavailable"):
            return None
        raise


def _made_at(game: Game | Json) -> datetime:
    return datetime.fromisoformat(game["created_at"])


class Progress:
    """How far one account's games have been delivered."""

    def __init__(self, api: Connection, ledger: Ledger) -> None:
        self._api, self._ledger = api, ledger
        # Games that were delivered without their events, each with when to read its log again.
        self._behind: dict[str, tuple[float, Game]] = {}
        self._delivered: dict[str, int] = {}
        self._unfinished: dict[str, Game] = {}
        # Games made up to this time are either known or older than the first connection.
        self._known_until: datetime | None = None

    def expect(self, game: Game) -> Game:
        """A game that we have just entered may end before the stream is there to tell of it."""
        if game["id"] not in self._delivered:
            self._note(Update(game, []), 0)
            self._unfinished[game["id"]] = game
        return game

    def is_timed(self) -> bool:
        """Whether a turn's clock runs in one of the games, or may start at any moment."""
        return any(
            game["deadline"] or (game["status"] == "waiting" and game["turn_seconds"])
            for game in self._unfinished.values()
        )

    async def read(self, messages: Messages) -> AsyncGenerator[Update]:
        since = self._known_until
        if since is None:
            newest = (await self._api.get("/v1/games", limit=1))["items"]
            self._known_until = max(map(_made_at, newest), default=_LONG_AGO)
        heard: defaultdict[str, list[Event]] = defaultdict(list)
        listed: set[str] | None = set()
        async for name, data in messages:
            if name == "event":
                heard[data["game_id"]].append(data["event"])
            elif name == "game":
                events = heard.pop(data["id"], [])
                # At first, a game that is behind was restored from a backup. Later it is old news.
                if listed is not None:
                    listed.add(data["id"])
                elif data["last_event"] < self._delivered.get(data["id"], 0):
                    continue
                else:
                    self._know_up_to(data)
                yield await self._caught_up(data, events)
            elif name == "gone" and data["game_id"] in self._unfinished:
                yield self._gone(data["game_id"])
            elif name == "ready" and listed is not None:
                for game_id in [each for each in self._unfinished if each not in listed]:
                    yield await self._looked_up(game_id)
                for game in await self._made_after(since) if since else []:
                    if game["id"] not in self._delivered:
                        yield await self._caught_up(self.expect(game), [])
                    self._know_up_to(game)
                listed = None
            for retry_at, game in list(self._behind.values()):
                if retry_at <= time.monotonic():
                    yield await self._caught_up(game, [])

    async def _made_after(self, since: datetime) -> list[Game]:
        """Oldest first. The stream says nothing of those that ended before it was back."""
        games: list[Game] = []
        async for game in self._api.list("/v1/games", limit=10):
            if _made_at(game) <= since:
                break
            games.append(cast(Game, game))
        return games[::-1]

    def _is_seated(self, game: Game) -> bool:
        return any(seat["user_id"] == self._api.user_id for seat in game["seats"])

    def _know_up_to(self, game: Game) -> None:
        self._known_until = max(self._known_until or _LONG_AGO, _made_at(game))

    async def _looked_up(self, game_id: str) -> Update:
        """What became of a game while we were not connected."""
        game = await _if_in_sight(self._api.get(f"/v1/games/{game_id}"))
        if game and self._is_seated(game):
            return await self._caught_up(game, [])
        return self._gone(game_id)

    async def _caught_up(self, game: Game, heard: list[Event]) -> Update:
        last = game["last_event"]
        # Of a game that ended before we knew of it, only the new chat is news.
        start = last - len(heard) if Update(game, []).over else 0
        after = self._delivered.get(game["id"], start)
        events = [event for event in heard if after < event["seq"] <= last]
        if after + len(events) < last:
            logged = await self._read_log(game, after)
            if logged is None:
                return self._note(Update(game, []), after)
            events = (logged or events)[: last - after]
        self._behind.pop(game["id"], None)
        return self._note(Update(game, events), last)

    async def _read_log(self, game: Game, after: int) -> list[Event] | None:
        """None if it is left for later, so that one game's fault holds up no other."""
        retry_at, _ = self._behind.get(game["id"], (0.0, game))
        if retry_at <= time.monotonic():
            try:
                reading = events_after(self._api, game["id"], after, _SLOW_SECONDS)
                return await _if_in_sight(reading) or []
            except (DicehallError, TimeoutError) as error:
                if isinstance(error, DicehallError) and not is_outage(error):
                    raise
                retry_at = time.monotonic() + _RETRY_SECONDS
        self._behind[game["id"]] = retry_at, game
        return None

    def _gone(self, game_id: str) -> Update:
        self._behind.pop(game_id, None)
        return Update(self._unfinished.pop(game_id), [], gone=True)

    def _note(self, update: Update, delivered: int) -> Update:
        game_id = update.game["id"]
        # Anyone can send invitations, which must not push the notes on real games out.
        if self._is_seated(update.game):
            self._ledger[game_id].see(update.game, update.events)
        # Taken out first, so that the games stand in the order of their latest news.
        self._delivered.pop(game_id, None)
        self._delivered[game_id] = delivered
        self._unfinished[game_id] = update.game
        if update.over:
            del self._unfinished[game_id]
        if len(self._delivered) > _MOST_REMEMBERED:
            # An unfinished game that is forgotten would have its whole log delivered again.
            ended = (each for each in self._delivered if each not in self._unfinished)
            del self._delivered[oldest := next(ended, next(iter(self._delivered)))]
            self._unfinished.pop(oldest, None)
        return update
