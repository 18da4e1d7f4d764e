"""What the client knew before the dice were rolled, and what it was told afterwards."""

import json
import math
import re
import secrets
from collections.abc import Awaitable, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, NamedTuple

from ._shapes import Event, Game, Json

_GAMES_KEPT = 200
_GAME_PATH = re.compile(r"/games/([^/?]+)(?:/([^?]+))?")
# No record holds these, and names and chat can change.
_UNCHECKED_FIELDS = ("at", "message", "name", "text")
_CHECKED_FIELDS = (
    *("move", "status", "notice", "kind", "rules", "order", "commitment"),
    *("dice", "score", "won", "winner_seat", "winner_seats"),
)


class OwnMove(NamedTuple):
    #: The number that it would have had, if no other seat's move had got in first.
    expected: int
    seed: str
    action: Json
    faces: list[int] | None


class _SeenEvent(NamedTuple):
    at: datetime
    move: int
    #: Each different telling of it, as JSON.
    versions: list[str]


class Evidence(NamedTuple):
    """All that a record must agree with. There is a log for each version of an event."""

    game_id: str
    commitment: str | None
    own_moves: dict[int, OwnMove]
    logs: list[list[Event]]
    snapshots: list[Json]


@dataclass
class Notes:
    """All that was seen of one game. It is kept as JSON, so a caller cannot change it later."""

    game_id: str
    commitment: str | None = None
    #: The first fault is kept: a better answer to a later request does not undo it.
    fault: str | None = None
    rewound: bool = False
    last_move: int = 0
    seeds: dict[int, str] = field(default_factory=dict)
    own_moves: dict[int, OwnMove] = field(default_factory=dict)
    events: dict[int, _SeenEvent] = field(default_factory=dict)
    #: The parts of each Game that its record can confirm, with its move.
    snapshots: dict[str, int] = field(default_factory=dict)

    def see(self, game: Mapping[str, Any], events: Iterable[Event]) -> None:
        """Note the game as it is now, and the events that led to it."""
        if game["status"] in ("waiting", "active"):
            self.commitment = self.commitment or game["commitment"]
        self.see_events(events)
        self.see_position(game)

    def see_position(self, game: Mapping[str, Any]) -> None:
        """Note the game as it was at some move, which does not show when it was committed to."""
        if not game["order"]:
            return
        snapshot = {name: game.get(name) for name in _CHECKED_FIELDS}
        for name in ("score", "rank", "bot", "state"):
            snapshot[f"{name}s"] = [seat[name] for seat in game["seats"]]
        self.snapshots[json.dumps(snapshot)] = game["move"]
        self.last_move = max(self.last_move, game["move"])

    def see_events(self, events: Iterable[Event]) -> None:
        for event in events:
            seq, at, move = event["seq"], datetime.fromisoformat(event["at"]), event.get("move")
            # Another event in the same place is another history, as after a restore.
            if seq in self.events and self.events[seq].at != at:
                earlier = (each.move for number, each in self.events.items() if number < seq)
                self.rewind(max(earlier, default=0), seq - 1)
            versions = self.events.setdefault(seq, _SeenEvent(at, move or 0, [])).versions
            facts = {name: event[name] for name in event if name not in _UNCHECKED_FIELDS}
            if (version := json.dumps(facts)) not in versions:
                versions.append(version)
            self.last_move = max(self.last_move, move or 0)

    def seed_for(self, game: Game) -> str:
        """Return a fresh seed for each move, and the same one if that move is tried again."""
        return self.seeds.setdefault(game["move"] + 1, secrets.token_hex(16))

    def acknowledge(self, game: Game, sent: Json, seed: str, made: Event) -> None:
        """Note that the server says it made our move, and that `made` is its event."""
        expected, action = game["move"] + 1, json.loads(json.dumps(sent))
        if action not in game["actions"]:
            # A game may sort a list that it did not itself offer.
            for name, value in (made.get("arguments") or {}).items():
                if _have_same_items(value, action.get(name)):
                    action[name] = list(value)
        faces = None if made.get("faces") is None else list(made["faces"])
        number = max(expected, made.get("move") or 0)
        self.own_moves[number] = OwnMove(expected, seed, action, faces)

    def rewind(self, move: int, seq: int) -> None:
        """Forget all that came after that move and that event, as the server has.

        The seeds stay, so that taking a move back gets the server no second try at its dice.
        """
        self.rewound |= self.last_move > move
        self.last_move = min(self.last_move, move)
        self.events = {number: each for number, each in self.events.items() if number <= seq}
        self.own_moves = {number: each for number, each in self.own_moves.items() if number <= move}
        self.snapshots = {text: number for text, number in self.snapshots.items() if number <= move}

    def seen_up_to(self) -> int:
        """Return the `seq` up to which every event has been seen, and is not a lost one."""
        unseen = (seq for seq in range(1, len(self.events) + 2) if seq not in self.events)
        return 0 if self.rewound else next(unseen) - 1

    def evidence(self, *, restored: bool) -> Evidence:
        versions = [self.events[seq].versions for seq in sorted(self.events)]
        logs = [
            [json.loads(each[min(index, len(each) - 1)]) for each in versions]
            for index in range(max(map(len, versions), default=1))
        ]
        # Moves that followed a restored backup were lost, and may since have been made otherwise.
        last_kept = _last_move_before_restore(logs[0]) if restored else math.inf
        own_moves = {number: each for number, each in self.own_moves.items() if number <= last_kept}
        snapshots = [
            snapshot
            for snapshot in map(json.loads, self.snapshots)
            if snapshot["move"] <= last_kept or snapshot["notice"] == "restored"
        ]
        return Evidence(self.game_id, self.commitment, own_moves, logs, snapshots)


class Ledger:
    """The notes on the games that were last heard of."""

    def __init__(self) -> None:
        self._games: dict[str, Notes] = {}

    def __getitem__(self, game_id: str) -> Notes:
        # Taken out first, so that the games stand in the order of their latest news.
        notes = self._games.pop(game_id) if game_id in self._games else Notes(game_id)
        self._games[game_id] = notes
        if len(self._games) > _GAMES_KEPT:
            del self._games[next(iter(self._games))]
        return notes

    def last_move(self, game_id: str) -> int:
        return self._games[game_id].last_move if game_id in self._games else 0

    async def see_reply(self, method: str, path: str, sending: Awaitable[Any]) -> Any:
        """Note what a request brings: a Game, a move's outcome, or a page of a log or a replay."""
        game_id, part = found.groups() if (found := _GAME_PATH.search(path)) else ("", None)
        known_move = self.last_move(game_id) if method == "GET" and not part else 0
        reply = await sending
        game = reply.get("game", reply) if isinstance(reply, dict) else None
        if part == "events":
            self[game_id].see_events(reply["items"])
        elif part == "replay":
            for item in reply["items"]:
                self[game_id].see_position(item["game"])
        elif isinstance(game, dict) and "seats" in game and "commitment" in game:
            # Only a reply to a request that was sent after that move can show it to be lost.
            if game["move"] < known_move:
                self[game_id].rewind(game["move"], game["last_event"])
            self[game["id"]].see(game, reply.get("events", ()))
        return reply


def _have_same_items(one: Any, other: Any) -> bool:
    if not (isinstance(one, list) and isinstance(other, list)):
        return False
    return sorted(map(json.dumps, one)) == sorted(map(json.dumps, other))


def _last_move_before_restore(log: list[Event]) -> int:
    move = 0
    for event in log:
        if event["type"] == "restored":
            break
        move = event.get("move") or move
    return move
