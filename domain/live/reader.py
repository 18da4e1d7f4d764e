"""Getting what is new in a game for its followers, with as few reads as can be."""

import asyncio
from typing import NamedTuple

from domain.games import access, store
from domain.games.log import events
from domain.games.log.batches import EventBatch, GameCommitted, Viewer, authors_of
from domain.players.caller import Caller
from domain.runtime.messages import Message
from domain.storage.database import Database
from domain.storage.transaction import Transaction

BATCH = 100


class Delivery(NamedTuple):
    """A batch that its followers share, and what one of them may see of it."""

    batch: EventBatch
    viewer: Viewer


def _read_batch(tx: Transaction, game_id: str, after: int) -> EventBatch:
    game = store.read(tx, game_id)
    return EventBatch(game, events.between(tx, game, after + 1, after + BATCH))


def read_visible(tx: Transaction, user_id: str, game_id: str, after: int, limit: int) -> Delivery:
    game = access.read(tx, user_id, game_id)
    logged = events.between(tx, game, after + 1, after + limit)
    return Delivery(EventBatch(game, logged), access.viewer_of(tx, game, user_id, logged))


async def shown_to(caller: Caller, batch: EventBatch) -> Delivery:
    """Raises NotFound if the account has lost access."""
    game, user_id = batch.game, caller.user_id
    if caller.club_scope:
        caller.club_scope.require(game.setup.club_id)
    if game.plainly_visible_to(user_id) and not authors_of(batch.events):
        return Delivery(batch, Viewer(game.seat_of(user_id)))
    return Delivery(batch, await caller.read_small(_admitted, batch))


def _admitted(tx: Transaction, user_id: str, batch: EventBatch) -> Viewer:
    access.require_visible(tx, batch.game, user_id)
    return access.viewer_of(tx, batch.game, user_id, batch.events)


class BatchReader:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._reads: dict[tuple[str, object, int], asyncio.Task[EventBatch]] = {}

    async def next_batch(self, game_id: str, after: int, cause: Message | None) -> EventBatch:
        """What follows `after` in a followed game. The `cause` of our looking may hold it."""
        if isinstance(cause, GameCommitted):
            handed = cause.batch.events
            if handed and handed[0].seq - 1 == after:
                return cause.batch
        # One read serves all who were woken by the same change and are at the same event.
        key = (game_id, self._db.bus.version(game_id), after)
        if key not in self._reads:
            read = asyncio.create_task(self._db.read_small(_read_batch, game_id, after))
            read.add_done_callback(lambda _: self._reads.pop(key))
            self._reads[key] = read
        return await asyncio.shield(self._reads[key])
