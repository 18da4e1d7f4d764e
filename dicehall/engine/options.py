"""What the options of every game have in common."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field
from pydantic_core import to_json

MAX_PLAYERS = 100

Seating = Literal["local", "online"]


def _refuse_booleans(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("must be a whole number, not true or false")
    return value


def between(low: int, high: int) -> Any:
    """Annotation metadata for a bounded integer: 3, 3.0 and "3" pass; true and 1.5 do not."""
    bounded = Field(ge=low, le=high)
    bounded.metadata.append(BeforeValidator(_refuse_booleans))
    return bounded


Players = Annotated[int, between(1, MAX_PLAYERS)]


class Table(NamedTuple):
    """Who plays a game and how: the settings that are not its rules.

    Example:
        def is_ranked(cls, options, table: Table) -> bool:
            return table.seating == "online" and not table.bots
    """

    players: int = 1
    bots: int = 0
    seating: Seating = "local"
    turn_seconds: int | None = None


class Rules(BaseModel):
    """The options of one kind of game. The defaults are its classic form."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        # A default can clash with a chosen option, as the penalty face 1 does with a bonus face 1.
        validate_default=True,
        json_schema_serialization_defaults_required=True,
    )

    def check_table(self, table: Table) -> None:
        """Raise InvalidRequest unless these rules can be played at `table`."""
        raise NotImplementedError

    def is_ranked(self, table: Table) -> bool:
        raise NotImplementedError


@dataclass(frozen=True)
class Before:
    """Marks an option that a game gained later, with its value in the games from before that."""

    value: object


def stored_rules(model: type[Rules], stored: Mapping[str, Any]) -> Rules:
    """Return the rules of a stored game or a record, which name every option that they knew of."""
    earlier = {
        name: mark.value
        for name, field in model.model_fields.items()
        for mark in field.metadata
        if isinstance(mark, Before)
    }
    return model.model_validate_json(to_json({**earlier, **stored}))
