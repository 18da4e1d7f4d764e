"""A club's list of members, and the changes to it."""

from datetime import datetime
from typing import Literal, NamedTuple

from pydantic import Field, TypeAdapter
from sqlalchemy import func, tuple_
from sqlmodel import col, select

from domain.clubs import external_ids, membership
from domain.errors import LimitReached, NotFound, RemovedFromClub
from domain.ids import is_id
from domain.paging import Cursors, Id, Page
from domain.players import account_rows, notices
from domain.replies import Reply
from domain.runtime.messages import ClubChanged
from domain.standings import leaderboards
from domain.standings.board_pages import SaneTime
from domain.storage.tables import UserRow
from domain.storage.tables.clubs import ClubMemberRow, ClubRow, ExternalIdRow
from domain.storage.transaction import Transaction

MAX_JOINED = 50
MAX_MEMBERS = 10_000
NO_SUCH_MEMBER = "That account has never been in this club. Check the id."


class ClubMember(Reply):
    user_id: str
    username: str
    display_name: str
    external: bool = Field(description="Made by a club's key, so it cannot own a club.")
    external_id: str | None = Field(default=None, description="Only for a key, and for the owner.")
    joined_at: datetime
    banned: bool = Field(description="By the site's admins. It keeps its place, but cannot play.")


class Seniority(NamedTuple):
    """A place in the list of members."""

    joined_at: SaneTime
    user_id: Id


CURSORS = Cursors(TypeAdapter(Seniority))
SENIORITY = (col(ClubMemberRow.joined_at), col(ClubMemberRow.user_id))


def page(
    tx: Transaction, user_id: str, club_id: str, removed: bool, limit: int, cursor: str | None
) -> Page[ClubMember]:
    require = membership.require_owner if removed else membership.require_member_or_admin
    require(tx, user_id, club_id)
    members = (
        select(*SENIORITY)
        .add_columns(col(UserRow.username), col(UserRow.display_name), col(UserRow.external))
        .add_columns(col(UserRow.banned))
        .join(UserRow)
        .where(col(ClubMemberRow.club_id) == club_id)
        .where(col(ClubMemberRow.state) == ("removed" if removed else "member"))
    )
    if after := CURSORS.read(cursor):
        members = members.where(tuple_(*SENIORITY) > tuple(after))
    found = tx.session.execute(members.order_by(*SENIORITY).limit(limit + 1)).mappings()
    shown = {row["user_id"]: ClubMember(**row) for row in found}
    if membership.is_owner(tx, user_id, club_id):
        for member_id, external_id in external_ids.of_accounts(tx, club_id, shown.keys()).items():
            shown[member_id].external_id = external_id
    return CURSORS.page([*shown.values()], limit, lambda it: Seniority(it.joined_at, it.user_id))


def place_of(tx: Transaction, user_id: str, club_id: str) -> ClubMemberRow | None:
    if not is_id(user_id):
        return None
    return tx.session.get(ClubMemberRow, (user_id, club_id), populate_existing=True)


def require_welcome(tx: Transaction, place: ClubMemberRow | None, club_id: str) -> None:
    state = place.state if place else None
    if state == "removed":
        raise RemovedFromClub
    if state != "member" and membership.is_ownerless(tx, club_id):
        raise NotFound("This club admits nobody until it has an owner. Ask the site's admins.")


def admit(tx: Transaction, user_id: str, club: ClubRow, *, quotas: bool) -> None:
    """Make a locked account a member of a locked club, unless it is one."""
    place = place_of(tx, user_id, club.id)
    require_welcome(tx, place, club.id)
    if place and place.state == "member":
        return
    if quotas:
        _require_room(tx, user_id, club)
    tx.session.merge(
        ClubMemberRow(user_id=user_id, club_id=club.id, state="member", joined_at=tx.now())
    )
    club.members += 1
    if place:
        leaderboards.update_hidden(tx, user_id)


def dismiss(
    tx: Transaction, place: ClubMemberRow, club: ClubRow, state: Literal["left", "removed"]
) -> None:
    """Take a locked account off the list and the boards of a locked club."""
    club.members -= place.state == "member"
    place.state = state
    leaderboards.update_hidden(tx, place.user_id)
    tx.announce(ClubChanged(club.id))
    if state == "removed":
        notices.announce_change(tx, place.user_id)


def pardon(tx: Transaction, user_id: str, club_id: str, removed_id: str) -> None:
    """Let an account join again. It is not made to: nobody is in a club without asking."""
    membership.require_owner(tx, user_id, club_id)
    exists = is_id(removed_id) and account_rows.try_lock(tx, removed_id)
    place = place_of(tx, removed_id, club_id)
    if place is None:
        raise NotFound(NO_SUCH_MEMBER)
    if place.state != "removed":
        return
    if exists or is_sanctioned(tx, removed_id):
        place.state = "left"
        return
    tx.session.delete(place)
    for outside_id in tx.session.exec(select(ExternalIdRow).filter_by(user_id=removed_id)).all():
        tx.session.delete(outside_id)


def is_sanctioned(tx: Transaction, user_id: str) -> bool:
    """Also of a deleted account, whose sanctions stay."""
    user = tx.session.get_one(UserRow, user_id)
    return user.banned or user.muted or not user.ranked


def _require_room(tx: Transaction, user_id: str, club: ClubRow) -> None:
    if club.members >= MAX_MEMBERS and not tx.session.get_one(UserRow, club.owner_id).admin:
        raise LimitReached(
            f"This club is full, with {MAX_MEMBERS:,} members. Only an admin's has no cap."
        )
    joined = select(func.count()).select_from(membership.clubs_of(user_id).subquery())
    if tx.session.exec(joined).one() >= MAX_JOINED:
        raise LimitReached(f"An account can be in {MAX_JOINED} clubs. Leave one first.")
