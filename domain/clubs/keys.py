"""A club's keys, with which one bot signs in many people. Only their digests are stored."""

import hashlib
import secrets
from collections.abc import Callable
from datetime import datetime
from typing import NamedTuple

from pydantic import Field
from sqlalchemy import bindparam, delete, func
from sqlmodel import col, select

from domain.clubs import membership, roster
from domain.errors import LimitReached, NotFound, RemovedFromClub, Unauthenticated, Unavailable
from domain.ids import is_id, new_id
from domain.paging import Page
from domain.players import account_rows, accounts, logins, request_keys, sign_ups
from domain.players.accounts import User
from domain.players.listing import page_by_id
from domain.players.request_keys import RequestKey
from domain.replies import Reply
from domain.storage.database import Database
from domain.storage.query import Query, select_fields
from domain.storage.tables import UserRow
from domain.storage.tables.clubs import ClubKeyRow, ClubMemberRow, ClubRow, ExternalIdRow
from domain.storage.transaction import Transaction

MAX_KEYS = 20
NOT_A_KEY = "Send `Authorization: Bearer <key>`, with a club's key that has not been revoked."

# So that people, and programs that look for leaked secrets, can tell what it is.
PREFIX = "dhk_"
# No outside id begins with a control character.
_BARRED = "\t"


class ClubKey(Reply):
    id: str
    created_at: datetime


class NewClubKey(ClubKey):
    key: str | None = Field(description="Shown once: null in the reply to a repeat.")


class Key(NamedTuple):
    id: str
    club_id: str


_WITH_DIGEST = Query(
    select_fields(ClubKeyRow, Key).where(col(ClubKeyRow.digest) == bindparam("digest")), into=Key
)


class Admission(NamedTuple):
    """The site's terms for an account that a key makes."""

    mode: sign_ups.SignUps
    throttle: Callable[[], None]
    quotas: bool


def create(
    tx: Transaction, user_id: str, club_id: str, request: RequestKey | None, *, quotas: bool
) -> NewClubKey:
    """A repeat gets the same key without its secret, which nobody but the first caller has."""
    account_rows.lock(tx, user_id)
    membership.lock_as_owner(tx, user_id, club_id)
    secret = PREFIX + secrets.token_urlsafe(32)

    def make() -> str:
        held = select(func.count()).where(ClubKeyRow.club_id == club_id)
        if quotas and tx.session.exec(held).one() >= MAX_KEYS:
            raise LimitReached(f"A club can have {MAX_KEYS} keys. Revoke one first.")
        now = tx.now()
        key = ClubKeyRow(id=new_id(now), club_id=club_id, digest=_digest(secret), created_at=now)
        tx.session.add(key)
        tx.session.flush()
        return key.id

    key = _of_club(tx, club_id, request_keys.once(tx, user_id, request, make))
    is_new = key.digest == _digest(secret)
    return NewClubKey(id=key.id, created_at=key.created_at, key=secret if is_new else None)


def page(
    tx: Transaction, user_id: str, club_id: str, limit: int, cursor: str | None
) -> Page[ClubKey]:
    membership.require_owner(tx, user_id, club_id)
    held = select(ClubKeyRow).where(ClubKeyRow.club_id == club_id)
    return page_by_id(tx, held, col(ClubKeyRow.id), ClubKey.model_validate, limit, cursor)


def revoke(tx: Transaction, user_id: str, club_id: str, key_id: str) -> None:
    membership.lock_as_owner(tx, user_id, club_id)
    _revoke(tx, _of_club(tx, club_id, key_id))


def revoke_all(tx: Transaction, club_id: str) -> None:
    """The club is locked."""
    for key in tx.session.exec(select(ClubKeyRow).where(ClubKeyRow.club_id == club_id)).all():
        _revoke(tx, key)


def find(tx: Transaction, secret: str) -> Key:
    key = tx.first(_WITH_DIGEST, digest=_digest(secret))
    if key is None:
        raise Unauthenticated(NOT_A_KEY)
    return key


async def sign_in(
    db: Database, key: Key, external_id: str, display_name: str | None, terms: Admission
) -> tuple[str, User]:
    """A login for the account that the key's club knows by `external_id`, and its profile."""
    while not (signed_in := await db.write(_try_sign_in, key, external_id, display_name, terms)):
        pass
    return signed_in


