"""Leaving and closing clubs, and what a ban or a deletion does to clubs and tournaments.

These reach into boards, lobbies and tournaments, so they go in steps that are safe to repeat.
"""

from collections.abc import Sequence
from functools import partial

from sqlalchemy import delete, true
from sqlmodel import col, select
from sqlmodel.sql.expression import SelectOfScalar

from domain.clubs import clubs, external_ids, keys, membership, roster
from domain.errors import NotFound, OwnerMustStay, WouldDeleteAccounts
from domain.games import store as games
from domain.games.play import removals
from domain.players import account_rows, admin_log, deletion
from domain.players.caller import Caller
from domain.runtime.background import for_each
from domain.standings import leaderboards, seasons
from domain.storage import batched_changes
from domain.storage.database import Database
from domain.storage.tables import GameRow, MemberRow, ReceiptRow
from domain.storage.tables.clubs import ClubMemberRow, ClubRow, ExternalIdRow
from domain.storage.tables.players import NoticeRow
from domain.storage.tables.tournaments import TournamentRow
from domain.storage.transaction import Transaction
from domain.tournaments import organising

_MEMBERS_A_STEP = 50


async def remove_member(caller: Caller, club_id: str, member_id: str) -> None:
    """A member leaves, or the owner removes one."""
    while not await caller.write(_remove_if_idle, club_id, member_id):
        pass


async def close_club(caller: Caller, club_id: str, *, delete_accounts: bool) -> None:
    await caller.write(_close, club_id, delete_accounts)
    await _clear_away(caller.hall.db, club_id)


async def clear_closed_clubs(db: Database) -> None:
    """Finish what a process that stopped left half done."""
    closed = await db.read(_ids, select(ClubRow.id).where(ClubRow.closed == true()))
    await for_each(closed, partial(_clear_away, db), "Club %s could not be cleared away")


def require_free_to_go(tx: Transaction, user_id: str) -> None:
    """Refuse to let an owner delete their account while others depend on one of their clubs."""
    account_rows.lock(tx, user_id)
    for club_id in _ids(tx, _owned_by(user_id)):
        club = membership.lock_club(tx, ClubRow.id == club_id)
        if club and (club.members > 1 or external_ids.count(tx, club_id)):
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
            await _clear_away(db, club_id)


def _owned_by(user_id: str) -> SelectOfScalar[str]:
    return select(ClubRow.id).filter_by(owner_id=user_id).order_by(col(ClubRow.id))


def _close(tx: Transaction, user_id: str, club_id: str, delete_accounts: bool) -> None:
    club = membership.lock_as_owner_or_admin(tx, user_id, club_id)
    if not delete_accounts and (accounts := external_ids.count(tx, club_id)):
        raise WouldDeleteAccounts(accounts)
    if club.owner_id != user_id:
        admin_log.note(tx, user_id, "close_club", user_id=club.owner_id, subject_id=club_id)
    clubs.close(tx, club)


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
    if club.owner_id == user_id and not (club.members or external_ids.count(tx, club_id)):
        clubs.close(tx, club)


async def _clear_away(db: Database, club_id: str) -> None:
    lobbies = select(GameRow.id).filter_by(club_id=club_id, status="waiting")
    for game_id in await db.read(_ids, lobbies):
        await db.write(_cancel_lobby, game_id)
    for tournament_id in await db.read(_ids, select(TournamentRow.id).filter_by(club_id=club_id)):
        await db.write(organising.erase, tournament_id)
    for game_id, user_id in await db.read(_seats_of_former_members, club_id):
        await db.write(_keep_silenced, game_id, user_id)
    # Only the club's keys could sign in to these, so their people could never delete them.
    for user_id in await db.read(_ids, select(ExternalIdRow.user_id).filter_by(club_id=club_id)):
        await db.write(deletion.begin, user_id)
    await batched_changes.remove(db, ReceiptRow, col(ReceiptRow.user_id) == club_id)
    while await db.write(_erase_some_members, club_id):
        pass


def _cancel_lobby(tx: Transaction, game_id: str) -> None:
    waiting = select(GameRow.id).filter_by(id=game_id, status="waiting")
    if _ids(tx, waiting.with_for_update(key_share=True)):
        removals.cancel(tx, game_id)


def _seats_of_former_members(tx: Transaction, club_id: str) -> Sequence[tuple[str, str]]:
    former = select(ClubMemberRow.user_id).where(
        ClubMemberRow.club_id == club_id, ClubMemberRow.state != "member"
    )
    seats = select(MemberRow.game_id, MemberRow.user_id).join(GameRow)
    return tx.session.exec(
        seats.where(col(MemberRow.user_id).in_(former), GameRow.club_id == club_id)
    ).all()


def _keep_silenced(tx: Transaction, game_id: str, user_id: str) -> None:
    game = games.lock(tx, game_id, playable=False)
    if user_id not in game.kicked:
        game.kicked += (user_id,)
        games.save(tx, game)


def _erase_some_members(tx: Transaction, club_id: str) -> bool:
    """Returns False once the club itself has gone."""
    some = select(ClubMemberRow.user_id).filter_by(club_id=club_id).limit(_MEMBERS_A_STEP)
    if user_ids := _ids(tx, some):
        account_rows.lock_all(tx, user_ids)
        leaderboards.clear_club(tx, club_id, user_ids)
        for table in (ExternalIdRow, NoticeRow, ClubMemberRow):
            theirs = (col(table.club_id) == club_id, col(table.user_id).in_(user_ids))
            tx.session.exec(delete(table).where(*theirs))
    else:
        seasons.erase(tx, club_id)
        tx.session.exec(delete(ClubRow).where(col(ClubRow.id) == club_id))
    return bool(user_ids)


def _ids(tx: Transaction, chosen: SelectOfScalar[str]) -> list[str]:
    return list(tx.session.exec(chosen))
