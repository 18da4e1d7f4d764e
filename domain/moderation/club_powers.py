"""Changing a club: for its owner, or for an admin while the owner is banned or deleted."""

from dataclasses import dataclass

from dicehall.engine.errors import InvalidRequest
from domain.clubs import clubs, membership, roster
from domain.clubs.clubs import Club
from domain.errors import NotOwner
from domain.players import account_rows, admin_log
from domain.players.caller import Caller
from domain.storage.transaction import Transaction


@dataclass(frozen=True)
class Changes:
    """None leaves a thing as it is."""

    name: str | None
    owner_id: str | None
    private_results: bool | None


async def change(caller: Caller, club_id: str, changes: Changes, *, quotas: bool) -> Club:
    async with caller.long_slot():
        club, untold = await caller.write(_change, club_id, changes, quotas)
        # Not as the caller, who could otherwise stop the notices by logging out.
        while untold:
            untold = await caller.hall.db.write(roster.tell_of_privacy, club_id, untold)
    return club


def _change(
    tx: Transaction, user_id: str, club_id: str, changes: Changes, quotas: bool
) -> tuple[Club, roster.Seniority | None]:
    """The club, and where to go on telling its members."""
    accounts = account_rows.lock_all(tx, {user_id, changes.owner_id or user_id})
    club = membership.lock_as_owner_or_admin(tx, user_id, club_id)
    as_admin, untold = club.owner_id != user_id, None
    if as_admin and (changes.name is not None or changes.private_results is not None):
        raise NotOwner("An admin can only pass this club to a member, or close it.")
    if changes.name is not None and changes.name != club.name:
        account_rows.lock_to_speak(tx, user_id)
        club.name = changes.name
    if (owner_id := changes.owner_id) is not None and owner_id != club.owner_id:
        owner = accounts.get(owner_id)
        if owner is None or owner.banned or not membership.is_member(tx, owner_id, club_id):
            raise InvalidRequest(("owner_id", "must be a member of the club, and not banned"))
        clubs.require_fit_to_own(tx, owner_id, owner, quotas=quotas)
        clubs.hand_over(tx, club, owner_id)
        if as_admin:
            admin_log.note(tx, user_id, "pass_club", user_id=owner_id, subject_id=club_id)
    if changes.private_results is not None and changes.private_results != club.private_results:
        club.private_results = changes.private_results
        untold = roster.tell_of_privacy(tx, club_id, None)
    return clubs.seen_by(user_id, club), untold
