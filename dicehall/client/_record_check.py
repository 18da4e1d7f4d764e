"""The check of a record: against its seeds, and against all that the client saw of the game.

It does not replay the rules, and finds what the JavaScript library's check finds.
"""

from collections.abc import Iterator
from itertools import chain
from operator import itemgetter
from typing import Any

from ._classic_claims import MOVE_EVENTS, WRONG_RESULT, wrong_claims
from ._dice import commitment_of, faces_from, order_from
from ._ledger import Evidence
from ._shapes import Event, Json

_FACTS_OF_A_MOVE = ("move", "seat", "action", "client_seed", "by", "faces")

Faults = Iterator[str]


def find_fault(record: Json, seen: Evidence, *, simultaneous: bool) -> str | None:
    """Return the first thing that is wrong with the record, or None."""
    try:
        return next(_faults(record, seen, simultaneous), None)
    except (LookupError, TypeError, ValueError, AttributeError):
        return "The record is incomplete or damaged."


def _faults(record: Json, seen: Evidence, simultaneous: bool) -> Faults:
    if record["game_id"] != seen.game_id:
        yield "The record is of another game."
    told = {record["commitment"], *(snapshot["commitment"] for snapshot in seen.snapshots)}
    if told | {seen.commitment or record["commitment"]} != {commitment_of(record)}:
        yield "The server's seed is not the one that it committed to."
    yield from _wrong_own_moves(record, seen, simultaneous)
    yield from _wrong_movers(record, seen.snapshots[0]["bots"])
    yield from _wrong_dice(record)
    for log in seen.logs:
        yield from _wrong_events(record, log)
        yield from _wrong_snapshots(record, log, seen.snapshots)
        if _is_classic(record):
            yield from wrong_claims(record, log, seen.snapshots)


def _is_classic(record: Json) -> bool:
    return record["kind"] in ("three_dice", "race")


def _contrast(fact: str, shown: Any, recorded: Any) -> str:
    return f"{fact.replace('_', ' ')} {shown!r} here, {recorded!r} in the record."


def _wrong_own_moves(record: Json, seen: Evidence, simultaneous: bool) -> Faults:
    for number, (expected, seed, action, faces) in sorted(seen.own_moves.items()):
        # A server that could put off a move could choose among the dice of several numbers.
        if expected != number and not simultaneous:
            yield f"Your move {expected} was made move {number}."
        fault = f"Move {number} is not the one that you made: "
        if number > len(record["moves"]) or record["moves"][number - 1]["client_seed"] != seed:
            yield f"{fault}the record has another seed."
        move = record["moves"][number - 1]
        recorded = {"die": move["die"], **(move.get("arguments") or {}), "type": move["action"]}
        if any(recorded.get(name) != value for name, value in action.items()):
            yield f"{fault}the record has another action."
        if faces is not None and faces != move["faces"]:
            yield fault + _contrast("faces", faces, move["faces"])


def _wrong_movers(record: Json, bots: list[bool]) -> Faults:
    """A server that gave its own moves a seed could choose their dice."""
    last_seed = ""
    for number, move in enumerate(record["moves"], 1):
        by, seed = move["by"], move["client_seed"]
        if move["move"] != number:
            yield f"Move {number} is numbered {move['move']}."
        if by == "rules" and not _is_classic(record):
            if seed != last_seed:
                yield f"Move {number} is a step of the rules, but lacks the last move's seed."
        elif bots[move["seat"] - 1] != (by == "bot"):
            yield f"Move {number} is by the wrong player."
        elif by != "player" and seed:
            yield f"The server gave its own move {number} a seed."
        last_seed = seed


