"""Logins and their refresh tokens. Every other token names a login, and ends with it."""

import hashlib
import secrets
from collections.abc import Callable
from datetime import datetime, timedelta
from typing import NamedTuple, TypeVar

from sqlalchemy import ColumnElement, bindparam, delete, exists, update
from sqlmodel import col, select

from dicehall.engine.errors import Refusal
from domain.errors import Banned, NotAdmin, Unauthenticated
from domain.ids import new_id
from domain.players import account_rows, signed_refresh_tokens
from domain.players.signed_refresh_tokens import Claim
from domain.runtime.messages import LoginEnded
from domain.storage.database import Database
from domain.storage.query import Query, insert_if_absent
from domain.storage.tables import LoginRow, RefreshTokenRow, SecretRow, UserRow
from domain.storage.tables.clubs import ClubKeyRow, ClubRow
from domain.storage.transaction import Transaction

T = TypeVar("T")

REFRESH_LIFETIME = timedelta(days=90)
# How long a refresh token still works after its successor was used.
REUSE_GRACE = timedelta(seconds=60)
# Its tokens, tickets and streams end sooner.
_KEYED_LIFETIME = timedelta(days=1)
# More than any two nodes' clocks differ by.
_SKEW = timedelta(days=1)
# Of a revoked key's logins, so many have their streams cut at once.
ENDED_WITH_A_KEY = 500


class _Login(NamedTuple):
    user_id: str
    expires_at: datetime
    banned: bool
    admin: bool


_CALLER = Query(
    select(LoginRow.user_id, LoginRow.expires_at, UserRow.banned, UserRow.admin)
    .join(UserRow)
    .where(LoginRow.id == bindparam("id"))
    .where(col(LoginRow.key_id).is_(None) | exists().where(col(ClubKeyRow.id) == LoginRow.key_id)),
    into=_Login,
)
_KEY = Query(
    select(ClubKeyRow.id)
    .join(ClubRow)
    .join(UserRow)
    .where(ClubKeyRow.id == bindparam("id"), ~col(UserRow.banned), ~col(UserRow.deleted)),
    into=str,
)
_KEEP_SECRET = insert_if_absent(SecretRow)


class Grant(NamedTuple):
    user_id: str
    login_id: str
    refresh_token: str


def while_live(tx: Transaction, login_id: str, work: Callable[[], T], *, admin: bool = False) -> T:
    """The one check of who is calling. If it fails, `work` gets no further than its first locks."""

    def require_live(login: _Login | None) -> None:
        if login is None or login.expires_at <= tx.now():
            raise Unauthenticated
        if login.banned:
            raise Banned
        if admin and not login.admin:
            raise NotAdmin

    def require_key(key_id: str | None) -> None:
        if key_id is None:
            raise Unauthenticated("This key has been revoked.")

    def check_and_keep(login: _Login | None) -> None:
        require_live(login)
        if tx.cache and login:
            tx.cache.keep(login_id, login, login.user_id)

    if tx.cache and (kept := tx.cache.get(login_id)):
        require_live(kept)
        return work()
    await_check = (
        tx.first_later(_KEY, require_key, id=login_id)
        if tx.club_scope and tx.club_scope.key_id
        else tx.first_later(_CALLER, check_and_keep, id=login_id)
    )
    try:
        return work()
    except Refusal:
        await_check()  # its refusal comes first
        raise


def begin(tx: Transaction, user_id: str) -> Grant:
    now = tx.now()
    return _grant(tx, LoginRow(id=new_id(now), user_id=user_id, expires_at=now))


def begin_by_key(tx: Transaction, user_id: str, key_id: str) -> str:
    """The id of a login with no refresh token. A key has one for each account, however often
    it asks. The caller holds the key against being revoked."""
    user = account_rows.try_lock(tx, user_id)
    if user is None:
        raise Unauthenticated
    if user.banned:
        raise Banned
    now = tx.now()
    # The key is checked here, as the database might look through all of a large club's logins.
    own = select(LoginRow).where(LoginRow.user_id == user_id).order_by(col(LoginRow.id))
    login = next(
        (it for it in tx.session.exec(own.with_for_update()).all() if it.key_id == key_id), None
    )
    if login and login.expires_at <= now:
        end(tx, user_id, login.id)  # or its tickets would work again
        login = None
    login = login or LoginRow(id=new_id(now), user_id=user_id, key_id=key_id, expires_at=now)
    login.expires_at = now + _KEYED_LIFETIME
    tx.session.add(login)
    return login.id


def refresh(tx: Transaction, refresh_token: str, key: str) -> Grant | None:
    """None, not an error, if the token is no good: ending a stolen login must be committed."""
    now = tx.now()
    token = tx.session.get(RefreshTokenRow, _digest(refresh_token)) or _recover(
        tx, refresh_token, key
    )
    if token is None or token.expires_at <= now:
        return None
    login = tx.session.get(LoginRow, token.login_id, with_for_update=True)
    if login is None:
        return None
    if login.expires_at <= now:
        user = tx.session.get_one(UserRow, login.user_id)
        if user.banned and not user.deleted:
            raise Banned  # so that they are told why, and a guest keeps its token for an unban
        return None
    if token.superseded_at and token.superseded_at <= now - REUSE_GRACE:
        end(tx, login.user_id, login.id)
        return None
    if parent := token.parent and tx.session.get(RefreshTokenRow, token.parent):
        parent.superseded_at = parent.superseded_at or now
    return _grant(tx, login, token.digest, key)


