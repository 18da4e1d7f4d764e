"""Wake-ups for those who wait on a game, an account or a login.

A topic may end in a note, after a slash, which reaches the watchers of the part before it. Nothing
else passes between processes: readers go to the database.
"""

import asyncio
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager


class Watcher:
    def __init__(self) -> None:
        self.following: set[str] = set()
        # For each topic of the last `wait`, what this process committed, if that is all there was.
        self.news: dict[str, object] = {}
        self._pending: dict[str, object] = {}
        self._sleep: asyncio.Future[None] | None = None

    def wake(self, topic: str, news: object = None) -> None:
        self._pending[topic] = None if topic in self._pending else news
        self._rouse()

    async def wait(self, seconds: float) -> set[str]:
        """The topics announced since the last call; none if `seconds` pass first."""
        if not self._pending:
            # Cheaper than `asyncio.timeout`, which counts when thousands wait in vain.
            loop = asyncio.get_running_loop()
            self._sleep, timer = loop.create_future(), loop.call_later(seconds, self._rouse)
            try:
                await self._sleep
            finally:
                timer.cancel()
        self.news, self._pending = self._pending, {}
        return set(self.news)

    def _rouse(self) -> None:
        if self._sleep and not self._sleep.done():
            self._sleep.set_result(None)


class Signals:
    def __init__(self) -> None:
        self._watchers: dict[str, set[Watcher]] = {}
        self._versions: dict[str, int] = {}
        self._news: dict[str, object] = {}
        self._wakes = 0

    @contextmanager
    def watch(self, *topics: str) -> Iterator[Watcher]:
        watcher = Watcher()
        for topic in topics:
            self.follow(watcher, topic)
        try:
            yield watcher
        finally:
            for topic in list(watcher.following):
                self.unfollow(watcher, topic)

    def follow(self, watcher: Watcher, topic: str) -> None:
        watcher.following.add(topic)
        self._watchers.setdefault(topic, set()).add(watcher)

    def unfollow(self, watcher: Watcher, topic: str) -> None:
        watcher.following.remove(topic)
        self._watchers[topic].remove(watcher)
        if not self._watchers[topic]:
            del self._watchers[topic]
            self._versions.pop(topic, None)

    def version(self, topic: str) -> int:
        """A number that changes whenever a watched topic is announced."""
        if topic not in self._versions:
            self._wakes += 1
            self._versions[topic] = self._wakes
        return self._versions[topic]

    def hand_over(self, news: Mapping[str, object]) -> None:
        """What a transaction of this process has committed, for the wake-up that follows."""
        self._news.update((topic, item) for topic, item in news.items() if topic in self._watchers)

    def wake(self, topics: Iterable[str]) -> None:
        for topic in topics:
            subject = topic.partition("/")[0]
            self._versions.pop(subject, None)
            news = self._news.pop(topic, None)
            for watcher in self._watchers.get(subject, ()):
                watcher.wake(topic, news)

    def wake_all(self) -> None:
        """For when announcements may have been missed."""
        self.wake(self._watchers)
