"""What cannot wait once the database has gone back in time, or may have.

Players may have seen the seed of any game that is unfinished again, so none may stay ranked.
`games/restores.py` does the rest, a game at a time.
"""

import logging
import secrets
from typing import Literal

from pydantic import BaseModel
from sqlalchemy import delete, true, update
from sqlmodel import col, select

from dicehall.engine.fair_dice import SEED_BYTES
from domain.ids import new_id
from domain.runtime.messages import DatabaseWentBack, WorkDue
from domain.storage.database import Database
from domain.storage.tables import GameRow, LoginRow, MemberRow, SecretRow
from domain.storage.tables.clubs import ClubKeyRow, ClubRow
from domain.storage.tables.players import NoticeRow
from domain.storage.tables.tournaments import TournamentRow
from domain.storage.transaction import Transaction

log = logging.getLogger(__name__)

# The row in `secrets` that marks a copy as one of an earlier time.
STAMP = "restored"
# The stamp's value if the copy has no key that was revoked later.
KEYS_CHECKED = "keys checked"
# The row in `secrets` that holds a `CarriedOver`, from a restore until the next start.
CARRIED_OVER = "carried_over"
RESTORES_JOB = "restores"


class CarriedOver(BaseModel):
    """The accounts that were shut out between a backup and `as_of`."""

    as_of: str = ""
    banned: set[str] = set()
    deleted: set[str] = set()


def went_back(tx: Transaction, *, revoke_keys: bool) -> int:
    """Unrank every unfinished game, and tell every process. Returns how many games it changed."""
    games = distrust_seeds(tx, "restored")
    log.warning("The database has gone back in time: %d unfinished games are unranked", games)
    if revoke_keys:
        _revoke_every_key(tx)
    tx.session.exec(delete(SecretRow).where(col(SecretRow.name) == STAMP))
    tx.announce(DatabaseWentBack())
    return games


def distrust_seeds(tx: Transaction, notice: Literal["restored", "interrupted"]) -> int:
    """Returns how many games it changed. A restore outranks an interruption, as it does more."""
    unfinished = select(MemberRow.game_id).where(MemberRow.unfinished == true())
    earlier = col(GameRow.notice)
    unranking = (
        update(GameRow)
        .where(col(GameRow.id).in_(unfinished))
        .where(earlier.is_(None) | earlier.not_in([notice, "restored"]))
        # Of a game that ends while we wait for its lock, PostgreSQL rereads only its own row.
        .where(col(GameRow.finished_at).is_(None))
        .values(ranked=False, notice=notice, restore_pending=True)
    )
    games = tx.session.exec(unranking).rowcount
    _replace_seeds_of_draws(tx)
    tx.announce(WorkDue(RESTORES_JOB))
    return games


def _replace_seeds_of_draws(tx: Transaction) -> None:
    """A tournament that waits again has shown its seed, and entrants could choose opponents."""
    waiting = select(TournamentRow).where(TournamentRow.status == "waiting")
    in_order = waiting.order_by(col(TournamentRow.id)).with_for_update(key_share=True)
    for tournament in tx.session.exec(in_order).all():
        tournament.server_seed = secrets.token_bytes(SEED_BYTES)


def _revoke_every_key(tx: Transaction) -> None:
    """Any of them may have been revoked since the backup, because it had leaked."""
    with_keys = select(ClubRow).where(col(ClubRow.id).in_(select(ClubKeyRow.club_id)))
    in_order = with_keys.order_by(col(ClubRow.id)).with_for_update(key_share=True)
    clubs, now = tx.session.exec(in_order).all(), tx.now()
    tx.session.exec(delete(LoginRow).where(col(LoginRow.key_id).is_not(None)))
    tx.session.exec(delete(ClubKeyRow))
    for club in clubs:
        notice = {"user_id": club.owner_id, "type": "keys_revoked", "club_id": club.id}
        tx.session.exec(delete(NoticeRow).filter_by(**notice))
        tx.session.add(NoticeRow(id=new_id(now), created_at=now, **notice))
    if clubs:
        log.warning("The keys of %d clubs are revoked, and their owners have a notice", len(clubs))


async def heed_stamp(db: Database) -> None:
    """Before any request is served."""

    def heed(tx: Transaction) -> None:
        # Another worker may have been first, and be serving new games already.
        taken = delete(SecretRow).filter_by(name=STAMP).returning(col(SecretRow.value))
        for value in tx.session.exec(taken).scalars().all():
            went_back(tx, revoke_keys=value != KEYS_CHECKED)

    if await db.read_small(lambda tx: tx.session.get(SecretRow, STAMP)):
        await db.write(heed)
