"""The results feed: how soon a result arrives, and the cost of a page as it grows."""

import itertools
import json
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

import httpx

from bench import growth, load
from bench.setup import Lab, Site, print_table
from domain.ids import new_id
from domain.paging import cursor_at
from domain.storage.tables.results import ResultRow
from domain.storage.transaction import system_clock

_ARRIVALS = 50


class _App(NamedTuple):
    token: str
    club_id: str
    key: str

    @classmethod
    def on(cls, site: Site) -> "_App":
        token = site.guest()
        club_id = site.post("/v1/clubs", token, {"name": "App"})["id"]
        return cls(token, club_id, site.post(f"/v1/clubs/{club_id}/keys", token)["key"])

    def new_game(self, site: Site) -> str:
        settings = {"kind": "three_dice", "club_id": self.club_id}
        return str(site.post("/v1/games", self.token, settings)["id"])


def _arrival_ms(site: Site, other_url: str) -> list[float]:
    """From sending a game's last move to one node, until a reader on another has its result."""
    app, times, after = _App.on(site), [], ""

    def wait_for_one(http: httpx.Client) -> tuple[Any, float]:
        query = {"wait": "30", "after": after}
        reply = http.get(f"/v1/clubs/{app.club_id}/results", params=query).raise_for_status()
        return reply.json(), time.perf_counter()

    with (
        httpx.Client(base_url=other_url, headers=load.bearer(app.key), timeout=60) as http,
        ThreadPoolExecutor(1) as reader,
    ):
        for number in range(_ARRIVALS):
            game_id, waiting = app.new_game(site), reader.submit(wait_for_one, http)
            # Uneven, so as not to fall into step with the nodes' polling.
            time.sleep(0.1 + number % 10 * 0.007)
            sent = time.perf_counter()
            site.post(f"/v1/games/{game_id}/resign", app.token)
            page, arrived = waiting.result()
            after = page["next_cursor"]
            times.append((arrived - sent) * 1000)
    return times


def _page_halfway(site: Site, results: int) -> growth.Target:
    """Every other result is another club's."""
    app, now = _App.on(site), system_clock()
    seats = json.dumps([{"seat": 1, "user_id": new_id(now), "score": 9, "rank": 1, "won": True}])
    result = {"game_id": app.new_game(site), "type": "finished", "at": now, "seats": seats}
    result |= {"opened_by": "player", "ended_by": "play"}
    rows = (
        {**result, "id": f"{n:032x}", "number": n, "club_id": "other" if n % 2 else app.club_id}
        for n in range(1, results + 1)
    )
    growth.fill(site, ResultRow, rows)
    after = cursor_at((results // 2, f"{results // 2:032x}", app.club_id))
    path = f"/v1/clubs/{app.club_id}/results?after={after}"
    return site, itertools.repeat(load.request("GET", path, load.bearer(app.key)))


def measure(lab: Lab) -> None:
    arrivals, pages = [], []
    for database in lab.databases:
        with lab.site(database) as site, lab.second_node(site) as other:
            times = _arrival_ms(site, other.url)
            arrivals.append([database, f"{statistics.median(times):.0f}", f"{max(times):.0f}"])
        with lab.site(database) as small, lab.site(database) as large:
            few, many = _page_halfway(small, 1000), _page_halfway(large, 1_000_000)
            pages.append([database, *growth.compare(few, many, 20)])
    print_table("A result, to a reader on another node", ["", "Median ms", "Slowest"], arrivals)
    print_table("A page of results", ["", "Of a thousand, ms", "Of a million, ms", "Ratio"], pages)
