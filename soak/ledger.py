"""What the server told its players, to be held against it afterwards."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any, NamedTuple

Json = Any


class Acknowledged(NamedTuple):
    """A move. Its `client_seed` is used for no other."""

    client_seed: str
    action: Json
    events: list[Json]


@dataclass
class Ledger:
    commitments: dict[str, str] = field(default_factory=dict)
    moves: dict[str, list[Acknowledged]] = field(default_factory=lambda: defaultdict(list))
    # By account, the games that it asked for and was given.
    created: dict[str, set[str]] = field(default_factory=lambda: defaultdict(set))
    # By tournament, the accounts that were let in.
    entrants: dict[str, set[str]] = field(default_factory=dict)
    results: list[Json] = field(default_factory=list)
    deleted: set[str] = field(default_factory=set)
    counts: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)

    def note(self, game: Json) -> None:
        self.commitments.setdefault(game["id"], game["commitment"])
