"""A club's games, for its owner and its keys: opening, listing, cancelling and voiding them."""

from collections.abc import Sequence
from dataclasses import replace

from sqlmodel import col, select

from dicehall.engine.errors import InvalidRequest
from domain.clubs import external_ids, membership
from domain.errors import NotAdmin, NotFound
from domain.games import access, kind_versions, listings, store
from domain.games.game import Game, Setup, Status
from domain.games.lobby import opening
from domain.games.log.receipts import GameChange, Receipt
from domain.games.play import removals
from domain.games.results import voiding
from domain.paging import Page
from domain.players import account_rows
from domain.players.listing import page_by_id
from domain.players.request_keys import RequestKey
from domain.storage.tables import GameRow
from domain.storage.transaction import Transaction


def open_game(
    tx: Transaction,
    user_id: str,
    setup: Setup,
    players: Sequence[str],
    reference: str | None,
    request: RequestKey | None,
    throttle: opening.Throttle,
) -> Game:
    """`players` are external ids, in the order of their seats."""
    club_id = setup.club_id
    assert club_id
    membership.require_owner(tx, user_id, club_id)
    _check(setup, players)
    user_ids = external_ids.accounts_of(tx, club_id, players)
    receipt = Receipt(tx, user_id, request, holder=club_id)
    accounts = account_rows.lock_all(tx, user_ids.values())

    def seat(index: int, external_id: str) -> str:
        member_id = user_ids.get(external_id, "")
        if member_id not in accounts:
            fault = "has never been signed in with this club's keys"
        elif accounts[member_id].banned:
            fault = "is banned"
        elif not membership.is_member(tx, member_id, club_id):
            fault = "is no longer in the club"
        else:
            membership.hold_member(tx, member_id, club_id)
            return member_id
        raise InvalidRequest((f"external_ids.{index}", f"{external_id!r} {fault}"))

    def open_it() -> GameChange:
        seated = [seat(*each) for each in enumerate(players)]
        origin = opening.Origin("key", opening.has_private_results(tx, club_id), reference)
        opened = opening.open_for(tx, setup, seated, origin)
        throttle()
        return opened

    return _with_external_ids(tx, club_id, [receipt.once(open_it).game])[0]


def _check(setup: Setup, players: Sequence[str]) -> None:
    if len(set(players)) < len(players):
        raise InvalidRequest(("external_ids", "must name each player once"))
    try:
        opening.check(setup)
        if setup.table.players > (most := setup.kind.max_players):
            raise InvalidRequest(("players", f"must make at most {most} players"))
    except InvalidRequest as refusal:
        # The request has no `players`: their number is that of its ids and its bots.
        renamed = {"players": "bots" if setup.table.bots else "external_ids"}
        raise InvalidRequest(*((renamed.get(at, at), why) for at, why in refusal.errors)) from None


def page(
    tx: Transaction, user_id: str, club_id: str, status: Status, limit: int, cursor: str | None
) -> Page[Game]:
    """Public or not."""
    membership.require_owner(tx, user_id, club_id)
    held = select(GameRow).filter_by(club_id=club_id, status=status).where(kind_versions.playable())
    ids = page_by_id(tx, held, col(GameRow.id), lambda row: row.id, limit, cursor)
    games = listings.games_in(tx, ids).items
    return Page(_with_external_ids(tx, club_id, games), ids.next_cursor)


def read(tx: Transaction, user_id: str, game_id: str) -> Game:
    """Any game that the caller may see. Its club's owner and keys get its seats' external ids."""
    game = access.read(tx, user_id, game_id)
    if (club_id := game.setup.club_id) and membership.is_owner(tx, user_id, club_id):
        return _with_external_ids(tx, club_id, [game])[0]
    return game


def _with_external_ids(tx: Transaction, club_id: str, games: Sequence[Game]) -> list[Game]:
    """Copies, as players' streams are handed the very Game that a use case changed."""
    seated = {member.user_id for game in games for member in game.members}
    known = external_ids.of_accounts(tx, club_id, seated)
    return [replace(game, external_ids=known) for game in games]


def cancel(tx: Transaction, user_id: str, club_id: str, game_id: str) -> None:
    """Nothing happens the second time."""
    if _lock_own(tx, user_id, club_id, game_id).status != "cancelled":
        removals.cancel(tx, game_id)


def void(
    tx: Transaction, user_id: str, club_id: str, game_id: str, ahead: voiding.Recounts
) -> None:
    """Nothing happens the second time."""
    _lock_own(tx, user_id, club_id, game_id)
    voiding.void(tx, game_id, ahead)


def _lock_own(tx: Transaction, user_id: str, club_id: str, game_id: str) -> Game:
    """Only a key's game with private results is the club's to undo: an owner could erase a loss."""
    membership.require_owner(tx, user_id, club_id)
    game = store.lock(tx, game_id, playable=False)
    if game.setup.club_id != club_id:
        raise NotFound("This club has no such game. Check the id.")
    if game.opened_by != "key" or not game.private_results:
        raise NotAdmin(
            "A club can undo only a game that its key opened, with private results. Ask an admin."
        )
    return game
