"""Doing again the bans and deletions that `dicehall restore` found in the database it replaced."""

from contextlib import suppress

from sqlalchemy import delete

from domain.errors import NotFound
from domain.moderation import powers
from domain.players import deletion
from domain.storage.database import Database
from domain.storage.restores import CARRIED_OVER, CarriedOver
from domain.storage.tables import SecretRow

_REASON = "Carried over a restore"


async def redo(db: Database) -> None:
    """Before any request is served, and after games are unranked. It is safe to repeat."""
    row = await db.read_small(lambda tx: tx.session.get(SecretRow, CARRIED_OVER))
    if row is None:
        return
    listed = CarriedOver.model_validate_json(row.value)
    for user_id in listed.banned:
        # The account may be newer than the backup.
        with suppress(NotFound):
            await powers.amend(
                powers.Authority(db), user_id, powers.Amendment(banned=True), _REASON
            )
    for user_id in listed.deleted:
        await db.write(deletion.begin, user_id)
    await db.write(lambda tx: tx.session.exec(delete(SecretRow).filter_by(name=CARRIED_OVER)))
