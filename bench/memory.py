"""The memory of a server and its workers: new, busy with bots and a review, and quiet again."""

import time

from bench import load
from bench.setup import Lab, Site, print_table

_KINDS = ("pig", "yacht", "liars_dice") * 3
_BUSY_SECONDS = 15
_QUIET_SECONDS = 120


def _peak_while_busy(site: Site) -> float:
    token = site.guest()
    solo = site.post("/v1/games", token, {"kind": "yacht", "players": 1})
    while solo["status"] == "active":
        action = {"action": solo["actions"][-1]}
        solo = site.post(f"/v1/games/{solo['id']}/moves", token, action)["game"]
    site.http.get(f"/v1/games/{solo['id']}/review", headers=load.bearer(token)).raise_for_status()

    table = {"players": 2, "bots": 1, "bot_level": "best"}
    games = [site.post("/v1/games", token, {"kind": kind, **table}) for kind in _KINDS]
    peak, end = 0.0, time.monotonic() + _BUSY_SECONDS
    while time.monotonic() < end:
        for path in (f"/v1/games/{game['id']}" for game in games):
            game = site.http.get(path, headers=load.bearer(token)).json()
            if game["current_seat"] == 1:
                site.post(f"{path}/moves", token, {"action": game["actions"][-1]})
        peak = max(peak, site.server.megabytes())
        time.sleep(0.2)
    return peak


def measure(lab: Lab) -> None:
    with lab.site(lab.databases[0]) as site:
        sizes = [site.server.megabytes(), _peak_while_busy(site)]
        time.sleep(_QUIET_SECONDS)
        sizes.append(site.server.megabytes())
    header = ["New, MB", "With nine bot games and a review", f"{_QUIET_SECONDS} s later"]
    print_table("The memory of all processes", header, [[f"{size:.0f}" for size in sizes]])
