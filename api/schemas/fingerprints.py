"""What makes two requests for a game the same one, whichever release stored the first's key."""

from typing import Any

from pydantic import BaseModel

# Release 1.0.0 stored the digest of these fields, in this order, whether they were sent or not.
_ALWAYS_COUNTED = {
    "NewRace": "kind players rules bots seating visibility turn_seconds",
    "RaceRules": "target dice sides bonus_face penalty_face penalty_streak max_rolls finish end",
    "NewThreeDice": "kind rules seating visibility",
    "ThreeDiceRules": "dice sides max_rolls ascending descending winning_score",
}


def fingerprint_fields(request: BaseModel) -> dict[str, Any]:
    """A field counts only when it is not at its default, so that adding one changes no digest."""
    always = _ALWAYS_COUNTED.get(type(request).__name__, "").split()
    chosen = sorted(request.model_dump(exclude_defaults=True))
    values = ((name, getattr(request, name)) for name in (*always, *chosen))
    return {
        name: fingerprint_fields(it) if isinstance(it, BaseModel) else it for name, it in values
    }
