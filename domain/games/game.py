"""A game as a use case holds it, between loading and saving."""

from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from datetime import datetime
from operator import attrgetter
from typing import Any, Literal, NamedTuple

from dicehall.engine.event_models import numbered_name
from dicehall.engine.fair_dice import FairDice
from dicehall.engine.kind import Kind
from dicehall.engine.options import Rules, Table
from dicehall.engine.position import Position
from dicehall.skill.bots import BotLevel, bot_name
from domain.errors import KindUnavailable, NotSeated
from domain.games.results.verdict import NoDuelReason, OpenedBy, Terms, UnratedReason
from domain.kinds.registry import KINDS
from domain.standings.achievements import DEFAULT_SKIN
from domain.standings.rating_method import Rating

Status = Literal["waiting", "active", "finished", "cancelled"]
Visibility = Literal["private", "public"]
# Why a game does not count as it would have.
Notice = Literal["restored", "interrupted", "absent", "broken", "rules_changed"]

TIMEOUTS_TO_RESIGN = 3


class Setup(NamedTuple):
    """What the creator chose, and a rematch repeats."""

    kind: Kind
    rules: Rules
    table: Table
    visibility: Visibility
    club_id: str | None = None
    # For the people's seats of a local game, from the first.
    names: tuple[str, ...] = ()
    start_without_host: bool = False
    bot_level: BotLevel = "normal"
    practice: bool = False

    @property
    def solo(self) -> bool:
        return self.kind.is_solo(self.table)


@dataclass(slots=True)
class Member:
    """An account in a game, with its name, skin and presence of today."""

    user_id: str
    seat: int
    timeouts: int
    display_name: str
    dice_skin: str
    online: bool = False
    # Whether an online game has started, and the account has not been seen since.
    absent: bool = False
    # The `seq` of the last event before it sat down. It reads no chat from before that.
    seated_after: int = 0
    # In a rated game: as at the start, and once it is settled, just before and after that.
    rating: Rating | None = None
    rating_after: Rating | None = None
    # As at the start, for when the account is deleted before the end.
    rated_games: int | None = None
    no_duel_reason: NoDuelReason | None = None


class Seat(NamedTuple):
    seat: int
    name: str
    user_id: str | None = None
    bot: bool = False
    dice_skin: str = DEFAULT_SKIN


class Clock(NamedTuple):
    """When the server moves for a seat, and the oldest `move` at which it may have chosen."""

    due_at: datetime | None
    since: int


