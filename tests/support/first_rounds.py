"""A site's background jobs, started in turn.

All at once, they would open every connection of the pool, which takes longer than most tests.
"""

import asyncio

from domain.runtime import background

# Jobs this rare clear up after earlier runs, so in a new database they can begin with their pause.
RARE_SECONDS = 10


class FirstRounds:
    def __init__(self):
        self._turn = asyncio.Lock()
        self._is_over = False

    async def repeat(self, name, job, seconds, wait):
        if seconds >= RARE_SECONDS and not self._is_over:
            await wait(seconds)
        is_first = True

        async def round_():
            nonlocal is_first
            if not is_first:
                return await job()
            is_first = False
            async with self._turn:
                return await job()

        await background.repeat(name, round_, seconds, wait)

    async def over(self):
        # The jobs' tasks queue for their turns first.
        await asyncio.sleep(0)
        async with self._turn:
            self._is_over = True
