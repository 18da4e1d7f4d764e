"""All that a serving process does beside its routes. Every process runs every job."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial

from domain import housekeeping
from domain.cleanup import account_cleanup, club_closing
from domain.clubs import clubs, privacy_notices
from domain.errors import Unavailable
from domain.games.play import changed_rules, restores
from domain.games.play.timers import DEADLINES_JOB, Scheduler
from domain.games.results import results_feed
from domain.games.results.settlement import TOURNAMENTS_JOB
from domain.live.heartbeat import BEAT_SECONDS
from domain.live.presence import Presence
from domain.runtime.background import repeat, running
from domain.storage.database import Database
from domain.storage.restores import RESTORES_JOB
from domain.tournaments import director
from domain.workers.pool import end_idle_workers

_START_UP_CHECK_SECONDS = 3


@asynccontextmanager
async def run_all(db: Database, presence: Presence) -> AsyncIterator[None]:
    scheduler = Scheduler(db, presence.heartbeat.is_steady)
    # Each with the seconds between its rounds. `WorkDue` with its name starts the next at once.
    jobs: dict[str, tuple[Callable[[], Awaitable[object]], float]] = {
        "idle workers": (end_idle_workers, 10),
        "heartbeat": (presence.heartbeat.beat, BEAT_SECONDS),
        "presence": (presence.write_changes, BEAT_SECONDS),
        DEADLINES_JOB: (scheduler.sweep, 0.1),
        TOURNAMENTS_JOB: (partial(director.sweep, db), 0.25),
        RESTORES_JOB: (partial(restores.finish_all, db), 20),
        "closing accounts": (partial(account_cleanup.finish_all, db), 20),
        clubs.CLOSING_JOB: (partial(club_closing.clear_all, db), 20),
        privacy_notices.JOB: (partial(privacy_notices.finish_all, db), 20),
        "numbering results": (partial(results_feed.number_all, db), 10),
        "pruning": (partial(housekeeping.prune, db), 600),
    }
    async with AsyncExitStack() as stack:
        stack.push_async_callback(scheduler.stop)
        loops = [
            repeat(name, job, seconds, stack.enter_context(db.bus.subscribe(name)).receive)
            for name, (job, seconds) in jobs.items()
        ]
        checked = asyncio.Event()
        async with running(*loops, _check_edited_games(db, checked)):
            # A few games are checked, and logged, before the first request. Many need not be.
            with suppress(TimeoutError):
                await asyncio.wait_for(checked.wait(), _START_UP_CHECK_SECONDS)
            yield


async def _check_edited_games(db: Database, checked: asyncio.Event) -> None:
    with suppress(Unavailable):
        await changed_rules.check_all(db)
    checked.set()
