"""Replies are plain JSON. These name the fields that every kind of game has."""

from dataclasses import dataclass
from typing import Any, Literal, NotRequired, TypedDict

Json = dict[str, Any]
OpenedBy = Literal["player", "key", "tournament"]


class Seat(TypedDict):
    seat: int
    name: str
    user_id: str | None
    bot: bool
    dice_skin: str
    score: int
    rank: int | None
    state: str
    online: bool | None
    timeouts: int
    rating: int | None
    rating_change: int | None
    unrated_reason: str | None


class Game(TypedDict):
    id: str
    kind: str
    rules: Json
    status: Literal["waiting", "active", "finished", "cancelled"]
    seating: Literal["local", "online"]
    visibility: Literal["private", "public"]
    ranked: bool
    practice: bool
    private_results: bool
    rated: bool | None
    unrated_reason: str | None
    opened_by: OpenedBy
    host_id: str
    club_id: str | None
    tournament_id: str | None
    players: int
    seats: list[Seat]
    bot_level: Literal["easy", "normal", "best"]
    turn_seconds: int | None
    move: int
    last_event: int
    order: list[int] | None
    current_seat: int | None
    deadline: str | None
    actions: list[Json]
    view: NotRequired[Json]
    winner_seat: int | None
    rematch_id: str | None
    invite_code: str | None
    commitment: str
    server_seed: str | None
    created_at: str
    finished_at: str | None


class ResultSeat(TypedDict):
    seat: int
    user_id: str | None
    external_id: str | None
    score: int | None
    rank: int | None
    won: bool


class Result(TypedDict):
    cursor: str
    type: Literal["finished", "cancelled", "voided"]
    game_id: str
    kind: str
    ranked: bool
    opened_by: OpenedBy
    reference: str | None
    at: str
    seats: list[ResultSeat]


# Its fields depend on its `type`, and each kind of game adds types.
Event = Json


@dataclass(frozen=True)
class Update:
    """A game as it is now, and its events since the last update."""

    game: Game
    events: list[Event]
    #: The account left it, or was removed, so `game` is as it was last seen.
    gone: bool = False

    @property
    def over(self) -> bool:
        """Whether this account will make no more moves in it because it has ended or is gone."""
        return self.gone or self.game["status"] in ("finished", "cancelled")
