"""Deleting an account."""

from contextlib import suppress

from sqlalchemy import delete, true
from sqlmodel import col, select

from domain.games import chat, lobby, play, store
from domain.players import accounts, logins
from domain.players.caller import Caller
from domain.rules.errors import IllegalAction
from domain.rules.position import RESIGN
from domain.standings import leaderboards
from domain.standings.achievements import DEFAULT_SKIN
from domain.storage.tables import AwardRow, MemberRow, ReceiptRow, StatsRow
from domain.storage.transaction import Transaction

DELETED_NAME = "Deleted player"


async def delete_account(caller: Caller) -> None:
    # A transaction for each game: one for all would hold many locks, and in no fixed order.
    while unfinished := await caller.write(_erase_if_idle):
        for game_id in unfinished:
            await caller.write(_withdraw, game_id)


def _withdraw(tx: Transaction, user_id: str, game_id: str) -> None:
    game = store.lock(tx, game_id)
    member = game.member(user_id)
    if member is None:
        return
    if game.status == "waiting":
        lobby.leave(tx, user_id, game_id)
        return
    if game.status == "active":
        with suppress(IllegalAction):  # its seat has already finished, and keeps its rank
            play.attempt_move(tx, user_id, game, play.Attempt(RESIGN))
    store.release_members(tx, game, [member])


def _erase_if_idle(tx: Transaction, user_id: str) -> list[str]:
    """Erase the account, or else return the games that it must leave first."""
    user = accounts.lock(tx, user_id)
    unfinished = select(MemberRow.game_id).where(
        MemberRow.user_id == user_id, MemberRow.unfinished == true()
    )
    if game_ids := list(tx.session.exec(unfinished)):
        return game_ids
    user.username, user.username_key, user.password_hash = "", None, None
    user.display_name, user.dice_skin, user.deleted = DELETED_NAME, DEFAULT_SKIN, True
    logins.end_all(tx, user_id)
    chat.erase(tx, user_id)
    for table in (StatsRow, AwardRow, ReceiptRow):
        tx.session.exec(delete(table).where(col(table.user_id) == user_id))
    leaderboards.remove(tx, user_id)
    return []
