"""Reading one game: as it stands, its rankings, or its record."""

import logging
import time
from collections.abc import AsyncGenerator, Iterator
from contextlib import contextmanager

from pydantic_core import from_json, to_json

from dicehall.engine import log_check
from dicehall.engine import record as records
from dicehall.engine.log_check import LoggedMove
from dicehall.engine.position import Position
from dicehall.engine.record import Fault, Ranking
from domain.errors import GameNotFinished, KindUnavailable
from domain.games import access
from domain.games.game import Game
from domain.games.log import stored
from domain.runtime.pacing import Pacer
from domain.storage.database import Database
from domain.storage.transaction import Transaction

log = logging.getLogger(__name__)

# About a millisecond's work.
_EVENTS_PER_SLICE = 100
_PACER = Pacer()


def game(tx: Transaction, user_id: str, game_id: str) -> Game:
    return access.read(tx, user_id, game_id)


def rankings(of: Game) -> list[Ranking]:
    if of.position is None:
        return [
            Ranking(rank=None, seat=seat.seat, name=seat.name, score=0, completed=False)
            for seat in of.taken_seats()
        ]
    return records.rankings_of(of.position.seen_by(None), of.name_of)


def first_position(played: Game, wanted: str) -> Position:
    """Of a finished game. `wanted` names what any other does not have yet."""
    order = _last_position(played, wanted).turn_order
    played.require_its_rules()
    with refusing_faults(played), log_check.failures_as_faults():
        return played.setup.kind.position.start(played.setup.rules, order)


def _last_position(played: Game, wanted: str) -> Position:
    if played.status != "finished" or played.position is None:
        raise GameNotFinished(f"Only a finished game has a {wanted}; this one is {played.status}.")
    return played.position


async def record_json(db: Database, played: Game) -> bytes:
    kind, rules, last = played.setup.kind, played.setup.rules, _last_position(played, "record")
    record = records.of(kind, rules, played.dice, last, [], played.name_of)
    if kind.records_arguments:
        # As they were when it was played, whatever is loaded now.
        record.rules = from_json(played.stored["rules"])
        record.version, record.rules_fingerprint = played.kind_version, played.rules_fingerprint
    outline, moves = to_json(record), [to_json(it.recorded) async for it in moves_after(db, played)]
    before, _, after = outline.rpartition(b'"moves":[]')
    return b'%b"moves":[%b]%b' % (before, b",".join(moves), after)


async def moves_after(db: Database, played: Game, event: int = 0) -> AsyncGenerator[LoggedMove]:
    """Read in slices between which others go on.

    A finished game's moves never change, so they need no one snapshot.
    """
    moves: list[LoggedMove] = []
    for first in range(event + 1, played.last_event + 1, _EVENTS_PER_SLICE):
        began, last = time.thread_time(), min(first + _EVENTS_PER_SLICE - 1, played.last_event)
        for row in await db.read_small(stored.between, played.id, first, last):
            log_check.collect(played.setup.kind, moves, row.seq, row.effect())
            # The newest may have more events to come.
            if len(moves) > 1:
                yield moves.pop(0)
        if last < played.last_event:
            await _PACER.rest_after(time.thread_time() - began)
    if moves:
        yield moves[0]


@contextmanager
def refusing_faults(played: Game) -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        raise unreplayable(played, fault) from None


def unreplayable(played: Game, fault: Fault) -> KindUnavailable:
    name = played.setup.kind.name
    log.warning("Game %s does not replay under the loaded rules of %s: %s", played.id, name, fault)
    return KindUnavailable("The site's rules for this game do not give the events that it had.")
