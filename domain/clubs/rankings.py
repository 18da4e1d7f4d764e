"""A board as a caller may see it: the site's, or that of a club that they are in."""

from domain.clubs import membership
from domain.paging import Page
from domain.players.account_rows import Account
from domain.standings import board_pages, leagues, seasons
from domain.standings.board_pages import AroundMe, BoardEntry
from domain.standings.boards import Board, When, kind_of_league
from domain.storage.transaction import Transaction


def page(
    tx: Transaction, user_id: str, board: Board, when: When, limit: int, cursor: str | None
) -> Page[BoardEntry]:
    _require_reader(tx, user_id, board.club_id)
    return board_pages.page(tx, board, when, limit, cursor)


def around(tx: Transaction, user_id: str, board: Board, when: When, reach: int) -> AroundMe:
    _require_reader(tx, user_id, board.club_id)
    place = board_pages.around(tx, user_id, board, when, reach)
    if kind := kind_of_league(board.name):
        place.games_left = leagues.games_left(tx, user_id, kind)
    return place


def seasons_of(
    tx: Transaction, user_id: str, club_id: str | None, limit: int, cursor: str | None
) -> Page[seasons.Season]:
    _require_reader(tx, user_id, club_id)
    return seasons.page(tx, club_id, limit, cursor)


def hidden_on(
    tx: Transaction, user_id: str, account: Account, club_id: str | None = None
) -> dict[str | None, bool]:
    """Return whether a locked account is out of sight on the site's boards (None) and a club's.

    A closed club has no boards, and is left out.
    """
    sanctioned = account.banned or not account.ranked
    hidden: dict[str | None, bool] = {None: sanctioned or not account.listed}
    if club_id and membership.is_member(tx, user_id, club_id):
        hidden[club_id] = sanctioned
    elif club_id and membership.is_open(tx, club_id):
        hidden[club_id] = True
    return hidden


def _require_reader(tx: Transaction, user_id: str, club_id: str | None) -> None:
    if club_id is not None:
        membership.require_member(tx, user_id, club_id)