def earliest_of(clocks: Iterable[Clock]) -> datetime | None:
    return min([clock.due_at for clock in clocks if clock.due_at], default=None)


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
    # In a challenge or a rematch, the only accounts that may join.
    invited: list[str] | None = None
    status: Status = "waiting"
    position: Position | None = None
    move: int = 0
    last_event: int = 0
    # When the server acts if nobody else does: for a bot, a timeout or a stale lobby.
    due_at: datetime | None = None
    # For each awaited seat, and for any bot that is yet to be asked for a call out of turn.
    clocks: dict[int, Clock] = field(default_factory=dict)
    finished_at: datetime | None = None
    rematch_id: str | None = None
    # Its columns as last read or written, for `store` to tell what has changed.
    stored: dict[str, Any] = field(default_factory=dict, repr=False, compare=False)
    stored_invitations: frozenset[str] = field(default=frozenset(), repr=False, compare=False)
    kind_version: int = 1
    tournament_id: str | None = None
    # The text of the app that opened it, for its results.
    reference: str | None = None
    started_at: datetime | None = None
    declined: tuple[str, ...] = ()
    kicked: tuple[str, ...] = ()
    # Whether it counts in its club alone.
    private_results: bool = False
    opened_by: OpenedBy = "player"
    # As decided at the start. A restore may unrank the game later: read `unrated_reason`.
    unrated_at_start: UnratedReason | None = None
    # By seat, how many moves of its own it has made, and the number of the last.
    own_moves: dict[int, tuple[int, int]] = field(default_factory=dict)
    # Winners by the rules whom the verdict credited no win.
    withheld_seats: tuple[int, ...] = ()
    voided: bool = False
    notice: Notice | None = None
    # On how many of the server's moves running the game's own code has failed.
    failures: int = 0
    # The bots of games from before release 1.3.0 keep their numbers, as in their records.
    bots_have_names: bool = True
    # Of a kit game: the digest of the last rules known to give its events, and of any that do not.
    rules_fingerprint: str | None = None
    unfit_for: str | None = None
    # Of a finished kit game: its `Outcome`, as JSON.
    outcome: str | None = None
    # False if it is unfinished and the loaded rules cannot play it on. It can then be cancelled.
    playable: bool = True
    # By account, what its club's app calls it. Only a copy for the owner or a key has these.
    external_ids: dict[str, str] = field(default_factory=dict)
    # As it is sent, by viewer, once the use case has made its last change.
    rendered: dict[object, Any] = field(default_factory=dict, init=False, repr=False, compare=False)

    def copy(self) -> "Game":
        """One that can be changed without changing this. It is quicker than the `copy` module."""
        values: list[Any] = [dict(it) if type(it) is dict else it for it in _fields_of_game(self)]
        twin = Game(*values)
        twin.members = [Member(*_fields_of_member(member)) for member in self.members]
        return twin

    @property
    def online(self) -> bool:
        return self.setup.table.seating == "online"

    @property
    def ended(self) -> bool:
        return self.status in ("finished", "cancelled")

    @property
    def unrated_reason(self) -> UnratedReason | None:
        if self.started_at is None:
            return None
        return self.unrated_at_start if self.ranked else "unranked"

    @property
    def rated(self) -> bool | None:
        """None before the start."""
        return None if self.started_at is None else self.unrated_reason is None

    @property
    def terms(self) -> Terms:
        return Terms(self.ranked, bool(self.rated), self.opened_by, between_people=self.online)

    @property
    def seats_for_people(self) -> int:
        return self.setup.table.players - self.setup.table.bots

    @property
    def to_move(self) -> tuple[int, ...]:
        return self.position.to_move if self.position and not self.ended else ()

    def set_clocks(self, clocks: dict[int, Clock]) -> None:
        self.clocks, self.due_at = clocks, earliest_of(clocks.values())

    def deadline_of(self, seat: int) -> datetime | None:
        """For an awaited seat."""
        return self.clocks[seat].due_at if self.online else None

    @property
    def deadline(self) -> datetime | None:
        """The earliest."""
        return earliest_of(map(self.clocks.__getitem__, self.to_move)) if self.online else None

    @property
    def revealed_seed(self) -> str | None:
        return self.dice.server_seed.hex() if self.ended else None

    @property
    def kept_for(self) -> list[str] | None:
        """Those of the invited who may still play, seated or not; None if anyone may."""
        if self.invited is None:
            return None
        gone = {*self.declined, *self.kicked}
        return [user_id for user_id in self.invited if user_id not in gone]

    @property
    def awaited(self) -> frozenset[str]:
        """Those for whom a lobby keeps a seat that they have not taken."""
        if self.status != "waiting" or self.invited is None:
            return frozenset()
        return frozenset(self.kept_for or ()) - {member.user_id for member in self.members}

    def is_won_by(self, seat: int) -> bool:
        """Whether that seat is credited the win."""
        final = self.position if self.status == "finished" else None
        return final is not None and seat in final.winner_seats and seat not in self.withheld_seats

    def is_bot(self, seat: int) -> bool:
        return seat > self.seats_for_people

    def member(self, user_id: str) -> Member | None:
        for member in self.members:
            if member.user_id == user_id:
                return member
        return None

    def member_at(self, seat: int) -> Member | None:
        """Who rolls for `seat`; nobody does for a bot or a free seat."""
        if self.is_bot(seat):
            return None
        if not self.online:
            return self.members[0]
        # They are in seat order, and only a lobby has gaps.
        if seat <= len(self.members) and self.members[seat - 1].seat == seat:
            return self.members[seat - 1]
        return next((member for member in self.members if member.seat == seat), None)

    def seat(self, number: int) -> Seat:
        member = self.member_at(number)
        if member is None:
            place = number - self.seats_for_people
            name = bot_name(place) if self.bots_have_names else numbered_name(number)
            return Seat(number, name, bot=True)
        if number <= len(self.setup.names):
            name = self.setup.names[number - 1]
        elif self.online or self.setup.solo:
            name = member.display_name
        else:
            name = numbered_name(number)
        return Seat(number, name, member.user_id, False, member.dice_skin)

    def name_of(self, seat: int) -> str:
        return self.seat(seat).name

    def seat_of(self, user_id: str) -> int | None:
        """The seat whose secrets an account sees. With several, the first that is awaited."""
        member = self.member(user_id)
        if member is None:
            return None
        awaited = () if self.online else self.to_move
        return next((seat for seat in awaited if not self.is_bot(seat)), member.seat)

    def shown_position(self, viewer: int | None) -> Position:
        """As that seat sees it. A lobby looks as it will at the start."""
        setup = self.setup
        seats = range(1, setup.table.players + 1)
        return (self.position or setup.kind.position.start(setup.rules, seats)).seen_by(viewer)

    def taken_seats(self) -> list[Seat]:
        numbers = range(1, self.setup.table.players + 1)
        if self.position:
            return [self.seat(number) for number in numbers]
        taken = {member.seat for member in self.members}
        return [self.seat(n) for n in numbers if n in taken or self.is_bot(n)]

    def is_shown_to(self, user_id: str) -> bool:
        """Whether an account without a seat may look, provided that it is in the game's club."""
        gone = (*self.kicked, *(self.declined if self.started_at else ()))
        invited = user_id in (self.invited or ()) and user_id not in gone
        return invited or self.setup.visibility == "public"

    def plainly_visible_to(self, user_id: str) -> bool:
        """What the game alone can tell. `access.may_see` also knows of clubs and blocks."""
        if self.member(user_id) is not None:
            return True
        return self.position is not None and not self.setup.club_id and self.is_shown_to(user_id)

    def require_playable(self) -> None:
        if not self.playable:
            raise KindUnavailable

    def require_its_rules(self) -> None:
        """An ended game can be read without them, but not replayed or played again."""
        if KINDS.get(self.setup.kind.name) is not self.setup.kind:
            raise KindUnavailable("This site does not have the rules that this game was played by.")

    def require_member(self, user_id: str) -> Member:
        member = self.member(user_id)
        if member is None:
            raise NotSeated
        return member


_fields_of_game = attrgetter(*(each.name for each in fields(Game) if each.init))
_fields_of_member = attrgetter(*(each.name for each in fields(Member)))
