"""Pages of a list, and the opaque cursors between them."""

import base64
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Generic, TypeVar

from pydantic import Field, TypeAdapter
from pydantic_core import to_json

from dicehall.engine.errors import InvalidRequest
from domain.ids import ID_PATTERN

Item = TypeVar("Item")
Place = TypeVar("Place")

# A cursor comes from the client, so whatever it holds is bounded like any other input.
Id = Annotated[str, Field(pattern=f"^{ID_PATTERN}$")]
Count = Annotated[int, Field(ge=0, lt=2**31)]


@dataclass(frozen=True)
class Page(Generic[Item]):
    items: Sequence[Item]
    next_cursor: str | None


def cursor_at(place: object) -> str:
    return base64.urlsafe_b64encode(to_json(place)).decode().rstrip("=")


class Cursors(Generic[Place]):
    """Turns a place in one kind of list into a cursor and back."""

    def __init__(self, place: TypeAdapter[Place], parameter: str = "cursor") -> None:
        self._place, self._parameter = place, parameter

    def read(self, cursor: str | None) -> Place | None:
        if not cursor:
            return None
        try:
            return self._place.validate_json(base64.urlsafe_b64decode(cursor + "=="))
        except ValueError:
            fault = (self._parameter, "must be a `next_cursor` of this list")
            raise InvalidRequest(fault) from None

    def page(
        self, found: Sequence[Item], limit: int, place_of: Callable[[Item], Place]
    ) -> Page[Item]:
        """`found` holds more than `limit` items if there is a next page."""
        if len(found) <= limit:
            return Page(found, None)
        return Page(found[:limit], cursor_at(place_of(found[limit - 1])))


_OFFSETS: Cursors[int] = Cursors(TypeAdapter(Count))


def page_of(items: Sequence[Item], limit: int, cursor: str | None) -> Page[Item]:
    """A page of a short list that never changes order."""
    start = _OFFSETS.read(cursor) or 0
    return _OFFSETS.page(items[start:], limit, lambda _: start + limit)
