"""A seat in a public lobby with one request."""

from collections.abc import Sequence

from sqlalchemy import exists, true
from sqlmodel import col, select

from domain.clubs import membership
from domain.games import editions, lobby, opening, store
from domain.games.game import Game, Setup
from domain.games.lobby import Throttle
from domain.games.receipts import Receipt, RequestKey, Result
from domain.players import blocks
from domain.storage import locks
from domain.storage.tables.games import GameRow, MemberRow
from domain.storage.tables.live import PresenceRow
from domain.storage.transaction import Transaction


def find(
    tx: Transaction,
    user_id: str,
    setup: Setup,
    request: RequestKey | None,
    new_game: Throttle,
    new_seat: Throttle,
) -> Game:
    """The lobby that the account already waits in, or the oldest that will do, or a new one."""
    setup = opening.confined(tx, setup)
    opening.check(setup)
    receipt = Receipt(tx, user_id, request)
    # Lock the queue before any game, or two who ask at once would each open a lobby.
    locks.hold(tx, f"quick match of {setup.kind.name}")

    def match() -> Result:
        if setup.club_id:
            membership.require_member(tx, user_id, setup.club_id)
        if own := _lobbies(tx, setup, seating=user_id):
            return Result(store.read(tx, own[0]), [])
        unwanted = blocks.kept_apart_from(tx, user_id)
        for game_id in _lobbies(tx, setup, seating=None):
            # Looked at before it is locked, so that those passed over are not held up.
            if not _will_do(store.read(tx, game_id, playable=False), user_id, unwanted):
                continue
            if _will_do(game := store.lock(tx, game_id), user_id, unwanted):
                return lobby.sit(tx, user_id, game, new_seat)
        return lobby.open_as_host(tx, user_id, setup, new_game)

    return receipt.once(match).game


def _lobbies(tx: Transaction, setup: Setup, *, seating: str | None) -> Sequence[str]:
    """Those with these settings that seat a given account, or else anyone who is online."""
    table = setup.table
    sitter = col(MemberRow.user_id)
    wanted = sitter == seating if seating else exists().where(col(PresenceRow.user_id) == sitter)
    return tx.session.exec(
        select(GameRow.id)
        .where(GameRow.in_lobby == true(), GameRow.club_id == setup.club_id)
        .where(GameRow.kind == setup.kind.name, GameRow.rules == setup.rules.model_dump_json())
        .where(GameRow.players == table.players, GameRow.bots == table.bots)
        .where(GameRow.turn_seconds == table.turn_seconds, GameRow.practice == setup.practice)
        .where(editions.playable())
        .where(exists().where(col(MemberRow.game_id) == GameRow.id, wanted))
        .order_by(col(GameRow.id))
    ).all()


def _will_do(game: Game, user_id: str, unwanted: frozenset[str]) -> bool:
    company = {member.user_id for member in game.members}
    is_open = game.playable and game.status == "waiting"
    return is_open and user_id not in game.kicked and not company & unwanted
