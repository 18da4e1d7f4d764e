"""Tournaments as a caller sees them. A club's are for its members alone."""

from typing import Literal

from pydantic import TypeAdapter
from pydantic_core import from_json
from sqlmodel import col, select

from domain.clubs import membership
from domain.errors import NotFound
from domain.paging import Cursors, Id, Page
from domain.players import account_rows
from domain.storage.query import Row
from domain.storage.tables.tournaments import TournamentRow
from domain.storage.transaction import Transaction
from domain.tournaments import bracket, store
from domain.tournaments.bracket import Match

Status = Literal["waiting", "active", "finished", "cancelled"]
CancelReason = Literal[
    "organiser",
    "club_owner",
    "admin",
    "too_few_entrants",
    "never_started",
    "organiser_gone",
    "all_forfeited",
]

# A page ends early past this, as a hundred full brackets would be megabytes.
_ENTRANTS_A_PAGE = 1000
_CURSORS: Cursors[str] = Cursors(TypeAdapter(Id))


def require_visible(tx: Transaction, user_id: str, tournament: TournamentRow) -> None:
    if tx.club_scope:
        tx.club_scope.require(tournament.club_id)
    if tournament.club_id and not membership.is_member(tx, user_id, tournament.club_id):
        raise NotFound(store.NO_SUCH_TOURNAMENT)


def read(tx: Transaction, user_id: str, tournament_id: str) -> Row:
    tournament = store.read(tx, tournament_id)
    require_visible(tx, user_id, tournament)
    return view(tx, tournament)


def page(
    tx: Transaction,
    user_id: str,
    club_id: str | None,
    status: Status | None,
    limit: int,
    cursor: str | None,
) -> Page[Row]:
    if club_id is not None:
        membership.require_member(tx, user_id, club_id)
    chosen = select(TournamentRow).where(TournamentRow.club_id == club_id)
    if status:
        chosen = chosen.where(TournamentRow.status == status)
    if before := _CURSORS.read(cursor):
        chosen = chosen.where(TournamentRow.id < before)
    found = tx.session.exec(chosen.order_by(col(TournamentRow.id).desc()).limit(limit + 1)).all()
    views, entrants = [], 0
    for tournament in found[:limit]:
        views.append(view(tx, tournament))
        entrants += len(views[-1]["entrants"])
        if entrants >= _ENTRANTS_A_PAGE:
            break
    return Page(views, _CURSORS.page(found, len(views), lambda each: each.id).next_cursor)


def view(tx: Transaction, tournament: TournamentRow) -> Row:
    dice = store.dice_of(tournament)
    matches = store.matches(tx, tournament.id)
    return {
        "id": tournament.id,
        "name": tournament.name,
        "organiser_id": tournament.organiser_id,
        "organiser_name": account_rows.display_name(tx, tournament.organiser_id),
        "club_id": tournament.club_id,
        "private_results": tournament.private_results,
        "game": {
            "kind": tournament.kind,
            "rules": from_json(tournament.rules),
            "turn_seconds": tournament.turn_seconds,
        },
        "status": tournament.status,
        "cancel_reason": tournament.cancel_reason,
        "created_at": tournament.created_at,
        "starts_at": tournament.starts_at,
        "entrants": store.entrants(tx, tournament.id),
        "rounds": [[*map(_match_view, each)] for each in bracket.rounds(matches)],
        "winner_id": tournament.winner_id,
        "commitment": dice.commitment,
        # It decides nothing but the draw.
        "server_seed": None if tournament.status == "waiting" else dice.server_seed.hex(),
    }


def _match_view(match: Match) -> Row:
    return {
        "user_ids": [match.first_id, match.second_id],
        "game_id": match.game_id,
        "ties": match.ties,
        "decided": match.decided,
        "winner_id": match.winner_id,
    }
