"""Finding what a game's display invites a player to press, to no effect."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any

from dicehall.engine.errors import Refusal
from dicehall.engine.position import Position

Described = Mapping[str, Any]


class Controls:
    """Remembers, over many games, which cells, presses and dice ever worked when shown."""

    def __init__(self) -> None:
        # By the control's class and its action's type, then by the action.
        self._worked: dict[tuple[str, str], dict[str, bool]] = {}
        # By the complaint if it never does, whether a pick ever had a field to fill.
        self._filled: dict[str, bool] = {}

    def note(self, position: Position, seat: int, display: Sequence[Described]) -> None:
        for control, action in _pressable(display):
            worked = self._worked.setdefault((control, str(action.get("type"))), {})
            key = json.dumps(action)
            worked[key] = worked.get(key) or _is_legal(position, seat, action)
        for complaint, wanted in _picks(display):
            if not self._filled.get(complaint):
                fields = {name for action in position.actions(seat) for name in action.described()}
                self._filled[complaint] = bool(fields & wanted)

    def warnings(self) -> Iterator[str]:
        for (control, _), worked in self._worked.items():
            if dead := [action for action, did in worked.items() if not did]:
                more = f", nor were {len(dead) - 1} more of its type" if dead[1:] else ""
                yield f"a {control}'s action, {dead[0]}, was never legal when it was shown{more}"
        yield from (complaint for complaint, filled in self._filled.items() if not filled)


def _picks(display: Sequence[Described]) -> Iterator[tuple[str, set[str]]]:
    lack = "but no action on offer had a field"
    for block in display:
        if (pick := block.get("pick")) is True:
            yield f"Dice have pick=True, {lack} `dice` or `die` to fill", {"dice", "die"}
        elif pick:
            yield f"a Board has pick={pick!r}, {lack} `{pick}` to fill", {pick}


def _pressable(display: Sequence[Described]) -> Iterator[tuple[str, Described]]:
    for block in display:
        if block["type"] == "table":
            cells = (cell for row in block["rows"] for cell in row)
            yield from (("Cell", cell["action"]) for cell in cells if cell["action"] is not None)
        elif block["type"] == "board":
            yield from (("Press", press["action"]) for press in block["moves"])


def _is_legal(position: Position, seat: int, described: Described) -> bool:
    with suppress(Refusal):
        return "type" in described and position.allows(seat, position.read_action(described))
    return False
