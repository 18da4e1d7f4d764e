import re
from datetime import datetime
from typing import Annotated, Literal

from pydantic import AfterValidator, Field
from typing_extensions import TypeAliasType

from api.schemas.base import Body, Reply
from domain.rules.moves import Mover
from domain.rules.position import ActionType
from domain.rules.three_dice import Outcome

# All but tabs and line breaks: the rest, such as ESC, would drive a reader's terminal.
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f]")


def _check_chat(text: str) -> str:
    if _CONTROLS.search(text):
        raise ValueError("must have no control characters other than tabs and line breaks")
    return text


class NewChat(Body):
    text: Annotated[
        str,
        Field(min_length=1, max_length=500, examples=["Good luck!"]),
        AfterValidator(_check_chat),
    ]


class _AnyEvent(Reply):
    seq: int = Field(description="Counts from 1, without gaps, within a game.")
    type: str
    at: datetime
    message: str = Field(description="A sentence to show, as plain text.")


class _SeatEvent(_AnyEvent):
    seat: int


class _MoveEvent(_SeatEvent):
    move: int
    action: ActionType
    client_seed: str
    by: Mover


class _AccountEvent(_AnyEvent):
    user_id: str
    name: str


class CreatedEvent(_AnyEvent):
    type: Literal["created"]


class JoinedEvent(_AccountEvent, _SeatEvent):
    type: Literal["joined"]


class LeftEvent(_AccountEvent, _SeatEvent):
    type: Literal["left"]


class StartedEvent(_AnyEvent):
    type: Literal["started"]
    order: list[int]


class RolledEvent(_MoveEvent):
    type: Literal["rolled"]
    die: int | None
    faces: list[int] = Field(description="Empty for a repeated die.")
    score: int | None = Field(description="The seat's, afterwards. three_dice: null until the end.")


class StoodEvent(_MoveEvent):
    type: Literal["stood"]


class ResignedEvent(_MoveEvent):
    type: Literal["resigned"]


class ExtraRollEvent(_SeatEvent):
    type: Literal["extra_roll"]


class PenaltyEvent(_SeatEvent):
    type: Literal["penalty"]


class TurnSkippedEvent(_SeatEvent):
    type: Literal["turn_skipped"]


class OutEvent(_SeatEvent):
    type: Literal["out"]


class CompletedEvent(_SeatEvent):
    type: Literal["completed"]
    rank: int


class GameOverEvent(_AnyEvent):
    """The last three fields are null in a race."""

    type: Literal["game_over"]
    winner_seat: int | None
    score: int | None
    outcome: Outcome | None
    personal_best: bool | None = Field(
        description="Whether this was a ranked score above 0 and above all earlier ones."
    )


class CancelledEvent(_AnyEvent):
    type: Literal["cancelled"]


class ChatEvent(_AccountEvent):
    type: Literal["chat"]
    text: str = Field(description="Empty once its author's account is deleted.")


class AchievementEvent(_AccountEvent):
    type: Literal["achievement"]
    achievement: str


class RematchEvent(_AnyEvent):
    type: Literal["rematch"]
    game_id: str


Event = TypeAliasType(
    "Event",
    Annotated[
        CreatedEvent
        | JoinedEvent
        | LeftEvent
        | StartedEvent
        | RolledEvent
        | StoodEvent
        | ResignedEvent
        | ExtraRollEvent
        | PenaltyEvent
        | TurnSkippedEvent
        | OutEvent
        | CompletedEvent
        | GameOverEvent
        | CancelledEvent
        | ChatEvent
        | AchievementEvent
        | RematchEvent,
        Field(discriminator="type"),
    ],
)


class Events(Reply):
    items: list[Event]


class Ticket(Reply):
    ticket: str
