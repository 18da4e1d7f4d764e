"""An account's ranked games, from which its entries and statistics can be worked out again."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import bindparam, update
from sqlmodel import col

from dicehall.engine.kind import Kind
from domain.standings import leaderboards, seasons
from domain.standings.boards import Board, league_of, period_keys
from domain.standings.leaderboards import Entry, Place
from domain.standings.progress import Career
from domain.standings.ranks import Tally
from domain.storage.query import Query, select_fields
from domain.storage.tables.standings import RankedGameRow
from domain.storage.transaction import Transaction


class RankedGame(NamedTuple):
    """What one finished game was for one account."""

    game_id: str
    club_id: str | None
    started_at: datetime
    finished_at: datetime
    in_league: bool | None
    score: int
    won: bool
    private: bool
    season_id: str | None
    club_season_id: str | None

    def points(self, kind: Kind) -> int:
        return max(self.score, 0) if kind.board == "best_score" else int(self.won)


_RESULTS = select_fields(RankedGameRow, RankedGame)
_OF_USER = col(RankedGameRow.user_id) == bindparam("user")
_ONE = update(RankedGameRow).where(_OF_USER, col(RankedGameRow.game_id) == bindparam("game"))
# One statement notes the result, finds the seasons and reads the league place, as every end pays.
_RECORD = Query(
    _ONE.values(
        finished_at=bindparam("at"),
        score=bindparam("scored"),
        won=bindparam("is_win"),
        private=bindparam("is_private"),
        season_id=seasons.current_id(None),
        club_season_id=seasons.current_id(bindparam("club")),
    ).returning(*_RESULTS.selected_columns),
    into=RankedGame,
)
_STRIKE_OUT = Query(_ONE.values(finished_at=None, in_league=None))
_FINISHED = Query(
    _RESULTS.where(_OF_USER, col(RankedGameRow.kind) == bindparam("kind"))
    .where(col(RankedGameRow.finished_at).is_not(None))
    .order_by(col(RankedGameRow.finished_at)),
    into=RankedGame,
)


def record(
    tx: Transaction,
    user_id: str,
    game_id: str,
    club_id: str | None,
    at: datetime,
    *,
    score: int,
    won: bool,
    private: bool,
) -> RankedGame:
    given = {"at": at, "scored": score, "is_win": won, "is_private": private}
    [result] = tx.all(_RECORD, user=user_id, game=game_id, club=club_id, **given)
    return result


def strike_out(tx: Transaction, user_id: str, game_id: str) -> None:
    tx.run(_STRIKE_OUT, user=user_id, game=game_id)


def results_of(tx: Transaction, user_id: str, kind: str) -> list[RankedGame]:
    """In the order in which they were counted."""
    return tx.all(_FINISHED, user=user_id, kind=kind)


def career_from(results: Iterable[RankedGame]) -> Career:
    career = Career()
    for each in results:
        career = career.after_game(won=each.won, score=each.score, private=each.private)
    return career


def post(
    tx: Transaction,
    tally: Tally,
    user_id: str,
    kind: Kind,
    result: RankedGame,
    hidden: Mapping[str | None, bool],
) -> bool:
    """Enter a result on its boards. Returns whether it is a new best on the site's own.

    `hidden` has None for the site, and the game's club unless that has closed.
    """
    entry, rose = Entry(result.points(kind), result.finished_at), {}
    for board, keys in _boards_of(kind, result):
        if board.club_id in hidden:
            rose[board] = leaderboards.enter(
                tx, tally, user_id, kind, board, keys, entry, hidden=hidden[board.club_id]
            )
    return rose.get(Board(kind.name), False)


def entries_from(kind: Kind, results: Iterable[RankedGame]) -> dict[Place, Entry]:
    entries: dict[Place, Entry] = {}
    for result in results:
        for place in places_of(kind, result):
            old = entries[place].value if place in entries else None
            if (value := leaderboards.combine(kind, place.board, old, result.points(kind))) != old:
                entries[place] = Entry(value, result.finished_at)
    return entries


def places_of(kind: Kind, result: RankedGame) -> list[Place]:
    return [Place(board, key) for board, keys in _boards_of(kind, result) for key in keys.values()]


def _boards_of(kind: Kind, result: RankedGame) -> Iterator[tuple[Board, dict[str, str]]]:
    """The boards on which a result counts, each with the keys of its periods."""
    seasons: dict[str | None, str | None] = {} if result.private else {None: result.season_id}
    if result.club_id:
        seasons[result.club_id] = result.club_season_id
    for club_id, season_id in seasons.items():
        yield Board(kind.name, club_id), period_keys(result.finished_at, season_id)
        if result.in_league:
            yield Board(league_of(kind.name), club_id), period_keys(result.started_at, season_id)
