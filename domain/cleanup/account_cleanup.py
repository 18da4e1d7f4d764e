"""Deleting an account, and all that follows from a deletion or a ban.

One transaction shuts the account out and marks it as `leaving`. The rest takes many, each of which
may be repeated, so any process can finish what a kill has cut short.
"""

import logging
from collections.abc import Sequence
from functools import partial

from sqlalchemy import exists, or_, true, update
from sqlmodel import col, select

from domain.cleanup import club_cleanup, personal_data
from domain.errors import Unavailable
from domain.games.play import removals
from domain.ids import is_id
from domain.players import account_rows, deletion, opponents
from domain.players.caller import Caller
from domain.runtime.background import for_each, then_rest
from domain.storage.database import Database
from domain.storage.tables import UserRow
from domain.storage.tables.clubs import ClubMemberRow, ClubRow
from domain.storage.tables.games import InvitationRow, MemberRow
from domain.storage.tables.tournaments import EntrantRow, TournamentRow
from domain.storage.transaction import Transaction

log = logging.getLogger(__name__)

_ACCOUNTS_A_SLICE = 100


async def delete_account(caller: Caller) -> None:
    def begin(tx: Transaction, user_id: str) -> None:
        club_cleanup.require_free_to_go(tx, user_id)
        deletion.begin(tx, user_id)

    await caller.write(begin)
    await finish(caller.hall.db, caller.user_id)


async def finish_all(db: Database) -> None:
    """A closed club leaves thousands, so those that are in nothing any more go together."""
    after = ""
    while user_ids := await db.read_small(_leaving_after, after):
        if idle := await db.read(_deleted_and_idle, user_ids):
            async with then_rest():
                await _erase(db, idle)
                await db.write(_mark_gone, idle, True)
        others = [each for each in user_ids if each not in idle]
        await for_each(others, partial(_finish_then_rest, db), "Account %s could not be closed")
        after = user_ids[-1]


async def _finish_then_rest(db: Database, user_id: str) -> None:
    async with then_rest():
        await finish(db, user_id)


async def finish(db: Database, user_id: str) -> None:
    """Nothing happens unless the account is leaving."""
    user = (
        await db.read_small(lambda tx: tx.session.get(UserRow, user_id)) if is_id(user_id) else None
    )
    if user is None or not user.leaving:
        return
    await (club_cleanup.after_deletion if user.deleted else club_cleanup.after_ban)(db, user_id)
    # A transaction for each game: one for all would hold many locks, and in no fixed order.
    game_ids = await db.read(removals.games_of, user_id)
    withdrawn = [await _leave(db, user_id, game_id) for game_id in game_ids]
    if user.deleted:
        await _erase(db, [user_id])
    if all(withdrawn):
        await db.write(_mark_gone, [user_id], user.deleted)


def _leaving_after(tx: Transaction, after: str) -> Sequence[str]:
    leaving = select(UserRow.id).where(UserRow.leaving == true(), UserRow.id > after)
    return tx.session.exec(leaving.order_by(col(UserRow.id)).limit(_ACCOUNTS_A_SLICE)).all()


def _deleted_and_idle(tx: Transaction, user_ids: Sequence[str]) -> list[str]:
    """Those for which `finish` would find no club, tournament or game to take them out of."""
    holders = (ClubMemberRow.user_id, ClubRow.owner_id, InvitationRow.user_id)
    entries = (EntrantRow.user_id, TournamentRow.organiser_id)
    ties = [exists().where(col(column) == UserRow.id) for column in (*holders, *entries)]
    seated = exists().where(
        col(MemberRow.user_id) == UserRow.id, col(MemberRow.unfinished) == true()
    )
    idle = select(UserRow.id).where(col(UserRow.id).in_(user_ids), ~or_(seated, *ties))
    return list(tx.session.exec(idle.where(col(UserRow.deleted))))


async def _erase(db: Database, user_ids: Sequence[str]) -> None:
    await personal_data.erase(db, user_ids)
    db.purge_deleted()


async def _leave(db: Database, user_id: str, game_id: str) -> bool:
    """No fault in a game's code may stand in the way of a ban or a deletion."""
    try:
        return await db.write(_withdraw, user_id, game_id)
    except Unavailable:
        raise
    except Exception:
        log.exception("Game %s failed to let a seat resign, so it is cancelled", game_id)
    await db.write(removals.cancel_as_broken, game_id)
    return await db.write(_withdraw, user_id, game_id)


def _withdraw(tx: Transaction, user_id: str, game_id: str) -> bool:
    """False if the game is left to a server that has its kind."""
    # Another process may have finished first, and the ban been lifted since.
    user = account_rows.read(tx, user_id)
    if user is None or user.banned:
        if removals.needs_another_server(tx, user_id, game_id):
            return False
        removals.withdraw(tx, user_id, game_id)
    return True


def _mark_gone(tx: Transaction, user_ids: Sequence[str], deleted: bool) -> None:
    """Unless one was deleted while its ban was being carried out, which leaves more to do."""
    theirs = update(UserRow).where(col(UserRow.id).in_(user_ids), col(UserRow.deleted) == deleted)
    tx.session.exec(theirs.values(leaving=False))
    if deleted:
        for user_id in user_ids:  # again, now that its chat has gone too
            opponents.announce_change(tx, user_id)
