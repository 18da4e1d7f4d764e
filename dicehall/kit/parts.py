"""The small classes that a game's author subclasses."""

from collections.abc import Mapping
from functools import cache
from inspect import signature
from typing import Annotated, Any, ClassVar, Self, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationError
from pydantic.alias_generators import to_pascal, to_snake

from dicehall.engine.errors import BrokenGame, did_you_mean
from dicehall.engine.event_models import EventModel, NarrationContext, SeatEventModel
from dicehall.engine.options import Before, Rules, between

# Dicehall adds these to events, beside the author's own.
_RESERVED_IN_EVENTS = {
    *("seq", "at", "message", "name", "user_id"),
    *("move", "action", "arguments", "sides", "faces", "client_seed", "by"),
}


def number(low: int, high: int, description: str | None = None, *, default: Any = ...) -> Any:
    """Declare a field for a whole number from `low` to `high`.

    Example:
        class Stake(Action):
            chips: int = number(1, 100, "How many to stake.", default=1)
    """
    field = Field(default, description=description)
    field.metadata += between(low, high).metadata
    return field


def added_option(description: str, *, default: Any, before: Any) -> Any:
    """Declare an option that a game gains once it has stored games and records.

    New games have `default`. Those that lack the option have `before`, and so keep their rules.

    Example:
        gammons: bool = dicehall.added_option("A gammon counts twice.", default=True, before=False)
    """
    field = Field(default, description=description)
    field.metadata.append(Before(before))
    return field


Numbers = Annotated[
    tuple[Annotated[int, between(-(10**6), 10**6)], ...],
    Field(max_length=100),
    AfterValidator(lambda numbers: tuple(sorted(numbers))),
]
"""The type of an action's field that names several dice or tiles, in any order.

Example:
    class Keep(Action):
        dice: Numbers

    assert Keep(dice=[3, 1]) == Keep(dice=[1, 3])
"""

_Value = TypeVar("_Value")

DISPLAY_ONLY = "display only"
DisplayOnly = Annotated[_Value, DISPLAY_ONLY]
"""The type of a state's field that the rules set, but that no later move depends on.

Training leaves it out, and so has fewer positions to tell apart.

Example:
    class Race(Game):
        last_face: DisplayOnly[int | None] = None
"""


class _Immutable(BaseModel):
    def changed(self, **fields: Any) -> Self:
        """A copy with other values, which are checked against their types."""
        try:
            return self.model_validate({**vars(self), **fields})
        except ValidationError:
            known = type(self).model_fields
            for name in sorted(fields.keys() - known.keys()):
                lack = f"{type(self).__name__} has no field {name}"
                raise ValueError(lack + did_you_mean(name, known)) from None
            raise

    def __setattr__(self, name: str, value: object) -> None:
        raise BrokenGame(f"{name} cannot be set; return self.changed({name}=...)")


class Model(_Immutable):
    """Immutable, typed data: a part of a state, a view, or odds.

    Example:
        class Pawn(Model):
            square: int = 0

        assert Pawn().changed(square=4).square == 4
    """

    model_config = ConfigDict(
        frozen=True, extra="forbid", json_schema_serialization_defaults_required=True
    )

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        # This is its name in the API's schema, where it must not displace one of ours.
        cls.__qualname__ = to_pascal(cls.__module__.rpartition(".")[2]) + cls.__name__


class Options(Rules):
    """What whoever creates a game may choose. Each field needs a default.

    Example:
        class HouseRules(Options):
            target: int = number(1, 1000, "Points needed to win.", default=100)
    """


class Action(Model):
    """Something that a seat may do. Its `type` is its class's name, in snake case.

    Example:
        class MovePawn(Action):
            pawn: int

        assert MovePawn(pawn=2).described() == {"type": "move_pawn", "pawn": 2}
    """

    type: ClassVar[str]

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        cls.type = to_snake(cls.__name__)

    def described(self) -> dict[str, Any]:
        # A move shows every legal action, and `model_dump` would take twice as long over each.
        return {"type": self.type, **self.__pydantic_serializer__.to_python(self, mode="json")}


class Step(Action):
    """An action with no choice in it. When it is all that `actions` lists, the rules make it.

    Example:
        class Pass(Step):
            pass

        def actions(self):
            return self.legal_moves() or [Pass()]
    """


class Event(SeatEventModel, _Immutable):
    """Something that happened to a `seat`, kept in the game's log.

    Example:
        class Scored(Event):
            points: int

            def sentence(self, name: str) -> str:
                return f"{name} scores {self.points}."
    """

    model_config = ConfigDict(extra="forbid")

    @classmethod
    def __pydantic_init_subclass__(cls, **options: Any) -> None:
        if taken := sorted(cls.model_fields.keys() & _RESERVED_IN_EVENTS):
            raise BrokenGame(f"{cls.__name__}.{taken[0]} is a field that Dicehall adds; rename it")

    def sentence(self, name: str) -> str:
        """The event in words. `name` is its seat's.

        To word it for whoever reads it, add `viewer: int | None = None`, which is their seat.
        """
        raise NotImplementedError(f"{type(self).__name__} needs a sentence method")

    def seen_by(self, seat: int | None) -> Self:
        """A copy without what that seat, or a spectator (None), must not know."""
        return self

    @classmethod
    def restored(cls, data: Mapping[str, Any]) -> Self:
        return cls.model_validate(data, extra="ignore")

    def tell(self, context: NarrationContext) -> str:
        late = f"{context.name} ran out of time. " if context.timed_out else ""
        viewer = {"viewer": context.viewer} if is_worded_for_viewer(type(self)) else {}
        return late + self.sentence(context.name, **viewer)


@cache
def is_worded_for_viewer(event: type[EventModel]) -> bool:
    return issubclass(event, Event) and "viewer" in signature(event.sentence).parameters
