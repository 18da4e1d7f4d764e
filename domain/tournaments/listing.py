"""Tournaments as a caller sees them. A club's are for its members alone."""

from datetime import datetime
from typing import Any, Literal

from pydantic import Field
from pydantic_core import from_json
from sqlmodel import col, select

from domain.clubs import membership
from domain.errors import NotFound
from domain.paging import Page, cursor_at
from domain.players import account_rows
from domain.players.listing import page_by_id
from domain.replies import Reply
from domain.storage.tables.tournaments import EntrantRow, TournamentRow
from domain.storage.transaction import Transaction
from domain.tournaments import bracket, store
from domain.tournaments.store import Entrant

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


class TournamentGame(Reply):
    kind: str
    rules: dict[str, Any]
    turn_seconds: int


class Match(Reply):
    user_ids: list[str | None] = Field(
        description="Two places, in the order of the draw. Null if not known yet, or in a bye."
    )
    game_id: str | None = Field(description="The latest game, if a tie was played again.")
    ties: int
    decided: bool
    winner_id: str | None = Field(description="Null in a decided match if both forfeited.")


class Tournament(Reply):
    id: str
    name: str
    organiser_id: str
    organiser_name: str
    club_id: str | None
    private_results: bool = Field(description="As its club had them when it was made.")
    game: TournamentGame
    status: Status
    cancel_reason: CancelReason | None = Field(
        description="Who or what cancelled it. Null if that was before release 1.2.0."
    )
    created_at: datetime
    starts_at: datetime | None
    entrants: list[Entrant] = Field(description="In the order that they joined.")
    removed: bool = Field(description="Whether you were taken out, and so cannot enter again.")
    rounds: list[list[Match]] = Field(description="Empty until the start; then every round.")
    winner_id: str | None
    commitment: str = Field(description="The SHA-256 of `server_seed`.")
    server_seed: str | None = Field(description="The seed of the draw; null while waiting.")


def require_visible(tx: Transaction, user_id: str, tournament: TournamentRow) -> None:
    if tx.club_scope:
        tx.club_scope.require(tournament.club_id)
    if tournament.club_id and not membership.is_member(tx, user_id, tournament.club_id):
        raise NotFound(store.NO_SUCH_TOURNAMENT)


def read(tx: Transaction, user_id: str, tournament_id: str) -> Tournament:
    tournament = store.read(tx, tournament_id)
    require_visible(tx, user_id, tournament)
    return view(tx, user_id, tournament)


def page(
    tx: Transaction,
    user_id: str,
    club_id: str | None,
    status: Status | None,
    limit: int,
    cursor: str | None,
) -> Page[Tournament]:
    if club_id is not None:
        membership.require_member(tx, user_id, club_id)
    chosen = select(TournamentRow).where(TournamentRow.club_id == club_id)
    if status:
        chosen = chosen.where(TournamentRow.status == status)
    found = page_by_id(tx, chosen, col(TournamentRow.id), lambda row: row, limit, cursor)
    views, entrants = list[Tournament](), 0
    for tournament in found.items:
        if entrants >= _ENTRANTS_A_PAGE:
            return Page(views, cursor_at(views[-1].id))
        views.append(view(tx, user_id, tournament))
        entrants += len(views[-1].entrants)
    return Page(views, found.next_cursor)


def view(tx: Transaction, user_id: str, tournament: TournamentRow) -> Tournament:
    dice, rules = store.dice_of(tournament), from_json(tournament.rules)
    own_entry = tx.session.get(EntrantRow, (tournament.id, user_id))
    return Tournament(
        **tournament.model_dump(exclude={"server_seed"}),
        organiser_name=account_rows.display_name(tx, tournament.organiser_id),
        game=TournamentGame(
            kind=tournament.kind, rules=rules, turn_seconds=tournament.turn_seconds
        ),
        entrants=store.entrants(tx, tournament.id),
        removed=bool(own_entry and own_entry.removed),
        rounds=[
            [Match(user_ids=[it.first_id, it.second_id], **it._asdict()) for it in matches]
            for matches in bracket.rounds(store.matches(tx, tournament.id))
        ],
        commitment=dice.commitment,
        # It decides nothing but the draw.
        server_seed=None if tournament.status == "waiting" else dice.server_seed.hex(),
    )
