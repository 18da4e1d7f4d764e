"""Signing in and changing passwords.

A hash is checked between two transactions, so the second makes sure that it is still the same.
"""

from dicehall.engine.errors import InvalidRequest
from domain.errors import Banned, ExternalAccount, InvalidCredentials, NotFound, WrongPassword
from domain.players import account_rows, accounts, logins, passwords
from domain.players.accounts import User
from domain.players.caller import Caller, CallerServices
from domain.players.logins import Grant
from domain.storage.tables import UserRow
from domain.storage.transaction import Transaction


async def sign_in(
    hall: CallerServices, username: str, password: str, address: str
) -> tuple[Grant, User]:
    # In a flood, those who will be turned away should not cost a read first.
    hall.passwords.require_room(address)
    user = await hall.db.read_small(accounts.find_to_sign_in, username)
    checked = user.password_hash if user else None
    if not await hall.passwords.matches(password, checked, address) or user is None:
        raise InvalidCredentials

    def admit(tx: Transaction) -> tuple[Grant, User]:
        locked = account_rows.try_lock(tx, user.id)
        if locked is None or _password_hash(tx, user.id) != checked:
            raise InvalidCredentials
        if locked.banned:
            raise Banned
        return logins.begin(tx, user.id), accounts.profile(tx, user.id)

    return await hall.db.write(admit)


async def renew(hall: CallerServices, refresh_token: str) -> tuple[Grant, User]:
    def rotate(tx: Transaction) -> tuple[Grant, User] | None:
        grant = logins.refresh(tx, refresh_token, hall.signing_key)
        return (grant, accounts.profile(tx, grant.user_id)) if grant else None

    renewed = await hall.db.write(rotate)
    if renewed is None:
        raise InvalidCredentials("That refresh token is unknown, lapsed or replaced. Sign in.")
    return renewed


async def change_password(caller: Caller, current: str, new: str) -> None:
    checked = await caller.read_small(_password_hash)
    if checked is None:
        raise WrongPassword("A guest has no password. Set one with POST /v1/me/claim.")
    if not await caller.hall.passwords.matches(current, checked, caller.user_id):
        raise WrongPassword
    new_hash = await caller.hall.passwords.hash(new, caller.user_id)

    def replace(tx: Transaction, user_id: str) -> None:
        user = accounts.lock(tx, user_id)
        if user.password_hash != checked:
            raise WrongPassword
        try:
            passwords.check_is_not_username(new, user.username)
        except ValueError as error:
            raise InvalidRequest(("new_password", str(error))) from None
        user.password_hash = new_hash
        logins.end_all(tx, user_id, but=caller.login_id)

    await caller.write(replace)


def reset_password(tx: Transaction, username: str, password_hash: str) -> None:
    """For operators. It ends every login, and makes a guest a full account."""
    user = accounts.find(tx, username)
    if user is None:
        raise NotFound(f"there is no account named {username!a}")
    if user.external:
        raise ExternalAccount
    accounts.lock(tx, user.id).password_hash = password_hash
    logins.end_all(tx, user.id)


def _password_hash(tx: Transaction, user_id: str) -> str | None:
    return tx.session.get_one(UserRow, user_id).password_hash
