"""What people do with tournaments: announce, enter, leave, reschedule and start them."""

import math
import secrets
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import delete, union
from sqlmodel import col, select

from dicehall.engine.errors import IllegalAction, InvalidRequest
from dicehall.engine.fair_dice import SEED_BYTES
from dicehall.engine.options import Rules
from domain.classics.race.rules import RaceRules
from domain.clubs import membership
from domain.errors import LimitReached, NotOrganiser, TournamentNotOpen
from domain.games.lobby import opening
from domain.ids import new_id
from domain.kinds.registry import KINDS
from domain.players import account_rows, blocks, request_keys
from domain.players.request_keys import RequestKey
from domain.storage.tables.tournaments import EntrantRow, MatchRow, TournamentRow
from domain.storage.transaction import Transaction
from domain.tournaments import bracket, director, listing, store, withdrawals
from domain.tournaments.listing import Tournament

# Unfinished tournaments that an account organises or has entered.
MAX_UNFINISHED = 50
# How long one with no `starts_at` waits for its organiser.
LIFETIME = timedelta(days=30)
LONGEST_NOTICE = timedelta(days=366)


class Plan(NamedTuple):
    name: str
    kind: str
    rules: Rules
    turn_seconds: int
    club_id: str | None
    starts_at: datetime | None


def create(
    tx: Transaction,
    user_id: str,
    plan: Plan,
    request: RequestKey | None,
    throttle: Callable[[], None],
    *,
    quotas: bool,
) -> Tournament:
    _hold(tx, user_id, plan.club_id)

    def make() -> str:
        now = tx.now()
        account_rows.lock_to_speak(tx, user_id)
        if plan.club_id:
            membership.require_may_open(tx, user_id, plan.club_id)
        _check(plan, now)
        if quotas:
            _require_room(tx, user_id)
        throttle()
        tournament = TournamentRow(
            id=new_id(now),
            name=plan.name,
            organiser_id=user_id,
            club_id=plan.club_id,
            kind=plan.kind,
            rules=plan.rules.model_dump_json(),
            turn_seconds=plan.turn_seconds,
            server_seed=secrets.token_bytes(SEED_BYTES),
            created_at=now,
            starts_at=plan.starts_at,
            announced_for=plan.starts_at,
            private_results=opening.has_private_results(tx, plan.club_id),
            status="waiting",
            due_at=plan.starts_at or now + LIFETIME,
        )
        tx.session.add(tournament)
        tx.session.flush()
        return tournament.id

    return listing.read(tx, user_id, request_keys.once(tx, user_id, request, make))


def join(tx: Transaction, user_id: str, tournament_id: str, *, quotas: bool) -> Tournament:
    tournament = _lock_visible(tx, user_id, tournament_id)
    _hold(tx, user_id, tournament.club_id)
    entrant = tx.session.get(EntrantRow, (tournament_id, user_id))
    if entrant is None or entrant.removed:
        _require_waiting(tournament)
        store.setup_of(tournament)
        if len(store.entrants(tx, tournament_id)) >= bracket.MAX_ENTRANTS:
            raise LimitReached(f"This tournament is full, with {bracket.MAX_ENTRANTS} entrants.")
        # One answer for both, so that it does not give a block away.
        if entrant or user_id in blocks.blocked_by(tx, tournament.organiser_id):
            raise TournamentNotOpen("This tournament cannot take your entry.")
        if quotas and user_id != tournament.organiser_id:
            _require_room(tx, user_id)
        tx.session.add(EntrantRow(tournament_id=tournament_id, user_id=user_id, joined_at=tx.now()))
    return listing.view(tx, user_id, tournament)


def leave(tx: Transaction, user_id: str, tournament_id: str) -> Tournament:
    tournament = _lock_visible(tx, user_id, tournament_id)
    _require_waiting(tournament)
    withdrawals.take_out(tx, tournament, user_id)
    return listing.view(tx, user_id, tournament)


def start(tx: Transaction, user_id: str, tournament_id: str) -> Tournament:
    tournament = _lock_as_organiser(tx, user_id, tournament_id)
    _require_waiting(tournament)
    if len(store.entrants(tx, tournament_id)) < 2:
        raise IllegalAction("A tournament needs two entrants. Wait for another to join.")
    director.start(tx, tournament)
    return listing.view(tx, user_id, tournament)


