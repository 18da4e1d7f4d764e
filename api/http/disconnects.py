"""Noticing that a client has gone while its reply is awaited."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

from fastapi import Request
from starlette.requests import ClientDisconnect
from starlette.types import Receive

T = TypeVar("T")


async def disconnection(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass


async def require_client(request: Request) -> None:
    if await request.is_disconnected():
        raise ClientDisconnect


async def while_connected(request: Request, poll: Coroutine[Any, Any, T]) -> T:
    """A long poll that its client has closed would keep one of the account's places."""
    polling = asyncio.create_task(poll)
    listening = asyncio.create_task(disconnection(request.receive))
    try:
        await asyncio.wait([polling, listening], return_when=asyncio.FIRST_COMPLETED)
        if not polling.done():
            raise ClientDisconnect
        return polling.result()
    finally:
        polling.cancel()
        listening.cancel()
