from typing import TYPE_CHECKING, Generic, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from domain.rules.kinds import KINDS

Item = TypeVar("Item")

if TYPE_CHECKING:
    KindName = str
else:
    KindName = Literal[*KINDS]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Reply(BaseModel):
    model_config = ConfigDict(
        from_attributes=True, json_schema_serialization_defaults_required=True
    )


class Paged(Reply, Generic[Item]):
    items: list[Item]
    next_cursor: str | None = Field(description="Null on the last page.")
