"""Closing a club. It is gone for everyone at once, and what it had is cleared away in slices.

Each slice is safe to repeat, so any process can go on from where another stopped.
"""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from sqlalchemy import Select, delete, func, true
from sqlmodel import col, select

from domain.clubs import clubs, external_ids, membership
from domain.errors import WouldDeleteAccounts
from domain.games import store as games
from domain.games.play import removals
from domain.players import account_rows, admin_log, deletion
from domain.players.caller import Caller
from domain.runtime.background import in_slices
from domain.standings import leaderboards, seasons
from domain.storage.database import Database
from domain.storage.tables import GameRow, MemberRow, ReceiptRow
from domain.storage.tables.clubs import ClubMemberRow, ClubRow, ExternalIdRow
from domain.storage.tables.players import NoticeRow
from domain.storage.tables.tournaments import TournamentRow
from domain.storage.transaction import Transaction
from domain.tournaments import organising

SLICE = 25
_RECEIPTS_A_SLICE = 500


async def close(caller: Caller, club_id: str, *, delete_accounts: bool) -> None:
    """The first slice, which is the whole of a small club, is cleared before this returns."""
    if not await caller.write(_close, club_id, delete_accounts):
        # Not in that transaction, as others' moves would wait while a large club's are counted.
        raise WouldDeleteAccounts(await caller.read(lambda tx, _: external_ids.count(tx, club_id)))
    await clear_slice(caller.hall.db, club_id)


async def clear_all(db: Database) -> None:
    closed = select(ClubRow.id).where(ClubRow.closed == true())
    due = partial(db.read_small, lambda tx: tx.session.exec(closed).all())
    await in_slices(due, partial(clear_slice, db), "Club %s could not be cleared away")


async def clear_slice(db: Database, club_id: str) -> None:
    """Lobbies go first, then tournaments, then members, and last the club's own row."""
    lobbies = select(GameRow.id).filter_by(club_id=club_id, status="waiting")
    tournaments = select(TournamentRow.id).filter_by(club_id=club_id)
    if not (
        await _finish(db, lobbies, _cancel_lobby)
        and await _finish(db, tournaments, organising.erase)
    ):
        return
    members = select(ClubMemberRow.user_id).filter_by(club_id=club_id).limit(SLICE)
    user_ids = await db.read_small(lambda tx: tx.session.exec(members).all())
    if await _finish(db, _unsilenced_seats(club_id, user_ids), _keep_silenced):
        await db.write(erase_members, club_id, user_ids)
        if len(user_ids) < SLICE:
            await db.write(_erase_club, club_id)


def erase_members(tx: Transaction, club_id: str, user_ids: Sequence[str]) -> None:
    """Take these accounts out of a closed club, and delete those that its keys made.

    Only its keys could sign in to them, so their people could never delete them.
    """
    account_rows.lock_all(tx, user_ids)
    leaderboards.clear_club(tx, club_id, user_ids)
    # The club is checked here, as the database might look through all of a large one's ids.
    known = select(ExternalIdRow.user_id, ExternalIdRow.club_id)
    found = tx.session.exec(known.where(col(ExternalIdRow.user_id).in_(user_ids)))
    if made := [user_id for user_id, maker_id in found if maker_id == club_id]:
        deletion.begin(tx, *made)
        tx.session.exec(delete(ExternalIdRow).where(col(ExternalIdRow.user_id).in_(made)))
    for table in (NoticeRow, ClubMemberRow):
        theirs = (col(table.club_id) == club_id, col(table.user_id).in_(user_ids))
        tx.session.exec(delete(table).where(*theirs))


def _close(tx: Transaction, user_id: str, club_id: str, delete_accounts: bool) -> bool:
    """False if that would delete accounts, and the caller has not agreed to it."""
    club = membership.lock_as_owner_or_admin(tx, user_id, club_id)
    if not delete_accounts and external_ids.has_any(tx, club_id):
        return False
    if club.owner_id != user_id:
        admin_log.note(tx, user_id, "close_club", user_id=club.owner_id, subject_id=club_id)
    clubs.close(tx, club)
    return True


async def _finish(db: Database, left: Select[*tuple[Any, ...]], clear: Callable[..., None]) -> bool:
    """Clear a slice of what is left, a transaction for each. Returns whether that was all."""
    found = await db.read(lambda tx: tx.session.execute(left.limit(SLICE)).all())
    for row in found:
        await db.write(clear, *row)
    return len(found) < SLICE


def _cancel_lobby(tx: Transaction, game_id: str) -> None:
    waiting = select(GameRow.id).filter_by(id=game_id, status="waiting")
    if tx.session.exec(waiting.with_for_update(key_share=True)).first():
        removals.cancel(tx, game_id)


def _unsilenced_seats(club_id: str, user_ids: Sequence[str]) -> Select[*tuple[Any, ...]]:
    """The seats of those who had left, which must get no voice back when the list is erased."""
    former = select(ClubMemberRow.user_id).where(
        col(ClubMemberRow.user_id).in_(user_ids),
        ClubMemberRow.club_id == club_id,
        ClubMemberRow.state != "member",
    )
    # Not a join, which the database might make by walking through all of the club's games.
    is_silent = func.coalesce(GameRow.kicked, "").contains(MemberRow.user_id)
    fits = select((col(GameRow.club_id) == club_id) & ~is_silent).where(
        GameRow.id == MemberRow.game_id
    )
    return select(MemberRow.game_id, MemberRow.user_id).where(
        col(MemberRow.user_id).in_(former), fits.correlate(MemberRow).scalar_subquery()
    )


def _keep_silenced(tx: Transaction, game_id: str, user_id: str) -> None:
    game = games.lock(tx, game_id, playable=False)
    if user_id not in game.kicked:
        game.kicked += (user_id,)
        games.save(tx, game)


def _erase_club(tx: Transaction, club_id: str) -> None:
    """Unless it has more receipts than one slice takes."""
    held = col(ReceiptRow.user_id) == club_id
    some = tx.session.exec(select(ReceiptRow.key).where(held).limit(_RECEIPTS_A_SLICE)).all()
    tx.session.exec(delete(ReceiptRow).where(held, col(ReceiptRow.key).in_(some)))
    if len(some) < _RECEIPTS_A_SLICE:
        seasons.erase(tx, club_id)
        tx.session.exec(delete(ClubRow).where(col(ClubRow.id) == club_id))
