"""The workloads, for any server that speaks Dicehall's API."""

import itertools
import time
from collections.abc import Callable

import uvloop

from bench import load, online
from bench.load import Sample
from bench.setup import Site

TITLES = {
    "moves": "Local moves",
    "socket": "Online races over the socket",
    "online": "Online races over HTTP",
    "yacht": "Online Yacht",
    "read": "Reading a game",
    "board": "A board page",
}
ONLINE = {"socket": online.RACE_BY_SOCKET, "online": online.RACE, "yacht": online.YACHT}

_BOARD = "/v1/leaderboards/race"
# Access tokens last 15 minutes.
_FRESH_SECONDS = 600


class Crowd:
    """Accounts that each have a place on the race board, and a local race in play."""

    def __init__(self, site: Site, clients: int) -> None:
        self._site, self._clients = site, clients
        self._gather()

    def _gather(self) -> None:
        self._stale_at = time.monotonic() + _FRESH_SECONDS
        self._accounts = [self._site.account() for _ in range(self._clients)]
        self._games = [(token, self._site.race(token)) for _, token in self._accounts]
        self._turns = [load.turns(*game) for game in self._games]
        uvloop.run(online.drive(self._site.server.port, online.RACE, self._accounts, 0))

    def round(self, workload: str, port: int, seconds: float) -> Callable[[], Sample]:
        """Gets ready, and returns the part that is to be timed."""
        if time.monotonic() > self._stale_at:
            self._gather()
        if workload in ONLINE:
            return lambda: uvloop.run(online.drive(port, ONLINE[workload], self._accounts, seconds))
        if workload == "moves":
            scripts = self._turns
        else:
            scripts = [
                _gets(f"/v1/games/{game_id}" if workload == "read" else _BOARD, token)
                for token, game_id in self._games
            ]
        return lambda: load.run(port, scripts, seconds)


def _gets(path: str, token: str) -> load.Requests:
    return itertools.repeat(load.request("GET", path, load.bearer(token)))
