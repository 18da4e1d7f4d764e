"""One game, as a feed for a player or a spectator."""

from collections.abc import AsyncGenerator
from datetime import datetime

from domain.live import reader
from domain.live.reader import BatchReader, Delivery
from domain.players.caller import Caller
from domain.runtime.bus import Subscription
from domain.runtime.messages import ClubChanged, GameChanged, Message, PlayerChanged


class GameFeed:
    def __init__(
        self,
        caller: Caller,
        subscription: Subscription,
        batches: BatchReader,
        game_id: str,
        after: int,
    ) -> None:
        self._caller, self._subscription, self._batches = caller, subscription, batches
        self._game_id, self._after = game_id, after
        self._deadline: datetime | None = None
        self._cause: Message | None = None
        self._has_all_members = False
        self.has_work = False
        self.is_idle = False

    async def open(self) -> list[Delivery]:
        self._subscription.follow(self._game_id)
        first = await self._caller.read_small(
            reader.read_visible, self._game_id, self._after, reader.BATCH
        )
        self._move_past(first)
        return [first]

    def receive(self, message: Message) -> None:
        if isinstance(message, GameChanged | ClubChanged):
            self._cause, self.has_work = None if self.has_work else message, True

    def passes_on(self, change: PlayerChanged) -> bool:
        """Following a player also brings the news of their other opponents."""
        return change.viewer_id == change.user_id and not change.private

    def look_again(self) -> None:
        self._cause, self.has_work = None, True

    async def catch_up(self) -> AsyncGenerator[Delivery]:
        while self.has_work:
            batch = await self._batches.next_batch(self._game_id, self._after, self._cause)
            delivery = await reader.shown_to(self._caller, batch)
            is_news = batch.events or batch.game.deadline != self._deadline
            self._move_past(delivery)
            if is_news:
                yield delivery

    def _move_past(self, delivery: Delivery) -> None:
        batch, game = delivery.batch, delivery.batch.game
        self._after, self._deadline = batch.last_seq, game.deadline
        self._cause, self.has_work = None, not batch.caught_up
        if self._has_all_members:
            return
        self._has_all_members = game.position is not None
        if game.setup.club_id:
            self._subscription.follow(game.setup.club_id)
        for member in game.members:  # for their renames and deletions
            self._subscription.follow(member.user_id)
