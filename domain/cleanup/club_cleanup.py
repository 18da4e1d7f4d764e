"""Leaving a club, and what a ban or a deletion does to clubs and tournaments.

These reach into boards, lobbies and tournaments, so they go in steps that are safe to repeat.
"""

from sqlmodel import col, select
from sqlmodel.sql.expression import SelectOfScalar

from domain.cleanup import club_closing
from domain.clubs import clubs, external_ids, keys, membership, roster
from domain.errors import NotFound, OwnerMustStay
from domain.games.play import removals
from domain.players import account_rows
from domain.players.caller import Caller
from domain.storage.database import Database
from domain.storage.tables.clubs import ClubMemberRow, ClubRow
from domain.storage.transaction import Transaction
from domain.tournaments import organising


async def remove_member(caller: Caller, club_id: str, member_id: str) -> None:
    """A member leaves, or the owner removes one."""
    while not await caller.write(_remove_if_idle, club_id, member_id):
        pass


def require_free_to_go(tx: Transaction, user_id: str) -> None:
    """Refuse to let an owner delete their account while others depend on one of their clubs."""
    account_rows.lock(tx, user_id)
    for club_id in _ids(tx, _owned_by(user_id)):
        club = membership.lock_club(tx, ClubRow.id == club_id)
        if club and (club.members > 1 or external_ids.has_any(tx, club_id)):
            raise OwnerMustStay(
                f"Others depend on your club, {club.name}. Pass it to a member, or close it, first."
            )


async def after_ban(db: Database, user_id: str) -> None:
    """It stays in its clubs, and stays their owner, as a ban can be undone."""
    for club_id in await db.read(_ids, _owned_by(user_id)):
        await db.write(_revoke_keys, club_id)
    for tournament_id in await db.read(organising.unfinished_of, user_id):
        await db.write(organising.withdraw, user_id, tournament_id)


async def after_deletion(db: Database, user_id: str) -> None:
    await after_ban(db, user_id)
    known_to = select(ClubMemberRow.club_id).where(ClubMemberRow.user_id == user_id)
    for club_id in await db.read(_ids, known_to):
        await db.write(_erase_member, user_id, club_id)
        if not await db.read_small(membership.is_open, club_id):
            await db.write(club_closing.erase_members, club_id, [user_id])
            await club_closing.clear_slice(db, club_id)


def _owned_by(user_id: str) -> SelectOfScalar[str]:
    return select(ClubRow.id).filter_by(owner_id=user_id).order_by(col(ClubRow.id))


def _remove_if_idle(tx: Transaction, user_id: str, club_id: str, member_id: str) -> bool:
    """False if they took another seat or entry while we took them out of those that they had."""
    _place_to_vacate(tx, user_id, club_id, member_id)
    for game_id in removals.lobbies_in_club(tx, member_id, club_id):
        removals.withdraw(tx, member_id, game_id, only_lobby=True)
    for tournament_id in organising.unfinished_of(tx, member_id, club_id):
        organising.withdraw(tx, member_id, tournament_id)
    account_rows.try_lock(tx, member_id)
    club = membership.lock_club(tx, ClubRow.id == club_id)
    place = _place_to_vacate(tx, user_id, club_id, member_id)
    assert club
    if removals.lobbies_in_club(tx, member_id, club_id):
        return False
    if organising.unfinished_of(tx, member_id, club_id):
        return False
    roster.dismiss(tx, place, club, "left" if member_id == user_id else "removed")
    return True


def _place_to_vacate(tx: Transaction, user_id: str, club_id: str, member_id: str) -> ClubMemberRow:
    require = membership.require_member if member_id == user_id else membership.require_owner
    require(tx, user_id, club_id)
    place = roster.place_of(tx, member_id, club_id)
    if place is None:
        raise NotFound(roster.NO_SUCH_MEMBER)
    if membership.is_owner(tx, member_id, club_id):
        raise OwnerMustStay
    return place


def _revoke_keys(tx: Transaction, club_id: str) -> None:
    # Another process may have finished first, and the ban been lifted since.
    if membership.lock_club(tx, ClubRow.id == club_id) and membership.is_ownerless(tx, club_id):
        keys.revoke_all(tx, club_id)


def _erase_member(tx: Transaction, user_id: str, club_id: str) -> None:
    """Take a deleted account out of a club. Its own closes if nobody else depends on it."""
    club = membership.lock_club(tx, ClubRow.id == club_id)
    place = roster.place_of(tx, user_id, club_id)
    if club is None or place is None:
        return
    if place.state == "member":
        club.members -= 1
        place.state = "left"
    if not keys.forget_or_bar(tx, place):
        tx.session.delete(place)
    if club.owner_id == user_id and not (club.members or external_ids.has_any(tx, club_id)):
        clubs.close(tx, club)


def _ids(tx: Transaction, chosen: SelectOfScalar[str]) -> list[str]:
    return list(tx.session.exec(chosen))
