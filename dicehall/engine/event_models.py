"""Events, each defined once: its class gives its type, its fields, its schema and its sentence."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, ClassVar, NamedTuple, Self

from pydantic import BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_snake

from dicehall.engine.position import Effect

Names = Callable[[int], str]
"""The function that `display` is given, which returns a seat's name.

Example:
    def display(self, seat: int | None, name_of: Names):
        yield Text(text=f"{name_of(self.seat)} is to move.")
"""


class NarrationContext(NamedTuple):
    """What a sentence needs beyond the event. Names are never stored, as they change."""

    name: str
    name_of: Names
    timed_out: bool = False
    # The seat of whoever reads it; None for a spectator.
    viewer: int | None = None


class EventModel(BaseModel):
    model_config = ConfigDict(frozen=True)

    type: ClassVar[str]

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        cls.type = to_snake(cls.__name__)

    @classmethod
    def restored(cls, data: Mapping[str, Any]) -> Self:
        """Unchecked, as we wrote it. `model_construct` would take longer than the sentence."""
        event_model = object.__new__(cls)
        vars(event_model).update(_defaults_of(cls), **data)
        return event_model

    def effect(self) -> Effect:
        """As it is logged."""
        return Effect(self.type, dict(vars(self)))

    def tell(self, context: NarrationContext) -> str:
        raise NotImplementedError


@cache
def _defaults_of(event_model: type[EventModel]) -> dict[str, Any]:
    fields = event_model.model_fields.items()
    return {name: field.default for name, field in fields if not field.is_required()}


class SeatEventModel(EventModel):
    seat: int


class MoveEventModel(SeatEventModel):
    """A move's own event, to which `make_move` adds all that a record needs."""


class Rolled(MoveEventModel):
    die: int | None
    faces: list[int] = Field(description="Empty for a repeated die.")
    score: int | None = Field(description="The seat's, afterwards. three_dice: null until the end.")

    def tell(self, context: NarrationContext) -> str:
        if not self.faces:
            return f"{context.name} rolled die {self.die} a second time."
        faces = " + ".join(map(str, self.faces))
        rolled = "ran out of time, so the server rolled" if context.timed_out else "rolled"
        result = f"with die {self.die}" if self.die else f"for a total of {self.score}"
        return f"{context.name} {rolled} {faces} {result}."


class Resigned(MoveEventModel):
    def tell(self, context: NarrationContext) -> str:
        if context.timed_out:
            return f"{context.name} ran out of time again and has left the game."
        return f"{context.name} resigned."


def by_type(*event_models: type[EventModel]) -> dict[str, type[EventModel]]:
    return {event_model.type: event_model for event_model in event_models}


def numbered_name(seat: int) -> str:
    return f"Player-{seat}"
