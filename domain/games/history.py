"""Reading games: one, a list of them, or a record."""

from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import true
from sqlmodel import col, select
from sqlmodel.sql.expression import SelectOfScalar

from domain.errors import GameNotFinished
from domain.games import access, events, store
from domain.games.game import Game, Status
from domain.paging import Cursors, Id, Page
from domain.rules import record as records
from domain.rules.record import Ranking, Record
from domain.storage.tables import GameRow, MemberRow
from domain.storage.transaction import Transaction

_CURSORS: Cursors[str] = Cursors(TypeAdapter(Id))


def game(tx: Transaction, user_id: str, game_id: str) -> Game:
    return access.read(tx, user_id, game_id)


def games_of(
    tx: Transaction,
    user_id: str,
    *,
    status: Status | None,
    kind: str | None,
    my_turn: bool | None,
    limit: int,
    cursor: str | None,
) -> Page[Game]:
    query = select(MemberRow.game_id).join(GameRow).where(MemberRow.user_id == user_id)
    if my_turn or status in ("waiting", "active"):
        # Redundant, but it picks the index that passes over a long history.
        query = query.where(MemberRow.unfinished == true())
    if status:
        query = query.where(GameRow.status == status)
    if kind:
        query = query.where(GameRow.kind == kind)
    if my_turn is not None:
        to_move = col(GameRow.turn_user_id)
        query = query.where(to_move == user_id if my_turn else to_move.is_distinct_from(user_id))
    return _newest_first(tx, query, col(MemberRow.game_id), limit, cursor)


def open_lobbies(tx: Transaction, user_id: str, limit: int, cursor: str | None) -> Page[Game]:
    query = select(GameRow.id).where(GameRow.in_lobby == true(), col(GameRow.club_id).is_(None))
    return _newest_first(tx, query, col(GameRow.id), limit, cursor)


def _newest_first(
    tx: Transaction, query: SelectOfScalar[str], game_id: Any, limit: int, cursor: str | None
) -> Page[Game]:
    if before := _CURSORS.read(cursor):
        query = query.where(game_id < before)
    found = tx.session.exec(query.order_by(game_id.desc()).limit(limit + 1)).all()
    ids = _CURSORS.page(found, limit, str)
    return Page([store.read(tx, each) for each in ids.items], ids.next_cursor)


def rankings(of: Game) -> list[Ranking]:
    if of.position is None:
        return [
            Ranking(rank=None, seat=seat.seat, name=seat.name, score=0, completed=False)
            for seat in of.taken_seats()
        ]
    return records.rankings_of(of.position.seen_by(None), of.name_of)


def record(tx: Transaction, user_id: str, game_id: str) -> Record:
    played = game(tx, user_id, game_id)
    if played.status != "finished" or played.position is None or played.revealed_seed is None:
        raise GameNotFinished(f"Only a finished game has a record; this one is {played.status}.")
    kind = played.setup.kind
    moves = (records.move_of(kind, move) for move in events.logged_moves(tx, played))
    return records.of(kind, played.setup.rules, played.dice, played.position, moves, played.name_of)
