"""Giving up a seat in a lobby, or losing it."""

from dicehall.engine.errors import InvalidRequest
from dicehall.engine.position import Effect
from domain.errors import GameNotOpen, NotFound, NotHost
from domain.games import access, store
from domain.games.game import Game, Member
from domain.games.lobby import opening
from domain.games.log import events
from domain.games.log.event_models import Declined, Left
from domain.games.play import lifecycle
from domain.storage.transaction import Transaction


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


def _vacate(tx: Transaction, game: Game, member: Member) -> Effect:
    store.remove_member(tx, game, member)
    if game.members and game.host_id == member.user_id:
        game.host_id = game.members[0].user_id
    return Left(user_id=member.user_id, seat=member.seat).effect()


def _cancel_if_hopeless(tx: Transaction, game: Game) -> list[Effect]:
    kept = game.kept_for
    could_start = kept is None or (
        opening.player_counts_for(game.setup, len(kept)) if game.playable else len(kept) >= 2
    )
    return [] if game.members and could_start else lifecycle.cancel(tx, game)
