"""Small things that several topics' routes need."""

from fastapi import Path, Response
from fastapi.openapi.models import Example
from pydantic_core import to_json

from api.http.game_replies import JsonReply


def id_in_path(thing: str) -> object:
    """The docs page replaces `latest` with the one that it saw last."""
    example = Example(summary=f"The {thing} last seen", value="latest")
    return Path(description=f"The {thing}'s `id`.", openapi_examples={"latest": example})


def as_it_is(reply: object) -> Response:
    """For many rows in the reply's own shape, which cost as much to check as to read."""
    return JsonReply(to_json(reply))
