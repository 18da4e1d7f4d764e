"""Changing a club: for its owner, or for an admin while the owner is banned or deleted."""

from dicehall.engine.errors import InvalidRequest
from domain.clubs import clubs, membership, privacy_notices
from domain.clubs.clubs import Club
from domain.errors import NotOwner
from domain.players import account_rows, admin_log
from domain.storage.transaction import Transaction


def change(
    tx: Transaction,
    user_id: str,
    /,
    club_id: str,
    *,
    quotas: bool,
    name: str | None = None,
    owner_id: str | None = None,
    **switches: bool,
) -> Club:
    accounts = account_rows.lock_all(tx, {user_id, owner_id or user_id})
    club = membership.lock_as_owner_or_admin(tx, user_id, club_id)
    as_admin, was_private = club.owner_id != user_id, club.private_results
    if as_admin and (name or switches):
        raise NotOwner("An admin can only pass this club to a member, or close it.")
    if name and name != club.name:
        account_rows.lock_to_speak(tx, user_id)
        club.name = name
    if owner_id is not None and owner_id != club.owner_id:
        owner = accounts.get(owner_id)
        if owner is None or owner.banned or not membership.is_member(tx, owner_id, club_id):
            raise InvalidRequest(("owner_id", "must be a member of the club, and not banned"))
        clubs.require_fit_to_own(tx, owner_id, owner, quotas=quotas)
        clubs.hand_over(tx, club, owner_id)
        if as_admin:
            admin_log.note(tx, user_id, "pass_club", user_id=owner_id, subject_id=club_id)
    club.sqlmodel_update(switches)
    if club.private_results != was_private:
        privacy_notices.begin(tx, club)
    return clubs.seen_by(user_id, club)
