"""The shapes of replies. Made from the API's schema by `make schema`: do not edit."""

from typing import Any, Literal, NotRequired, TypedDict

Json = dict[str, Any]
# Its fields depend on its `type`, and each kind of game adds types.
Event = Json


class Seat(TypedDict):
    seat: int
    name: str
    user_id: str | None
    external_id: str | None
    bot: bool
    dice_skin: str
    score: int
    rank: int | None
    state: Literal["playing", "finished", "out", "resigned"]
    online: bool | None
    timeouts: int
    deadline: str | None
    rating: int | None
    rating_change: int | None
    unrated_reason: Literal["abandoned", "never_came", "new_opponents", "no_contest"] | None


class ResultSeat(TypedDict):
    seat: int
    user_id: str | None
    external_id: str | None
    score: int | None
    rank: int | None
    moves: int | None
    won: bool


class Result(TypedDict):
    cursor: str
    type: Literal["finished", "cancelled", "voided"]
    game_id: str
    kind: str
    ranked: bool
    opened_by: Literal["player", "key", "tournament"]
    notice: Literal["restored", "interrupted", "absent", "broken", "rules_changed"] | None
    ended_by: Literal["play", "resignation", "timeout"] | None
    reference: str | None
    at: str
    seats: list[ResultSeat]


class Game(TypedDict):
    id: str
    kind: str
    status: Literal["waiting", "active", "finished", "cancelled"]
    seating: Literal["local", "online"]
    visibility: Literal["private", "public"]
    ranked: bool
    host_id: str
    players: int
    turn_seconds: int | None
    move: int
    last_event: int
    order: list[int] | None
    current_seat: int | None
    to_move: list[int]
    deadline: str | None
    actions: list[Json]
    winner_seat: int | None
    winner_seats: list[int]
    win_withheld: bool
    voided: bool
    rematch_id: str | None
    invite_code: str | None
    commitment: str
    server_seed: str | None
    created_at: str
    finished_at: str | None
    started_at: str | None
    club_id: str | None
    tournament_id: str | None
    start_without_host: bool
    bot_level: Literal["easy", "normal", "best"]
    practice: bool
    private_results: bool
    rated: bool | None
    unrated_reason: (
        Literal["unranked", "no_ratings", "private_results", "met_too_often", "started_early"]
        | None
    )
    opened_by: Literal["player", "key", "tournament"]
    invited: list[str] | None
    declined: list[str]
    notice: Literal["restored", "interrupted", "absent", "broken", "rules_changed"] | None
    rules: Json
    seats: list[Seat]
    ranges: NotRequired[list[Json]]
    controls: NotRequired[list[Json]]
    view: NotRequired[Json]
    display: NotRequired[list[Json]]
