"""Making games and taking seats in them."""

import secrets
from collections.abc import Callable
from datetime import timedelta

from sqlalchemy import bindparam, func, true
from sqlmodel import select

from domain.errors import GameNotFinished, GameNotOpen, NotFound, NotHost, TooManyGames
from domain.games import events, lifecycle, store
from domain.games.game import Game, Member, Setup
from domain.games.receipts import Receipt, RequestKey, Result
from domain.ids import new_id, new_invite_code, read_invite_code
from domain.players import account_rows
from domain.rules.errors import IllegalAction, InvalidRequest
from domain.rules.fair_dice import SEED_BYTES, FairDice
from domain.rules.position import Effect
from domain.storage.query import Query
from domain.storage.tables import GameRow, MemberRow
from domain.storage.transaction import Transaction

MAX_UNFINISHED_GAMES = 200
LOBBY_LIFETIME = timedelta(days=1)

# Spends from a rate limit, or refuses. Called only for a request that is not a repeat.
Throttle = Callable[[], None]

_UNFINISHED = Query(
    select(func.count().label("games")).where(
        MemberRow.user_id == bindparam("user_id"), MemberRow.unfinished == true()
    )
)
_BY_CODE = Query(select(GameRow.id).where(GameRow.invite_code == bindparam("code")))


def create(
    tx: Transaction, user_id: str, setup: Setup, request: RequestKey | None, throttle: Throttle
) -> Game:
    _check(setup)
    receipt = Receipt(tx, user_id, request)
    account_rows.lock(tx, user_id)
    return receipt.once(lambda: _open(tx, user_id, setup, throttle)).game


def join(tx: Transaction, user_id: str, game_id: str) -> Game:
    game = store.lock(tx, game_id)
    game.require_visible(user_id)
    return _sit(tx, user_id, game)


def join_by_invite(tx: Transaction, user_id: str, code: str) -> Game:
    return _sit(tx, user_id, store.lock(tx, _invited_game_id(tx, code)))


def preview_invite(tx: Transaction, user_id: str, code: str) -> Game:
    game = store.read(tx, _invited_game_id(tx, code))
    _require_open_to(game, user_id)
    return game


def leave(tx: Transaction, user_id: str, game_id: str) -> None:
    game, member = _lock_as_member(tx, user_id, game_id)
    if game.status != "waiting":
        raise GameNotOpen("Only a lobby can be left. To leave a game in play, resign.")
    store.remove_member(tx, game, member)
    effects = [Effect("left", {"user_id": user_id, "seat": member.seat})]
    if not game.members:
        effects += lifecycle.cancel(tx, game)
    elif game.host_id == user_id:
        game.host_id = game.members[0].user_id
    events.publish(tx, game, effects)


def start_early(tx: Transaction, user_id: str, game_id: str) -> Game:
    game, _ = _lock_as_member(tx, user_id, game_id)
    if game.host_id != user_id:
        raise NotHost
    if game.status != "waiting":
        raise GameNotOpen(f"This game is already {game.status}.")
    if len(game.members) < 2:
        raise IllegalAction("An online game needs two people. Wait for another to join.")
    events.publish(tx, game, lifecycle.start(tx, game))
    return game


def rematch(tx: Transaction, user_id: str, game_id: str, throttle: Throttle) -> Game:
    game, _ = _lock_as_member(tx, user_id, game_id)
    if not game.ended:
        raise GameNotFinished
    if game.rematch_id:
        follow_up = store.lock(tx, game.rematch_id)
        if follow_up.status != "cancelled":
            return _sit(tx, user_id, follow_up)
    # A lobby that never started may have too few players to fill one that is kept for them.
    played_online = game.online and game.position is not None
    invited = [member.user_id for member in game.members] if played_online else game.invited
    follow_up = _open(tx, user_id, game.setup, throttle, invited).game
    game.rematch_id = follow_up.id
    events.publish(tx, game, [Effect("rematch", {"game_id": follow_up.id})])
    return follow_up


def _check(setup: Setup) -> None:
    table = setup.table
    if table.bots >= table.players:
        raise InvalidRequest(("bots", "must be fewer than `players`, which counts every seat"))
    if table.seating == "online" and table.players - table.bots < 2:
        raise InvalidRequest(
            ("players", "an online game needs two seats for people; add one, or play locally")
        )
    if table.seating == "local" and table.turn_seconds is not None:
        raise InvalidRequest(("turn_seconds", "applies only to online games"))
    setup.rules.check_table(table)


def _open(
    tx: Transaction,
    user_id: str,
    setup: Setup,
    throttle: Throttle,
    invited: list[str] | None = None,
) -> Result:
    host = _admit(tx, user_id, seat=1)
    throttle()
    now = tx.now()
    game_id = new_id(now)
    game = Game(
        id=game_id,
        setup=setup,
        ranked=setup.rules.is_ranked(setup.table),
        dice=FairDice(game_id, secrets.token_bytes(SEED_BYTES)),
        host_id=user_id,
        members=[host],
        created_at=now,
        invited=invited,
    )
    effects = [Effect("created", {})]
    if game.online:
        game.invite_code, game.due_at = _unused_invite_code(tx), now + LOBBY_LIFETIME
    else:
        effects += lifecycle.start(tx, game)
    store.insert(tx, game)
    store.save_member(tx, game, host)
    return Result(game, events.publish(tx, game, effects))


def _sit(tx: Transaction, user_id: str, game: Game) -> Game:
    if game.member(user_id):
        return game
    _require_open_to(game, user_id)
    seat = next(n for n in range(1, game.seats_for_people + 1) if not game.member_at(n))
    member = _admit(tx, user_id, seat)
    # The lowest free seat has only taken ones before it.
    game.members.insert(seat - 1, member)
    store.save_member(tx, game, member)
    effects = [Effect("joined", {"user_id": user_id, "seat": seat})]
    if len(game.members) == game.seats_for_people:
        effects += lifecycle.start(tx, game)
    events.publish(tx, game, effects)
    return game


def _admit(tx: Transaction, user_id: str, seat: int) -> Member:
    user = account_rows.lock(tx, user_id)
    if tx.all(_UNFINISHED, user_id=user_id)[0]["games"] >= MAX_UNFINISHED_GAMES:
        raise TooManyGames
    return Member(user_id, seat, 0, user["display_name"], user["dice_skin"])


def _require_open_to(game: Game, user_id: str) -> None:
    if game.status != "waiting":
        raise GameNotOpen
    if game.invited is not None and user_id not in game.invited:
        raise GameNotOpen("This rematch is kept for the players of the game before it.")


def _lock_as_member(tx: Transaction, user_id: str, game_id: str) -> tuple[Game, Member]:
    game = store.lock(tx, game_id)
    game.require_visible(user_id)
    return game, game.require_member(user_id)


def _invited_game_id(tx: Transaction, typed: str) -> str:
    code = read_invite_code(typed)
    row = tx.first(_BY_CODE, code=code) if code else None
    if row is None:
        raise NotFound("No game has that invite code. Check it with whoever sent it.")
    return str(row["id"])


def _unused_invite_code(tx: Transaction) -> str:
    while tx.first(_BY_CODE, code=(code := new_invite_code())):
        pass
    return code
