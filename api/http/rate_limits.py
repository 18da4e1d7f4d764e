"""Rate limits, counted in this process."""

import ipaddress
import threading
import time
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from functools import cache

from fastapi import Request

from domain.errors import RateLimited

_SECONDS = {"minute": 60, "10 minutes": 600, "hour": 3600}


class Limit(Enum):
    """Those by address leave room for a classroom behind one."""

    PASSWORDS_BY_ADDRESS = ("password checks", 300, "minute")
    # Counted with the address, or anyone could lock a player out.
    PASSWORDS_BY_NAME = ("password checks for this account", 10, "minute")
    SIGN_UPS_BY_ADDRESS = ("sign-ups", 120, "10 minutes")
    RENEWALS_BY_ADDRESS = ("token renewals", 300, "minute")
    NEW_GAMES = ("new games", 120, "minute")
    # As many as may each end in a new game or a seat.
    SEARCHES = ("requests for a quick match", 150, "minute")
    INVITES = ("wrong codes", 30, "minute")
    INVITES_BY_ADDRESS = ("wrong codes", 300, "minute")
    CHAT = ("chat messages", 30, "minute")
    SEATS = ("seats taken", 30, "minute")
    CHALLENGES = ("challenges", 20, "minute")
    REPORTS = ("reports", 20, "hour")
    EXPORTS = ("exports", 5, "hour")
    NEW_CLUBS = ("new clubs", 20, "hour")
    CLUB_CHANGES = ("changes to clubs", 120, "minute")
    KEY_SIGN_INS = ("sign-ins with this key", 1200, "minute")
    KEY_GAMES = ("games opened for this club", 1200, "minute")
    NEW_TOURNAMENTS = ("new tournaments", 20, "hour")
    ENTRIES = ("tournament entries", 30, "minute")
    ODDS = ("requests for odds", 120, "minute")

    def __init__(self, what: str, most: int, period: str) -> None:
        self.most, self.seconds = most, _SECONDS[period]
        self.summary = f"Too many {what}: at most {most} per {period}."


@dataclass(slots=True)
class _Window:
    ends: float
    spent: int = 0


class RateLimits:
    """Fixed windows, on a clock that setting the system's time does not move."""

    def __init__(self, *, enabled: bool, clock: Callable[[], float] = time.monotonic) -> None:
        self.enabled = enabled
        self._clock = clock
        # A limit's windows are equally long, so the first to open is the first to end.
        self._windows = {limit: OrderedDict[tuple[str, ...], _Window]() for limit in Limit}
        # Throttles are called inside transactions, which may run on other threads.
        self._lock = threading.Lock()

    def spend(self, limit: Limit, *who: str) -> None:
        if not self.enabled:
            return
        with self._lock:
            now, windows = self._clock(), self._windows[limit]
            while windows and next(iter(windows.values())).ends <= now:
                windows.popitem(last=False)
            window = windows.setdefault(who, _Window(now + limit.seconds))
            if window.spent >= limit.most:
                detail = f"{limit.summary} Wait for Retry-After seconds."
                raise RateLimited(detail, seconds=window.ends - now)
            window.spent += 1

    def refund(self, limit: Limit, *who: str) -> None:
        with self._lock:
            if (window := self._windows[limit].get(who)) and window.spent:
                window.spent -= 1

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