def reschedule(tx: Transaction, tournament: TournamentRow, starts_at: datetime | None) -> None:
    _require_waiting(tournament)
    if starts_at != tournament.starts_at:
        _check_start(starts_at, now := tx.now())
        tournament.starts_at, tournament.due_at = starts_at, starts_at or now + LIFETIME
        # Or bringing the start forward would be a way to start early and stay rated.
        others = {each.user_id for each in store.entrants(tx, tournament.id)}
        counted_on = tournament.announced_for if others - {tournament.organiser_id} else None
        tournament.announced_for = max(filter(None, (counted_on, starts_at)), default=None)


def unfinished_of(tx: Transaction, user_id: str, club_id: str | None = None) -> list[str]:
    """Those that `withdraw` has yet to take this account out of: anywhere, or in one club."""
    chosen = select(TournamentRow.id)
    if club_id:
        chosen = chosen.where(TournamentRow.club_id == club_id)
    organised = chosen.filter_by(organiser_id=user_id, status="waiting")
    entered = chosen.join(EntrantRow).where(
        EntrantRow.user_id == user_id,
        col(EntrantRow.forfeited_at).is_(None),
        col(TournamentRow.status).in_(store.UNFINISHED),
    )
    return sorted(tx.session.scalars(union(organised, entered)))


def withdraw(tx: Transaction, user_id: str, tournament_id: str) -> None:
    """For someone who is banned, deleted or out of the club. What has started goes on."""
    tournament = store.try_lock(tx, tournament_id)
    if tournament and tournament.status in store.UNFINISHED:
        withdrawals.take_out(tx, tournament, user_id)
        if tournament.status == "waiting" and tournament.organiser_id == user_id:
            director.cancel(tournament, "organiser_gone")


def erase(tx: Transaction, tournament_id: str) -> None:
    if tournament := store.try_lock(tx, tournament_id):
        for table in (MatchRow, EntrantRow):
            tx.session.exec(delete(table).where(col(table.tournament_id) == tournament_id))
        tx.session.delete(tournament)


def _check_start(starts_at: datetime | None, now: datetime) -> None:
    if starts_at and not now < starts_at <= now + LONGEST_NOTICE:
        raise InvalidRequest(("starts_at", "must be in the future, and within a year"))


def _check(plan: Plan, now: datetime) -> None:
    _check_start(plan.starts_at, now)
    if isinstance(rules := plan.rules, RaceRules) and rules.max_rolls:
        fewest = math.ceil(rules.target / (rules.dice * rules.sides))
        if rules.max_rolls < fewest:
            why = f"must be at least {fewest}, or nobody could reach {rules.target}"
            raise InvalidRequest(("game.rules.max_rolls", why))
    kind = KINDS[plan.kind]
    if 2 not in kind.player_counts or kind.teams == 1:
        raise InvalidRequest(("game.kind", "must be a game that two can play against each other"))
    try:
        kind.check_table(plan.rules, store.table_for(plan.turn_seconds))
    except InvalidRequest as refusal:
        raise InvalidRequest(*((f"game.{field}", why) for field, why in refusal.errors)) from None


def _hold(tx: Transaction, user_id: str, club_id: str | None) -> None:
    if club_id is None:
        account_rows.lock(tx, user_id)
    else:
        membership.hold_member(tx, user_id, club_id)


def _lock_visible(tx: Transaction, user_id: str, tournament_id: str) -> TournamentRow:
    tournament = store.lock(tx, tournament_id)
    listing.require_visible(tx, user_id, tournament)
    return tournament


def _lock_as_organiser(tx: Transaction, user_id: str, tournament_id: str) -> TournamentRow:
    tournament = _lock_visible(tx, user_id, tournament_id)
    if tournament.organiser_id != user_id:
        raise NotOrganiser
    return tournament


def _require_waiting(tournament: TournamentRow) -> None:
    if tournament.status != "waiting":
        raise TournamentNotOpen


def _require_room(tx: Transaction, user_id: str) -> None:
    if len(unfinished_of(tx, user_id)) >= MAX_UNFINISHED:
        raise LimitReached(
            f"An account can be in {MAX_UNFINISHED} unfinished tournaments. Leave or cancel one."
        )
