"""Taking an account out of its games, and ending a game, when no player asked for it."""

from contextlib import suppress

from sqlalchemy import true, union
from sqlmodel import col, select

from dicehall.engine.errors import GameNotActive, IllegalAction
from dicehall.engine.position import RESIGN
from domain.games import kind_versions, listings, store
from domain.games.game import Game
from domain.games.lobby import leaving
from domain.games.log import events
from domain.games.play import lifecycle, moves
from domain.storage.tables.games import GameRow, InvitationRow, MemberRow
from domain.storage.transaction import Transaction


def games_of(tx: Transaction, user_id: str) -> list[str]:
    """The unfinished games that an account sits in or is invited to, of any kind."""
    seats = listings.unfinished_of(user_id)
    invitations = select(InvitationRow.game_id).where(InvitationRow.user_id == user_id)
    return sorted(tx.session.scalars(union(seats, invitations)))


def lobbies_in_club(tx: Transaction, user_id: str, club_id: str) -> list[str]:
    """Those of `games_of` that are a club's and have not started."""
    waiting = select(GameRow.id).where(GameRow.club_id == club_id, GameRow.status == "waiting")
    return sorted(tx.session.exec(waiting.where(col(GameRow.id).in_(games_of(tx, user_id)))))


def needs_another_server(tx: Transaction, user_id: str, game_id: str) -> bool:
    """Whether the account has a seat to give up that only a server with the kind can settle."""
    game = store.read(tx, game_id, playable=False)
    if game.playable or not game.member(user_id):
        return False
    return kind_versions.served_elsewhere(tx, game)


def withdraw(tx: Transaction, user_id: str, game_id: str, *, only_lobby: bool = False) -> None:
    """Leave, decline or resign, as the game allows. Nothing happens the second time."""
    game = store.lock(tx, game_id, playable=False)
    member = game.member(user_id)
    if member and not (only_lobby or game.playable):
        events.publish(tx, game, lifecycle.cancel(tx, game))
    elif game.status == "waiting":
        if user_id in (game.kept_for or ()):
            leaving.turn_down(tx, game, user_id)
        elif member:
            leaving.unseat(tx, game, member)
    elif member and not only_lobby:
        if game.status == "active":
            with suppress(IllegalAction):  # its seat has already finished, and keeps its rank
                moves.attempt_move(tx, user_id, game, moves.Attempt(RESIGN))
        store.release_members(tx, game, [member])
        if not (game.ended or _has_accounts(tx, game)):
            events.publish(tx, game, lifecycle.cancel(tx, game))


def cancel_as_broken(tx: Transaction, game_id: str) -> None:
    """For a game that failed to let an account withdraw."""
    game = store.lock(tx, game_id, playable=False)
    if not game.ended:
        events.publish(tx, game, lifecycle.cancel_as_broken(tx, game))


def cancel(tx: Transaction, game_id: str) -> None:
    game = store.lock(tx, game_id, playable=False)
    if game.ended:
        raise GameNotActive(f"This game is already {game.status}.")
    events.publish(tx, game, lifecycle.cancel(tx, game))


def _has_accounts(tx: Transaction, game: Game) -> bool:
    staying = select(MemberRow.seat).where(
        MemberRow.game_id == game.id, MemberRow.unfinished == true()
    )
    return tx.session.exec(staying).first() is not None
