"""Getting what is new in a game for its followers, with as few reads as can be."""

import asyncio

from domain.games import access, chat, events, store
from domain.games.bursts import Burst
from domain.players.caller import Caller
from domain.storage.database import Database
from domain.storage.transaction import Transaction

BATCH = 100


def _read_burst(tx: Transaction, game_id: str, after: int) -> Burst:
    game = store.read(tx, game_id)
    return Burst(game, events.between(tx, game, after + 1, after + BATCH))


def read_visible(tx: Transaction, user_id: str, game_id: str, after: int, limit: int) -> Burst:
    game = access.read(tx, user_id, game_id)
    logged = events.between(tx, game, after + 1, after + limit)
    return Burst(game, chat.as_heard_by(tx, user_id, logged))


async def shown_to(caller: Caller, burst: Burst) -> Burst:
    """A shared burst as one account may have it. Raises NotFound if it has lost access."""
    plain = burst.game.plainly_visible_to(caller.user_id)
    if plain and not chat.has_lines_by_others(burst.events, caller.user_id):
        return burst
    return await caller.glance(_for_viewer, burst)


def _for_viewer(tx: Transaction, user_id: str, burst: Burst) -> Burst:
    access.require_visible(tx, burst.game, user_id)
    heard = chat.as_heard_by(tx, user_id, burst.events)
    return burst if heard == burst.events else Burst(burst.game, heard)


class Reader:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._reads: dict[tuple[str, int, int], asyncio.Task[Burst]] = {}

    async def next_burst(self, game_id: str, after: int, news: object = None) -> Burst:
        """What follows `after` in a watched game: the `news` that woke us, if it does."""
        if isinstance(news, Burst) and news.events and news.events[0]["seq"] - 1 == after:
            return news
        # One read serves all who were woken by the same change and are at the same event.
        key = (game_id, self._db.signals.version(game_id), after)
        if key not in self._reads:
            read = asyncio.create_task(self._db.glance(_read_burst, game_id, after))
            read.add_done_callback(lambda _: self._reads.pop(key))
            self._reads[key] = read
        return await asyncio.shield(self._reads[key])
