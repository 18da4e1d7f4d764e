"""An account's ranked games, from which its entries and statistics can be worked out again."""

from collections.abc import Iterable, Iterator
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import bindparam, update
from sqlmodel import col

from dicehall.engine.kind import Kind
from domain.standings import leaderboards, seasons
from domain.standings.boards import Board, league_of, period_keys
from domain.standings.leaderboards import Entry, Place
from domain.standings.progress import Career
from domain.storage.query import Query, select_fields
from domain.storage.tables.standings import RankedGameRow
from domain.storage.transaction import Transaction


class Result(NamedTuple):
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

    def seasons(self) -> dict[str | None, str | None]:
        """The season for each club, or None for the site, on whose boards it counts."""
        of_site: dict[str | None, str | None] = {} if self.private else {None: self.season_id}
        return of_site | {self.club_id: self.club_season_id} if self.club_id else of_site


_RESULTS = select_fields(RankedGameRow, Result)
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
    into=Result,
)
_STRIKE_OUT = Query(_ONE.values(finished_at=None, in_league=None))
_FINISHED = Query(
    _RESULTS.where(_OF_USER, col(RankedGameRow.kind) == bindparam("kind"))
    .where(col(RankedGameRow.finished_at).is_not(None))
    .order_by(col(RankedGameRow.finished_at)),
    into=Result,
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
) -> Result:
    given = {"at": at, "scored": score, "is_win": won, "is_private": private}
    [result] = tx.all(_RECORD, user=user_id, game=game_id, club=club_id, **given)
    return result


def strike_out(tx: Transaction, user_id: str, game_id: str) -> None:
    tx.run(_STRIKE_OUT, user=user_id, game=game_id)


def results_of(tx: Transaction, user_id: str, kind: str) -> list[Result]:
    """In the order in which they were counted."""
    return tx.all(_FINISHED, user=user_id, kind=kind)


def career_from(results: Iterable[Result]) -> Career:
    career = Career()
    for each in results:
        career = career.after_game(won=each.won, score=each.score, private=each.private)
    return career


def entries_from(kind: Kind, results: Iterable[Result]) -> dict[Place, Entry]:
    entries: dict[Place, Entry] = {}
    combine, total = leaderboards.combine_for(kind), leaderboards.total
    for result in results:
        points = result.points(kind)
        for place in places_of(kind, result):
            old, add = entries.get(place), combine if place.board.name == kind.name else total
            value = points if old is None else add(old.value, points)
            if old is None or value != old.value:
                entries[place] = Entry(value, result.finished_at)
    return entries


def places_of(kind: Kind, result: Result) -> Iterator[Place]:
    counted_at = {kind.name: result.finished_at}
    if result.in_league:
        counted_at[league_of(kind.name)] = result.started_at
    for club_id, season_id in result.seasons().items():
        for name, at in counted_at.items():
            board = Board(name, club_id)
            yield from (Place(board, period) for period in period_keys(at, season_id).values())
