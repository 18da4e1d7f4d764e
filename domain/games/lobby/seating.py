"""Making games, and taking and giving up seats in them."""

from collections.abc import Callable, Sequence

from dicehall.engine.errors import IllegalAction, InvalidRequest
from dicehall.engine.position import Effect
from domain.clubs import membership
from domain.errors import GameNotFinished, GameNotOpen, NotFound, NotHost
from domain.games import access, store
from domain.games.game import Game, Member, Setup
from domain.games.lobby import opening
from domain.games.lobby.opening import Origin
from domain.games.log import events
from domain.games.log.event_models import Declined, Joined, Left, Rematch
from domain.games.log.receipts import Receipt, Result
from domain.games.play import lifecycle
from domain.ids import read_invite_code
from domain.players import account_rows, blocks
from domain.players.request_keys import RequestKey
from domain.storage.transaction import Transaction

# Spends from a rate limit, or refuses. Called only for a request that is not a repeat.
Throttle = Callable[[], None]


def create(
    tx: Transaction,
    user_id: str,
    setup: Setup,
    request: RequestKey | None,
    throttle: Throttle,
    invite: Sequence[str] = (),
) -> Game:
    setup = opening.confined(tx, setup)
    opening.check(setup)
    receipt = Receipt(tx, user_id, request)
    account_rows.lock(tx, user_id)

    def host() -> Result:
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
) -> Result:
    if setup.club_id:
        membership.hold_member(tx, user_id, setup.club_id)
    private = keep_private or opening.has_private_results(tx, setup.club_id)
    opened = opening.open_for(tx, setup, [user_id], Origin("player", private), invited=invited)
    throttle()
    return opened


def join(tx: Transaction, user_id: str, game_id: str, throttle: Throttle) -> Game:
    return sit(tx, user_id, access.lock(tx, user_id, game_id), throttle).game


def join_by_invite(tx: Transaction, user_id: str, code: str, throttle: Throttle) -> Game:
    game = store.lock(tx, _invited_game_id(tx, code))
    if not game.member(user_id):
        _require_code_to_work(tx, game, user_id)
    return sit(tx, user_id, game, throttle).game


def preview_invite(tx: Transaction, user_id: str, code: str) -> Game:
    game = store.read(tx, _invited_game_id(tx, code))
    _require_code_to_work(tx, game, user_id)
    return game


def sit(tx: Transaction, user_id: str, game: Game, throttle: Throttle) -> Result:
    """Take the lowest free seat of a locked game, unless the account has one."""
    if game.member(user_id):
        return Result(game, [])
    fills_it = len(game.members) + 1 == game.seats_for_people
    # A start may need every player's account, and they can only be locked in order.
    account_rows.lock_all(tx, [user_id, *(each.user_id for each in game.members if fills_it)])
    access.require_open_to(tx, game, user_id)
    if game.setup.club_id:
        membership.hold_member(tx, user_id, game.setup.club_id)
    seat = next(n for n in range(1, game.seats_for_people + 1) if not game.member_at(n))
    member = opening.admit(tx, user_id, seat)
    member.seated_after = game.last_event
    throttle()
    # The lowest free seat has only taken ones before it.
    game.members.insert(seat - 1, member)
    store.point_to(tx, game, [user_id], after=game.last_event)
    effects = [Joined(user_id=user_id, seat=seat).effect()]
    if fills_it:
        effects += lifecycle.start(tx, game, user_id)
    else:
        store.save_members(tx, game, [member])
    return Result(game, events.publish(tx, game, effects))


def leave(tx: Transaction, user_id: str, game_id: str) -> None:
    game, member = access.lock_as_member(tx, user_id, game_id)
    if game.status != "waiting":
        raise GameNotOpen("Only a lobby can be left. To leave a game in play, resign.")
    unseat(tx, game, member)


def kick(tx: Transaction, user_id: str, game_id: str, unwanted_id: str) -> None:
    game, _ = access.lock_as_member(tx, user_id, game_id)
    if game.host_id != user_id:
        raise NotHost("Only the host may remove a player.")
    if unwanted_id in game.kicked:
        return
    if game.status != "waiting":
        raise GameNotOpen(f"This game is already {game.status}, so nobody can be removed.")
    if unwanted_id == user_id:
        raise InvalidRequest(("user_id", "is your own; leave the lobby instead"))
    member = game.member(unwanted_id)
    if member is None:
        raise NotFound("That account has no seat in this lobby.")
    remove(tx, game, member)