def end(tx: Transaction, user_id: str, login_id: str) -> None:
    tx.session.exec(delete(LoginRow).where(col(LoginRow.id) == login_id))
    tx.announce(LoginEnded(login_id))


def end_all(tx: Transaction, user_id: str, *, but: str | None = None) -> None:
    _end_where(tx, col(LoginRow.user_id) == user_id, col(LoginRow.id) != but)


def lapse_all(tx: Transaction, *user_ids: str) -> None:
    """End accounts' logins, but leave their tokens, however many, to be removed in batches."""
    own = update(LoginRow).where(col(LoginRow.user_id).in_(user_ids))
    lapsing = own.values(expires_at=tx.now() - _SKEW).returning(col(LoginRow.id))
    for login_id in tx.session.exec(lapsing).scalars():
        tx.announce(LoginEnded(login_id))


def restore(tx: Transaction, user_id: str) -> None:
    """Let refresh tokens work again after `lapse_all`. Access tokens and tickets stay dead."""
    now = tx.now()
    own = select(LoginRow.id).where(LoginRow.user_id == user_id, col(LoginRow.key_id).is_(None))
    for lapsed_id in tx.session.exec(own.order_by(col(LoginRow.id)).with_for_update()).all():
        login = LoginRow(id=new_id(now), user_id=user_id, expires_at=now + REFRESH_LIFETIME)
        tx.session.add(login)
        tx.session.flush()
        tokens = update(RefreshTokenRow).where(col(RefreshTokenRow.login_id) == lapsed_id)
        tx.session.exec(tokens.values(login_id=login.id))
        end(tx, user_id, lapsed_id)


def end_by_key(tx: Transaction, key_id: str) -> None:
    """For a key that is being deleted, without which none of its logins is live.

    A large club's are too many to delete here. Their streams end at their next check of the login.
    """
    some = select(LoginRow.id).where(LoginRow.key_id == key_id).limit(ENDED_WITH_A_KEY)
    _end_where(tx, col(LoginRow.id).in_(some))
    tx.announce(LoginEnded(key_id))


async def signing_key(db: Database) -> str:
    """The key for tokens when none is configured: made once, and shared by every node."""
    # Read first, so that a server can start while another process holds the write lock.
    stored = await db.read(lambda tx: tx.session.get(SecretRow, "signing_key"))
    return stored.value if stored else await db.write(_make_signing_key)


def _make_signing_key(tx: Transaction) -> str:
    tx.first(_KEEP_SECRET, name="signing_key", value=secrets.token_urlsafe(48))
    return tx.session.get_one(SecretRow, "signing_key").value


def _end_where(tx: Transaction, *conditions: ColumnElement[bool]) -> None:
    doomed = delete(LoginRow).where(*conditions).returning(col(LoginRow.id))
    for login_id in tx.session.exec(doomed).scalars():
        tx.announce(LoginEnded(login_id))


def _recover(tx: Transaction, refresh_token: str, key: str) -> RefreshTokenRow | None:
    """Put back a token of ours that a restore has lost, in its place among its login's."""
    claim = signed_refresh_tokens.read(refresh_token, key)
    if not (claim and tx.session.get(LoginRow, claim.login_id, with_for_update=True)):
        return None
    if token := tx.session.get(RefreshTokenRow, _digest(refresh_token)):
        return token  # another request put it back while we waited for the login
    token = RefreshTokenRow(digest=_digest(refresh_token), parent=None, **claim._asdict())
    family = select(RefreshTokenRow).filter_by(login_id=claim.login_id, superseded_at=None)
    for other in tx.session.exec(family.order_by(col(RefreshTokenRow.expires_at))):
        if other.expires_at < token.expires_at:
            other.superseded_at = tx.now()
        else:
            token.superseded_at = token.superseded_at or other.expires_at - REFRESH_LIFETIME
    tx.session.add(token)
    return token


def _grant(tx: Transaction, login: LoginRow, parent: str | None = None, key: str = "") -> Grant:
    """A login's first token needs no signature, as no backup has the login without it."""
    login.expires_at = tx.now() + REFRESH_LIFETIME
    tx.session.add(login)
    tx.session.flush()
    token = (
        signed_refresh_tokens.issue(Claim(login.id, login.expires_at), key)
        if key
        else secrets.token_urlsafe(32)
    )
    tx.session.add(
        RefreshTokenRow(
            digest=_digest(token),
            login_id=login.id,
            parent=parent,
            expires_at=login.expires_at,
        )
    )
    return Grant(login.user_id, login.id, token)


def _digest(refresh_token: str) -> str:
    return hashlib.sha256(refresh_token.encode()).hexdigest()
