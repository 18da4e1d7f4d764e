"""Putting a tournament right: for its organiser, its club's owner, or an admin from anywhere."""

from datetime import datetime
from typing import Literal, TypedDict

from domain.clubs import membership
from domain.errors import NotOrganiser, OutOfScope, TournamentNotOpen
from domain.players import account_rows, admin_log
from domain.storage.tables.tournaments import TournamentRow
from domain.storage.transaction import Transaction
from domain.tournaments import director, listing, organising, store, withdrawals
from domain.tournaments.listing import Tournament

Role = Literal["organiser", "club_owner", "admin"]


class Changes(TypedDict, total=False):
    name: str
    starts_at: datetime | None


def amend(tx: Transaction, user_id: str, tournament_id: str, changes: Changes) -> Tournament:
    tournament = store.lock(tx, tournament_id)
    roles = _roles(tx, user_id, tournament)
    if "starts_at" in changes:
        if "organiser" not in roles:
            raise NotOrganiser
        organising.reschedule(tx, tournament, changes["starts_at"])
    if (name := changes.get("name", tournament.name)) != tournament.name:
        if tournament.status != "waiting" and "organiser" in roles:
            roles.remove("organiser")
        if not roles:
            raise TournamentNotOpen("Only an admin or its club's owner can rename it now.")
        account_rows.lock_to_speak(tx, user_id)
        tournament.name = name
        if roles == ["admin"]:
            admin_log.note(tx, user_id, "rename_tournament", subject_id=tournament_id)
    return listing.view(tx, user_id, tournament)


def cancel(tx: Transaction, user_id: str, tournament_id: str) -> Tournament:
    tournament = store.lock(tx, tournament_id)
    role, *_ = _roles(tx, user_id, tournament)
    if tournament.status == "finished":
        raise TournamentNotOpen("This tournament has been played to its end.")
    if tournament.status != "cancelled":
        director.cancel(tournament, role)
        if role == "admin":
            admin_log.note(tx, user_id, "cancel_tournament", subject_id=tournament_id)
    return listing.view(tx, user_id, tournament)


def remove_entrant(
    tx: Transaction, user_id: str, tournament_id: str, entrant_id: str
) -> Tournament:
    if entrant_id == user_id:
        return listing.view(tx, user_id, withdrawals.give_up(tx, user_id, tournament_id))
    if tx.club_scope:
        raise OutOfScope
    tournament = store.lock(tx, tournament_id)
    role, *_ = _roles(tx, user_id, tournament)
    if withdrawals.take_out(tx, tournament, entrant_id, for_good=True) and role == "admin":
        admin_log.note(tx, user_id, "remove_entrant", user_id=entrant_id, subject_id=tournament_id)
    return listing.view(tx, user_id, tournament)


def _roles(tx: Transaction, user_id: str, tournament: TournamentRow) -> list[Role]:
    """The humblest first, as only what takes an admin goes in the admins' log."""
    account, club_id = account_rows.read(tx, user_id), tournament.club_id
    admin = bool(account and account.admin)
    if not admin:
        listing.require_visible(tx, user_id, tournament)
    held: dict[Role, bool] = {
        "organiser": tournament.organiser_id == user_id,
        "club_owner": club_id is not None and membership.is_owner(tx, user_id, club_id),
        "admin": admin,
    }
    if not any(held.values()):
        raise NotOrganiser
    return [role for role, has in held.items() if has]
