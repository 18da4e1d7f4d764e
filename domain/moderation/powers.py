"""What an admin may do through the API, and an operator from the command line."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from domain.cleanup import account_cleanup
from domain.errors import ExternalAccount, NotFound
from domain.games import store
from domain.games.log import chat
from domain.games.play import removals
from domain.games.results import voiding
from domain.players import account_rows, accounts, admin_log, deletion, logins, notices
from domain.players.caller import Admin
from domain.players.directory import AdminUser
from domain.runtime.messages import AccountChanged
from domain.standings import leaderboards
from domain.storage.database import Database
from domain.storage.tables import UserRow
from domain.storage.transaction import Transaction

P = ParamSpec("P")
T = TypeVar("T")

# What the log calls setting each flag, and clearing it.
_ACTIONS: dict[str, tuple[admin_log.AdminAction, admin_log.AdminAction]] = {
    "banned": ("ban", "unban"),
    "muted": ("mute", "unmute"),
    "ranked": ("rerank", "unrank"),
    "admin": ("promote", "demote"),
}


class Authority(NamedTuple):
    """An admin, or with none, whoever runs commands beside the database."""

    db: Database
    admin: Admin | None = None

    async def write(
        self,
        use_case: Callable[Concatenate[Transaction, str | None, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        if self.admin:
            return await self.admin.write(use_case, *args, **kwargs)
        return await self.db.write(use_case, None, *args, **kwargs)


@dataclass(frozen=True)
class Amendment:
    """None leaves a thing as it is."""

    display_name: str | None = None
    username: str | None = None
    banned: bool | None = None
    muted: bool | None = None
    ranked: bool | None = None
    admin: bool | None = None


async def amend(by: Authority, user_id: str, amendment: Amendment, reason: str | None) -> AdminUser:
    if amendment.banned is False:
        # A ban that was cut short has its full effect first.
        await account_cleanup.finish(by.db, user_id)
    account = await by.write(_amend, user_id, amendment, reason)
    await account_cleanup.finish(by.db, user_id)
    return account


async def delete_account(by: Authority, user_id: str, reason: str | None) -> None:
    def begin(tx: Transaction, admin_id: str | None) -> None:
        _lock(tx, user_id)
        admin_log.note(tx, admin_id, "delete", user_id=user_id, reason=reason)
        deletion.begin(tx, user_id)

    await by.write(begin)
    await account_cleanup.finish(by.db, user_id)


def add_account(
    tx: Transaction, username: str, password_hash: str, display_name: str | None
) -> AdminUser:
    user_id = accounts.create(tx, username, password_hash, display_name)
    admin_log.note(tx, None, "add", user_id=user_id)
    return AdminUser.of(tx.session.get_one(UserRow, user_id))


def remove_chat(tx: Transaction, admin_id: str, game_id: str, seq: int, reason: str | None) -> None:
    if author_id := chat.remove(tx, store.lock(tx, game_id, playable=False), seq):
        admin_log.note(
            tx,
            admin_id,
            "remove_chat",
            user_id=author_id,
            subject_id=game_id,
            seq=seq,
            reason=reason,
        )


def cancel_game(tx: Transaction, admin_id: str, game_id: str, reason: str | None) -> None:
    removals.cancel(tx, game_id)
    admin_log.note(tx, admin_id, "cancel_game", subject_id=game_id, reason=reason)


def void_game(
    tx: Transaction, admin_id: str | None, game_id: str, reason: str | None, ahead: voiding.Recounts
) -> bool:
    """False if it was void already."""
    if voided := voiding.void(tx, game_id, ahead):
        admin_log.note(tx, admin_id, "void_game", subject_id=game_id, reason=reason)
    return voided


def _amend(
    tx: Transaction, admin_id: str | None, user_id: str, amendment: Amendment, reason: str | None
) -> AdminUser:
    user = _lock(tx, user_id)
    if amendment.admin and user.external:
        raise ExternalAccount
    done: list[admin_log.AdminAction] = []
    if amendment.display_name and amendment.display_name != user.display_name:
        accounts.rename(tx, user, amendment.display_name)
        done.append("rename")
    if amendment.username and amendment.username != user.username:
        accounts.change_username(tx, user, amendment.username)
        done.append("change_username")
    for flag, (setting, clearing) in _ACTIONS.items():
        if (wanted := getattr(amendment, flag)) not in (None, getattr(user, flag)):
            setattr(user, flag, wanted)
            done.append(setting if wanted else clearing)
    for action in done:
        admin_log.note(tx, admin_id, action, user_id=user_id, reason=reason)
    if {"mute", "unmute", "promote", "demote"}.intersection(done):
        notices.announce_change(tx, user_id)
    if "ban" in done:
        user.leaving = True
        logins.lapse_all(tx, user_id)
    if "unban" in done and user.password_hash is None:  # a guest has no other way back
        logins.restore(tx, user_id)
    leaderboards.update_hidden(tx, user_id)
    tx.announce(AccountChanged(user_id))
    return AdminUser.of(user)


def _lock(tx: Transaction, user_id: str) -> UserRow:
    if account_rows.try_lock(tx, user_id) is None:
        raise NotFound(accounts.NO_SUCH_ACCOUNT)
    return tx.session.get_one(UserRow, user_id)
