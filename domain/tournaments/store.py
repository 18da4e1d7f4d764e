"""Tournaments to and from their rows. Lock one after any games, and before any accounts."""

from collections.abc import Sequence
from datetime import datetime

from pydantic import Field, ValidationError
from pydantic_core import from_json
from sqlalchemy import bindparam
from sqlmodel import col, select

from dicehall.engine.fair_dice import FairDice
from dicehall.engine.options import Table, stored_rules
from domain.errors import KindUnavailable, NotFound
from domain.games.game import Setup
from domain.ids import is_id
from domain.kinds.registry import KINDS
from domain.replies import Reply
from domain.storage.query import Query, select_fields, upsert_row
from domain.storage.tables import UserRow
from domain.storage.tables.tournaments import EntrantRow, MatchRow, TournamentRow
from domain.storage.transaction import Transaction
from domain.tournaments.bracket import Match

NO_SUCH_TOURNAMENT = "There is no such tournament, or it is a club's. Check the address."
UNFINISHED = ("waiting", "active")


class Entrant(Reply):
    user_id: str
    username: str
    display_name: str
    forfeited_at: datetime | None = Field(description="Set once they can play no more games.")


_ENTRANTS = Query(
    select(EntrantRow.user_id, EntrantRow.forfeited_at)
    .add_columns(col(UserRow.username), col(UserRow.display_name))
    .join(UserRow)
    .where(col(EntrantRow.tournament_id) == bindparam("id"), ~col(EntrantRow.removed))
    .order_by(col(EntrantRow.joined_at), col(EntrantRow.user_id)),
    into=Entrant,
)
_MATCHES = Query(
    select_fields(MatchRow, Match)
    .where(col(MatchRow.tournament_id) == bindparam("id"))
    .order_by(col(MatchRow.number)),
    into=Match,
)
_SAVE_MATCH = upsert_row(MatchRow)


def read(tx: Transaction, tournament_id: str) -> TournamentRow:
    return _found(tx.session.get(TournamentRow, tournament_id) if is_id(tournament_id) else None)


def lock(tx: Transaction, tournament_id: str) -> TournamentRow:
    return _found(try_lock(tx, tournament_id) if is_id(tournament_id) else None)


def try_lock(tx: Transaction, tournament_id: str, *, wait: bool = True) -> TournamentRow | None:
    chosen = select(TournamentRow).where(TournamentRow.id == tournament_id)
    return tx.session.exec(chosen.with_for_update(key_share=True, skip_locked=not wait)).first()


def entrants(tx: Transaction, tournament_id: str) -> list[Entrant]:
    """In the order that they joined, which is the order that the draw shuffles."""
    return tx.all(_ENTRANTS, id=tournament_id)


def matches(tx: Transaction, tournament_id: str) -> list[Match]:
    return tx.all(_MATCHES, id=tournament_id)


def save_matches(
    tx: Transaction, tournament_id: str, stored: Sequence[Match], current: Sequence[Match]
) -> None:
    changed = (
        {"tournament_id": tournament_id, "number": number, **match._asdict()}
        for number, match in enumerate(current)
        if not stored or match != stored[number]
    )
    tx.run_each(_SAVE_MATCH, changed)


def dice_of(tournament: TournamentRow) -> FairDice:
    return FairDice(tournament.id, tournament.server_seed)


def table_for(turn_seconds: int) -> Table:
    return Table(players=2, seating="online", turn_seconds=turn_seconds)


def setup_of(tournament: TournamentRow) -> Setup:
    try:
        kind = KINDS[tournament.kind]
        rules = stored_rules(kind.rules, from_json(tournament.rules))
    except (KeyError, ValidationError):
        raise KindUnavailable from None
    table = table_for(tournament.turn_seconds)
    return Setup(kind, rules, table, "public", club_id=tournament.club_id)


def _found(tournament: TournamentRow | None) -> TournamentRow:
    if tournament is None:
        raise NotFound(NO_SUCH_TOURNAMENT)
    return tournament
