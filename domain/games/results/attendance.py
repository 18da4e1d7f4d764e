"""Who came to an online game, and who moved in it. `verdict.py` says what follows from that."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import bindparam, false, true, tuple_, update
from sqlmodel import col, select

from dicehall.engine.moves import Played, is_provisional
from dicehall.engine.position import RESIGN
from domain.games import store
from domain.games.game import Game, Member
from domain.games.results.verdict import Attendance, Contestant
from domain.storage.query import Query
from domain.storage.tables import GameRow, MemberRow
from domain.storage.tables.live import PresenceRow
from domain.storage.transaction import Transaction


class Expected(NamedTuple):
    """An account that has not yet come to a game."""

    game_id: str
    user_id: str
    started_at: datetime


_SEAT = (col(MemberRow.game_id), col(MemberRow.user_id))
_EXPECTED = Query(
    select(*_SEAT, col(GameRow.started_at))
    .join(GameRow)
    .join(PresenceRow, col(PresenceRow.user_id) == MemberRow.user_id)
    .where(MemberRow.absent == true(), MemberRow.unfinished == true())
    .where(PresenceRow.node_id == bindparam("node")),
    into=Expected,
)
# A row that a move holds is left for the next round, so that the two never wait for each other.
_IF_FREE = (
    select(*_SEAT)
    .where(MemberRow.game_id == bindparam("game"), MemberRow.user_id == bindparam("user"))
    .with_for_update(key_share=True, skip_locked=True)
)
_ARRIVE = Query(update(MemberRow).where(tuple_(*_SEAT).in_(_IF_FREE)).values(absent=false()))


def expected_at(tx: Transaction, node_id: str) -> list[Expected]:
    """Among those whom that process has seen lately."""
    return tx.all(_EXPECTED, node=node_id)


def note_arrivals(tx: Transaction, arrived: Iterable[Expected]) -> None:
    tx.run_each(_ARRIVE, ({"game": each.game_id, "user": each.user_id} for each in arrived))


def note_request(tx: Transaction, game: Game, member: Member) -> None:
    """For a request that may end the game before the presence job can tell of it."""
    if member.absent and game.status == "active":
        member.absent = False
        store.save_members(tx, game, [member])


def note_move(tx: Transaction, game: Game, played: Sequence[Played]) -> None:
    """`played` is a move and the steps that followed it."""
    move = played[0].move
    if move.action == RESIGN:
        return
    if move.by != "timeout":
        count, _ = game.own_moves.get(move.seat, (0, 0))
        game.own_moves[move.seat] = count + 1, move.number
    member = game.member_at(move.seat) if game.online else None
    # Taking back the move that a timeout made must not also wipe out the timeout.
    if member and (move.by == "timeout" or (member.timeouts and not is_provisional(played))):
        member.timeouts = member.timeouts + 1 if move.by == "timeout" else 0
        store.save_members(tx, game, [member])


def of_seat(game: Game, seat: int) -> Attendance:
    member = game.member_at(seat) if game.online else None
    if member is None:
        return Attendance()
    _, last_move = game.own_moves.get(seat, (0, 0))
    came = not member.absent or last_move > 0
    return Attendance(came, last_move, member.timeouts > 0, member.online)


def contestants(game: Game, rated_games: Mapping[int, int]) -> list[Contestant]:
    """Each seat of a game that has started. In a cancelled one they are all level."""
    final = None if game.status == "cancelled" else game.position
    standings, winners = (final.standings(), final.winner_seats) if final else ((), ())
    at_start = {member.seat: member.rated_games or 0 for member in game.members}
    return [
        Contestant(
            seat,
            team=final.team_of(seat) if final else seat,
            rank=(standings[seat - 1].rank or 0) if final else 0,
            is_winner=seat in winners,
            attendance=of_seat(game, seat),
            resigned=bool(final and standings[seat - 1].state == "resigned"),
            rated_games=rated_games.get(seat, 0),
            rated_games_at_start=at_start.get(seat, 0),
        )
        for seat in range(1, game.setup.table.players + 1)
    ]
