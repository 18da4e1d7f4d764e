"""Someone who plays only in clubs with private results has no name outside their clubs."""

from sqlalchemy import bindparam, exists, false, or_, true
from sqlalchemy.orm import aliased
from sqlmodel import col, select

from domain.players import account_rows
from domain.storage.query import Query
from domain.storage.tables import GameRow, MemberRow, UserRow
from domain.storage.tables.clubs import ClubMemberRow, ClubRow
from domain.storage.transaction import Transaction

NAME = "Private player"

_own_place = col(ClubMemberRow.user_id) == bindparam("user")
_own_games = exists().where(
    col(MemberRow.user_id) == bindparam("user"), col(GameRow.id) == MemberRow.game_id
)
_viewers_place = aliased(ClubMemberRow)

_in_private_club = exists().where(
    _own_place, col(ClubRow.id) == ClubMemberRow.club_id, col(ClubRow.private_results) == true()
)
# Its club may have closed, or made later results public.
_played_in_private = _own_games.where(col(GameRow.private_results) == true())
_played_in_public = _own_games.where(
    col(GameRow.private_results) == false(),
    or_(
        col(GameRow.ranked) == true(),
        col(GameRow.seating) == "online",
        col(GameRow.visibility) == "public",
    ),
)
_shares_a_club = exists().where(
    _own_place,
    col(_viewers_place.club_id) == ClubMemberRow.club_id,
    col(_viewers_place.user_id) == bindparam("viewer"),
    col(_viewers_place.state) == "member",
)
_is_private = ~_played_in_public & or_(_in_private_club, _played_in_private)
_PRIVATE = Query(
    select(UserRow.id).where(col(UserRow.id) == bindparam("user"), _is_private), into=str
)
_KEPT_OUT = Query(
    select(UserRow.id)
    .where(col(UserRow.id) == bindparam("viewer"), col(UserRow.admin) == false())
    .where(~_shares_a_club, _is_private),
    into=str,
)


def is_private(tx: Transaction, user_id: str) -> bool:
    return tx.first(_PRIVATE, user=user_id) is not None


def hides_name(tx: Transaction, viewer_id: str, user_id: str) -> bool:
    return viewer_id != user_id and tx.first(_KEPT_OUT, viewer=viewer_id, user=user_id) is not None


def name_for(tx: Transaction, viewer_id: str, user_id: str) -> str:
    hidden = hides_name(tx, viewer_id, user_id)
    return NAME if hidden else account_rows.display_name(tx, user_id)
