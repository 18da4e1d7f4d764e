import re
from contextlib import suppress
from datetime import datetime
from functools import cache
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
)
from pydantic.alias_generators import to_pascal

from api.schemas.base import Body
from api.schemas.kind_schemas import FromKinds, Kinds, tagged, union
from dicehall.engine.event_models import EventModel, MoveEventModel
from dicehall.engine.moves import Mover
from dicehall.engine.position import ActionType
from dicehall.kit.parts import Event as KitEvent
from domain.games.log.batches import UnwordedEvent
from domain.games.log.event_models import COMMON, AccountEventModel, Chat
from domain.replies import Reply

# All but tabs and line breaks: the rest, such as ESC, would drive a reader's terminal.
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f]")


def _check_chat(text: str) -> str:
    if _CONTROLS.search(text):
        raise ValueError("must have no control characters other than tabs and line breaks")
    return text


class NewChat(Body):
    text: Annotated[
        str,
        Field(min_length=1, max_length=500, examples=["Good luck!"]),
        AfterValidator(_check_chat),
    ]


_ABSENT: Any = object()
_IN_FIRST: Any = Field(default_factory=lambda: _ABSENT, exclude_if=lambda value: value is _ABSENT)


class _AnyEvent(Reply):
    seq: int = Field(description="Counts from 1, without gaps, within a game.")
    type: str
    at: datetime
    message: str = Field(description="A sentence to show, as plain text.")


class _SeatEvent(_AnyEvent):
    seat: int


class _MoveEvent(_SeatEvent):
    move: int
    action: ActionType
    client_seed: str
    by: Literal["player", "bot", "timeout"]


class _AccountEvent(_AnyEvent):
    user_id: str
    name: str


class _KitEvent(_SeatEvent):
    """The first event of a move has all the fields here; the others have none."""

    model_config = ConfigDict(json_schema_serialization_defaults_required=False)

    move: int = _IN_FIRST
    action: str = _IN_FIRST
    arguments: dict[str, Any] | None = _IN_FIRST
    sides: int | list[int] = _IN_FIRST
    faces: list[int] | None = _IN_FIRST
    client_seed: str = _IN_FIRST
    by: Mover = _IN_FIRST


def _envelope_of(event_model: type[EventModel]) -> type[_AnyEvent]:
    if issubclass(event_model, KitEvent):
        return _KitEvent
    if issubclass(event_model, MoveEventModel):
        return _MoveEvent
    return _AccountEvent if issubclass(event_model, AccountEventModel) else _AnyEvent


@cache
def _model_of(event_type: str, event_model: type[EventModel]) -> type[_AnyEvent]:
    name = f"{to_pascal(event_type.replace('.', '_'))}Event"
    return tagged(name, event_model, _envelope_of(event_model), type=event_type)


def _models(kinds: Kinds) -> dict[str, type[_AnyEvent]]:
    event_models = {
        name: each for kind in kinds for name, each in kind.event_models.items()
    } | COMMON
    return {name: _model_of(name, each) for name, each in event_models.items()}


Event = Annotated[Any, FromKinds(lambda kinds: union("Event", _models(kinds).values(), "type"))]

ChatEvent = _model_of(Chat.type, Chat)


def _unless_of_other_rules(event: object, validate: ValidatorFunctionWrapHandler) -> object:
    """An ended game's log may have events that the site's games of today do not."""
    if not isinstance(event, UnwordedEvent):
        with suppress(ValidationError):
            return validate(event)
    return event


class Events(Reply):
    items: list[Annotated[Event, WrapValidator(_unless_of_other_rules)]]


class Ticket(Reply):
    ticket: str