def _wrong_dice(record: Json) -> Faults:
    if record["players"] != len(record["order"]):
        yield "The turn order leaves someone out."
    if record["order"] != order_from(record, record["players"]):
        yield "The turn order does not follow from the seed."
    for number, move in enumerate(record["moves"], 1):
        faces, sides = move["faces"], move.get("sides", record["rules"].get("sides"))
        each = sides if isinstance(sides, list) else [sides] * len(faces)
        if faces != (due := faces_from(record, number, move["client_seed"], each)):
            yield f"The dice of move {number} do not follow from the seeds: {faces} for {due}."


def _wrong_events(record: Json, log: list[Event]) -> Faults:
    classic, moves = _is_classic(record), record["moves"]
    shown = [each for each in log if each.get("move") or (classic and each["type"] in MOVE_EVENTS)]
    if len(shown) != len(moves):
        difference = _contrast("moves", len(shown), len(moves))
        yield f"The record does not hold the moves that you saw: {difference}"
    for number, (event, move) in enumerate(zip(shown, moves, strict=True), 1):
        # A game with secrets shows null for what it hides.
        unsaid = {"faces": [], "client_seed": move["client_seed"]} if classic else move
        for fact in chain(_FACTS_OF_A_MOVE, ["die"] if classic else ["arguments", "sides"]):
            if (unsaid.get(fact) if event.get(fact) is None else event[fact]) != move.get(fact):
                difference = _contrast(fact, event.get(fact), move.get(fact))
                yield f"Move {number} is not the one that you were shown: {difference}"
    ending, first = [each for each in log if each["type"] == "game_over"][-1], record["rankings"][0]
    if (
        ending.get("score") not in (None, first["score"])
        or ending.get("winner_seat") not in (None, first["seat"])
        or not _are_first(ending.get("winner_seats"), _final(record, "rank"))
    ):
        yield "The result is not the one that you were told."


def _wrong_snapshots(record: Json, log: list[Event], snapshots: list[Json]) -> Faults:
    classic = _is_classic(record)
    rolls = [event for event in reversed(log) if classic and event["type"] == "rolled"]
    totals: dict[int, int] = {}
    for snapshot in sorted(snapshots, key=itemgetter("move")):
        move, over = snapshot["move"], snapshot["status"] == "finished"
        while rolls and rolls[-1]["move"] <= move:
            if (roll := rolls.pop())["score"] is not None:
                totals[roll["seat"]] = roll["score"]
        if any(snapshot[fact] != record[fact] for fact in ("kind", "rules", "order")):
            yield "The rules or the turn order are not those that you were shown."
        if (dice := snapshot["dice"]) and dice != (due := _dice_after(record, move, len(dice))):
            yield f"The dice shown after move {move} differ: {_contrast('dice', dice, due)}"
        scores = enumerate(snapshot["scores"], 1)
        if classic and any(each != totals.get(seat, each if over else 0) for seat, each in scores):
            yield f"The scores shown after move {move} are not those of the moves."
        if over and not _is_result(snapshot, record):
            yield WRONG_RESULT


def _dice_after(record: Json, last: int, count: int) -> list[int | None]:
    """Return three dice as they lie after that move."""
    faces = {move["die"]: move["faces"][0] for move in record["moves"][:last] if move["faces"]}
    return [faces.get(die) for die in range(1, count + 1)]


def _final(record: Json, fact: str) -> list[Any]:
    return [each[fact] for each in sorted(record["rankings"], key=itemgetter("seat"))]


def _are_first(winners: list[int] | None, ranks: list[int]) -> bool:
    """Winners, if there are any, are just the seats that rank first."""
    return not winners or set(winners) == {seat for seat, at in enumerate(ranks, 1) if at == 1}


def _is_result(snapshot: Json, record: Json) -> bool:
    scores, ranks, winner = snapshot["scores"], snapshot["ranks"], snapshot["winner_seat"]
    return bool(
        snapshot["move"] == len(record["moves"])
        and scores == _final(record, "score")
        and ranks == _final(record, "rank")
        and snapshot["score"] in (None, scores[0])
        and (not winner or ranks[winner - 1] == 1)
        and _are_first(snapshot["winner_seats"], ranks)
    )
