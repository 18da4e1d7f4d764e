"""Prometheus metrics. Labels are route templates and kinds, so their number is bounded."""

import os
from collections.abc import Callable
from functools import cache

from prometheus_client import (
    CONTENT_TYPE_PLAIN_0_0_4,
    REGISTRY,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
)
from prometheus_client.multiprocess import MultiProcessCollector

from domain.games.log.batches import GameCommitted
from domain.runtime.messages import Message

CONTENT_TYPE = CONTENT_TYPE_PLAIN_0_0_4

_REQUEST_SECONDS = Histogram(
    "dicehall_request_seconds",
    "Time until the reply began.",
    ["method", "route", "status"],
    buckets=(0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10),
)
OPEN_STREAMS = Gauge("dicehall_open_streams", "Event streams open.", multiprocess_mode="livesum")
OVERDUE_TURNS = Gauge(
    "dicehall_overdue_turns",
    "Games whose deadline passed over 5 seconds ago. NaN while the database cannot be read.",
    multiprocess_mode="livemostrecent",
)
_STARTED = Counter("dicehall_games_started", "Games that started.", ["kind"])
_ENDED = Counter("dicehall_games_ended", "Games that started, and ended.", ["kind", "status"])


def count_games(message: Message) -> None:
    """Only the process that made a change gets its events, and only once they are committed."""
    if not isinstance(message, GameCommitted):
        return
    game = message.batch.game
    for event in message.batch.events:
        if event.public["type"] == "started":
            _STARTED.labels(game.setup.kind.name).inc()
        elif event.public["type"] in ("game_over", "cancelled") and game.started_at:
            _ENDED.labels(game.setup.kind.name, game.status).inc()


@cache
def request_timer(method: str, route: str, status: int) -> Callable[[float], None]:
    return _REQUEST_SECONDS.labels(method, route, status).observe


def exposition() -> bytes:
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(REGISTRY)
    all_workers = CollectorRegistry()
    MultiProcessCollector(all_workers)  # type: ignore[no-untyped-call]
    return generate_latest(all_workers)
