"""Running tournaments: starting those whose time has come, and following each game that ends.

A result only makes its tournament due. Every process looks for those that are, and moves each
on under its lock, storing the bracket with the games that it opens. So each opens exactly once.
"""

from collections.abc import Mapping, Sequence
from datetime import datetime, timedelta

from sqlalchemy import bindparam, update
from sqlmodel import col, select

from domain.classics.race.kind import RACE
from domain.errors import KindUnavailable
from domain.games import store as games
from domain.games.game import Game
from domain.games.lobby import opening
from domain.games.results import attendance, verdict
from domain.runtime.background import for_each
from domain.storage.database import Database
from domain.storage.query import Query
from domain.storage.tables import GameRow, UserRow
from domain.storage.tables.tournaments import EntrantRow, TournamentRow
from domain.storage.transaction import Transaction
from domain.tournaments import bracket, store
from domain.tournaments.bracket import Ending, Match
from domain.tournaments.listing import CancelReason

_BATCH = 100
# One that fails waits this long, or enough of them would fill every batch.
_RETRY_AFTER = timedelta(seconds=30)

_SHUT_OUT = col(UserRow.banned) | col(UserRow.deleted)
_DUE = Query(
    select(TournamentRow.id)
    .where(col(TournamentRow.due_at) <= bindparam("now"))
    .order_by(col(TournamentRow.due_at))
    .limit(bindparam("limit")),
    into=str,
)


async def sweep(db: Database) -> None:
    due = await db.read_small(lambda tx: tx.all(_DUE, now=tx.now(), limit=_BATCH))

    async def postpone(tournament_id: str) -> None:
        await db.write(_postpone, tournament_id)

    async def attend(tournament_id: str) -> None:
        try:
            await db.write(_attend, tournament_id)
        except KindUnavailable:
            await postpone(tournament_id)

    failure = "Tournament %s could not be moved on"
    await for_each(due, attend, failure, postpone=postpone)


def start(tx: Transaction, tournament: TournamentRow) -> None:
    """Make the draw of a locked tournament, and open its first games."""
    entrants = [entrant.user_id for entrant in store.entrants(tx, tournament.id)]
    order = [entrants[number - 1] for number in store.dice_of(tournament).order(len(entrants))]
    tournament.status = "active"
    tournament.started_early = bool(
        tournament.announced_for and tx.now() < tournament.announced_for
    )
    store.save_matches(tx, tournament.id, (), _played_on(tx, tournament, bracket.draw(order)))


def cancel(tournament: TournamentRow, reason: CancelReason) -> None:
    """Games in play go on: they may be ranked, and nobody should be able to void a loss."""
    tournament.status, tournament.due_at, tournament.cancel_reason = "cancelled", None, reason


def _attend(tx: Transaction, tournament_id: str) -> None:
    tournament = store.try_lock(tx, tournament_id, wait=False)
    if tournament is None or tournament.due_at is None or tournament.due_at > tx.now():
        return
    if tournament.status == "active":
        stored = store.matches(tx, tournament_id)
        store.save_matches(tx, tournament_id, stored, _played_on(tx, tournament, stored))
    elif tournament.starts_at and len(store.entrants(tx, tournament_id)) >= 2:
        start(tx, tournament)
    else:
        cancel(tournament, "too_few_entrants" if tournament.starts_at else "never_started")


def _played_on(tx: Transaction, tournament: TournamentRow, before: Sequence[Match]) -> list[Match]:
    setup = store.setup_of(tournament)
    entrants = store.entrants(tx, tournament.id)
    forfeits = {each.user_id: each.forfeited_at for each in entrants if each.forfeited_at}
    endings = _endings(tx, before, forfeits)
    # A ban or a deletion may be too new to have reached the tournament.
    out = forfeits.keys() | _shut_out(tx, tournament.id)
    matches = bracket.advance(before, endings, out)
    if not _lock_next_players(tx, matches):
        # Those who would play in their place cannot be locked in order any more.
        tournament.due_at = tx.now()
        return matches
    origin = opening.Origin(
        "tournament",
        tournament.private_results,
        tournament_id=tournament.id,
        started_early=tournament.started_early,
    )
    for number, match in enumerate(matches):
        if match.needs_game:
            opened = opening.open_for(tx, setup, match.players, origin)
            matches[number] = match._replace(game_id=opened.game.id)
    tournament.due_at, final = None, matches[-1]
    if final.winner_id:
        tournament.status, tournament.winner_id = "finished", final.winner_id
    elif final.decided:
        cancel(tournament, "all_forfeited")
    return matches


def _endings(
    tx: Transaction, matches: Sequence[Match], forfeits: Mapping[str, datetime]
) -> dict[str, Ending]:
    endings = {}
    for game in _decided_games(tx, [match.game_id for match in matches if match.in_play]):
        decided_at = game.finished_at or tx.now()
        forfeited = {user_id for user_id, at in forfeits.items() if at <= decided_at}
        unplayed = game.status == "cancelled" or bool(game.withheld_seats)
        endings[game.id] = Ending(
            _winner(game), unplayed, forfeited, game.notice in ("restored", "rules_changed")
        )
    return endings


def _decided_games(tx: Transaction, game_ids: Sequence[str | None]) -> list[Game]:
    """Those that have ended, and races in which only the loser still rolls."""
    may_be_decided = (col(GameRow.status) != "active") | (col(GameRow.kind) == RACE.name)
    chosen = select(GameRow.id).where(col(GameRow.id).in_(game_ids), may_be_decided)
    found = [games.read(tx, game_id, playable=False) for game_id in tx.session.exec(chosen).all()]
    return [game for game in found if game.ended or _is_won(game)]


def _is_won(game: Game) -> bool:
    """A finisher for whom the server rolled may yet be credited no win, so that waits."""
    seat = game.position.winner_seat if game.position else None
    if seat is None:
        return False
    finisher = attendance.of_seat(game, seat)
    return finisher.moved and not finisher.missed_last_turn


def _winner(game: Game) -> str | None:
    if game.status != "cancelled":
        game.require_playable()
    seat = verdict.advancing(attendance.contestants(game, {}), game.withheld_seats)
    return game.seat(seat).user_id if seat else None


def _shut_out(tx: Transaction, tournament_id: str) -> set[str]:
    entered = select(EntrantRow.user_id).join(UserRow).where(_SHUT_OUT)
    return set(tx.session.exec(entered.where(EntrantRow.tournament_id == tournament_id)))


def _lock_next_players(tx: Transaction, matches: Sequence[Match]) -> bool:
    """Lock, in id order, all who are to get a game. Returns whether they can still play."""
    players = [each for match in matches if match.needs_game for each in match.players]
    accounts = (
        select(UserRow.id, _SHUT_OUT)
        .where(col(UserRow.id).in_(players))
        .order_by(col(UserRow.id))
        .with_for_update(key_share=True)
    )
    return not any(shut_out for _, shut_out in tx.session.exec(accounts).all())


def _postpone(tx: Transaction, tournament_id: str) -> None:
    now = tx.now()
    due = (col(TournamentRow.id) == tournament_id, col(TournamentRow.due_at) <= now)
    tx.session.exec(update(TournamentRow).where(*due).values(due_at=now + _RETRY_AFTER))
