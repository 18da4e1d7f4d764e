"""What makes two requests for a game the same one, whichever release stored the first's key."""

from typing import Any

from pydantic import BaseModel

# Release 1.0.0 stored the digest of these fields, in this order, whether they were sent or not.
_ALWAYS_COUNTED = {
    "race": "kind players rules bots seating visibility turn_seconds",
    "race.rules": ("target dice sides bonus_face penalty_face penalty_streak max_rolls finish end"),
    "three_dice": "kind rules seating visibility",
    "three_dice.rules": "dice sides max_rolls ascending descending winning_score",
}


def essence_of(request: BaseModel, path: str | None = None) -> dict[str, Any]:
    """A field counts only when it is not at its default, so that adding one changes no digest."""
    path = path or vars(request)["kind"]
    chosen = sorted(request.model_dump(exclude_defaults=True))
    names = dict.fromkeys([*_ALWAYS_COUNTED.get(path, "").split(), *chosen])
    values = ((name, getattr(request, name)) for name in names)
    return {
        name: essence_of(value, f"{path}.{name}") if isinstance(value, BaseModel) else value
        for name, value in values
    }
