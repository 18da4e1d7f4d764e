"""The request of the route that takes a move in any kind of game."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, ConfigDict, Field

from api.schemas.base import Body
from api.schemas.games import Action, MoveOptions, actions_of
from api.schemas.kind_schemas import FromKinds, Kinds, union


class ResignAction(Body):
    type: Literal["resign"]


def _any_action(kinds: Kinds) -> Any:
    own = [model for kind in kinds if kind.shapes for model in actions_of(kind)]
    return union("AnyAction", [Action, *own, ResignAction])


def _has_a_type(action: dict[str, Any]) -> dict[str, Any]:
    """The rest depends on the game's kind, which reads it."""
    if not isinstance(action.get("type"), str):
        raise ValueError("must have a `type`, as the items of the game's `actions` do")
    return action


class NewMove(MoveOptions):
    model_config = ConfigDict(json_schema_extra={"examples": [{"action": {"type": "turn"}}]})

    action: Annotated[
        dict[str, Any],
        AfterValidator(_has_a_type),
        FromKinds(_any_action, only_describe=True),
    ] = Field(description='An item of the Game\'s `actions`, or `{"type": "resign"}`.')
