"""An account's ranked games, from which its entries and statistics can be worked out again."""

from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import bindparam, update
from sqlmodel import col

from dicehall.engine.kind import Kind
from domain.standings import leaderboards, seasons
from domain.standings.boards import Board, league_of, period_keys
from domain.standings.leaderboards import Entry, Place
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
_FINISHED_AT, _GAME_ID = col(RankedGameRow.finished_at), col(RankedGameRow.game_id)
_FINISHED = _RESULTS.where(_OF_USER, _FINISHED_AT.is_not(None))
_OF_KIND = _FINISHED.where(col(RankedGameRow.kind) == bindparam("kind"))
_OF_GAME = Query(_FINISHED.where(bindparam("game") == _GAME_ID), into=RankedGame)
_ALL = Query(_OF_KIND.order_by(_FINISHED_AT), into=RankedGame)
_SINCE = Query(
    _OF_KIND.where(bindparam("since") < _FINISHED_AT).order_by(_FINISHED_AT), into=RankedGame
)
_PAGE = Query(
    _OF_KIND.where(bindparam("after") < _GAME_ID).order_by(_GAME_ID).limit(bindparam("limit")),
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


def result_of(tx: Transaction, user_id: str, game_id: str) -> RankedGame | None:
    """None if it is unfinished or void."""
    return tx.first(_OF_GAME, user=user_id, game=game_id)


def results_of(
    tx: Transaction, user_id: str, kind: str, since: datetime | None = None
) -> list[RankedGame]:
    """In the order in which they were counted."""
    if since:
        return tx.all(_SINCE, user=user_id, kind=kind, since=since)
    return tx.all(_ALL, user=user_id, kind=kind)


def page(tx: Transaction, user_id: str, kind: str, after_id: str, limit: int) -> list[RankedGame]:
    """Some of the same, by their games' ids."""
    return tx.all(_PAGE, user=user_id, kind=kind, after=after_id, limit=limit)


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
