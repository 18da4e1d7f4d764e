"""A seat in a public lobby with one request."""

from typing import NamedTuple

from sqlalchemy import exists, func, true
from sqlmodel import col, select
from sqlmodel.sql.expression import SelectOfScalar

from domain.clubs import membership
from domain.games import access, kind_versions, listings, store
from domain.games.game import Game, Setup
from domain.games.lobby import hosting, leaving, opening, seating
from domain.games.lobby.opening import Throttle
from domain.games.log.receipts import GameChange, Receipt
from domain.players.request_keys import RequestKey
from domain.storage import locks
from domain.storage.tables.games import GameRow, MemberRow
from domain.storage.tables.live import PresenceRow
from domain.storage.transaction import Transaction

# More than one, as a lobby may fill by other ways between being found and being locked.
_CANDIDATES = 5


class Throttles(NamedTuple):
    search: Throttle
    new_game: Throttle
    new_seat: Throttle


def find(
    tx: Transaction,
    user_id: str,
    setup: Setup,
    request: RequestKey | None,
    throttles: Throttles,
    waiting_in: str | None = None,
) -> Game:
    """The oldest lobby with more company than the account has, or else its own, or a new one.

    Only whoever asks is moved, as a program that waits on its stream takes a lobby's end for its
    game's. With `waiting_in`, nothing happens unless the account still waits in that lobby.
    """
    setup = opening.in_club_scope(tx, setup)
    opening.check(setup)
    receipt = Receipt(tx, user_id, request)
    # Lock the queue before any game, or two who ask at once would each open a lobby.
    locks.hold(tx, f"quick match of {setup.kind.name}")

    def match() -> GameChange:
        throttles.search()
        if setup.club_id:
            membership.require_member(tx, user_id, setup.club_id)
            membership.require_may_open(tx, user_id, setup.club_id)
        seats = listings.unfinished_of(user_id)
        own = _lobbies(setup).where(col(GameRow.id).in_(seats))
        if waiting_in:
            own = own.where(GameRow.id == access.read(tx, user_id, waiting_in).id)
        if own_id := tx.session.exec(own.limit(1)).first():
            return _move_on(tx, user_id, setup, own_id, throttles)
        if waiting_in:
            return GameChange(store.read(tx, waiting_in), [])
        for game_id in tx.session.exec(_fuller(tx, setup, user_id, 0).limit(_CANDIDATES)).all():
            if _will_do(tx, game := store.lock(tx, game_id, playable=False), user_id):
                return seating.sit(tx, user_id, game, throttles.new_seat)
        return hosting.open_as_host(tx, user_id, setup, throttles.new_game)

    return receipt.once(match).game


def _move_on(
    tx: Transaction, user_id: str, setup: Setup, own_id: str, throttles: Throttles
) -> GameChange:
    """Each move is to more company, so those who keep asking gather and then stay."""
    own = store.read(tx, own_id)
    others = sum(each.online for each in own.members if each.user_id != user_id)
    other_id = tx.session.exec(
        _fuller(tx, setup, user_id, 0 if own.notice else others).limit(1)
    ).first()
    if not (other_id or own.notice):
        return GameChange(own, [])
    locked = {id_: store.lock(tx, id_) for id_ in sorted({own_id, other_id or own_id})}
    own, other = locked[own_id], locked[other_id] if other_id else None
    member = own.member(user_id)
    if own.status != "waiting" or not member or (other and not _will_do(tx, other, user_id)):
        return GameChange(own, [])
    leaving.unseat(tx, own, member)
    if other:
        return seating.sit(tx, user_id, other, throttles.new_seat)
    return hosting.open_as_host(tx, user_id, setup, throttles.new_game)


def _lobbies(setup: Setup) -> SelectOfScalar[str]:
    """Those with these settings, oldest first."""
    table = setup.table
    return (
        select(GameRow.id)
        .where(GameRow.in_lobby == true(), GameRow.club_id == setup.club_id)
        .where(GameRow.kind == setup.kind.name, GameRow.rules == setup.rules.model_dump_json())
        .where(GameRow.players == table.players, GameRow.bots == table.bots)
        .where(GameRow.turn_seconds == table.turn_seconds, GameRow.practice == setup.practice)
        .where(kind_versions.playable())
        .order_by(col(GameRow.id))
    )


def _fuller(tx: Transaction, setup: Setup, user_id: str, company: int) -> SelectOfScalar[str]:
    """Those that the account could join, with more people online than `company`."""
    is_online = exists().where(col(PresenceRow.user_id) == MemberRow.user_id)
    online = select(func.count()).where(MemberRow.game_id == GameRow.id, is_online)
    return _lobbies(setup).where(
        col(GameRow.notice).is_(None),
        # A lobby from before its club's setting changed has terms that the account does not expect.
        GameRow.private_results == opening.has_private_results(tx, setup.club_id),
        ~func.coalesce(GameRow.kicked, "").contains(user_id),
        col(GameRow.id).not_in(listings.unfinished_of(user_id)),
        online.scalar_subquery() > company,
        ~listings.is_blocked(user_id),
    )


def _will_do(tx: Transaction, game: Game, user_id: str) -> bool:
    is_open = game.playable and game.status == "waiting" and not game.notice
    return is_open and user_id not in game.kicked and not access.is_blocked(tx, game, user_id)
