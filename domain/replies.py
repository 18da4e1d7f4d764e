"""What a use case returns for people to read. It is also the API's schema of that reply."""

from pydantic import BaseModel, ConfigDict


# A subclass's name, docstring and field descriptions are published in docs/openapi.json.
class Reply(BaseModel):
    model_config = ConfigDict(
        from_attributes=True, json_schema_serialization_defaults_required=True
    )


def is_none(value: object) -> bool:
    """As a field's `exclude_if`, it leaves the field out where it would be null."""
    return value is None
