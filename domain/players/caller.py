"""A signed-in caller's way to the use cases."""

import math
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from datetime import datetime
from typing import Concatenate, NamedTuple, ParamSpec, Protocol, TypeVar

from domain.players import logins
from domain.players.passwords import Passwords
from domain.runtime.limiter import AccountLimiter
from domain.storage.database import Database, Work
from domain.storage.transaction import ClubScope, Transaction

P = ParamSpec("P")
T = TypeVar("T")


class CallerServices(Protocol):
    """The part of a running Dicehall that lets people in."""

    db: Database
    started_at: datetime
    signing_key: str
    passwords: Passwords
    short_slots: AccountLimiter
    long_slots: AccountLimiter


class Caller(NamedTuple):
    """Runs use cases for an account.

    Who is calling is checked in each transaction, so that a logout, a ban or a demotion holds at
    once on every node. Each transaction waits for one of the account's slots.
    """

    hall: CallerServices
    user_id: str
    login_id: str
    # With a key, its id stands for both of those.
    club_scope: ClubScope | None = None
    # The Unix time at which its streams and long polls end, if they end with its token.
    ends_at: int | None = None

    @property
    def seconds_left(self) -> float:
        return math.inf if self.ends_at is None else self.ends_at - self.hall.db.clock().timestamp()

    async def read(
        self,
        use_case: Callable[Concatenate[Transaction, str, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        async with self.long_slot():
            return await self.hall.db.run_read(self._signed_in(use_case, *args, **kwargs))

    async def read_small(
        self,
        use_case: Callable[Concatenate[Transaction, str, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """A read of a few rows, whatever the account or the game holds."""
        async with self.hall.short_slots.slot(self.user_id):
            return await self.hall.db.run_small_read(self._signed_in(use_case, *args, **kwargs))

    async def write(
        self,
        use_case: Callable[Concatenate[Transaction, str, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        async with self.hall.short_slots.slot(self.user_id):
            return await self.hall.db.run_write(self._signed_in(use_case, *args, **kwargs))

    def long_slot(self) -> AbstractAsyncContextManager[None]:
        """To hold across a read and the slices in which a large reply is then made."""
        return self.hall.long_slots.slot(self.user_id)

    async def confirm(self) -> None:
        await self.read_small(lambda tx, user_id: None)

    def _signed_in(
        self,
        use_case: Callable[Concatenate[Transaction, str, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> Work[T]:
        def work(tx: Transaction) -> T:
            tx.club_scope = self.club_scope
            return logins.while_live(
                tx,
                self.login_id,
                lambda: use_case(tx, self.user_id, *args, **kwargs),
                admin=isinstance(self, Admin),
            )

        return work


class Admin(Caller):
    """A caller whose every transaction is refused unless the account is an admin's."""

    __slots__ = ()
