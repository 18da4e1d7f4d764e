"""A game as a use case holds it, between loading and saving."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal, NamedTuple

from domain.errors import NotFound, NotSeated
from domain.rules.fair_dice import FairDice
from domain.rules.kinds import Kind
from domain.rules.options import Rules, Table
from domain.rules.position import Position
from domain.standings.achievements import DEFAULT_SKIN

Status = Literal["waiting", "active", "finished", "cancelled"]
Visibility = Literal["private", "public"]


def numbered_name(seat: int) -> str:
    return f"Player-{seat}"


class Setup(NamedTuple):
    """What the creator chose, and a rematch repeats."""

    kind: Kind
    rules: Rules
    table: Table
    visibility: Visibility


@dataclass(slots=True)
class Member:
    """An account in a game, with its name and skin of today."""

    user_id: str
    seat: int
    timeouts: int
    display_name: str
    dice_skin: str


class Seat(NamedTuple):
    seat: int
    name: str
    user_id: str | None = None
    bot: bool = False
    dice_skin: str = DEFAULT_SKIN


@dataclass(slots=True)
class Game:
    id: str
    setup: Setup
    ranked: bool
    dice: FairDice
    host_id: str
    members: list[Member]
    created_at: datetime
    invite_code: str | None = None
    # In a rematch, the only accounts that may join.
    invited: list[str] | None = None
    status: Status = "waiting"
    position: Position | None = None
    move: int = 0
    last_event: int = 0
    # When the server acts if nobody else does: for a bot, a timeout or a stale lobby.
    due_at: datetime | None = None
    finished_at: datetime | None = None
    rematch_id: str | None = None
    # Its columns as last read or written, for `game_store` to tell what has changed.
    stored: dict[str, Any] = field(default_factory=dict, repr=False, compare=False)

    @property
    def online(self) -> bool:
        return self.setup.table.seating == "online"

    @property
    def ended(self) -> bool:
        return self.status in ("finished", "cancelled")

    @property
    def seats_for_people(self) -> int:
        return self.setup.table.players - self.setup.table.bots

    @property
    def current_seat(self) -> int | None:
        return self.position.current_seat if self.position and not self.ended else None

    @property
    def deadline(self) -> datetime | None:
        return self.due_at if self.online and self.status == "active" else None

    @property
    def revealed_seed(self) -> str | None:
        return self.dice.server_seed.hex() if self.ended else None

    def is_bot(self, seat: int) -> bool:
        return seat > self.seats_for_people

    def member(self, user_id: str) -> Member | None:
        return next((member for member in self.members if member.user_id == user_id), None)

    def member_at(self, seat: int) -> Member | None:
        """Who rolls for `seat`; nobody does for a bot or a free seat."""
        if self.is_bot(seat):
            return None
        if not self.online:
            return self.members[0]
        return next((member for member in self.members if member.seat == seat), None)

    def seat(self, number: int) -> Seat:
        member = self.member_at(number)
        if member is None:
            return Seat(number, numbered_name(number), bot=True)
        by_name = self.online or self.setup.kind.solo
        name = member.display_name if by_name else numbered_name(number)
        return Seat(number, name, member.user_id, False, member.dice_skin)

    def taken_seats(self) -> list[Seat]:
        numbers = range(1, self.setup.table.players + 1)
        if self.position:
            return [self.seat(number) for number in numbers]
        return [self.seat(n) for n in numbers if self.is_bot(n) or self.member_at(n)]

    def require_visible(self, user_id: str) -> None:
        public = self.setup.visibility == "public"
        if not (public or self.member(user_id) or user_id in (self.invited or ())):
            raise NotFound

    def require_member(self, user_id: str) -> Member:
        member = self.member(user_id)
        if member is None:
            raise NotSeated
        return member
