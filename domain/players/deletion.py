"""The first step of deleting an account, which shuts it out. `account_cleanup` does the rest."""

from sqlalchemy import update
from sqlmodel import col

from domain.players import account_rows, logins, opponents
from domain.players.names import DELETED_NAME
from domain.standings import leaderboards
from domain.standings.achievements import DEFAULT_SKIN
from domain.storage.tables import UserRow
from domain.storage.transaction import Transaction

_EMPTIED = (
    update(UserRow)
    .values(username="", username_key=None, password_hash=None, admin=False)
    .values(display_name=DELETED_NAME, dice_skin=DEFAULT_SKIN, deleted=True, leaving=True)
)


def begin(tx: Transaction, *user_ids: str) -> None:
    """Nothing happens the second time."""
    if living := list(account_rows.lock_all(tx, user_ids)):
        tx.session.exec(_EMPTIED.where(col(UserRow.id).in_(living)))
        logins.lapse_all(tx, *living)
        leaderboards.remove(tx, living)
    for user_id in living:
        opponents.announce_change(tx, user_id)
