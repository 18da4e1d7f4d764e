"""League pages as a site grows, and the start of a full tournament."""

import statistics
import time

from bench import growth
from bench.setup import Lab, Site, print_table
from domain.tournaments.bracket import MAX_ENTRANTS

_STARTS = 5


def measure_leagues(lab: Lab) -> None:
    # Some weeks of ten Yacht games a day: a million players then have over 150,000 values.
    growth.measure_boards(lab, "yacht_league", mean=50_000)


def _start_ms(site: Site, organiser: str, entrants: list[str]) -> float:
    cup = site.post("/v1/tournaments", organiser, {"name": "Cup", "game": {"kind": "race"}})
    for entrant in entrants:
        site.post(f"/v1/tournaments/{cup['id']}/join", entrant)
    began = time.perf_counter()
    started = site.post(f"/v1/tournaments/{cup['id']}/start", organiser)
    taken = time.perf_counter() - began
    if not all(match["game_id"] for match in started["rounds"][0]):
        raise RuntimeError("the first round has not begun")
    return taken * 1000


def measure_start(lab: Lab) -> None:
    rows = []
    for database in lab.databases:
        with lab.site(database) as site:
            organiser, entrants = site.guest(), [site.guest() for _ in range(MAX_ENTRANTS)]
            times = [_start_ms(site, organiser, entrants) for _ in range(_STARTS)]
            rows.append([database, f"{statistics.median(times):.0f}", f"{max(times):.0f}"])
    title = f"Starting {MAX_ENTRANTS} entrants on ranked races, {_STARTS} times"
    print_table(title, ["Database", "Median, ms", "Slowest, ms"], rows)