def decline(tx: Transaction, user_id: str, game_id: str) -> None:
    game = access.lock(tx, user_id, game_id)
    if user_id in game.declined:
        return
    if game.status != "waiting" or user_id not in (game.kept_for or ()):
        raise GameNotOpen("No seat in this game is being kept for you.")
    turn_down(tx, game, user_id)


def unseat(tx: Transaction, game: Game, member: Member) -> None:
    """Take a player out of a locked lobby, which keeps no seat for them."""
    if member.user_id in (game.kept_for or ()):
        game.declined += (member.user_id,)
    events.publish(tx, game, [_vacate(tx, game, member), *_cancel_if_hopeless(tx, game)])


def remove(tx: Transaction, game: Game, member: Member) -> None:
    """Take a player out of a locked lobby for good."""
    game.kicked += (member.user_id,)
    unseat(tx, game, member)


def turn_down(tx: Transaction, game: Game, user_id: str) -> None:
    """Give up for good the seat that a locked lobby keeps for this account, taken or not."""
    member = game.member(user_id)
    effects = [_vacate(tx, game, member)] if member else []
    game.declined += (user_id,)
    effects.append(Declined(user_id=user_id).effect())
    events.publish(tx, game, effects + _cancel_if_hopeless(tx, game))


def start_early(tx: Transaction, user_id: str, game_id: str) -> Game:
    game, _ = access.lock_as_member(tx, user_id, game_id)
    host_is_away = not game.require_member(game.host_id).online
    all_answered = game.status == "waiting" and game.invited is not None and not game.awaited
    anyone_may = all_answered or (game.setup.start_without_host and host_is_away)
    if game.host_id != user_id and not anyone_may:
        raise NotHost
    if game.status != "waiting":
        raise GameNotOpen(f"This game is already {game.status}.")
    if len(game.members) < 2:
        raise IllegalAction("An online game needs two people. Wait for another to join.")
    players, counts = len(game.members) + game.setup.table.bots, game.setup.kind.player_counts
    if players not in counts:
        enough = next(count for count in counts if count > players)
        raise IllegalAction(f"This game needs {enough} players. Wait for more to join.")
    account_rows.lock_all(tx, (each.user_id for each in game.members))
    events.publish(tx, game, lifecycle.start(tx, game, user_id))
    return game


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
    unwanted = blocks.blocked_by(tx, user_id)
    if game.rematch_id:
        follow_up = store.lock(tx, game.rematch_id)
        # An offer from someone whom the asker has blocked was never shown to them.
        unseen = follow_up.status == "waiting" and any(
            member.user_id in unwanted for member in follow_up.members
        )
        if follow_up.status != "cancelled" and not unseen:
            return sit(tx, user_id, follow_up, seat_throttle).game
    setup, invited = game.setup, _asked_back(tx, game, user_id, unwanted)
    if invited is not None:
        # Or leaving and asking again would send more invitations than challenging may.
        seat_throttle()
        setup = _sized_for(setup, len(invited))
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
    if not _tables_for(game.setup, len(invited)):
        raise GameNotOpen("Too few of the others can play again. Start a new game instead.")
    return invited


def _tables_for(setup: Setup, people: int) -> list[int]:
    """The numbers of players, bots included, with which so many people could start the game."""
    bots, most = setup.table.bots, min(people + setup.table.bots, setup.table.players)
    return [count for count in setup.kind.player_counts if bots + 2 <= count <= most]


def _sized_for(setup: Setup, people: int) -> Setup:
    """With no seat that nobody could take."""
    return setup._replace(table=setup.table._replace(players=max(_tables_for(setup, people))))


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


def _vacate(tx: Transaction, game: Game, member: Member) -> Effect:
    store.remove_member(tx, game, member)
    if game.members and game.host_id == member.user_id:
        game.host_id = game.members[0].user_id
    return Left(user_id=member.user_id, seat=member.seat).effect()


def _cancel_if_hopeless(tx: Transaction, game: Game) -> list[Effect]:
    kept = game.kept_for
    could_start = kept is None or (
        _tables_for(game.setup, len(kept)) if game.playable else len(kept) >= 2
    )
    return [] if game.members and could_start else lifecycle.cancel(tx, game)


def _require_code_to_work(tx: Transaction, game: Game, user_id: str) -> None:
    try:
        access.require_open_to(tx, game, user_id)
    except GameNotOpen as refusal:
        if access.may_see(tx, game, user_id):
            refusal.game_id = game.id
        raise


def _invited_game_id(tx: Transaction, typed: str) -> str:
    code = read_invite_code(typed)
    game_id = opening.game_with_code(tx, code) if code else None
    if game_id is None:
        raise NotFound("No game has that invite code. Check it with whoever sent it.")
    return game_id
