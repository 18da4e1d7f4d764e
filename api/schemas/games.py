from functools import cache
from typing import Annotated, Any, Literal, get_args, get_type_hints

from pydantic import ConfigDict, Field, create_model
from pydantic.alias_generators import to_pascal
from typing_extensions import TypeAliasType

from api.schemas.base import Body, Paged
from api.schemas.events import Event
from api.schemas.kind_schemas import FromKinds, list_of, tagged, union
from api.views import GameFields, SeatFields
from dicehall.engine.fair_dice import CLIENT_SEED_PATTERN
from dicehall.engine.kind import Kind
from dicehall.engine.options import between
from dicehall.engine.record import Ranking
from dicehall.kit.display import Block
from dicehall.kit.offers import Emphasis
from domain.classics.three_dice.rules import Outcome
from domain.replies import Reply


class MoveOptions(Body):
    model_config = ConfigDict(json_schema_extra={"examples": [{}]})

    expected_move: Annotated[int, between(0, 2**31 - 1)] | None = Field(
        None, description="The game's `move` as you last saw it. If it has moved on: `stale_move`."
    )
    client_seed: str | None = Field(
        None, pattern=CLIENT_SEED_PATTERN, description="Your own randomness, mixed into the roll."
    )


class RollAction(Reply):
    type: Literal["roll"]
    die: int


class StandAction(Reply):
    type: Literal["stand"]


class TurnAction(Reply):
    type: Literal["turn"]


Action = TypeAliasType(
    "Action", Annotated[RollAction | StandAction | TurnAction, Field(discriminator="type")]
)


class Range(Reply):
    action: int = Field(description="Its place in `actions`, from 0.")
    field: str = Field(description="A field of that action, which may be from `min` to `max`.")
    min: int
    max: int


class Control(Reply):
    """How to draw an action. What is null is left to the client."""

    action: int = Field(description="Its place in `actions`, from 0.")
    label: str | None
    emphasis: Emphasis | None
    tumbles: bool | None = Field(description="Whether the dice tumble while it is being made.")


@cache
def actions_of(kind: Kind) -> list[type[Reply]]:
    assert kind.shapes
    return [
        tagged(f"{to_pascal(kind.name)}{action.__name__}Action", action, Reply, type=name)
        for name, action in kind.shapes.actions.items()
    ]


def _model_of(name: str, shape: type, doc: str | None = None, **own: Any) -> type[Reply]:
    """A model with the fields of a TypedDict, to which `own` adds or gives narrower types."""
    fields = get_type_hints(shape, include_extras=True) | own
    return create_model(name, __base__=Reply, __doc__=doc, **fields)


_SEATS = list_of(_model_of("Seat", SeatFields))
_BLOCK = union("DisplayBlock", get_args(Block), "type")
_CLASSIC_ACTIONS = Annotated[
    list[Action],
    Field(
        description="What the current seat may do; where several seats may act, or moves are "
        "private, what you may."
    ),
]
_CLASSIC_FIELDS: dict[str, dict[str, Any]] = {
    "three_dice": {
        "dice": list[int | None],
        "spare_rolls": int,
        "score": int | None,
        "outcome": Outcome | None,
        "won": bool | None,
    },
    "race": {"seats": list_of(_model_of("RaceSeat", SeatFields, skips_next_turn=bool))},
}


@cache
def _game_of(kind: Kind) -> type[Reply]:
    name = to_pascal(kind.name)
    fields: dict[str, Any] = {"kind": Literal[kind.name], "rules": kind.rules, "seats": _SEATS}
    if kind.shapes is None:
        fields |= {"actions": _CLASSIC_ACTIONS, **_CLASSIC_FIELDS[kind.name]}
        return _model_of(f"{name}Game", GameFields, **fields)
    fields |= {
        "actions": list_of(union(f"{name}Action", actions_of(kind), "type")),
        "ranges": (list[Range], []),
        "controls": (list[Control], []),
        "view": tagged(f"{name}View", kind.shapes.view, Reply),
        "display": (list_of(_BLOCK), Field(description="What the generic screen draws.")),
    }
    return _model_of(f"{name}Game", GameFields, kind.description, **fields)


Game = Annotated[Any, FromKinds(lambda kinds: union("Game", map(_game_of, kinds), "kind"))]


class GamePage(Paged[Game]):
    pass


class MoveResult(Reply):
    game: Game
    events: list[Event]


class Rankings(Reply):
    items: list[Ranking]
