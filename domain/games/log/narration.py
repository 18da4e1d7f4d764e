"""The sentence for each event. Made when it is read, so that no name is stored in the log."""

from collections.abc import Mapping
from typing import Any

from dicehall.engine.event_models import EventModel, Names, NarrationContext
from dicehall.engine.kind import Kind
from domain.games.log.event_models import COMMON
from domain.kinds.registry import CLASSICS

Data = Mapping[str, Any]

_OF_CLASSICS = {name: each for kind in CLASSICS for name, each in kind.event_models.items()}


def event_model_of(event_type: str, kind: Kind | None = None) -> type[EventModel] | None:
    """A kind may word a common event in its own way."""
    return (kind.event_models if kind else _OF_CLASSICS).get(event_type) or COMMON.get(event_type)


def narrate(
    event_type: str, data: Data, name_of: Names, kind: Kind | None = None, viewer: int | None = None
) -> str:
    """`data` has a `name` if it is about an account; a seat's comes from `name_of`."""
    name = data.get("name") or (name_of(data["seat"]) if "seat" in data else "")
    event_model = event_model_of(event_type, kind)
    if event_model is None:
        raise KeyError(event_type)
    return event_model.restored(data).tell(
        NarrationContext(name, name_of, data.get("by") == "timeout", viewer)
    )
