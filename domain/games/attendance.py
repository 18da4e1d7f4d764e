"""Who really came to an online game, so that the server's moves neither cost nor earn a result."""

from collections.abc import Callable, Mapping
from datetime import datetime
from functools import cache, partial

from sqlalchemy import bindparam, exists, true, update
from sqlmodel import col

from domain.games import events, store
from domain.games.game import Game, Member
from domain.storage.query import Query, Row
from domain.storage.tables import GameRow, MemberRow
from domain.storage.tables.live import PresenceRow
from domain.storage.transaction import Transaction

# Gives the data of a game's moves. That reads its whole log, so it is called only when needed.
Moves = Callable[[], list[Row]]

_MARK_ABSENT = Query(
    update(MemberRow)
    .where(col(MemberRow.user_id) == bindparam("user"), col(MemberRow.unfinished) == true())
    .where(col(MemberRow.absent).is_(None))
    .where(~exists().where(col(PresenceRow.user_id) == MemberRow.user_id))
    .where(
        exists().where(
            col(GameRow.id) == MemberRow.game_id,
            col(GameRow.started_at) > bindparam("last_seen"),
            col(GameRow.ranked) == true(),
            col(GameRow.seating) == "online",
            col(GameRow.tournament_id).is_(None),
        )
    )
    .values(absent=true())
)


def note_start(tx: Transaction, game: Game) -> None:
    """Mark those who are offline as an online game starts."""
    if not game.ranked or game.tournament_id:
        return
    for member in game.members:
        if member.absent is None and not member.online:
            member.absent = True
            if game.stored:  # or it is saved with the game, which is new
                store.save_member(tx, game, member)


def note_departures(tx: Transaction, last_seen: Mapping[str, datetime]) -> None:
    """An account seems online for a while after it leaves, so a game may have started without it.

    Whoever was here at any time after the start is not marked: they could have seen how it began.
    """
    tx.run_each(_MARK_ABSENT, ({"user": id_, "last_seen": at} for id_, at in last_seen.items()))


def never_came(tx: Transaction, game: Game, member: Member) -> bool:
    """Whether its timeout cancels the game."""
    # The log is asked too, as a departure is noted without the game's lock and may cross a move.
    marked = bool(member.absent and game.ranked)
    return marked and never_played(member, partial(events.logged_moves, tx, game))


def never_played(member: Member, moves: Moves) -> bool:
    """Whether it was absent or has missed a turn, and has made no move of its own."""
    return bool(member.timeouts or member.absent) and "player" not in _movers(member, moves)


def only_one_present(tx: Transaction, game: Game) -> Member | None:
    """Of a game for two, the one who missed no turn, if the other never played."""
    moves = cache(partial(events.logged_moves, tx, game))
    first, second = game.members
    for member, other in ((first, second), (second, first)):
        if never_played(other, moves) and "timeout" not in _movers(member, moves):
            return member
    return None


def _movers(member: Member, moves: Moves) -> set[str]:
    return {move["by"] for move in moves() if move["seat"] == member.seat}
