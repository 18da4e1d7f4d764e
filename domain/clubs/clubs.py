"""Making, joining and changing clubs."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import Any

from pydantic import Field
from sqlalchemy import false, func
from sqlmodel import col, select

from domain.clubs import keys, membership, roster
from domain.errors import ExternalAccount, LimitReached, NotFound
from domain.ids import new_id, new_invite_code, read_invite_code
from domain.paging import Page
from domain.players import account_rows, notices, request_keys
from domain.players.account_rows import Account
from domain.players.listing import page_by_id
from domain.players.request_keys import RequestKey
from domain.replies import Reply
from domain.runtime.messages import ClubChanged, WorkDue
from domain.storage.tables.clubs import ClubRow
from domain.storage.transaction import Transaction

MAX_OWNED = 10
PRIVATE_RESULTS = "Games opened while it is true count on the club's boards alone, not the site's."
CHAT = "Whether players may chat in its games."
MEMBERS_OPEN_GAMES = (
    "Whether members may open games, quick matches, rematches and tournaments in it. Its owner and "
    "its keys always may."
)
CLOSING_JOB = "closing clubs"

_NO_SUCH_CODE = "No club has that code. Check it with whoever sent it."


class Club(Reply):
    id: str
    name: str
    owner_id: str
    members: int = Field(description="How many, with the owner.")
    join_code: str | None = Field(description="Null for all but the owner.")
    created_at: datetime
    private_results: bool = Field(description=PRIVATE_RESULTS)
    chat: bool = Field(description=CHAT)
    members_open_games: bool = Field(description=MEMBERS_OPEN_GAMES)


class ClubPreview(Reply):
    name: str
    members: int = Field(description="How many, with the owner.")
    private_results: bool = Field(description=PRIVATE_RESULTS)


def read(tx: Transaction, user_id: str, club_id: str) -> Club:
    membership.require_member_or_admin(tx, user_id, club_id)
    return seen_by(user_id, tx.session.get_one(ClubRow, club_id))


def page(tx: Transaction, user_id: str, limit: int, cursor: str | None) -> Page[Club]:
    own = select(ClubRow).where(col(ClubRow.id).in_(membership.clubs_of(user_id)))
    return page_by_id(tx, own, col(ClubRow.id), lambda club: seen_by(user_id, club), limit, cursor)


def ownerless(tx: Transaction, admin_id: str, limit: int, cursor: str | None) -> Page[Club]:
    shown = partial(seen_by, admin_id)
    return page_by_id(tx, membership.ownerless(), col(ClubRow.id), shown, limit, cursor)


def create(
    tx: Transaction,
    user_id: str,
    name: str,
    request: RequestKey | None,
    throttle: Callable[[], None],
    switches: dict[str, Any],
    *,
    quotas: bool,
) -> Club:
    account_rows.lock(tx, user_id)

    def make() -> str:
        require_fit_to_own(tx, user_id, account_rows.lock_to_speak(tx, user_id), quotas=quotas)
        now = tx.now()
        club = ClubRow(
            id=new_id(now),
            name=name,
            owner_id=user_id,
            join_code=_unused_code(tx),
            members=0,
            created_at=now,
            **switches,
        )
        tx.session.add(club)
        tx.session.flush()
        roster.admit(tx, user_id, club, quotas=quotas)
        throttle()
        return club.id

    return read(tx, user_id, request_keys.once(tx, user_id, request, make))


def preview(tx: Transaction, user_id: str, typed: str) -> ClubPreview:
    code = read_invite_code(typed)
    with_code = select(ClubRow).filter_by(join_code=code, closed=False)
    club = tx.session.exec(with_code).first() if code else None
    if club is None:
        raise NotFound(_NO_SUCH_CODE)
    roster.require_welcome(tx, roster.place_of(tx, user_id, club.id), club.id)
    return ClubPreview.model_validate(club)


def join(tx: Transaction, user_id: str, typed: str, *, quotas: bool) -> Club:
    account_rows.lock(tx, user_id)
    code = read_invite_code(typed)
    club = membership.lock_club(tx, ClubRow.join_code == code) if code else None
    if club is None:
        raise NotFound(_NO_SUCH_CODE)
    roster.admit(tx, user_id, club, quotas=quotas)
    return seen_by(user_id, club)


def replace_code(tx: Transaction, user_id: str, club_id: str) -> Club:
    club = membership.lock_as_owner(tx, user_id, club_id)
    club.join_code = _unused_code(tx)
    return seen_by(user_id, club)


def require_fit_to_own(tx: Transaction, user_id: str, account: Account, *, quotas: bool) -> None:
    if account.external:
        raise ExternalAccount
    owned = select(func.count()).where(ClubRow.owner_id == user_id, ClubRow.closed == false())
    if quotas and tx.session.exec(owned).one() >= MAX_OWNED:
        raise LimitReached(f"An account can own {MAX_OWNED} clubs. One must be closed first.")


def hand_over(tx: Transaction, club: ClubRow, owner_id: str) -> None:
    club.owner_id = owner_id
    notices.leave(tx, [owner_id], "club_received", club_id=club.id)
    keys.revoke_all(tx, club.id)
    tx.announce(ClubChanged(club.id))


def close(tx: Transaction, club: ClubRow) -> None:
    """It is gone for everyone at once. What it had is cleared away afterwards."""
    # The strongest lock, which waits for all who are adding something to the club.
    tx.session.exec(select(ClubRow.id).where(ClubRow.id == club.id).with_for_update())
    club.closed = True
    tx.announce(WorkDue(CLOSING_JOB))
    keys.revoke_all(tx, club.id)
    tx.announce(ClubChanged(club.id))


def seen_by(user_id: str, club: ClubRow) -> Club:
    shown = Club.model_validate(club)
    if user_id != club.owner_id:
        shown.join_code = None
    return shown


def _unused_code(tx: Transaction) -> str:
    while True:
        code = new_invite_code()
        if not tx.session.exec(select(ClubRow.id).where(ClubRow.join_code == code)).first():
            return code
