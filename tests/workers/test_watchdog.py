import asyncio
import threading

import pytest

from dicehall.games.pig import Pig
from dicehall.kit.assembly import kind_of
from domain.runtime import watchdog
from tests.support.server import wait_until

GO = threading.Event()


class Stuck(Pig):
    def display(self, seat, name_of):
        GO.wait(60)
        return []


@pytest.fixture
def quick_watchdog(monkeypatch):
    monkeypatch.setattr(watchdog, "_LOOK_SECONDS", 0.02)
    yield
    wait_until(lambda: all(thread.name != "watchdog" for thread in threading.enumerate()))


def test_a_games_method_that_is_stuck_in_a_reading_thread_is_logged(quick_watchdog, caplog):
    kind = kind_of(Stuck)
    position = kind.position.start(kind.rules(), (1, 2))

    async def serve():
        watchdog.start()
        reading = asyncio.create_task(asyncio.to_thread(position.shown, 1, str))
        await asyncio.to_thread(wait_until, lambda: "A thread has been stuck" in caplog.text)
        GO.set()
        await reading

    asyncio.run(serve())
    assert "(test_watchdog.py, line" in caplog.text
