"""Who may see a game, who may read its chat, and who may take a seat in it."""

from collections.abc import Iterable, Sequence

from sqlmodel import select

from domain.clubs import membership, roster
from domain.errors import GameNotOpen, NotFound
from domain.games import store
from domain.games.game import Game, Member
from domain.games.log.batches import LoggedEvent, Viewer, authors_of
from domain.players import account_rows, blocks
from domain.storage.tables.moderation import ReportRow
from domain.storage.transaction import Transaction


def is_blocked(tx: Transaction, game: Game, user_id: str) -> bool:
    """Whether a block, by either side, stands between this account and someone in the lobby.

    To it, the lobby then seems private, and by its invite code seems to have started.
    """
    if game.position is not None or game.member(user_id):
        return False
    # A lobby that all have left still names its last host.
    company = {game.host_id, *(member.user_id for member in game.members)}
    return not blocks.blocked_either_way(tx, user_id).isdisjoint(company)


def is_on_offer(tx: Transaction, game: Game, user_id: str) -> bool:
    """Whether the game is public or invites the account, blocks aside."""
    club_id = game.setup.club_id
    return game.is_shown_to(user_id) and (not club_id or membership.is_member(tx, user_id, club_id))


def may_see(tx: Transaction, game: Game, user_id: str) -> bool:
    if game.plainly_visible_to(user_id):
        return True
    if is_on_offer(tx, game, user_id) and not is_blocked(tx, game, user_id):
        return True
    # An admin judges whether a result should stand, but hears no chat unless it was reported.
    if game.ranked and game.started_at and _is_admin(tx, user_id):
        return True
    return _owns_its_club(tx, game, user_id) or bool(_reported_to(tx, game, user_id))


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


def hears_after(tx: Transaction, game: Game, user_id: str) -> int | None:
    """The `seq` after which an account reads the chat in its own right; None if it reads none."""
    if _owns_its_club(tx, game, user_id):
        return 0
    return game.require_member(user_id).seated_after if may_chat(tx, game, user_id) else None


def viewer_of(tx: Transaction, game: Game, user_id: str, events: Iterable[LoggedEvent]) -> Viewer:
    """What an account that may see the game gets of these events."""
    authors = authors_of(events)
    hears = {seq for seq, author in authors.items() if author == user_id}
    if len(hears) < len(authors):
        starts = [hears_after(tx, game, user_id), *_reported_to(tx, game, user_id)]
        after = min((each for each in starts if each is not None), default=game.last_event)
        blocked = blocks.blocked_by(tx, user_id)
        hears |= {seq for seq, author in authors.items() if seq > after and author not in blocked}
    return Viewer(game.seat_of(user_id), frozenset(hears))


def _owns_its_club(tx: Transaction, game: Game, user_id: str) -> bool:
    return bool(game.setup.club_id and membership.is_owner(tx, user_id, game.setup.club_id))


def _reported_to(tx: Transaction, game: Game, user_id: str) -> Sequence[int | None]:
    """For an admin, the `chat_after` of each open report that another has made of this game."""
    if not _is_admin(tx, user_id):
        return []
    still_open = select(ReportRow.chat_after).filter_by(game_id=game.id, closed_at=None)
    return tx.session.exec(still_open.where(ReportRow.reporter_id != user_id)).all()


def _is_admin(tx: Transaction, user_id: str) -> bool:
    account = account_rows.read(tx, user_id)
    return bool(account and account.admin)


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
    # Whoever is blocked hears what any latecomer would.
    if game.status != "waiting" or is_blocked(tx, game, user_id):
        raise GameNotOpen
    if user_id in game.kicked:
        raise GameNotOpen("The host removed you from this game. Look for another in the lobby.")
    if user_id in game.declined:
        raise GameNotOpen("You declined this game. Look for another in the lobby.")
    if game.invited is not None and user_id not in game.invited:
        raise GameNotOpen("The seats of this game are kept for those who were invited.")
