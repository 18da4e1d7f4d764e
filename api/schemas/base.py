from collections.abc import Iterable
from typing import Annotated, Any, Generic, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from api.schemas.kind_schemas import FromKinds
from domain.replies import Reply

Item = TypeVar("Item")


def one_of(names: Iterable[str]) -> Any:
    return Literal[*names]


KindName = Annotated[str, FromKinds(lambda kinds: one_of(kind.name for kind in kinds))]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Paged(Reply, Generic[Item]):
    items: list[Item]
    next_cursor: str | None = Field(description="Null on the last page.")
