"""Knowing that the database has gone back in time, and what cannot wait once it has.

Players may have seen the seed of any game that is unfinished again, so none may stay ranked.
`games/restores.py` does the rest, a game at a time.
"""

import logging
import secrets

from sqlalchemy import delete, true, update
from sqlmodel import col, select

from domain.messages import DatabaseWentBack, WorkDue
from domain.rules.fair_dice import SEED_BYTES
from domain.storage.database import Database
from domain.storage.tables import GameRow, MemberRow, SecretRow
from domain.storage.tables.tournaments import TournamentRow
from domain.storage.transaction import Transaction

log = logging.getLogger(__name__)

# The row in `secrets` that marks a copy as one of an earlier time. Its value does not matter.
STAMP = "restored"
RESTORES_JOB = "restores"


def went_back(tx: Transaction) -> int:
    """Unrank every unfinished game, and tell every process. Returns how many games it changed."""
    unfinished = select(MemberRow.game_id).where(MemberRow.unfinished == true())
    unranking = (
        update(GameRow)
        .where(col(GameRow.id).in_(unfinished), col(GameRow.notice).is_(None))
        # Of a game that ends while we wait for its lock, PostgreSQL rereads only its own row.
        .where(col(GameRow.finished_at).is_(None))
        .values(ranked=False, notice="restored", restore_pending=True)
    )
    games = tx.session.exec(unranking).rowcount
    _replace_seeds_of_draws(tx)
    tx.session.exec(delete(SecretRow).where(col(SecretRow.name) == STAMP))
    tx.announce(DatabaseWentBack())
    tx.announce(WorkDue(RESTORES_JOB))
    log.warning("The database has gone back in time: %d unfinished games are unranked", games)
    return games


def _replace_seeds_of_draws(tx: Transaction) -> None:
    """A tournament that waits again has shown its seed, and entrants could choose opponents."""
    waiting = select(TournamentRow).where(TournamentRow.status == "waiting")
    in_order = waiting.order_by(col(TournamentRow.id)).with_for_update(key_share=True)
    for tournament in tx.session.exec(in_order).all():
        tournament.server_seed = secrets.token_bytes(SEED_BYTES)


async def heed_stamp(db: Database) -> None:
    """Before any request is served."""

    def is_stamped(tx: Transaction) -> bool:
        return tx.session.get(SecretRow, STAMP) is not None

    if await db.read_small(is_stamped):
        # Another worker may have been first, and be serving new games already.
        await db.write(lambda tx: is_stamped(tx) and went_back(tx))
