"""A board as a caller may see it: the site's, or that of a club that they are in."""

from domain.clubs import membership
from domain.paging import Page
from domain.standings import board_pages, leagues
from domain.standings.boards import Board, Period, kind_of_league
from domain.storage.query import Row
from domain.storage.transaction import Transaction


def page(
    tx: Transaction, user_id: str, board: Board, period: Period, limit: int, cursor: str | None
) -> Page[Row]:
    return board_pages.page(tx, user_id, _key(tx, user_id, board), period, limit, cursor)


def around(tx: Transaction, user_id: str, board: Board, period: Period, reach: int) -> Row:
    place = board_pages.around(tx, user_id, _key(tx, user_id, board), period, reach)._asdict()
    if kind := kind_of_league(board.name):
        place["games_left"] = leagues.games_left(tx, user_id, kind)
    return place


def _key(tx: Transaction, user_id: str, board: Board) -> str:
    if board.club_id is not None:
        membership.require_member(tx, user_id, board.club_id)
    return board.key
