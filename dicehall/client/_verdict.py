"""Fetches a finished game's record, and gives the verdict on it."""

from typing import Literal, TypedDict

from ._connection import Connection
from ._errors import DicehallError
from ._ledger import Notes
from ._progress import events_after
from ._record_check import find_fault
from ._shapes import Game


class Check(TypedDict):
    verdict: Literal["verified", "failed", "unchecked"]
    #: For people: what differs, or why nothing is proved. Empty if it is verified.
    problems: list[str]


async def verify(api: Connection, notes: Notes, game: Game) -> Check:
    try:
        doubt = await _check(api, notes, game)
    except DicehallError as error:
        doubt = f"The record did not arrive, so nothing is checked: {error}"
    if notes.fault:
        return {"verdict": "failed", "problems": [notes.fault]}
    if doubt:
        return {"verdict": "unchecked", "problems": [doubt]}
    return {"verdict": "verified", "problems": []}


async def _check(api: Connection, notes: Notes, game: Game) -> str | None:
    """Put any fault in the notes, and return why a sound record would prove nothing."""
    if game["status"] == "cancelled":
        return "A cancelled game has no record to check."
    if game["status"] != "finished":
        return "The game has not ended."
    notes.see_position(game)
    record = await api.get(f"/v1/games/{game['id']}/record")
    if (after := notes.seen_up_to()) < game["last_event"]:
        notes.see_events(await events_after(api, game["id"], after))
    restored = game["notice"] == "restored"
    seen = notes.evidence(restored=restored)
    overtaken = any(move.expected != number for number, move in seen.own_moves.items())
    simultaneous = overtaken and await _is_simultaneous(api, game["kind"])
    notes.fault = notes.fault or find_fault(record, seen, simultaneous=simultaneous)
    if notes.rewound:
        return "The server took back some moves, so it may have foreseen their dice."
    if restored:
        return "The game was restored, so its seed may have been known."
    return None if notes.commitment else "The commitment was not seen before the game ended."


async def _is_simultaneous(api: Connection, kind: str) -> bool:
    rulesets = [ruleset async for ruleset in api.list("/v1/rulesets")]
    return any(each["kind"] == kind and each["simultaneous"] for each in rulesets)
