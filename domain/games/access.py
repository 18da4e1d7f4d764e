"""Who may see a game, who may read its chat, and who may take a seat in it."""

from collections.abc import Iterable

from sqlmodel import select

from domain.clubs import membership, roster
from domain.errors import GameNotOpen, NotFound
from domain.games import store
from domain.games.bursts import LoggedEvent, Viewer, authors_of
from domain.games.game import Game, Member
from domain.players import account_rows, blocks
from domain.storage.tables.moderation import ReportRow
from domain.storage.transaction import Transaction


def kept_apart(tx: Transaction, game: Game, user_id: str) -> bool:
    """Whether a block, by either side, stands between this account and someone in the lobby.

    To it, the lobby then seems private, and by its invite code seems to have started.
    """
    if game.position is not None or game.member(user_id):
        return False
    # A lobby that all have left still names its last host.
    company = {game.host_id, *(member.user_id for member in game.members)}
    return not blocks.kept_apart_from(tx, user_id).isdisjoint(company)


def is_on_offer(tx: Transaction, game: Game, user_id: str) -> bool:
    """Whether the game is public or invites the account, blocks aside."""
    club_id = game.setup.club_id
    return game.is_shown_to(user_id) and (not club_id or membership.is_member(tx, user_id, club_id))


def may_see(tx: Transaction, game: Game, user_id: str) -> bool:
    if game.plainly_visible_to(user_id):
        return True
    if is_on_offer(tx, game, user_id) and not kept_apart(tx, game, user_id):
        return True
    # An admin judges whether a result should stand, but hears no chat unless it was reported.
    if game.ranked and game.started_at and _is_admin(tx, user_id):
        return True
    return _oversees(tx, game, user_id)


def may_chat(tx: Transaction, game: Game, user_id: str) -> bool:
    """Whoever has left a club keeps their seats in its games, but has no voice there."""
    club_id = game.setup.club_id
    if game.member(user_id) is None:
        return False
    if club_id is None or membership.is_member(tx, user_id, club_id):
        return True
    if membership.is_open(tx, club_id):
        return False
    # Before a closed club's list is erased, its games are told who had left.
    place = roster.place_of(tx, user_id, club_id)
    return place.state == "member" if place else user_id not in game.kicked


def viewer_of(tx: Transaction, game: Game, user_id: str, events: Iterable[LoggedEvent]) -> Viewer:
    """What an account that may see the game gets of these events."""
    authors = authors_of(events)
    hears = authors & {user_id}
    if authors - hears and (may_chat(tx, game, user_id) or _oversees(tx, game, user_id)):
        hears = authors - blocks.blocked_by(tx, user_id)
    return Viewer(game.seat_of(user_id), hears)


def _oversees(tx: Transaction, game: Game, user_id: str) -> bool:
    """The owner of its club does, and so does an admin once it has been reported."""
    if game.setup.club_id and membership.is_owner(tx, user_id, game.setup.club_id):
        return True
    reports = select(ReportRow.id).where(ReportRow.game_id == game.id)
    return _is_admin(tx, user_id) and tx.session.exec(reports).first() is not None


def _is_admin(tx: Transaction, user_id: str) -> bool:
    account = account_rows.read(tx, user_id)
    return bool(account and account["admin"])


def require_visible(tx: Transaction, game: Game, user_id: str) -> None:
    if not may_see(tx, game, user_id):
        raise NotFound


def read(tx: Transaction, user_id: str, game_id: str) -> Game:
    return _admitted(tx, store.read(tx, game_id, playable=False), user_id)


def lock(tx: Transaction, user_id: str, game_id: str) -> Game:
    return _admitted(tx, store.lock(tx, game_id, playable=False), user_id)


def _admitted(tx: Transaction, game: Game, user_id: str) -> Game:
    require_visible(tx, game, user_id)
    game.require_playable()
    return game


def lock_as_member(tx: Transaction, user_id: str, game_id: str) -> tuple[Game, Member]:
    game = lock(tx, user_id, game_id)
    return game, game.require_member(user_id)


def require_open_to(tx: Transaction, game: Game, user_id: str) -> None:
    if game.setup.club_id and not membership.is_member(tx, user_id, game.setup.club_id):
        raise NotFound
    # Whoever is kept apart hears what any latecomer would.
    if game.status != "waiting" or kept_apart(tx, game, user_id):
        raise GameNotOpen
    if user_id in game.kicked:
        raise GameNotOpen("The host removed you from this game. Look for another in the lobby.")
    if user_id in game.declined:
        raise GameNotOpen("You declined this game. Look for another in the lobby.")
    if game.invited is not None and user_id not in game.invited:
        raise GameNotOpen("The seats of this game are kept for those who were invited.")