def _try_sign_in(
    tx: Transaction, key: Key, external_id: str, display_name: str | None, terms: Admission
) -> tuple[str, User] | None:
    """None to be run again: the account was made too late to lock it, or must be committed."""
    if user_id := _account_of(tx, key.club_id, external_id):
        account_rows.try_lock(tx, user_id)
    club = membership.lock_club(tx, ClubRow.id == key.club_id)
    owner = club and account_rows.read(tx, club.owner_id)
    if not club or not owner or owner.banned or not tx.session.get(ClubKeyRow, key.id):
        raise Unauthenticated(NOT_A_KEY)
    if _account_of(tx, club.id, external_id) != user_id:
        return None
    if user_id is None:
        user_id = _make_account(tx, club.id, external_id, display_name, terms, owner.admin)
    account = account_rows.try_lock(tx, user_id)
    if account is None:
        place = roster.place_of(tx, user_id, club.id)
        if place and place.state == "removed":
            raise RemovedFromClub
        gone = tx.session.get_one(UserRow, user_id)
        if gone.leaving or place is None:
            raise Unavailable("That account is being deleted. Ask again, to make a new one.")
        tx.session.delete(place)
        tx.session.exec(delete(ExternalIdRow).filter_by(user_id=user_id))
        name = None if gone.muted else display_name
        made = _make_account(tx, club.id, external_id, name, terms, owner.admin)
        successor = tx.session.get_one(UserRow, made)
        successor.banned, successor.muted, successor.ranked = gone.banned, gone.muted, gone.ranked
        # It is kept even if it is banned, so that an admin has an account to unban.
        roster.admit(tx, made, club, quotas=terms.quotas)
        return None
    login_id = logins.begin_by_key(tx, user_id, key.id)
    roster.admit(tx, user_id, club, quotas=terms.quotas)
    # A bot sends the name each time, and a muted person may still play.
    if display_name not in (None, account.display_name) and not account.muted:
        accounts.update(tx, user_id, display_name=display_name)
    return login_id, accounts.profile(tx, user_id)


def _make_account(
    tx: Transaction,
    club_id: str,
    external_id: str,
    display_name: str | None,
    terms: Admission,
    admins_club: bool,
) -> str:
    sign_ups.allow_by_key(terms.mode, admins_club=admins_club)
    user_id = accounts.create_external(tx, display_name)
    tx.session.add(ExternalIdRow(club_id=club_id, external_id=external_id, user_id=user_id))
    if not admins_club:
        terms.throttle()
    return user_id


def forget_or_bar(tx: Transaction, place: ClubMemberRow) -> bool:
    """Forget a deleted account's outside id. Returns whether a digest of it has to stay.

    It does if they were removed or sanctioned, or a key would bring them back with a clean slate.
    """
    known = select(ExternalIdRow).filter_by(user_id=place.user_id, club_id=place.club_id)
    row = tx.session.exec(known).first()
    if row is None:
        return False
    if place.state != "removed" and not roster.is_sanctioned(tx, place.user_id):
        tx.session.delete(row)
        return False
    if not row.external_id.startswith(_BARRED):
        row.external_id = _barred_form(place.club_id, row.external_id)
    return True


def _account_of(tx: Transaction, club_id: str, external_id: str) -> str | None:
    forms = (external_id, _barred_form(club_id, external_id))
    known = select(ExternalIdRow.user_id).where(
        ExternalIdRow.club_id == club_id, col(ExternalIdRow.external_id).in_(forms)
    )
    return tx.session.exec(known).first()


def _barred_form(club_id: str, external_id: str) -> str:
    return _BARRED + _digest(club_id + external_id)


def _of_club(tx: Transaction, club_id: str, key_id: str) -> ClubKeyRow:
    key = tx.session.get(ClubKeyRow, key_id) if is_id(key_id) else None
    if key is None or key.club_id != club_id:
        raise NotFound("This club has no such key. It may have been revoked.")
    return key


def _revoke(tx: Transaction, key: ClubKeyRow) -> None:
    logins.end_by_key(tx, key.id)
    tx.session.delete(key)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()
