"""Writing the results feed, in which every game that started has its ending once, in one order.

A result is stored by the transaction that ends its game, with no number. If that transaction took
one, it could commit after a higher one had been read, and be skipped. So numbers are given later,
under a lock, to results that are already committed.
"""

from datetime import datetime, timedelta
from typing import Literal

from pydantic import Field
from pydantic_core import to_json
from sqlalchemy import bindparam, func
from sqlmodel import col, select

from domain.games.game import Game
from domain.ids import first_id_at, new_id
from domain.replies import Reply
from domain.runtime.messages import ResultAdded
from domain.storage import locks
from domain.storage.database import Database
from domain.storage.query import Query, insert_row, update_row
from domain.storage.tables.results import ResultRow
from domain.storage.transaction import Transaction

ResultType = Literal["finished", "cancelled", "voided"]
EndedBy = Literal["play", "resignation", "timeout"]

_BATCH = 200
_INSTANT = timedelta(milliseconds=1)

_ADD = insert_row(ResultRow)
_UNNUMBERED = Query(
    select(ResultRow.id)
    .where(col(ResultRow.number).is_(None))
    .order_by(col(ResultRow.id))
    .limit(bindparam("limit")),
    into=str,
)
_LAST = Query(
    select(func.max(ResultRow.number)).where(col(ResultRow.number).is_not(None)), into=int
)
_NUMBER = update_row(ResultRow, ["number"])


class ResultSeat(Reply):
    seat: int
    user_id: str | None = Field(description="Null for a bot.")
    external_id: str | None = Field(description="Null unless this club's keys made the account.")
    score: int | None = Field(description="Null if the game was cancelled.")
    rank: int | None
    moves: int | None = Field(
        description="Its own: no resignation, and none that the server made for it on a timeout. "
        "Null if the game ended before release 1.3.0."
    )
    won: bool = Field(
        description="Whether it was credited the win in a game that a key opened, or a ranked one "
        "between people. In `voided`, the win that is undone."
    )


def topic_of(club_id: str | None) -> str:
    return f"results of {club_id or 'the site'}"


def add(tx: Transaction, game: Game, result_type: ResultType, ended_by: str | None = None) -> None:
    at, club_id = game.finished_at, game.setup.club_id
    assert at
    seats: str | None = to_json(seats_of(game, with_wins=game.terms.reports_wins)).decode()
    if result_type == "voided":
        seats, ended_by = _as_reported(tx, game.id, at)
        # Results are numbered in the order of their ids, and a clock may be behind the ending's.
        at = max(tx.now(), at + _INSTANT)
    tx.run(
        _ADD,
        id=new_id(at),
        number=None,
        game_id=game.id,
        club_id=club_id,
        type=result_type,
        at=at,
        seats=seats,
        opened_by=game.opened_by,
        ended_by=ended_by,
    )
    for feed in {None, club_id}:
        tx.announce(ResultAdded(topic_of(feed)))


def _as_reported(tx: Transaction, game_id: str, at: datetime) -> tuple[str | None, str | None]:
    """A void repeats the `seats` and `ended_by` of then. A game from before the feed has none."""
    of_that_time = col(ResultRow.id).between(first_id_at(at), first_id_at(at + _INSTANT))
    reported = select(ResultRow.seats, ResultRow.ended_by).where(of_that_time)
    return tx.session.exec(reported.where(ResultRow.game_id == game_id)).first() or (None, None)


def seats_of(game: Game, *, with_wins: bool) -> list[ResultSeat]:
    """A cancelled game has no scores or ranks, and those of a kind that is missing are unknown."""
    finished = game.position if game.status == "finished" else None
    standings = finished.standings() if finished else None
    return [
        ResultSeat(
            seat=seat,
            user_id=game.seat(seat).user_id,
            external_id=None,
            score=standings[seat - 1].score if standings else None,
            rank=standings[seat - 1].rank if standings else None,
            moves=game.own_moves.get(seat, (0, 0))[0],
            won=with_wins and game.is_won_by(seat),
        )
        for seat in range(1, game.setup.table.players + 1)
    ]


async def number_all(db: Database) -> None:
    """Readers call this before each look, and a job does so that none meets a backlog."""
    more = await db.read_small(lambda tx: tx.first(_UNNUMBERED, limit=1) is not None)
    while more:
        more = await db.write(_number_some) == _BATCH


def _number_some(tx: Transaction) -> int:
    locks.hold(tx, "results")
    first = (tx.all(_LAST)[0] or 0) + 1
    ids = tx.all(_UNNUMBERED, limit=_BATCH)
    tx.run_each(_NUMBER, ({"row_id": id_, "number": n} for n, id_ in enumerate(ids, first)))
    return len(ids)
