"""Delivers committed messages to whoever in this process waits for them."""

import asyncio
import math
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from domain.runtime.messages import DatabaseWentBack, Message


class Subscription:
    """Repeats of a message are merged, so a slow subscriber has no queue that grows."""

    def __init__(self, bus: "Bus") -> None:
        self._bus = bus
        self._topics: set[str] = set()
        self._pending: dict[Message, Message] = {}
        self._loop = asyncio.get_running_loop()
        self._sleep: asyncio.Future[None] | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._rings_at = self._sleeps_until = math.inf

    def follow(self, topic: str) -> bool:
        """Returns whether it is new. Follow before reading, so that nothing falls between."""
        if topic in self._topics:
            return False
        self._topics.add(topic)
        self._bus._by_topic.setdefault(topic, set()).add(self)
        return True

    def unfollow(self, topic: str) -> None:
        self._topics.remove(topic)
        followers = self._bus._by_topic[topic]
        followers.remove(self)
        if not followers:
            del self._bus._by_topic[topic]
            self._bus._versions.pop(topic, None)

    async def receive(self, seconds: float) -> list[Message]:
        """The messages since the last call; none if `seconds` pass first."""
        if not self._pending:
            self._sleep, self._sleeps_until = (
                self._loop.create_future(),
                self._loop.time() + seconds,
            )
            # A busy stream waits after every move, and a new timer each time would slow the move.
            if self._sleeps_until < self._rings_at:
                self._set_timer()
            await self._sleep
        pending, self._pending = self._pending, {}
        return list(pending.values())

    def _deliver(self, message: Message, portable: Message) -> None:
        self._pending[portable] = portable if portable in self._pending else message
        self._wake()

    def _set_timer(self) -> None:
        self._stop_timer()
        self._rings_at = self._sleeps_until
        self._timer = self._loop.call_at(self._rings_at, self._ring)

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer, self._rings_at = None, math.inf

    def _ring(self) -> None:
        if self._sleeps_until > self._rings_at:
            self._set_timer()
        else:
            self._stop_timer()
            self._wake()

    def _wake(self) -> None:
        if self._sleep and not self._sleep.done():
            self._sleep.set_result(None)


class Bus:
    def __init__(self) -> None:
        self._subscriptions: set[Subscription] = set()
        self._by_topic: dict[str, set[Subscription]] = {}
        self._versions: dict[str, object] = {}
        # Whatever keeps a copy of stored data drops it when this changes.
        self.times_gone_back = 0
        # Each is called with every message, as it is published, and must not raise.
        self.observers: list[Callable[[Message], None]] = []

    @contextmanager
    def subscribe(self, *topics: str) -> Iterator[Subscription]:
        subscription = Subscription(self)
        self._subscriptions.add(subscription)
        for topic in topics:
            subscription.follow(topic)
        try:
            yield subscription
        finally:
            subscription._stop_timer()
            self._subscriptions.remove(subscription)
            for topic in list(subscription._topics):
                subscription.unfollow(topic)

    def publish(self, messages: Iterable[Message]) -> None:
        for message in messages:
            self.times_gone_back += isinstance(message, DatabaseWentBack)
            for observe in self.observers:
                observe(message)
            if (topic := message.topic) is None:
                self._versions.clear()
                subscribers = self._subscriptions
            else:
                self._versions.pop(topic, None)
                subscribers = self._by_topic.get(topic, set())
            if subscribers:
                portable = message.portable()
                for subscription in subscribers:
                    subscription._deliver(message, portable)

    def version(self, topic: str) -> object:
        """A token that changes whenever a followed topic gets a message."""
        return self._versions.setdefault(topic, object())
