"""Replaying a stored game against its log, which tells whether these rules would have made it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from pydantic_core import from_json, to_json

from dicehall.engine import record
from dicehall.engine.fair_dice import FairDice
from dicehall.engine.kind import Kind
from dicehall.engine.options import Rules
from dicehall.engine.position import Effect, Position
from dicehall.engine.record import Checkpoint, Fault, RecordedMove

# A move's own event has these beside its own fields. The record's replay checks them.
MOVE_FIELDS = frozenset(("move", "action", "arguments", "sides", "faces", "client_seed", "by"))


class LoggedMove(NamedTuple):
    # Of its own event.
    seq: int
    recorded: RecordedMove
    # Those that an author's code made. A classic game's rules never change, so it has none.
    effects: list[Effect]


def collect(kind: Kind, moves: list[LoggedMove], seq: int, effect: Effect) -> None:
    """Add a log's next event to `moves`: as a new move, as part of the last, or not at all."""
    if "move" in effect.data:
        moves.append(LoggedMove(seq, record.move_of(kind, effect.data), []))
    if moves and is_an_authors(effect.type):
        moves[-1].effects.append(effect)


def is_an_authors(event_type: str) -> bool:
    return "." in event_type


def positions_after(
    kind: Kind, start: Checkpoint, moves: Sequence[LoggedMove], dice: FairDice
) -> Iterator[Position]:
    """Yield the position after each move. Raises Fault at one that does not give its events."""
    with failures_as_faults():
        replayed = record.replay(kind, start, (move.recorded for move in moves), dice)
        for move, played in zip(moves, replayed, strict=True):
            with record.at_move(played.move.number):
                _check_events(kind, move.effects, played.effects)
            yield played.position


def check_state(position: Position, rules: Rules, stored: str) -> None:
    """Raise Fault if a field that both have differs, as when a pot changed that no event tells."""
    with failures_as_faults():
        now = from_json(position.stored())
        then = now | {name: value for name, value in from_json(stored).items() if name in now}
        first, second = (position.restored(rules, to_json(it).decode()) for it in (now, then))
        if first != second or position.next_step():
            raise Fault("its moves lead to another state than the stored one")


@contextmanager
def failures_as_faults() -> Iterator[None]:
    """Rules that fail on a game's moves are not those that it was played by."""
    try:
        yield
    except Fault:
        raise
    except Exception as error:
        raise Fault(f"its code raised {error!r:.200}") from None


def _check_events(kind: Kind, stored: list[Effect], effects: Iterable[Effect]) -> None:
    """An event may have gained a field with a default. All that was stored must be the same."""
    given = [effect for effect in effects if is_an_authors(effect.type)]
    stored_types, given_types = ([effect.type for effect in each] for each in (stored, given))
    if stored_types != given_types:
        raise Fault(f"its events are {stored_types}, but the rules give {given_types}")
    for then, now in zip(stored, given, strict=True):
        # As models, since the JSON of a set has no one order.
        first, second = map(kind.event_models[now.type].restored, (then.data, now.data))
        for name in then.data.keys() - MOVE_FIELDS:
            if name not in now.data or getattr(first, name) != getattr(second, name):
                raise Fault(f"the rules give {now.type} another `{name}`")
