"""Taking an entrant out: off the list before the start, and by a forfeit after it."""

from domain.errors import TournamentNotOpen
from domain.games import store as games
from domain.games.play import removals
from domain.games.results import attendance
from domain.ids import is_id
from domain.storage.tables.tournaments import EntrantRow, TournamentRow
from domain.storage.transaction import Transaction
from domain.tournaments import listing, store


def take_out(
    tx: Transaction, tournament: TournamentRow, user_id: str, *, for_good: bool = False
) -> bool:
    """Whether they were still in. A game in play goes on: it may be ranked."""
    if tournament.status not in store.UNFINISHED:
        raise TournamentNotOpen("This tournament is over.")
    entrant = tx.session.get(EntrantRow, (tournament.id, user_id)) if is_id(user_id) else None
    if entrant is None or entrant.forfeited_at:
        return False
    waiting = tournament.status == "waiting"
    if waiting and not for_good:
        tx.session.delete(entrant)
    else:
        # Nothing is due yet: their match is either being played or waits for an opponent.
        entrant.forfeited_at, entrant.removed = tx.now(), waiting
    return True


def give_up(tx: Transaction, user_id: str, tournament_id: str) -> TournamentRow:
    """Whoever leaves by choice also resigns their game, so that nobody waits for their clock."""
    listing.require_visible(tx, user_id, found := store.read(tx, tournament_id))
    tx.session.expire(found)
    own = (match for match in store.matches(tx, tournament_id) if user_id in match.players)
    game_id = next((match.game_id for match in own if match.in_play), None)
    if game_id:
        game = games.lock(tx, game_id, playable=False)
        attendance.note_request(tx, game, game.require_member(user_id))
    tournament = store.lock(tx, tournament_id)
    if take_out(tx, tournament, user_id) and game_id:
        removals.withdraw(tx, user_id, game_id)
    return tournament
