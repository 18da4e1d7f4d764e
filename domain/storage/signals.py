"""Wake-ups for those who wait on a game or a login. They carry no data: readers go to the log."""

import asyncio
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress


class Watcher:
    def __init__(self) -> None:
        self._woken = asyncio.Event()
        self._topics: set[str] = set()

    def wake(self, topic: str) -> None:
        self._topics.add(topic)
        self._woken.set()

    async def wait(self, seconds: float) -> set[str]:
        """The topics announced since the last call; none if `seconds` pass first."""
        with suppress(TimeoutError):
            async with asyncio.timeout(seconds):
                await self._woken.wait()
        self._woken.clear()
        topics, self._topics = self._topics, set()
        return topics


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
            self._watchers.setdefault(topic, set()).add(watcher)
        try:
            yield watcher
        finally:
            for topic in set(topics):
                self._watchers[topic].discard(watcher)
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
            self._versions.pop(topic, None)
            self._news.pop(topic, None)
            for watcher in self._watchers.get(topic, ()):
                watcher.wake(topic)

    def wake_all(self) -> None:
        """For when announcements may have been missed."""
        self.wake(self._watchers)
