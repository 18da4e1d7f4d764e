"""Background jobs. Neither an outage nor one item's fault stops a job, or its other items."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Sequence
from contextlib import asynccontextmanager

from domain.errors import Unavailable

log = logging.getLogger(__name__)

_SECONDS_AFTER_FAILURE = 1
# Times as long as the slice before it took.
_REST = 3

ItemJob = Callable[[str], Awaitable[object]]


@asynccontextmanager
async def running(*jobs: Coroutine[None, None, None]) -> AsyncIterator[None]:
    tasks = [asyncio.create_task(job) for job in jobs]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)


async def repeat(
    name: str,
    job: Callable[[], Awaitable[object]],
    seconds: float,
    wait: Callable[[float], Awaitable[object]] = asyncio.sleep,
) -> None:
    """Run `job` for ever. With a subscription's `receive` as `wait`, a message ends a pause."""
    while True:
        try:
            await job()
        except Exception as error:
            # The storage layer reports an outage once, for all jobs.
            if not isinstance(error, Unavailable):
                log.exception("The job %r failed", name)
            await asyncio.sleep(max(_SECONDS_AFTER_FAILURE - seconds, 0))
        await wait(seconds)


async def for_each(
    ids: Sequence[str],
    attend: ItemJob,
    failure: str,
    *,
    postpone: ItemJob | None = None,
    at_once: int = 1,
) -> None:
    """Attend to every id. One that fails is logged as `failure % id`, and postponed.

    If any met an outage, this raises Unavailable once the others have had their turn.
    """
    remaining = iter(ids)
    outages: list[Unavailable] = []

    async def attend_or_postpone(item_id: str) -> None:
        try:
            await attend(item_id)
        except Unavailable:
            raise
        except Exception:
            log.exception(failure, item_id)
            if postpone:
                await postpone(item_id)

    async def work() -> None:
        for item_id in remaining:
            try:
                await attend_or_postpone(item_id)
            except Unavailable as outage:
                outages.append(outage)

    await asyncio.gather(*(work() for _ in range(min(at_once, len(ids)))))
    if outages:
        raise outages[0]


@asynccontextmanager
async def then_rest() -> AsyncIterator[None]:
    """For one slice of a long job, which leaves three quarters of the time to play."""
    began = time.monotonic()
    yield
    await asyncio.sleep(_REST * (time.monotonic() - began))


async def in_slices(
    unfinished: Callable[[], Awaitable[Sequence[str]]], do_slice: ItemJob, failure: str
) -> None:
    """Give each id a slice in turn, until none is unfinished, so that no large one holds up others.

    One that fails is logged as `failure % id`, and left for the job's next round.
    """
    failed: set[str] = set()

    async def attend(item_id: str) -> None:
        failed.add(item_id)
        async with then_rest():
            await do_slice(item_id)
        failed.remove(item_id)

    while ids := [each for each in await unfinished() if each not in failed]:
        await for_each(ids, attend, failure)
