"""Reading one game: as it stands, its rankings, or its record."""

from pydantic_core import from_json
from sqlalchemy import bindparam
from sqlmodel import col, select

from domain.errors import GameNotFinished
from domain.games import access
from domain.games.game import Game
from domain.rules import record as records
from domain.rules.record import Ranking, Record, RecordedMove
from domain.storage.query import Query
from domain.storage.tables import EventRow
from domain.storage.transaction import Transaction

_LOGGED = Query(
    select(EventRow.data)
    .where(EventRow.game_id == bindparam("id"))
    .where(col(EventRow.seq).between(bindparam("first"), bindparam("last")))
    .order_by(col(EventRow.seq))
)


def game(tx: Transaction, user_id: str, game_id: str) -> Game:
    return access.read(tx, user_id, game_id)


def rankings(of: Game) -> list[Ranking]:
    if of.position is None:
        return [
            Ranking(rank=None, seat=seat.seat, name=seat.name, score=0, completed=False)
            for seat in of.taken_seats()
        ]
    return records.rankings_of(of.position.seen_by(None), of.name_of)


def record_without_moves(played: Game) -> Record:
    if played.status != "finished" or played.position is None:
        raise GameNotFinished(f"Only a finished game has a record; this one is {played.status}.")
    kind, rules = played.setup.kind, played.setup.rules
    return records.of(kind, rules, played.dice, played.position, [], played.name_of)


def moves_between(tx: Transaction, played: Game, first: int, last: int) -> list[RecordedMove]:
    """The moves among these events, so that a long record can be made in slices."""
    logged = (
        from_json(row["data"]) for row in tx.all(_LOGGED, id=played.id, first=first, last=last)
    )
    return [records.move_of(played.setup.kind, data) for data in logged if "move" in data]
