"""The workloads, for any server that speaks Dicehall's API."""

import itertools
import time
from collections.abc import Callable
from typing import Any

import uvloop

from bench import load, online
from bench.load import Sample
from bench.online import Account
from bench.setup import Site

TITLES = {
    "moves": "Local moves",
    "online": "Online races",
    "yacht": "Online Yacht",
    "read": "Reading a game",
    "board": "A board page",
}
ONLINE = {"online": online.RACE, "yacht": online.YACHT}

_BOARD = "/v1/leaderboards/race"
# Access tokens last 15 minutes.
_FRESH_SECONDS = 600


class Crowd:
    """Accounts that each have a place on the race board, and a local race in play."""

    def __init__(self, site: Site, clients: int, *, renewing: bool = True) -> None:
        self._site, self._clients, self._renewing = site, clients, renewing
        self._gather()

    def _gather(self) -> None:
        self._stale_at = time.monotonic() + _FRESH_SECONDS
        self._accounts = [self._site.account() for _ in range(self._clients)]
        self._games = [(token, self._site.race(token)) for _, token in self._accounts]
        self._turns = [load.turns(*game) for game in self._games]
        uvloop.run(online.drive(self._site.server.port, online.RACE, self._accounts, 0))

    def round(self, workload: str, port: int, seconds: float) -> Callable[[], Sample]:
        """Gets ready, and returns the part that is to be timed."""
        if self._renewing and time.monotonic() > self._stale_at:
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


def real_replies(site: Site) -> dict[str, Any]:
    """For the bare server to copy."""
    host, guest = site.account(), site.account()
    move = site.post(f"/v1/games/{site.race(host.token)}/turn", host.token)
    board = site.http.get(_BOARD, headers=load.bearer(host.token)).raise_for_status().json()
    return {"move": move, "board": board, "race": _recorded_race(site, host, guest)}


def _recorded_race(site: Site, host: Account, guest: Account) -> list[Any]:
    game = site.post("/v1/games", host.token, online.RACE.setup)
    game = site.post(f"/v1/invites/{game['invite_code']}/join", guest.token)
    replies, tokens = [game], dict([host, guest])
    while game["status"] == "active":
        token = tokens[game["seats"][game["current_seat"] - 1]["user_id"]]
        replies.append(site.post(f"/v1/games/{game['id']}/turn", token))
        game = replies[-1]["game"]
    return replies


def _gets(path: str, token: str) -> load.Requests:
    return itertools.repeat(load.request("GET", path, load.bearer(token)))
