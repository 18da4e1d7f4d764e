"""Small things that several topics' routes need."""

from collections.abc import AsyncIterator
from contextlib import ExitStack, asynccontextmanager
from typing import Annotated

from fastapi import Path, Request
from fastapi.openapi.models import Example

from api.http.rate_limits import Limit, address_of
from api.schemas.safety import LAST_SEQ
from api.services import AppServices
from domain.errors import NotFound
from domain.players.caller import Caller

Seq = Annotated[int, Path(ge=1, le=LAST_SEQ, examples=[1])]


def id_in_path(thing: str) -> object:
    """The docs page replaces `latest` with the one that it saw last."""
    example = Example(summary=f"The {thing} last seen", value="latest")
    return Path(description=f"The {thing}'s `id`.", openapi_examples={"latest": example})


@asynccontextmanager
async def guessing(
    request: Request, caller: Caller | None, services: AppServices
) -> AsyncIterator[None]:
    """A try at a game's or a club's code. Accounts are cheap, so the address counts too.

    It is paid for first, or many at once could pass the limit, and refunded unless it was wrong.
    """
    counted = [(Limit.INVITES_BY_ADDRESS, address_of(request))]
    if caller:
        await caller.confirm()
        counted.insert(0, (Limit.INVITES, caller.user_id))
    with ExitStack() as refunds:
        for limit, who in counted:
            services.limits.spend(limit, who)
            refunds.callback(services.limits.refund, limit, who)
        try:
            yield
        except NotFound:
            refunds.pop_all()
            raise
