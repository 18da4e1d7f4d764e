"""Rate limits, counted in this process."""

import ipaddress
import time
from collections.abc import Callable
from enum import Enum
from functools import cache

from fastapi import Request
from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from domain.errors import RateLimited


class Limit(Enum):
    """Those by address leave room for a classroom behind one."""

    PASSWORDS_BY_ADDRESS = ("password checks", "300/minute")
    # Counted with the address, or anyone could lock a player out.
    PASSWORDS_BY_NAME = ("password checks for this account", "10/minute")
    SIGN_UPS_BY_ADDRESS = ("sign-ups", "120/10 minutes")
    RENEWALS_BY_ADDRESS = ("token renewals", "300/minute")
    NEW_GAMES = ("new games", "120/minute")
    INVITES = ("invite codes", "30/minute")
    INVITES_BY_ADDRESS = ("invite codes", "300/minute")
    CHAT = ("chat messages", "30/minute")
    SEATS = ("seats taken", "30/minute")
    CHALLENGES = ("challenges", "20/minute")
    REPORTS = ("reports", "20/hour")
    EXPORTS = ("exports", "5/hour")
    NEW_CLUBS = ("new clubs", "20/hour")
    CLUB_CHANGES = ("changes to clubs", "120/minute")
    KEY_SIGN_INS = ("sign-ins with this key", "1200/minute")
    NEW_TOURNAMENTS = ("new tournaments", "20/hour")
    ENTRIES = ("tournament entries", "30/minute")
    ODDS = ("requests for odds", "120/minute")

    def __init__(self, what: str, rate: str) -> None:
        self.what = what
        self.rate = parse(rate)


class RateLimits:
    def __init__(self, *, enabled: bool) -> None:
        self._limiter = FixedWindowRateLimiter(MemoryStorage()) if enabled else None
        self.enabled = enabled

    def spend(self, limit: Limit, *who: str) -> None:
        if self._limiter and not self._limiter.hit(limit.rate, limit.name, *who):
            reset = self._limiter.get_window_stats(limit.rate, limit.name, *who).reset_time
            detail = f"Too many {limit.what}: at most {limit.rate}. Wait for Retry-After seconds."
            raise RateLimited(detail, seconds=reset - time.time())

    def throttle(self, limit: Limit, *who: str) -> Callable[[], None]:
        """For a use case to call. It spends once, however often its transaction is run."""
        return cache(lambda: self.spend(limit, *who))


def address_of(request: Request) -> str:
    host = request.client.host if request.client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    # One IPv6 customer has a whole /64 to choose from.
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
