"""Small things that several topics' routes need."""

from typing import Annotated

from fastapi import Path, Request, Response
from fastapi.openapi.models import Example
from pydantic_core import to_json

from api.http.game_replies import JsonReply
from api.http.rate_limits import Limit, address_of
from api.schemas.safety import LAST_SEQ
from api.services import AppServices
from domain.players.caller import Caller

Seq = Annotated[int, Path(ge=1, le=LAST_SEQ, examples=[1])]


def id_in_path(thing: str) -> object:
    """The docs page replaces `latest` with the one that it saw last."""
    example = Example(summary=f"The {thing} last seen", value="latest")
    return Path(description=f"The {thing}'s `id`.", openapi_examples={"latest": example})


async def count_guess(request: Request, caller: Caller, services: AppServices) -> None:
    """Each try at a game's or a club's code. Accounts are cheap, so the address counts too."""
    await caller.confirm()
    services.limits.spend(Limit.INVITES, caller.user_id)
    services.limits.spend(Limit.INVITES_BY_ADDRESS, address_of(request))


def as_it_is(reply: object) -> Response:
    """For many rows in the reply's own shape, which cost as much to check as to read."""
    return JsonReply(to_json(reply))
