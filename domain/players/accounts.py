"""Accounts: making them, and what they show and may change."""

import re
import secrets
from collections.abc import Collection
from datetime import datetime
from typing import Any

from pydantic import Field
from sqlalchemy.exc import IntegrityError
from sqlmodel import select

from dicehall.engine.errors import InvalidRequest
from domain.errors import (
    AlreadyRegistered,
    ExternalAccount,
    Muted,
    NotFound,
    SkinLocked,
    Unauthenticated,
    UsernameTaken,
)
from domain.ids import is_id, new_id
from domain.kinds.registry import KINDS
from domain.players import account_rows, logins, notices, opponents, privacy
from domain.players.logins import Grant
from domain.players.names import read_username
from domain.replies import Reply, is_none
from domain.standings import achievements, leaderboards, progress
from domain.standings.achievements import DEFAULT_SKIN
from domain.standings.progress import Stats
from domain.storage.tables import UserRow
from domain.storage.transaction import Transaction

USERNAME_PATTERN = r"[A-Za-z0-9_.-]{3,32}"
NO_SUCH_ACCOUNT = "There is no such account. Check the id."


class Rating(Reply):
    rating: int
    games: int = Field(description="Rated games. From 10, the account is on the rating board.")


def _only_own(meaning: str = "") -> Any:
    return Field(None, exclude_if=is_none, description=f"Only in your own account{meaning}.")


class User(Reply):
    id: str
    username: str
    display_name: str
    guest: bool
    dice_skin: str
    xp: int
    best_score: int | None = Field(description="Null before a ranked three_dice game.")
    stats: dict[str, Stats] = Field(description="For each kind of game, over ranked games.")
    ratings: dict[str, Rating] = Field(
        default={}, description="For each kind of game that has ratings."
    )
    created_at: datetime
    admin: bool | None = _only_own()
    muted: bool | None = _only_own()
    listed: bool | None = _only_own(": whether you appear on the site's boards")
    name_is_private: bool | None = _only_own(
        ": whether a game outside your clubs would first make your name public, as you have "
        "played only with private results"
    )


def profile(tx: Transaction, user_id: str, *, with_private: bool = True) -> User:
    user = tx.session.get(UserRow, user_id) if is_id(user_id) else None
    if user is None or user.deleted:
        raise NotFound(NO_SUCH_ACCOUNT)
    careers = progress.careers_of(tx, user_id)
    bests = [leaderboards.all_time_value(tx, user_id, "three_dice")]
    if with_private and "three_dice" in careers:
        bests.append(careers["three_dice"].private_best)
    return User(
        id=user.id,
        username=user.username,
        display_name=user.display_name,
        guest=user.password_hash is None,
        dice_skin=user.dice_skin,
        xp=achievements.xp_of(progress.awards_of(tx, user_id, with_private=with_private)),
        best_score=max((best for best in bests if best is not None), default=None),
        stats={kind: each.stats(with_private=with_private) for kind, each in careers.items()},
        ratings={
            name: Rating(rating=careers[name].rating.shown, games=careers[name].rated_games)
            for name, kind in KINDS.items()
            if kind.has_ratings
        },
        created_at=user.created_at,
        admin=user.admin,
        muted=user.muted,
        listed=user.listed,
        name_is_private=privacy.is_private(tx, user_id) if with_private else None,
    )


def public_profile(tx: Transaction, viewer_id: str, user_id: str) -> User:
    shown = profile(tx, user_id, with_private=viewer_id == user_id)
    if privacy.hides_name(tx, viewer_id, user_id):
        shown.username, shown.display_name, shown.dice_skin = "", privacy.NAME, DEFAULT_SKIN
    shown.admin = shown.muted = shown.listed = shown.name_is_private = None
    return shown


def named(tx: Transaction, viewer_id: str, username: str) -> list[User]:
    """The username is shown in any case, as the viewer has just given it."""
    if (user := find(tx, username)) is None:
        return []
    return [public_profile(tx, viewer_id, user.id).model_copy(update={"username": user.username})]


def find(tx: Transaction, username: str) -> UserRow | None:
    username = read_username(username)
    if not re.fullmatch(USERNAME_PATTERN, username):
        return None
    return tx.session.exec(select(UserRow).where(UserRow.username_key == username.lower())).first()


