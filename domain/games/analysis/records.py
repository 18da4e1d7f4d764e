"""Reading one game: as it stands, its rankings, or its record."""

import logging
import time
from collections.abc import AsyncGenerator

from pydantic_core import from_json, to_json

from dicehall.engine import record as records
from dicehall.engine.position import Position
from dicehall.engine.record import Fault, Ranking, RecordedMove
from domain.errors import GameNotFinished, KindUnavailable
from domain.games import access
from domain.games.game import Game
from domain.games.log import events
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
    return played.setup.kind.position.start(played.setup.rules, order)


def _last_position(played: Game, wanted: str) -> Position:
    if played.status != "finished" or played.position is None:
        raise GameNotFinished(f"Only a finished game has a {wanted}; this one is {played.status}.")
    return played.position


async def record_json(db: Database, played: Game) -> bytes:
    kind, rules, last = played.setup.kind, played.setup.rules, _last_position(played, "record")
    outline = to_json(records.of(kind, rules, played.dice, last, [], played.name_of))
    moves = [to_json(move) async for _, move in moves_after(db, played)]
    before, _, after = outline.rpartition(b'"moves":[]')
    return b'%b"moves":[%b]%b' % (before, b",".join(moves), after)


async def moves_after(
    db: Database, played: Game, event: int = 0
) -> AsyncGenerator[tuple[int, RecordedMove]]:
    """Each with its event's `seq`, read in slices between which others go on.

    A finished game's moves never change, so they need no one snapshot.
    """
    for first in range(event + 1, played.last_event + 1, _EVENTS_PER_SLICE):
        began = time.thread_time()
        for each in await db.read_small(
            _moves_between, played, first, first + _EVENTS_PER_SLICE - 1
        ):
            yield each
        if first + _EVENTS_PER_SLICE <= played.last_event:
            await _PACER.rest_after(time.thread_time() - began)


def _moves_between(
    tx: Transaction, played: Game, first: int, last: int
) -> list[tuple[int, RecordedMove]]:
    rows = events.stored_between(tx, played, first, last)
    logged = ((row.seq, from_json(row.data)) for row in rows)
    return [(seq, records.move_of(played.setup.kind, it)) for seq, it in logged if "move" in it]


def unreplayable(played: Game, fault: Fault) -> KindUnavailable:
    name = played.setup.kind.name
    log.warning("Game %s does not replay: %s. Does %s need a new version?", played.id, fault, name)
    return KindUnavailable("This game's rules have changed since it was played.")
