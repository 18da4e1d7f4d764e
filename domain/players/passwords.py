"""Hashing passwords, off the event loop and outside transactions."""

import asyncio
import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from passlib.context import CryptContext

from domain.players.common_passwords import is_common
from domain.runtime.limiter import COSTLY_WORKERS, EVERYONE, AccountLimiter

T = TypeVar("T")

MIN_LENGTH = 8
MAX_LENGTH = 128

# OWASP's minimum for argon2id: about 25 ms and 19 MiB a hash.
_CONTEXT = CryptContext(
    schemes=["argon2"],
    argon2__type="ID",
    argon2__memory_cost=19456,
    argon2__rounds=2,
    argon2__parallelism=1,
)
# Threads of their own: the allocator keeps a hash's 19 MiB for each thread that has made one.
_THREADS = ThreadPoolExecutor(COSTLY_WORKERS, "passwords")


def _normalized(password: str) -> str:
    # Normalising takes quadratic time, and no form of a legal password is longer than this.
    too_long = len(password) > 8 * MAX_LENGTH
    return password if too_long else unicodedata.normalize("NFKC", password)


def check_new(password: str) -> str:
    if not MIN_LENGTH <= len(_normalized(password)) <= MAX_LENGTH:
        raise ValueError(f"must be {MIN_LENGTH} to {MAX_LENGTH} characters")
    if "\0" in password:
        raise ValueError("must not contain NUL")
    if is_common(_normalized(password)):
        raise ValueError("must not be a very common one")
    return password


def check_is_not_username(password: str, username: str) -> str:
    if _normalized(password).strip().lower() == username.strip().lower():
        raise ValueError("must not be the username")
    return password


def hash_password(password: str) -> str:
    return _CONTEXT.hash(_normalized(password))


def _matches(password: str, password_hash: str | None) -> bool:
    password = _normalized(password)
    # With no hash, passlib spends the time of a real check, so timing does not reveal names.
    return len(password) <= MAX_LENGTH and _CONTEXT.verify(password, password_hash)


class Passwords:
    """`who` is an address or an account. Each has its share, so that one cannot fill the queue."""

    def __init__(self) -> None:
        self._all = AccountLimiter(
            COSTLY_WORKERS, queue=128, refusal="Too many people are signing in. Retry in a moment."
        )
        self._each = AccountLimiter(COSTLY_WORKERS, queue=128)

    def require_room(self, who: str) -> None:
        self._each.require_room(who)
        self._all.require_room(EVERYONE)

    async def hash(self, password: str, who: str) -> str:
        return await self._run(lambda: hash_password(password), who)

    async def matches(self, password: str, password_hash: str | None, who: str) -> bool:
        return await self._run(lambda: _matches(password, password_hash), who)

    async def _run(self, work: Callable[[], T], who: str) -> T:
        async with self._each.slot(who), self._all.slot(EVERYONE):
            return await asyncio.get_running_loop().run_in_executor(_THREADS, work)
