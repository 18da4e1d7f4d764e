"""Games that an app's backend opens for its club's members, already started."""

from collections.abc import Sequence

from sqlmodel import col, select

from dicehall.engine.errors import InvalidRequest
from domain.clubs import external_ids, membership
from domain.games import kind_versions, listings
from domain.games.game import Game, Setup
from domain.games.listings import Listed
from domain.games.lobby import opening
from domain.games.log.receipts import GameChange, Receipt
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

    return receipt.once(open_it).game


def _check(setup: Setup, players: Sequence[str]) -> None:
    if len(set(players)) < len(players):
        raise InvalidRequest(("external_ids", "must name each player once"))
    try:
        opening.check(setup)
    except InvalidRequest as refusal:
        # The request has no `players`: their number is that of its ids.
        renamed = {"players": "external_ids"}
        raise InvalidRequest(*((renamed.get(at, at), why) for at, why in refusal.errors)) from None


def unfinished(
    tx: Transaction, user_id: str, club_id: str, status: Listed, limit: int, cursor: str | None
) -> Page[Game]:
    """For its owner, who may watch also those that are not public."""
    membership.require_owner(tx, user_id, club_id)
    held = select(GameRow).filter_by(club_id=club_id, status=status).where(kind_versions.playable())
    ids = page_by_id(tx, held, col(GameRow.id), lambda row: row.id, limit, cursor)
    return listings.games_in(tx, ids)
