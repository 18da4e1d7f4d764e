"""Types that follow from the site's games, which are not chosen yet when routes are declared."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler, TypeAdapter
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import core_schema

from domain.rules.kinds import KINDS, Kind

Kinds = tuple[Kind, ...]


class FromKinds:
    """Annotation metadata: validate, and describe, as the type that `build` makes of the kinds."""

    def __init__(self, build: Callable[[Kinds], Any]) -> None:
        self._adapter_for = lru_cache(maxsize=8)(lambda kinds: TypeAdapter[Any](build(kinds)))

    @property
    def _adapter(self) -> TypeAdapter[Any]:
        return self._adapter_for(tuple(KINDS.values()))

    def __get_pydantic_core_schema__(
        self, source: object, handler: GetCoreSchemaHandler
    ) -> core_schema.CoreSchema:
        return core_schema.no_info_plain_validator_function(
            lambda value: self._adapter.validate_python(value)
        )

    def __get_pydantic_json_schema__(
        self, schema: core_schema.CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        return handler(self._adapter.core_schema)
