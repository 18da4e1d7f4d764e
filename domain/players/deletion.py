"""The first step of deleting an account, which shuts it out. `account_cleanup` does the rest."""

from domain.players import account_rows, logins, opponents
from domain.players.names import DELETED_NAME
from domain.standings import leaderboards
from domain.standings.achievements import DEFAULT_SKIN
from domain.storage.tables import UserRow
from domain.storage.transaction import Transaction


def begin(tx: Transaction, user_id: str) -> None:
    """Nothing happens the second time."""
    if account_rows.try_lock(tx, user_id) is None:
        return
    user = tx.session.get_one(UserRow, user_id, populate_existing=True)
    user.username, user.username_key, user.password_hash = "", None, None
    user.display_name, user.dice_skin, user.admin = DELETED_NAME, DEFAULT_SKIN, False
    user.deleted = user.leaving = True
    logins.lapse_all(tx, user_id)
    leaderboards.remove(tx, user_id)
    opponents.announce_change(tx, user_id)
