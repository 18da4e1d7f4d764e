"""Who is in a club. To anyone else it does not exist.

A membership changes only under its account's lock, and a club closes only under the strongest
lock on its row. Clubs are locked after accounts.
"""

from typing import Any, NamedTuple

from sqlalchemy import Select, bindparam, false, or_
from sqlmodel import col, select
from sqlmodel.sql.expression import SelectOfScalar

from domain.errors import ClubForbids, NotFound, NotOwner
from domain.ids import is_id
from domain.players import account_rows
from domain.storage.query import Query, select_fields
from domain.storage.tables import UserRow
from domain.storage.tables.clubs import ClubMemberRow, ClubRow
from domain.storage.transaction import Transaction

NO_SUCH_CLUB = "There is no such club, or you are not in it. Ask its owner for the join code."


def clubs_of(user_id: Any) -> Select[str]:
    """The ids of an account's clubs, for use in a statement."""
    return (
        select(ClubMemberRow.club_id)
        .join(ClubRow)
        .where(ClubMemberRow.user_id == user_id, ClubMemberRow.state == "member")
        .where(ClubRow.closed == false())
    )


def ownerless() -> SelectOfScalar[ClubRow]:
    """The open clubs whose owner is banned or deleted."""
    gone = or_(col(UserRow.banned), col(UserRow.deleted))
    return select(ClubRow).join(UserRow).where(ClubRow.closed == false(), gone)


_OWNER_FOR_MEMBER = Query(
    clubs_of(bindparam("user"))
    .with_only_columns(col(ClubRow.owner_id))
    .where(col(ClubMemberRow.club_id) == bindparam("club")),
    into=str,
)


class ClubState(NamedTuple):
    closed: bool
    private_results: bool
    chat: bool
    members_open_games: bool


_STATE = Query(
    select_fields(ClubRow, ClubState).where(col(ClubRow.id) == bindparam("club")), into=ClubState
)


def is_open(tx: Transaction, club_id: str) -> bool:
    club = find(tx, club_id)
    return club is not None and not club.closed


def find(tx: Transaction, club_id: str) -> ClubState | None:
    """None once a closed club has been cleared away."""
    return tx.first(_STATE, club=club_id)


def is_member(tx: Transaction, user_id: str, club_id: str) -> bool:
    return _owner_for(tx, user_id, club_id) is not None


def is_owner(tx: Transaction, user_id: str, club_id: str) -> bool:
    return _owner_for(tx, user_id, club_id) == user_id


def is_ownerless(tx: Transaction, club_id: str) -> bool:
    club = ownerless().with_only_columns(col(ClubRow.id)).where(col(ClubRow.id) == club_id)
    return is_id(club_id) and tx.session.execute(club).first() is not None


def require_member_or_admin(tx: Transaction, user_id: str, club_id: str) -> None:
    if not _acts_as_admin(tx, user_id, club_id):
        require_member(tx, user_id, club_id)


def require_member(tx: Transaction, user_id: str, club_id: str) -> None:
    if not is_member(tx, user_id, club_id):
        raise NotFound(NO_SUCH_CLUB)


def require_owner(tx: Transaction, user_id: str, club_id: str) -> None:
    require_member(tx, user_id, club_id)
    if not is_owner(tx, user_id, club_id):
        raise NotOwner


def require_may_open(tx: Transaction, user_id: str, club_id: str) -> None:
    """For a member who is about to open a game or a tournament in the club."""
    club = find(tx, club_id)
    if club and not (club.members_open_games or is_owner(tx, user_id, club_id)):
        raise ClubForbids("In this club, only its owner or its app opens games and tournaments.")


def require_chat(tx: Transaction, club_id: str) -> None:
    if (club := find(tx, club_id)) and not club.chat:
        raise ClubForbids("This club has turned chat off.")


def hold_member(tx: Transaction, user_id: str, club_id: str) -> None:
    """`require_member`, and it stays true until the commit. It locks the account."""
    account_rows.lock(tx, user_id)
    if is_id(club_id):
        club = select(ClubRow.id).where(ClubRow.id == club_id)
        tx.session.exec(club.with_for_update(read=True, key_share=True))
    require_member(tx, user_id, club_id)


def lock_club(tx: Transaction, *conditions: Any) -> ClubRow | None:
    """Hold an open club, to change it or its members."""
    club = select(ClubRow).where(*conditions, ClubRow.closed == false())
    return tx.session.exec(club.with_for_update(key_share=True)).first()


def lock_as_owner(tx: Transaction, user_id: str, club_id: str) -> ClubRow:
    require_owner(tx, user_id, club_id)
    club = lock_club(tx, ClubRow.id == club_id)
    # It may have been closed or passed on while we waited.
    require_owner(tx, user_id, club_id)
    assert club
    return club


def lock_as_owner_or_admin(tx: Transaction, user_id: str, club_id: str) -> ClubRow:
    if _acts_as_admin(tx, user_id, club_id):
        club = lock_club(tx, ClubRow.id == club_id)
        # It may have got an owner while we waited.
        if club and is_ownerless(tx, club_id):
            return club
    return lock_as_owner(tx, user_id, club_id)


def _acts_as_admin(tx: Transaction, user_id: str, club_id: str) -> bool:
    """An admin reaches a club only while it has no owner who can act."""
    account = account_rows.read(tx, user_id)
    return bool(account and account.admin) and is_ownerless(tx, club_id)


def _owner_for(tx: Transaction, user_id: str, club_id: str) -> str | None:
    if tx.club_scope == (club_id, user_id):
        return user_id  # a key stands in for the owner
    return tx.first(_OWNER_FOR_MEMBER, user=user_id, club=club_id) if is_id(club_id) else None
