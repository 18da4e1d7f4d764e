"""Types that follow from the site's games, which are not chosen yet when routes are declared."""

from collections.abc import Callable, Iterable
from functools import lru_cache, reduce
from operator import or_
from typing import Annotated, Any, Literal, TypeVar

from pydantic import (
    BaseModel,
    Field,
    GetCoreSchemaHandler,
    GetJsonSchemaHandler,
    TypeAdapter,
    create_model,
)
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import core_schema
from typing_extensions import TypeAliasType

from dicehall.engine.kind import Kind
from domain.kinds.registry import KINDS

Kinds = tuple[Kind, ...]
Model = TypeVar("Model", bound=BaseModel)


class FromKinds:
    """Annotation metadata: validate, and describe, as the type that `build` makes of the kinds."""

    def __init__(self, build: Callable[[Kinds], Any], *, only_describe: bool = False) -> None:
        self._only_describe = only_describe
        self._adapter_for = lru_cache(maxsize=8)(lambda kinds: TypeAdapter[Any](build(kinds)))

    @property
    def _adapter(self) -> TypeAdapter[Any]:
        return self._adapter_for(tuple(KINDS.values()))

    def __get_pydantic_core_schema__(
        self, source: object, handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        if self._only_describe:
            return handler(source)
        return core_schema.no_info_plain_validator_function(
            lambda value: self._adapter.validate_python(value)
        )

    def __get_pydantic_json_schema__(
        self, schema: core_schema.CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        # Wrapped, as only what is nested keeps its name in the schema.
        return handler(core_schema.with_default_schema(self._adapter.core_schema))


def tagged(name: str, source: type[BaseModel], base: type[Model], **tags: str) -> type[Model]:
    """A model with the fields of `base` and of `source`, and fields that have one value each."""
    fields: dict[str, Any] = {tag: Literal[value] for tag, value in tags.items()}
    fields |= {field: (info.annotation, info) for field, info in source.model_fields.items()}
    return create_model(name, __base__=base, __doc__=source.__doc__, **fields)


def union(name: str | None, members: Iterable[Any], told_apart_by: str | None = None) -> Any:
    """With a `name`, it stands once in the schema and is referred to."""
    either: Any = reduce(or_, members)
    if told_apart_by:
        either = Annotated[either, Field(discriminator=told_apart_by)]
    return TypeAliasType(name, either) if name else either


def list_of(item: Any) -> Any:
    return list[item]
