"""Telling each unfinished game's players that the database has gone back in time, or may have."""

from sqlalchemy import true, update
from sqlmodel import col, select

from domain.games import store
from domain.games.game import Game
from domain.games.log import events
from domain.games.log.event_models import Interrupted, Restored
from domain.games.play import lifecycle
from domain.games.results import settlement
from domain.runtime.background import for_each
from domain.storage.database import Database
from domain.storage.restores import went_back
from domain.storage.tables import GameRow
from domain.storage.tables.tournaments import MatchRow
from domain.storage.transaction import Transaction

_PENDING = col(GameRow.restore_pending) == true()
# Enough to share SQLite's commits, and few enough to leave PostgreSQL's connections to moves.
_AT_ONCE = 4


async def after_restore(db: Database) -> int:
    """For a restore that nothing can detect. Returns how many games it touched."""
    games = await db.write(went_back, revoke_keys=True)
    await finish_all(db)
    return games


async def finish_all(db: Database) -> None:
    pending = await db.read(lambda tx: tx.session.exec(select(GameRow.id).where(_PENDING)).all())
    failure = "Game %s could not be told of the restore"
    await for_each(pending, lambda id_: db.write(_finish, id_), failure, at_once=_AT_ONCE)


def _finish(tx: Transaction, game_id: str) -> None:
    game = store.lock(tx, game_id, playable=False)
    done = update(GameRow).where(col(GameRow.id) == game_id, _PENDING).values(restore_pending=False)
    if not tx.session.exec(done).rowcount:
        return
    if game.notice == "interrupted":
        events.publish(tx, game, [Interrupted().effect()])
    elif game.notice == "restored":
        _annul(tx, game)


def _annul(tx: Transaction, game: Game) -> None:
    # A race may have decided its match already, while its loser rolls on.
    decided = select(MatchRow.number).filter_by(
        tournament_id=game.tournament_id, game_id=game.id, decided=True
    )
    replayed = game.tournament_id is not None and not tx.session.exec(decided).all()
    effects = [Restored(replayed=replayed).effect()]
    if replayed and not game.ended:
        effects += lifecycle.cancel(tx, game)
    settlement.annul(tx, game)
    events.publish(tx, game, effects)
