"""Deleting an account, and all that follows from a deletion or a ban.

One transaction shuts the account out and marks it as `leaving`. The rest takes many, each of which
may be repeated, so any process can finish what a kill has cut short.
"""

import logging
from functools import partial

from sqlalchemy import true, update
from sqlmodel import col, select

from domain.cleanup import club_cleanup, personal_data
from domain.errors import Unavailable
from domain.games.play import removals
from domain.ids import is_id
from domain.players import account_rows, deletion, opponents
from domain.players.caller import Caller
from domain.runtime.background import for_each
from domain.storage.database import Database
from domain.storage.tables import UserRow
from domain.storage.transaction import Transaction

log = logging.getLogger(__name__)


async def delete_account(caller: Caller) -> None:
    def begin(tx: Transaction, user_id: str) -> None:
        club_cleanup.require_free_to_go(tx, user_id)
        deletion.begin(tx, user_id)

    await caller.write(begin)
    await finish(caller.hall.db, caller.user_id)


async def finish_all(db: Database) -> None:
    leaving = select(UserRow.id).where(UserRow.leaving == true())
    user_ids = await db.read(lambda tx: tx.session.exec(leaving).all())
    await for_each(user_ids, partial(finish, db), "Account %s could not be closed")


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
        await personal_data.erase(db, user_id)
        db.purge_deleted()
    if all(withdrawn):
        await db.write(_mark_gone, user_id, user.deleted)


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


def _mark_gone(tx: Transaction, user_id: str, deleted: bool) -> None:
    """Unless it was deleted while its ban was being carried out, which leaves more to do."""
    finished = update(UserRow).where(col(UserRow.id) == user_id, col(UserRow.deleted) == deleted)
    tx.session.exec(finished.values(leaving=False))
    if deleted:  # again, now that its chat has gone too
        opponents.announce_change(tx, user_id)
