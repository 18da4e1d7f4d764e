"""A club of 200,000 members beside one of 2,000: an app's requests, and closing it."""

import itertools
import json
import statistics
import time
from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from sqlalchemy import func, update
from sqlmodel import SQLModel, col, select

from bench import growth, load
from bench.setup import Lab, Site, print_table
from domain.paging import cursor_at
from domain.standings.boards import Board
from domain.storage.tables import BoardCountRow, BoardEntryRow, LoginRow, UserRow
from domain.storage.tables.clubs import ClubMemberRow, ClubRow, ExternalIdRow
from domain.storage.tables.results import ResultRow
from domain.storage.transaction import system_clock

_SIZES = (2_000, 200_000)
_SCORES = 100
# Long enough for the job that erases deleted accounts, which comes every 20 seconds.
_CLOSING_SECONDS = 45


class _Club:
    """Its key made each member, who has a login, an entry on one board and a result."""

    def __init__(self, site: Site, members: int) -> None:
        self.site, self.members, self.owner = site, members, site.guest()
        self.id = site.post("/v1/clubs", self.owner, {"name": "App"})["id"]
        self._key = site.post(f"/v1/clubs/{self.id}/keys", self.owner)
        self._grow()

    def _each(self) -> Iterator[tuple[int, str]]:
        return ((number, f"{number:032x}") for number in range(1, self.members + 1))

    def _grow(self) -> None:
        now, club = system_clock(), {"club_id": self.id}
        game = self.site.post("/v1/games", self.owner, {"kind": "three_dice", **club})
        board = {"board": Board("three_dice", self.id).key, "period": "all"}
        user = {name: field.default for name, field in UserRow.model_fields.items()}
        user |= {"display_name": "Member", "password_hash": None, "dice_skin": "classic"}
        user |= {"created_at": now, "external": True}
        login = {"key_id": self._key["id"], "expires_at": now + timedelta(days=1)}
        entry = {**board, "achieved_at": now, "hidden": False}
        result = {**club, "game_id": game["id"], "type": "finished", "at": now}
        result |= {"opened_by": "key", "ended_by": "play"}
        seat = {"seat": 1, "score": 9, "rank": 1, "moves": 3, "won": True}

        def rows_of(number: int, id_: str) -> dict[type[SQLModel], dict[str, Any]]:
            seats = json.dumps([{**seat, "user_id": id_}])
            return {
                UserRow: {**user, "id": id_, "username": id_, "username_key": id_},
                ClubMemberRow: {**club, "user_id": id_, "state": "member", "joined_at": now},
                ExternalIdRow: {**club, "user_id": id_, "external_id": f"user-{number}"},
                LoginRow: {**login, "id": id_, "user_id": id_},
                BoardEntryRow: {**entry, "user_id": id_, "value": number % _SCORES},
                ResultRow: {**result, "id": id_, "number": number, "seats": seats},
            }

        for model in rows_of(0, ""):
            growth.fill(self.site, model, (rows_of(*each)[model] for each in self._each()))
        players = self.members // _SCORES
        counts = ({**board, "value": value, "players": players} for value in range(_SCORES))
        growth.fill(self.site, BoardCountRow, counts)
        counted = update(ClubRow).values(members=self.members + 1)
        growth.write(self.site, [lambda tx: tx.session.exec(counted)])

    def requests(self) -> dict[str, load.Requests]:
        key, half = load.bearer(self._key["key"]), self.members // 2

        def token(external_id: str) -> bytes:
            body = json.dumps({"external_id": external_id, "scope": "play"})
            headers = key | {"Content-Type": "application/json"}
            return load.request("POST", "/v1/auth/external", headers, body)

        def get(path: str) -> load.Requests:
            return itertools.repeat(load.request("GET", path, key))

        on_board = cursor_at(("all", _SCORES // 2, system_clock(), f"{half:032x}"))
        in_feed = cursor_at((half, f"{half:032x}", self.id))
        # A large prime spreads the members who ask over the whole club.
        spread = (1 + number * 104_729 % self.members for number in itertools.count())
        return {
            "A member's token": (token(f"user-{number}") for number in spread),
            "A new member's token": (token(f"new-{number}") for number in itertools.count()),
            "A board page": get(f"/v1/leaderboards/three_dice?club_id={self.id}&cursor={on_board}"),
            "A results page": get(f"/v1/clubs/{self.id}/results?after={in_feed}"),
        }


def _moves(site: Site) -> load.Requests:
    """In one race after another."""
    while True:
        yield from itertools.islice(site.players(1)[0], 5000)


def _closing(quiet: Site, club: _Club) -> list[str]:
    """Moves on the site that clears the club away take turns with moves on a quiet one."""
    site, moves = club.site, [_moves(each) for each in (quiet, club.site)]
    began, path = time.perf_counter(), f"/v1/clubs/{club.id}?delete_accounts=true"
    site.http.delete(path, headers=load.bearer(club.owner)).raise_for_status()
    answered = time.perf_counter() - began
    latencies: tuple[list[float], list[float]] = ([], [])
    while time.perf_counter() < began + _CLOSING_SECONDS:
        for each, script, kept in zip((quiet, site), moves, latencies, strict=True):
            kept += load.run(each.server.port, [itertools.islice(script, 200)], 1).latencies
    gone = select(func.count()).where(col(UserRow.deleted), ~col(UserRow.leaving))
    [deleted] = growth.write(site, [lambda tx: tx.session.exec(gone).one()])
    before, during = (statistics.mean(kept) * 1000 for kept in latencies)
    rate = deleted / (time.perf_counter() - began)
    return [f"{answered * 1000:.0f}", f"{before:.2f}", f"{during:.2f}", f"{rate:.0f}"]


def measure(lab: Lab) -> None:
    costs, closings = [], []
    for database in lab.databases:
        with lab.site(database) as one, lab.site(database) as other:
            small, large = map(_Club, (one, other), _SIZES)
            few, many = small.requests(), large.requests()
            for name in few:
                times = growth.compare((one, few[name]), (other, many[name]), 20)
                costs.append([f"{name}, {database}", *times])
            closings.append([database, *_closing(one, large)])
    print_table("A club's requests", ["", "Of 2,000, ms", "Of 200,000, ms", "Ratio"], costs)
    header = ["", "204 after, ms", "A quiet move, ms", "A move meanwhile", "Accounts a second"]
    print_table("Closing the club of 200,000", header, closings)
