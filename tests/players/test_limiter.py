import asyncio

import pytest

from domain.errors import Unavailable
from domain.players.passwords import Passwords, hash_password
from domain.runtime.limiter import AccountLimiter

pytestmark = pytest.mark.anyio


async def test_a_newcomer_is_served_ahead_of_another_accounts_backlog():
    limiter, shared, served = AccountLimiter(2), asyncio.Lock(), []

    async def request(who):
        async with limiter.slot(who), shared:
            await asyncio.sleep(0)
            served.append(who)

    await asyncio.gather(*(request("greedy") for _ in range(300)), request("bystander"))
    assert (served.index("bystander"), len(served)) == (2, 301)


async def test_a_slot_covers_what_its_task_does_next_and_may_be_asked_for_again():
    limiter, steps = AccountLimiter(1), []

    async def request(number):
        async with limiter.slot("ada"), limiter.slot("ada"):
            steps.append(("read", number))
        asyncio.get_running_loop().call_soon(steps.append, ("others", number))

    await asyncio.gather(request(1), request(2))
    assert steps == [("read", 1), ("others", 1), ("read", 2), ("others", 2)]


async def test_a_queue_is_bounded_and_those_who_give_up_or_fail_leave_it():
    limiter, go = AccountLimiter(1, queue=2), asyncio.Event()

    async def request():
        async with limiter.slot("ada"):
            await go.wait()
            raise LookupError

    for _ in range(2):
        go.clear()
        tasks = [asyncio.create_task(request()) for _ in range(4)]
        await asyncio.sleep(0)
        tasks[1].cancel()
        go.set()
        outcomes = map(type, await asyncio.gather(*tasks, return_exceptions=True))
        assert list(outcomes) == [LookupError, asyncio.CancelledError, LookupError, Unavailable]


@pytest.mark.parametrize("just_granted", [False, True])
async def test_a_cancelled_waiter_gives_up_its_place_and_its_slot(just_granted):
    limiter = AccountLimiter(1, queue=1)

    async def request():
        async with limiter.slot("ada"):
            await asyncio.sleep(0)

    async with limiter.slot("ada"):
        waiter = asyncio.create_task(request())
        await asyncio.sleep(0)
        if not just_granted:
            waiter.cancel()
            await asyncio.wait([waiter])
            limiter.require_room("ada")
    await asyncio.sleep(0)
    waiter.cancel()
    await asyncio.wait([waiter])
    async with asyncio.timeout(10):
        await asyncio.gather(request(), request())


async def test_one_address_cannot_fill_the_queue_for_password_checks():
    passwords, stored = Passwords(), hash_password("correct horse")
    too_long = "x" * 200  # refused without the cost of a hash
    flood = [passwords.matches(too_long, stored, "203.0.113.9") for _ in range(300)]
    *flooded, bystander = await asyncio.gather(
        *flood, passwords.matches("correct horse", stored, "198.51.100.1"), return_exceptions=True
    )
    assert (type(flooded[-1]), bystander) == (Unavailable, True)
