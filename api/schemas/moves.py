"""The request of the route that takes a move in any kind of game."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, ConfigDict, Field

from api.schemas.base import Body
from api.schemas.games import Action, MoveOptions, actions_of
from api.schemas.kind_schemas import FromKinds, Kinds, union
from domain.players.request_keys import LONGEST_KEY, unquoted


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


def _as_in_a_header(key: object) -> object:
    """So that a move that is repeated over HTTP has the same key."""
    return unquoted(key.strip(" \t").encode().decode("latin-1")) if isinstance(key, str) else key


class NewMove(MoveOptions):
    model_config = ConfigDict(json_schema_extra={"examples": [{"action": {"type": "turn"}}]})

    action: Annotated[
        dict[str, Any],
        AfterValidator(_has_a_type),
        FromKinds(_any_action, only_describe=True),
    ] = Field(description='An item of the Game\'s `actions`, or `{"type": "resign"}`.')


class SocketMove(NewMove):
    game_id: str
    key: Annotated[str, BeforeValidator(_as_in_a_header)] = Field(
        min_length=1, max_length=LONGEST_KEY, pattern=r"^[^\x00]*$"
    )
