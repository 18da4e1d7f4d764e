"""Leaving and closing clubs, and what a ban or a deletion does to clubs and tournaments.

These reach into boards, lobbies and tournaments, so they go in steps that are safe to repeat.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from sqlalchemy import delete, false, true
from sqlmodel import col, select
from sqlmodel.sql.expression import SelectOfScalar

from domain.background import for_each
from domain.clubs import clubs, keys, membership, roster
from domain.errors import LimitReached, NotFound, OwnerMustStay
from domain.games import exits
from domain.games import store as games
from domain.moderation import deletion
from domain.players import account_rows
from domain.players.caller import Caller
from domain.standings import leaderboards, seasons
from domain.storage.database import Database
from domain.storage.tables import GameRow, MemberRow, UserRow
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


async def close_club(caller: Caller, club_id: str) -> None:
    await caller.write(_close, club_id)
    await _clear_away(caller.hall.db, club_id)


async def clear_closed_clubs(db: Database) -> None:
    """Finish what a process that stopped left half done."""
    closed = await db.read(_ids, select(ClubRow.id).where(ClubRow.closed == true()))
    await for_each(closed, partial(_clear_away, db), "Club %s could not be cleared away")


async def after_ban(db: Database, user_id: str) -> None:
    """Its clubs pass on, but it stays in them, as a ban can be undone."""
    for club_id in await db.read(_ids, select(ClubRow.id).where(ClubRow.owner_id == user_id)):
        while not await db.write(_pass_on, user_id, club_id):
            pass
    for tournament_id in await db.read(organising.unfinished_of, user_id):
        await db.write(organising.withdraw, user_id, tournament_id)


async def after_deletion(db: Database, user_id: str) -> None:
    await after_ban(db, user_id)
    known_to = select(ClubMemberRow.club_id).where(ClubMemberRow.user_id == user_id)
    for club_id in await db.read(_ids, known_to):
        await db.write(_erase_member, user_id, club_id)
        if not await db.read_small(membership.is_open, club_id):
            await _clear_away(db, club_id)


def _close(tx: Transaction, user_id: str, club_id: str) -> None:
    clubs.close(tx, membership.lock_as_owner(tx, user_id, club_id))


def _remove_if_idle(tx: Transaction, user_id: str, club_id: str, member_id: str) -> bool:
    """False if they took another seat or entry while we took them out of those that they had."""
    _place_to_vacate(tx, user_id, club_id, member_id)
    for game_id in exits.lobbies_in_club(tx, member_id, club_id):
        exits.withdraw(tx, member_id, game_id, only_lobby=True)
    for tournament_id in organising.unfinished_of(tx, member_id, club_id):
        organising.withdraw(tx, member_id, tournament_id)
    account_rows.try_lock(tx, member_id)
    club = membership.lock_club(tx, ClubRow.id == club_id)
    place = _place_to_vacate(tx, user_id, club_id, member_id)
    assert club
    if exits.lobbies_in_club(tx, member_id, club_id):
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


def _pass_on(tx: Transaction, owner_id: str, club_id: str) -> bool:
    """With no heir it only loses its keys. False if its heir changed before we held both."""
    if heir_id := _heir(tx, owner_id, club_id):
        account_rows.try_lock(tx, heir_id)
    club = membership.lock_club(tx, ClubRow.id == club_id, ClubRow.owner_id == owner_id)
    owner = account_rows.read(tx, owner_id)
    # Another process may have finished first, and the ban been lifted since.
    if club is None or (owner and not owner["banned"]):
        return True
    if _heir(tx, owner_id, club_id) != heir_id:
        return False
    if heir_id:
        clubs.hand_over(tx, club, heir_id)
    else:
        keys.revoke_all(tx, club_id)
    return True


def _erase_member(tx: Transaction, user_id: str, club_id: str) -> None:
    """Take a deleted account out of a club. One that it still owns had no heir, and closes."""
    club = membership.lock_club(tx, ClubRow.id == club_id)
    place = roster.place_of(tx, user_id, club_id)
    if club is None or place is None:
        return
    if place.state == "member":
        club.members -= 1
        place.state = "left"
    if not keys.forget_or_bar(tx, place):
        tx.session.delete(place)
    if club.owner_id == user_id:
        clubs.close(tx, club)


def _heir(tx: Transaction, leaver_id: str, club_id: str) -> str | None:
    """Who gets the club, if it is the leaver's and any member may own it."""
    if not membership.is_owner(tx, leaver_id, club_id):
        return None
    candidates = (
        select(ClubMemberRow.user_id)
        .filter_by(club_id=club_id, state="member")
        .join(UserRow)
        .where(UserRow.external == false(), UserRow.banned == false(), UserRow.deleted == false())
        # A guest comes last, as its account goes with its browser's storage.
        .order_by(col(UserRow.password_hash).is_(None), *roster.SENIORITY)
    )
    for user_id in _ids(tx, candidates):
        if account := account_rows.read(tx, user_id):
            with suppress(LimitReached):
                clubs.require_fit_to_own(tx, user_id, account, quotas=True)
                return user_id
    return None


async def _clear_away(db: Database, club_id: str) -> None:
    lobbies = select(GameRow.id).filter_by(club_id=club_id, status="waiting")
    for game_id in await db.read(_ids, lobbies):
        await db.write(_cancel_lobby, game_id)
    for tournament_id in await db.read(_ids, select(TournamentRow.id).filter_by(club_id=club_id)):
        await db.write(organising.erase, tournament_id)
    # A club's game is taken to be private once the club's row has gone, unless it is told.
    in_play = select(GameRow.id).filter_by(club_id=club_id, status="active", private_results=True)
    public = in_play.where(ClubRow.id == GameRow.club_id, ClubRow.private_results == false())
    for game_id in await db.read(_ids, public):
        await db.write(_make_result_public, game_id)
    for game_id, user_id in await db.read(_seats_of_former_members, club_id):
        await db.write(_keep_silenced, game_id, user_id)
    # Only the club's keys could sign in to these, so their people could never delete them.
    for user_id in await db.read(_ids, select(ExternalIdRow.user_id).filter_by(club_id=club_id)):
        await db.write(deletion.begin, user_id)
    while await db.write(_erase_some_members, club_id):
        pass


def _cancel_lobby(tx: Transaction, game_id: str) -> None:
    waiting = select(GameRow.id).filter_by(id=game_id, status="waiting")
    if _ids(tx, waiting.with_for_update(key_share=True)):
        exits.cancel(tx, game_id)


def _make_result_public(tx: Transaction, game_id: str) -> None:
    game = games.lock(tx, game_id, playable=False)
    if not game.ended:
        game.private_results = False
        games.save(tx, game)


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
