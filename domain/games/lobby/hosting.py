"""Opening a game as its host: a new one, a challenge or a rematch."""

from collections.abc import Sequence

from dicehall.engine.errors import InvalidRequest
from domain.clubs import membership
from domain.errors import GameNotFinished, GameNotOpen
from domain.games import access, store
from domain.games.game import Game, Setup
from domain.games.lobby import opening, seating
from domain.games.lobby.opening import Origin, Throttle
from domain.games.log import events
from domain.games.log.event_models import Rematch
from domain.games.log.receipts import GameChange, Receipt
from domain.players import account_rows, blocks
from domain.players.request_keys import RequestKey
from domain.storage.transaction import Transaction


def create(
    tx: Transaction,
    user_id: str,
    setup: Setup,
    request: RequestKey | None,
    throttle: Throttle,
    invite: Sequence[str] = (),
) -> Game:
    setup = opening.in_club_scope(tx, setup)
    opening.check(setup)
    receipt = Receipt(tx, user_id, request)
    account_rows.lock(tx, user_id)

    def host() -> GameChange:
        if setup.names:
            account_rows.lock_to_speak(tx, user_id)
        invited = _challenged(tx, user_id, setup, invite) if invite else None
        return open_as_host(tx, user_id, setup, throttle, invited)

    return receipt.once(host).game


def open_as_host(
    tx: Transaction,
    user_id: str,
    setup: Setup,
    throttle: Throttle,
    invited: list[str] | None = None,
    *,
    keep_private: bool = False,
) -> GameChange:
    if setup.club_id:
        membership.hold_member(tx, user_id, setup.club_id)
        membership.require_may_open(tx, user_id, setup.club_id)
    private = keep_private or opening.has_private_results(tx, setup.club_id)
    opened = opening.open_for(tx, setup, [user_id], Origin("player", private), invited=invited)
    throttle()
    return opened


def rematch(
    tx: Transaction,
    user_id: str,
    game_id: str,
    throttle: Throttle,
    seat_throttle: Throttle,
) -> Game:
    game, _ = access.lock_as_member(tx, user_id, game_id)
    if not game.ended:
        raise GameNotFinished
    game.require_its_rules()
    unwanted = blocks.blocked_by(tx, user_id)
    if game.rematch_id:
        follow_up = store.lock(tx, game.rematch_id)
        # An offer from someone whom the asker has blocked was never shown to them.
        unseen = follow_up.status == "waiting" and any(
            member.user_id in unwanted for member in follow_up.members
        )
        if follow_up.status != "cancelled" and not unseen:
            return seating.sit(tx, user_id, follow_up, seat_throttle).game
    setup, invited = game.setup, _asked_back(tx, game, user_id, unwanted)
    if invited is not None:
        # Or leaving and asking again would send more invitations than challenging may.
        seat_throttle()
        setup = _sized_for(setup, len(invited))
    # An edit may have changed how many can play.
    setup.kind.check_table(setup.rules, setup.table)
    if setup.names and account_rows.lock(tx, user_id).muted:
        setup = setup._replace(names=())
    follow_up = open_as_host(
        tx, user_id, setup, throttle, invited, keep_private=game.private_results
    ).game
    game.rematch_id = follow_up.id
    events.publish(tx, game, [Rematch(game_id=follow_up.id).effect()])
    return follow_up


def _asked_back(
    tx: Transaction, game: Game, asker_id: str, unwanted: frozenset[str]
) -> list[str] | None:
    """Those for whom a rematch keeps its seats; None if anyone may join."""
    # A lobby that never started may have too few players to fill one that is kept for them.
    played_online = game.online and game.position is not None
    earlier = [member.user_id for member in game.members] if played_online else game.invited
    if earlier is None:
        return None
    if game.setup.club_id:
        membership.require_member(tx, asker_id, game.setup.club_id)
    left_out = {*game.kicked, *unwanted}
    invited = [each for each in earlier if each not in left_out and _can_come(tx, game.setup, each)]
    if not opening.player_counts_for(game.setup, len(invited)):
        raise GameNotOpen("Too few of the others can play again. Start a new game instead.")
    return invited


def _sized_for(setup: Setup, people: int) -> Setup:
    """With no seat that nobody could take."""
    return setup._replace(
        table=setup.table._replace(players=max(opening.player_counts_for(setup, people)))
    )


def _can_come(tx: Transaction, setup: Setup, user_id: str) -> bool:
    account = account_rows.read(tx, user_id)
    if account is None or account.banned:
        return False
    return setup.club_id is None or membership.is_member(tx, user_id, setup.club_id)


def _challenged(tx: Transaction, host_id: str, setup: Setup, invite: Sequence[str]) -> list[str]:
    """The host, and then those whom they name."""
    if setup.table.seating != "online":
        raise InvalidRequest(("invite", "applies only to online games"))
    if setup.club_id:
        membership.require_member(tx, host_id, setup.club_id)
    invited = list(dict.fromkeys([host_id, *invite]))
    if len(invited) < 2:
        raise InvalidRequest(("invite", "must name someone other than you"))
    if not blocks.blocked_by(tx, host_id).isdisjoint(invited):
        raise InvalidRequest(("invite", "names someone whom you have blocked; unblock them first"))
    for user_id in invited[1:]:
        if not _can_come(tx, setup, user_id):
            where = "in this club" if setup.club_id else "that can play"
            raise InvalidRequest(("invite", f"no account {where} has the id {user_id}"))
    return invited
