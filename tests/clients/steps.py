"""What several tests of the Python library share."""

from pathlib import Path

import httpx
import pytest

from dicehall.client import DicehallError

MANUAL = (Path(__file__).parents[2] / "docs" / "clients.md").read_text()


async def next_events(updates):
    """A game can also come with no events, after a reconnect or a change of presence."""
    while not (update := await anext(updates)).events:
        pass
    return update.events


def page(status, **headers):
    return httpx.Response(status, headers=headers, html="<h1>Not Dicehall</h1>")


async def refused(call):
    with pytest.raises(DicehallError) as caught:
        await call
    return caught.value
