"""Telling a club's members that `private_results` changed, a few at a time.

The club's row notes how far that has got, so any process can go on from there.
"""

from functools import partial

from sqlalchemy import false, tuple_
from sqlmodel import col, select

from domain.clubs import membership
from domain.clubs.roster import CURSORS, SENIORITY
from domain.paging import cursor_at
from domain.players import notices
from domain.runtime.background import in_slices
from domain.runtime.messages import WorkDue
from domain.storage.database import Database
from domain.storage.tables.clubs import ClubRow
from domain.storage.transaction import Transaction

JOB = "telling of privacy"
TOLD_A_STEP = 100


def begin(tx: Transaction, club: ClubRow) -> None:
    """For a locked club. Its first members are told at once."""
    club.privacy_told_to = ""
    _tell_next(tx, club.id)
    if club.privacy_told_to is not None:
        tx.announce(WorkDue(JOB))


async def finish_all(db: Database) -> None:
    untold = select(ClubRow.id).where(
        col(ClubRow.privacy_told_to).is_not(None), ClubRow.closed == false()
    )
    due = partial(db.read_small, lambda tx: tx.session.exec(untold).all())
    await in_slices(
        due, lambda club_id: db.write(_tell_next, club_id), "Club %s could not tell its members"
    )


def _tell_next(tx: Transaction, club_id: str) -> None:
    # The lock keeps a notice from reaching an account that has been erased from the club.
    club = membership.lock_club(tx, ClubRow.id == club_id)
    if club is None or club.privacy_told_to is None:
        return
    members = select(*SENIORITY).filter_by(club_id=club_id, state="member")
    if after := CURSORS.read(club.privacy_told_to):
        members = members.where(tuple_(*SENIORITY) > tuple(after))
    some = tx.session.exec(members.order_by(*SENIORITY).limit(TOLD_A_STEP)).all()
    others = [user_id for _, user_id in some if user_id != club.owner_id]
    notices.leave(tx, others, "club_privacy_changed", club_id=club_id)
    club.privacy_told_to = cursor_at(tuple(some[-1])) if len(some) == TOLD_A_STEP else None
