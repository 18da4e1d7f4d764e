"""Taking a seat in a lobby, and starting its game."""

from dicehall.engine.errors import IllegalAction
from domain.clubs import membership
from domain.errors import GameNotOpen, NotFound, NotHost
from domain.games import access, store
from domain.games.game import Game
from domain.games.lobby import opening
from domain.games.lobby.opening import Throttle
from domain.games.log import events
from domain.games.log.event_models import Joined
from domain.games.log.receipts import GameChange
from domain.games.play import lifecycle
from domain.ids import read_invite_code
from domain.players import account_rows
from domain.players.sign_ups import SignUps
from domain.replies import Reply
from domain.storage.transaction import Transaction

_NO_SUCH_CODE = "No game has that invite code. Check it with whoever sent it."


class InviteCard(Reply):
    kind: str
    host_name: str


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


def invite_card(tx: Transaction, code: str, mode: SignUps) -> InviteCard:
    """Tell someone with no account a little of what a new one would see by this code."""
    game = store.read(tx, _invited_game_id(tx, code))
    takes_anyone = game.status == "waiting" and game.invited is None and not game.setup.club_id
    if mode == "closed" or not takes_anyone:
        raise NotFound(_NO_SUCH_CODE)
    host_name = account_rows.display_name(tx, game.host_id)
    return InviteCard(kind=game.setup.kind.name, host_name=host_name)


def sit(tx: Transaction, user_id: str, game: Game, throttle: Throttle) -> GameChange:
    """Take the lowest free seat of a locked game, unless the account has one."""
    if game.member(user_id):
        return GameChange(game, [])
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
    return GameChange(game, events.publish(tx, game, effects))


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
        raise NotFound(_NO_SUCH_CODE)
    return game_id
