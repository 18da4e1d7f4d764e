"""The sentence for each event. Made when it is read, so that no name is stored in the log."""

from collections.abc import Callable, Mapping
from typing import Any

from domain.standings.achievements import ACHIEVEMENTS

Data = Mapping[str, Any]
Names = Callable[[int], str]

_PLAIN = {
    "created": "The game was created.",
    "joined": "{name} joined the game.",
    "left": "{name} left the game.",
    "stood": "{name} stands.",
    "extra_roll": "{name} earns an extra roll.",
    "penalty": "{name} takes a penalty and will miss a turn.",
    "turn_skipped": "{name} misses this turn.",
    "out": "{name} is out.",
    "completed": "{name} finished with rank {rank}.",
    "cancelled": "The game was cancelled.",
    "chat": "{name}: {text}",
    "rematch": "A rematch is ready.",
}
_OUTCOMES = {
    "ascending": "the dice ascend",
    "descending": "the dice descend",
    "no_order": "the dice are in no order that scores",
    "repeated_die": "a die was rolled twice",
    "resigned": "the player resigned",
}


def narrate(event_type: str, data: Data, name_of: Names) -> str:
    """`data` has a `name` if it is about an account; a seat's comes from `name_of`."""
    name = data.get("name") or (name_of(data["seat"]) if "seat" in data else "")
    match event_type:
        case "rolled":
            return _roll(data, name)
        case "started":
            return f"The game has started, and {name_of(data['order'][0])} rolls first."
        case "resigned" if data["by"] == "timeout":
            return f"{name} ran out of time again and has left the game."
        case "resigned":
            return f"{name} resigned."
        case "achievement":
            return f"{name} earned the achievement {ACHIEVEMENTS[data['achievement']].name}."
        case "game_over" if data.get("outcome"):
            return f"Game over: {_OUTCOMES[data['outcome']]}, for a score of {data['score']}."
        case "game_over":
            winner = data["winner_seat"]
            return f"Game over: {name_of(winner) if winner else 'nobody'} wins."
    return _PLAIN[event_type].format_map({**data, "name": name})


def _roll(data: Data, name: str) -> str:
    if not data["faces"]:
        return f"{name} rolled die {data['die']} a second time."
    faces = " + ".join(map(str, data["faces"]))
    rolled = "ran out of time, so the server rolled" if data["by"] == "timeout" else "rolled"
    if data["die"]:
        return f"{name} {rolled} {faces} with die {data['die']}."
    return f"{name} {rolled} {faces} for a total of {data['score']}."
