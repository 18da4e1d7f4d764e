"""Whether a classic game's record bears out what its log says beside the dice.

That is totals, extra rolls, penalties, places and wins. Each claim needs its grounds; the rules are
not replayed.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from ._shapes import Event, Json

WRONG_RESULT = "The result that you were shown is not that of the record."

_EVENT_OF_ACTION = {"roll": "rolled", "turn": "rolled", "stand": "stood", "resign": "resigned"}
_STATE_AFTER = {"completed": "finished", "out": "out", "resigned": "resigned"}
MOVE_EVENTS = frozenset(_EVENT_OF_ACTION.values())


@dataclass
class _Seat:
    """What the log has told of one seat."""

    score: int = 0
    rolls: list[list[int]] = field(default_factory=list)
    owes_turn: bool = False
    #: The move at which it stopped playing, and its state from then on.
    exit: tuple[int, str] | None = None

    def ends_with(self, count: int, face: int | None) -> bool:
        """Whether its last `count` rolls showed only `face`."""
        return len(self.rolls) >= count and all(set(roll) <= {face} for roll in self.rolls[-count:])


def wrong_claims(record: Json, log: list[Event], snapshots: list[Json]) -> Iterator[str]:
    """Yield the faults of a log whose moves are known to be those of the record."""
    seats = {seat: _Seat() for seat in sorted(record["order"])}
    last: Json = {"move": 0, "seat": None, "action": None, "faces": []}
    for event in log:
        if event.get("move"):
            last = record["moves"][event["move"] - 1]
        seat, type_ = seats.get(event.get("seat") or 0, _Seat()), event["type"]
        if not _has_grounds(event, seat, last, record):
            yield f"The record does not bear out what you were told of move {last['move']}."
        if type_ == "rolled":
            seat.score = event["score"]
            seat.rolls.append(event["faces"])
        elif type_ in ("penalty", "turn_skipped"):
            seat.owes_turn = type_ == "penalty"
        elif type_ in _STATE_AFTER:
            seat.exit = last["move"], _STATE_AFTER[type_]
    for snapshot in snapshots:
        if not _is_standing(snapshot, list(seats.values()), record):
            yield f"The standings shown after move {snapshot['move']} are not those of the moves."
        if snapshot["status"] == "finished" and not _is_winner(snapshot, record):
            yield WRONG_RESULT


def _has_grounds(event: Event, seat: _Seat, last: Json, record: Json) -> bool:
    if event.get("move") and event["type"] != _EVENT_OF_ACTION.get(last["action"]):
        return False
    rules = record["rules"]
    just_rolled = last["seat"] == event.get("seat") and bool(last["faces"])
    ranking = {each["seat"]: each for each in record["rankings"]}.get(event.get("seat"), {})
    match event["type"]:
        case "rolled" if record["kind"] == "race":
            total = seat.score + sum(event["faces"])
            overshot = rules["finish"] == "exact" and total > rules["target"]
            grounds = event["score"] == (seat.score if overshot else total)
        case "extra_roll":
            grounds = just_rolled and seat.ends_with(1, rules["bonus_face"])
        case "penalty":
            grounds = just_rolled and seat.ends_with(rules["penalty_streak"], rules["penalty_face"])
        case "turn_skipped":
            grounds = seat.owes_turn
        case "completed":
            is_home = seat.score >= rules["target"] or last["action"] == "resign"
            grounds = ranking["completed"] and ranking["rank"] == event["rank"] and is_home
        case "out":
            must_stop = len(seat.rolls) == rules["max_rolls"] or rules["end"] == "first_finish"
            grounds = must_stop and not ranking["completed"]
        case other:
            grounds = other != "cancelled"
    return bool(grounds)


def _is_standing(snapshot: Json, seats: list[_Seat], record: Json) -> bool:
    over = snapshot["move"] == len(record["moves"])
    usual = "finished" if over and record["kind"] == "three_dice" else "playing"
    states = [
        seat.exit[1] if seat.exit and seat.exit[0] <= snapshot["move"] else usual for seat in seats
    ]
    if (snapshot["status"] == "finished") != over or snapshot["states"] != states:
        return False
    runners = [index for index, state in enumerate(states) if state == "playing"]
    ranks = [
        snapshot["ranks"][at] for at in sorted(runners, key=lambda at: -snapshot["scores"][at])
    ]
    return all((ahead or 0) <= (behind or 0) for ahead, behind in pairwise(ranks))


def _is_winner(snapshot: Json, record: Json) -> bool:
    first, is_race = record["rankings"][0], record["kind"] == "race"
    wins = first["completed"] if is_race else first["score"] >= record["rules"]["winning_score"]
    winners = [first["seat"]] if wins else []
    return bool(
        snapshot["winner_seats"][:1] == winners
        and snapshot["winner_seat"] in (None, *winners)
        and snapshot["won"] == (None if is_race else wins)
    )
