"""Taking back what a finished game's settlement counted. Brackets stay."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import replace
from typing import TypeVar

from dicehall.engine.kind import Kind
from domain.clubs import rankings
from domain.errors import GameNotFinished, KindUnavailable
from domain.games import store
from domain.games.game import Game, Member
from domain.games.log import events
from domain.games.log.event_models import Voided
from domain.games.results import rated_seats, results_feed
from domain.kinds.registry import KINDS
from domain.players import account_rows, accounts
from domain.players.account_rows import Account
from domain.standings import history, leaderboards, leagues, progress, ratings
from domain.standings.progress import Career
from domain.standings.ranks import Tally
from domain.standings.recounts import Recount, recount_without
from domain.storage.database import Database
from domain.storage.transaction import Transaction

T = TypeVar("T")
# By account, made before the write.
Recounts = Mapping[str, Recount]

# Among all of a game's players. On SQLite, every move waits while a write counts them.
_MOST_GAMES_IN_A_WRITE = 200


class _TooManyGames(Exception):
    def __init__(self, kind: Kind, game_id: str, user_ids: list[str]) -> None:
        self.kind, self.game_id, self.user_ids = kind, game_id, user_ids


async def with_recounts(db: Database, write: Callable[[Recounts], Awaitable[T]]) -> T:
    """Run a write that calls `void`. Long histories are counted in slices, and it is run again."""
    try:
        return await write({})
    except _TooManyGames as it:
        return await write(
            {each: await recount_without(db, it.kind, each, it.game_id) for each in it.user_ids}
        )


def void(tx: Transaction, game_id: str, ahead: Recounts) -> bool:
    """False if it was void already."""
    game = store.lock(tx, game_id, playable=False)
    if game.status != "finished":
        raise GameNotFinished(f"Only a finished game can be voided, and this is {game.status}.")
    if game.voided:
        return False
    assert game.finished_at
    locked = account_rows.lock_all(tx, (each.user_id for each in game.members))
    for user_id in locked:
        accounts.take_back_skin(
            tx, user_id, progress.take_back_awards(tx, user_id, game.finished_at)
        )
    if game.ranked:
        _take_back(tx, game, locked, ahead)
    game.voided = True
    results_feed.add(tx, game, "voided")
    events.publish(tx, game, [Voided().effect()])
    return True


def _take_back(tx: Transaction, game: Game, locked: dict[str, Account], ahead: Recounts) -> None:
    """Whatever `settlement.settle` counts for a ranked game is undone here, under its locks."""
    # Any version of the kind will do: only how its board adds up is needed.
    kind = KINDS.get(game.setup.kind.name)
    if kind is None:
        raise KindUnavailable(f"Voiding this game needs its kind, {game.setup.kind.name}, loaded.")
    played = (progress.careers_of(tx, each)[kind.name].overall.played for each in locked)
    if not ahead and sum(played) > _MOST_GAMES_IN_A_WRITE:
        raise _TooManyGames(kind, game.id, list(locked))
    tally, as_settled = Tally(), {each.user_id: replace(each) for each in game.members}
    # First, so that the rating board no longer takes this for a recent game.
    rated_seats.clear(tx, game)
    for user_id, account in locked.items():
        hidden = rankings.hidden_on(tx, user_id, account)
        career = _take_back_rating(tx, tally, kind, as_settled[user_id], hidden=hidden[None])
        _recount(tx, tally, ahead.get(user_id, Recount(kind)), game.id, user_id, account, career)
    tally.save(tx)


def _take_back_rating(
    tx: Transaction, tally: Tally, kind: Kind, member: Member, *, hidden: bool
) -> Career:
    """Later games keep their changes: to work them out again would reach every player."""
    user_id = member.user_id
    before = progress.careers_of(tx, user_id)[kind.name]
    if member.rating is None or member.rating_after is None:
        return before
    after = before.rerated(before.rating.without(member.rating, member.rating_after), games=-1)
    ratings.post(tx, tally, user_id, kind.name, after, tx.now(), hidden=hidden)
    return after


def _recount(
    tx: Transaction,
    tally: Tally,
    ahead: Recount,
    game_id: str,
    user_id: str,
    account: Account,
    rated: Career,
) -> None:
    kind, voided = ahead.kind, history.result_of(tx, user_id, game_id)
    assert voided
    history.strike_out(tx, user_id, game_id)
    touched, heir_id = set(history.places_of(kind, voided)), None
    if voided.in_league:
        heir_id = leagues.pass_on_place(tx, user_id, kind.name, voided.started_at)
        if heir_id and (heir := history.result_of(tx, user_id, heir_id)):
            touched.update(history.places_of(kind, heir))

    recount = ahead.plus(history.results_of(tx, user_id, kind.name, ahead.until))
    is_stale = (
        recount.heir_id != heir_id or recount.career.overall.played != rated.overall.played - 1
    )
    if ahead.until and is_stale:  # as another of the account's games was voided meanwhile
        recount = Recount(kind).plus(history.results_of(tx, user_id, kind.name))
    career = recount.career.rerated(rated.rating, games=rated.rated_games)
    progress.save_career(tx, user_id, kind.name, career)
    for place in sorted(touched, key=lambda each: (each.board.key, each.period)):
        club_id = place.board.club_id
        if (hidden := rankings.hidden_on(tx, user_id, account, club_id).get(club_id)) is not None:
            entry = recount.entries.get(place)
            leaderboards.replace(tx, tally, user_id, place, entry, hidden=hidden)
