"""All of one account's games, as one feed."""

from collections.abc import AsyncGenerator
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple

from domain.errors import KindUnavailable, NotFound, OutOfScope
from domain.games import access, listings
from domain.games.analysis import records
from domain.games.game import Game
from domain.games.log.batches import EventBatch, Viewer
from domain.live import reader
from domain.live.reader import BatchReader, Delivery
from domain.players.caller import Caller
from domain.runtime.bus import Subscription
from domain.runtime.messages import AccountChanged, FollowGame, GameChanged, Message, PlayerChanged
from domain.storage.transaction import Transaction

# So that a late FollowGame for one of them does not repeat its events.
_FORMER_GAMES_KEPT = 100


class Gone(NamedTuple):
    """A game that is no longer the account's: it left, declined or was removed."""

    game_id: str


# It follows the first games.
Ready = Literal["ready"]


class _Snapshot(NamedTuple):
    """What can change in a game that is worth sending it again for."""

    last_event: int
    deadline: datetime | None
    is_timed: bool
    online: tuple[bool, ...]

    @classmethod
    def of(cls, game: Game) -> "_Snapshot":
        clock_may_start = game.status == "waiting" and game.setup.table.turn_seconds is not None
        is_timed = clock_may_start or game.deadline is not None
        online = tuple(each.online for each in game.members)
        return cls(game.last_event, game.deadline, is_timed, online)


@dataclass(slots=True)
class _Cursor:
    """How far the account has been told of one game. With no `after`, its past is not wanted."""

    after: int | None
    sent: _Snapshot | None = None


class AccountFeed:
    def __init__(self, caller: Caller, subscription: Subscription, batches: BatchReader) -> None:
        self._caller, self._subscription, self._batches = caller, subscription, batches
        self._cursors: dict[str, _Cursor] = {}
        self._former: dict[str, int] = {}
        # The games to look at, each with the message that woke us if it was the only one.
        self._pending: dict[str, Message | None] = {}
        self._must_list = self._is_ready = False

    @property
    def has_work(self) -> bool:
        return self._must_list or bool(self._pending) or not self._is_ready

    @property
    def is_idle(self) -> bool:
        return not self._cursors

    @property
    def is_timed(self) -> bool:
        """Whether a turn's clock runs in one of the games, or may start at any moment."""
        return any(cursor.sent and cursor.sent.is_timed for cursor in self._cursors.values())

    async def open(self) -> list[Delivery]:
        self._subscription.follow(self._caller.user_id)
        await self._list_games()
        return []

    def receive(self, message: Message) -> None:
        match message:
            case GameChanged(game_id) if game_id in self._cursors:
                self._pending[game_id] = None if game_id in self._pending else message
            case FollowGame(_, game_id, after):
                self._follow(game_id, max(after, self._former.get(game_id, 0)))
            case AccountChanged():
                self._must_list = True

    def passes_on(self, change: PlayerChanged) -> bool:
        return True

    def look_again(self) -> None:
        self._must_list, self._pending = True, dict.fromkeys(self._cursors)

    async def catch_up(self) -> AsyncGenerator[Delivery | Gone | Ready]:
        if self._must_list:
            await self._list_games()
        while self._pending:
            for item in await self._next_of(*next(iter(self._pending.items()))):
                yield item
        if not self._is_ready:
            self._is_ready = True
            yield "ready"

    async def _list_games(self) -> None:
        """Find games that have come or gone unnoticed."""
        current = await self._caller.read_small(listings.current_ids)
        for game_id in sorted(self._cursors.keys() ^ current):
            self._follow(game_id, None)
        self._must_list = False

    def _follow(self, game_id: str, after: int | None) -> None:
        cursor = self._cursors.setdefault(game_id, _Cursor(after))
        if cursor.sent is None and after is not None:
            cursor.after = after if cursor.after is None else min(after, cursor.after)
        self._subscription.follow(game_id)
        self._pending[game_id] = None

    async def _next_of(self, game_id: str, cause: Message | None) -> list[Delivery | Gone]:
        cursor, user_id = self._cursors[game_id], self._caller.user_id
        try:
            delivery = await self._read(game_id, cursor.after, cause)
        except (NotFound, KindUnavailable, OutOfScope):
            self._drop(game_id)
            return [Gone(game_id)] if cursor.sent else []
        batch = delivery.batch
        game, snapshot = batch.game, _Snapshot.of(batch.game)
        # A FollowGame for a former game, with nothing after it, has been answered already.
        repeated = cursor.sent == snapshot or (
            not cursor.sent and self._former.get(game_id) == snapshot.last_event
        )
        items: list[Delivery | Gone] = [delivery] if batch.events or not repeated else []
        cursor.sent, cursor.after = snapshot, batch.last_seq
        if not batch.caught_up:
            return items
        del self._pending[game_id]
        theirs = game.member(user_id) or user_id in game.awaited
        if game.ended or not theirs:
            self._drop(game_id)
            self._remember(game_id, game.last_event)
        else:
            self._former.pop(game_id, None)
        return items if theirs or not items else [*items, Gone(game_id)]

    async def _read(self, game_id: str, after: int | None, cause: Message | None) -> Delivery:
        caller = self._caller
        if after is None:
            # Not a shared read: this waits in the account's own line, as it can reconnect at will.
            game = await caller.read_small(records.game, game_id)
            delivery = Delivery(EventBatch(game, []), Viewer(game.seat_of(caller.user_id)))
        else:
            batch = await self._batches.next_batch(game_id, after, cause)
            delivery = await reader.shown_to(caller, batch)
        if not delivery.batch.game.member(caller.user_id):
            await caller.read_small(_require_welcome, delivery.batch.game)
        return delivery

    def _drop(self, game_id: str) -> None:
        del self._cursors[game_id]
        self._pending.pop(game_id, None)
        self._subscription.unfollow(game_id)

    def _remember(self, game_id: str, last_event: int) -> None:
        self._former[game_id] = last_event
        if len(self._former) > _FORMER_GAMES_KEPT:
            del self._former[next(iter(self._former))]


def _require_welcome(tx: Transaction, user_id: str, game: Game) -> None:
    if access.is_blocked(tx, game, user_id):
        raise NotFound
