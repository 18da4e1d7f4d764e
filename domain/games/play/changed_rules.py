"""Unfinished games after an edit of their rules: which cannot go on, and cancelling one."""

import logging
from collections import Counter
from datetime import datetime

from sqlalchemy import or_, true
from sqlmodel import col, select

from dicehall.engine.errors import IllegalAction
from domain.errors import KindUnavailable
from domain.games import access, kind_versions, store
from domain.games.game import Game
from domain.games.kind_versions import KindVersion
from domain.games.log import events
from domain.games.log.batches import Viewer
from domain.games.log.receipts import GameChange, Receipt
from domain.games.play import lifecycle
from domain.games.play.moves import Moved
from domain.kinds.registry import KINDS, fingerprint_of
from domain.players.request_keys import RequestKey
from domain.runtime.background import for_each
from domain.storage.database import Database
from domain.storage.tables import GameRow, MemberRow
from domain.storage.transaction import Transaction

log = logging.getLogger(__name__)

# Enough to share SQLite's commits, and few enough to leave PostgreSQL's connections to moves.
_AT_ONCE = 4


async def check_all(db: Database) -> None:
    """At start-up. A game that is asked for before its turn here is checked then."""
    kinds_by_id, stopped = await db.read(_of_other_rules), Counter[str]()

    async def check_one(game_id: str) -> None:
        if kinds_by_id[game_id] not in KINDS or not await db.write(check, game_id):
            stopped[kinds_by_id[game_id]] += 1

    failure = "Game %s could not be checked against its rules"
    await for_each(list(kinds_by_id), check_one, failure, at_once=_AT_ONCE)
    for kind, count in sorted(stopped.items()):
        log.warning(
            "%d unfinished %s of %s cannot go on, as %s. Putting its file back undoes this",
            count,
            "game" if count == 1 else "games",
            kind,
            "its rules have changed" if kind in KINDS else "it is not loaded",
        )


def check(tx: Transaction, game_id: str) -> bool:
    """Store whether the loaded rules can play a game on, for lists and timers, and return it."""
    game = store.lock(tx, game_id, playable=False)
    ours = KindVersion.of(KINDS[game.setup.kind.name])
    game.unfit_for = None if game.playable else ours.fingerprint
    store.save(tx, game)
    return game.playable


def cancel(
    tx: Transaction, user_id: str, game_id: str, request: RequestKey | None, up_since: datetime
) -> Moved:
    """What a resignation does in a game that cannot go on. `up_since` is this process's start."""
    receipt = Receipt(tx, user_id, request)
    game = store.lock(tx, game_id, playable=False)
    access.require_visible(tx, game, user_id)

    def call_off() -> GameChange:
        # Or a loser could pick the one server that lacks the rules.
        if game.playable or kind_versions.served_elsewhere(tx, game, up_since):
            raise KindUnavailable("Another server of this site has this game's rules. Try again.")
        _require_still_playing(game, user_id)
        return GameChange(
            game, events.publish(tx, game, lifecycle.cancel_for_changed_rules(tx, game))
        )

    game, logged = receipt.once(call_off)
    return Moved(game, Viewer(game.seat_of(user_id)).sees(logged), receipt.repeated)


def _require_still_playing(game: Game, user_id: str) -> None:
    seat = game.require_member(user_id).seat
    if game.online and game.position and game.position.standings()[seat - 1].state != "playing":
        raise IllegalAction("Only a seat that is still playing can cancel this game.")


def _of_other_rules(tx: Transaction) -> dict[str, str]:
    """The unfinished games that were not last played by the loaded rules, each with its kind."""
    unchanged = (
        (col(GameRow.kind) == kind.name)
        & (col(GameRow.kind_version) == kind.version)
        & col(GameRow.rules_fingerprint).is_not_distinct_from(fingerprint_of(kind))
        for kind in KINDS.values()
    )
    unfinished = select(MemberRow.game_id).where(MemberRow.unfinished == true())
    chosen = select(GameRow.id, GameRow.kind).where(col(GameRow.id).in_(unfinished))
    doubtful = ~or_(*unchanged) | col(GameRow.unfit_for).is_not(None)
    return dict(tx.session.exec(chosen.where(doubtful)).all())
