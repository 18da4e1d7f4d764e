"""The wait for odds: at the promised sizes, at the work limit, and at the largest rules."""

import itertools
import time
from collections.abc import Iterator
from typing import Any

from bench.setup import Lab, print_table
from domain.kinds.registry import KINDS

Spec = dict[str, Any]


def _three_dice(dice: int, sides: int, spares: int) -> Spec:
    return {
        "kind": "three_dice",
        "rules": {"dice": dice, "sides": sides, "max_rolls": dice + spares},
    }


def _race(players: int, **rules: object) -> Spec:
    return {"kind": "race", "players": players, "rules": rules}


def _is_answered(spec: Spec) -> bool:
    kind = KINDS[spec["kind"]]
    order = range(1, spec.get("players", 1) + 1)
    start = kind.position.start(kind.rules.model_validate(spec["rules"]), order)
    assert kind.solver
    return kind.solver.covers(start)


def _at_the_limit() -> Iterator[Spec]:
    """For each shape of rules, the most sides or the longest race that still gets an answer."""
    ladders = [
        [_three_dice(dice, sides, spares) for sides in range(20, dice - 1, -1)]
        for dice, spares in itertools.product(range(2, 7), (0, 1, 3, 6))
    ]
    targets = sorted({round(1.05**step) for step in range(180)}, reverse=True)
    throws: tuple[Spec, ...] = ({"dice": 1}, {"dice": 1, "finish": "exact"}, {"dice": 6})
    for throw, sides, streak, rolls in itertools.product(throws, (2, 6, 20), (1, 5), (None, 20)):
        rules = {**throw, "sides": sides, "penalty_streak": streak, "max_rolls": rolls}
        ladders.append([_race(2, target=target, **rules) for target in targets])
    for ladder in ladders:
        yield from itertools.islice(filter(_is_answered, ladder), 1)


def measure(lab: Lab) -> None:
    with lab.site("SQLite") as site:
        headers = {"Authorization": f"Bearer {site.guest()}"}

        def slowest(*specs: Spec) -> list[object]:
            waits, statuses = [], set()
            for spec in specs:
                started = time.perf_counter()
                statuses.add(site.http.post("/v1/odds", json=spec, headers=headers).status_code)
                waits.append(time.perf_counter() - started)
            return [*statuses, f"{max(waits) * 1000:.0f}"]

        edge = list(_at_the_limit())
        largest = _three_dice(6, 20, 6), _race(1, target=20_000, dice=6, sides=20, max_rolls=10_000)
        rows = [
            ["Classic three dice, starting the worker process", *slowest(_three_dice(3, 6, 0))],
            ["4 dice of 6 sides with 3 spares", *slowest(_three_dice(4, 6, 3))],
            ["8 players to 200", *slowest(_race(8, target=200))],
            [f"The slowest of {len(edge)} sets of rules at the limit", *slowest(*edge)],
            ["The largest legal rules", *slowest(*largest)],
        ]
    print_table("Odds", ["Rules", "Status", "ms"], rows)
