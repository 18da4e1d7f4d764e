import asyncio


async def eventually(check):
    """The first truthy result of `check`. The limit only stops a broken test from hanging."""
    async with asyncio.timeout(60):
        while not (result := await check()):
            await asyncio.sleep(0.1)
    return result


async def closes(stream):
    async with asyncio.timeout(60):
        return await stream.next() is None
