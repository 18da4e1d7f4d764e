from datetime import datetime
from functools import cache
from typing import Annotated, Any, Literal, get_args

from pydantic import ConfigDict, Field, create_model
from pydantic.alias_generators import to_pascal
from typing_extensions import TypeAliasType

from api.schemas.base import Body, Paged
from api.schemas.events import Event
from api.schemas.kind_schemas import FromKinds, list_of, tagged, union, written_for
from dicehall.engine.fair_dice import CLIENT_SEED_PATTERN
from dicehall.engine.kind import Kind
from dicehall.engine.options import Seating, between
from dicehall.engine.position import SeatState
from dicehall.engine.record import Ranking
from dicehall.kit.display import Block
from dicehall.kit.offers import Emphasis
from dicehall.skill.bots import BotLevel
from domain.classics.race.rules import RaceRules
from domain.classics.three_dice.rules import Outcome, ThreeDiceRules
from domain.games.game import Notice, Status, Visibility
from domain.games.results.verdict import NoDuelReason, OpenedBy, UnratedReason
from domain.replies import Reply


class MoveOptions(Body):
    model_config = ConfigDict(json_schema_extra={"examples": [{}]})

    expected_move: Annotated[int, between(0, 2**31 - 1)] | None = Field(
        None, description="The game's `move` as you last saw it. If it has moved on: `stale_move`."
    )
    client_seed: str | None = Field(
        None, pattern=CLIENT_SEED_PATTERN, description="Your own randomness, mixed into the roll."
    )


class RollAction(Reply):
    type: Literal["roll"]
    die: int


class StandAction(Reply):
    type: Literal["stand"]


class TurnAction(Reply):
    type: Literal["turn"]


Action = TypeAliasType(
    "Action", Annotated[RollAction | StandAction | TurnAction, Field(discriminator="type")]
)


class Seat(Reply):
    seat: int
    name: str
    user_id: str | None = Field(description="Who rolls for it; null for a bot.")
    bot: bool
    dice_skin: str
    score: int
    rank: int | None = Field(description="Null in a game that has not started.")
    state: SeatState
    online: bool | None = Field(None, description="Null for a bot, and in a local game.")
    timeouts: int = Field(0, description="Turns missed in a row. The third resigns the seat.")
    deadline: datetime | None = Field(None, description="Online, while it is awaited.")
    rating: int | None = Field(None, description="Before this game. Null if it is not rated.")
    rating_change: int | None = Field(
        None, description="Once a rated game has finished, if any of its duels counted for it."
    )
    unrated_reason: NoDuelReason | None = Field(
        None,
        description="Why none did: the game was `abandoned`, the seat `never_came`, it has 10 "
        "rated games and met only `new_opponents`, or it won but there was `no_contest`, as one "
        "side never moved.",
    )


class RaceSeat(Seat):
    skips_next_turn: bool


class _AnyGame(Reply):
    id: str
    kind: str
    status: Status
    seating: Seating
    visibility: Visibility
    ranked: bool
    host_id: str
    players: int
    turn_seconds: int | None
    move: int = Field(description="Moves made so far.")
    last_event: int = Field(description="The `seq` of the newest event.")
    order: list[int] | None = Field(description="Seat numbers in turn order.")
    current_seat: int | None = Field(
        description="Yours if it is awaited, or else the first that is."
    )
    to_move: list[int] = Field([], description="The seats that it waits for.")
    deadline: datetime | None = Field(
        description="Online: yours if you are awaited, or the earliest."
    )
    actions: list[Action] = Field(
        description="What the current seat may do; where several seats may act, or moves are "
        "private, what you may."
    )
    winner_seat: int | None = Field(description="Null unless there is exactly one winner.")
    winner_seats: list[int] = Field([], description="Each of them gets the win.")
    win_withheld: bool = Field(
        False, description="A winner stayed away or abandoned the game, so is credited no win."
    )
    voided: bool = Field(False, description="An admin took its result back, so it counts nowhere.")
    rematch_id: str | None
    invite_code: str | None = Field(description="Online, for seated callers only.")
    commitment: str = Field(description="The SHA-256 of the server seed. Note it to verify later.")
    server_seed: str | None = Field(description="Null until the game is finished or cancelled.")
    created_at: datetime
    finished_at: datetime | None
    started_at: datetime | None = None
    club_id: str | None = None
    tournament_id: str | None = None
    start_without_host: bool = False
    bot_level: BotLevel = "normal"
    practice: bool = Field(False, description="Its creator chose to make it unranked.")
    private_results: bool = Field(False, description="It counts in its club alone.")
    rated: bool | None = Field(None, description="Decided at the start, and null before it.")
    unrated_reason: UnratedReason | None = Field(None, description="Why `rated` is false.")
    opened_by: OpenedBy = Field("player", description="A rematch is always a player's.")
    invited: list[str] | None = Field(
        None, description="Those for whom a seat is still being kept; null if anyone may join."
    )
    declined: list[str] = Field([], description="Those who were invited and said no.")
    notice: Notice | None = Field(
        None,
        description="Why it does not count: the database was `restored` during it, the site was "
        "`interrupted` for long, or it was cancelled as a player was `absent` from the start "
        "or its code is `broken`.",
    )


class ThreeDiceGame(_AnyGame):
    kind: Literal["three_dice"]
    rules: ThreeDiceRules
    seats: list[Seat]
    dice: list[int | None]
    spare_rolls: int
    score: int | None
    outcome: Outcome | None
    won: bool | None


class RaceGame(_AnyGame):
    kind: Literal["race"]
    rules: RaceRules
    seats: list[RaceSeat]


class Range(Reply):
    action: int = Field(description="Its place in `actions`, from 0.")
    field: str = Field(description="A field of that action, which may be from `min` to `max`.")
    min: int
    max: int


class Control(Reply):
    """How to draw an action. What is null is left to the client."""

    action: int = Field(description="Its place in `actions`, from 0.")
    label: str | None
    emphasis: Emphasis | None
    tumbles: bool | None = Field(description="Whether the dice tumble while it is being made.")


@cache
def actions_of(kind: Kind) -> list[type[Reply]]:
    assert kind.shapes
    return [
        tagged(f"{to_pascal(kind.name)}{action.__name__}Action", action, Reply, type=name)
        for name, action in kind.shapes.actions.items()
    ]


@cache
def _game_of(kind: Kind) -> type[_AnyGame]:
    if kind.shapes is None:
        return written_for(kind, ThreeDiceGame, RaceGame)
    name = to_pascal(kind.name)
    fields: dict[str, Any] = {
        "kind": Literal[kind.name],
        "rules": kind.rules,
        "seats": list[Seat],
        "actions": list_of(union(f"{name}Action", actions_of(kind), "type")),
        "ranges": (list[Range], []),
        "controls": (list[Control], []),
        "view": tagged(f"{name}View", kind.shapes.view, Reply),
        "display": (list_of(_BLOCK), Field(description="What the generic screen draws.")),
    }
    return create_model(f"{name}Game", __base__=_AnyGame, __doc__=kind.description, **fields)


_BLOCK = union("DisplayBlock", get_args(Block), "type")

Game = Annotated[Any, FromKinds(lambda kinds: union("Game", map(_game_of, kinds), "kind"))]


class GamePage(Paged[Game]):
    pass


class MoveResult(Reply):
    game: Game
    events: list[Event]


class Rankings(Reply):
    items: list[Ranking]