def find_to_sign_in(tx: Transaction, username: str) -> UserRow | None:
    """A username that an admin changed still signs in, until its owner has been told."""
    if user := find(tx, username):
        return user
    well_formed = re.fullmatch(USERNAME_PATTERN, username := username.strip())
    user_id = notices.former_holder(tx, username) if well_formed else None
    return tx.session.get(UserRow, user_id) if user_id else None


def lock(tx: Transaction, user_id: str) -> UserRow:
    """Hold an account to change it, banned or not."""
    if account_rows.try_lock(tx, user_id) is None:
        raise Unauthenticated
    return tx.session.get_one(UserRow, user_id, populate_existing=True)


def create(
    tx: Transaction,
    username: str,
    password_hash: str | None,
    display_name: str | None,
    *,
    external: bool = False,
) -> str:
    now = tx.now()
    user = UserRow(
        id=new_id(now),
        username=username,
        username_key=username.lower(),
        display_name=display_name or username,
        password_hash=password_hash,
        dice_skin=DEFAULT_SKIN,
        created_at=now,
        external=external,
    )
    _take_username(tx, user)
    return user.id


def create_external(tx: Transaction, display_name: str | None) -> str:
    """An account that only a club's keys lead to."""
    username = f"member-{secrets.token_hex(8)}"
    name = display_name or f"Member {username[-4:].upper()}"
    return create(tx, username, None, name, external=True)


def register(
    tx: Transaction, username: str, password_hash: str | None, display_name: str | None
) -> tuple[Grant, User]:
    user_id = create(tx, username, password_hash, display_name)
    return logins.begin(tx, user_id), profile(tx, user_id)


def register_guest(tx: Transaction, display_name: str | None) -> tuple[Grant, User]:
    username = f"guest-{secrets.token_hex(8)}"
    return register(tx, username, None, display_name or _guest_name(username))


def claim(tx: Transaction, user_id: str, username: str, password_hash: str) -> User:
    user = lock(tx, user_id)
    if user.external:
        raise ExternalAccount
    if user.password_hash is not None:
        raise AlreadyRegistered
    if user.muted:  # a username is shown to others too
        raise Muted
    if user.display_name == _guest_name(user.username):
        rename(tx, user, username)
    user.username, user.username_key, user.password_hash = username, username.lower(), password_hash
    _take_username(tx, user)
    return profile(tx, user_id)


def update(
    tx: Transaction,
    user_id: str,
    *,
    display_name: str | None = None,
    dice_skin: str | None = None,
    listed: bool | None = None,
) -> User:
    user = lock(tx, user_id)
    if user.muted and display_name not in (None, user.display_name):
        raise Muted
    if dice_skin is not None:
        known = achievements.skins_of(achievements.ACHIEVEMENTS)
        if dice_skin not in known:
            raise InvalidRequest(("dice_skin", f"must be one of {', '.join(known)}"))
        if dice_skin not in achievements.skins_of(progress.awards_of(tx, user_id)):
            raise SkinLocked
        user.dice_skin = dice_skin
    if display_name and display_name != user.display_name:
        rename(tx, user, display_name)
    if listed is not None:
        user.listed = listed
        leaderboards.update_hidden(tx, user_id)
    return profile(tx, user_id)


def take_back_skin(tx: Transaction, user_id: str, achievement_ids: Collection[str]) -> None:
    """For a locked account that has just lost these achievements."""
    user = tx.session.get_one(UserRow, user_id)
    still_unlocked = achievements.skins_of(progress.awards_of(tx, user_id))
    if user.dice_skin in {*achievements.skins_of(achievement_ids)} - {*still_unlocked}:
        user.dice_skin = DEFAULT_SKIN
        opponents.announce_change(tx, user_id)


def rename(tx: Transaction, user: UserRow, display_name: str) -> None:
    user.display_name = display_name
    opponents.announce_change(tx, user.id)


def change_username(tx: Transaction, user: UserRow, username: str) -> None:
    """By an admin. A display name that only repeats the username changes with it."""
    former = user.username.lower()
    if user.display_name.lower() == former:
        user.display_name = username
    user.username, user.username_key = username, username.lower()
    _take_username(tx, user)
    notices.leave(tx, [user.id], "username_changed", former_username=former)
    opponents.announce_change(tx, user.id)


def _guest_name(username: str) -> str:
    return f"Guest {username[-4:].upper()}"


def _take_username(tx: Transaction, user: UserRow) -> None:
    tx.session.add(user)
    try:
        tx.session.flush()
    except IntegrityError:
        raise UsernameTaken from None
    if notices.former_holder(tx, user.username) not in (None, user.id):
        raise UsernameTaken
