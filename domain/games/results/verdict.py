"""Who is credited what for a game. It follows from the terms, the ranks and the attendance alone.

Boards, leagues, ratings, achievements, brackets and the results feed all take it from here.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Literal, NamedTuple

from domain.standings.rating_method import GAMES_TO_BE_ESTABLISHED

OpenedBy = Literal["player", "key", "tournament"]
UnratedReason = Literal[
    "unranked", "no_ratings", "private_results", "met_too_often", "started_early"
]
# Why no duel of a rated game counted for a seat.
NoDuelReason = Literal["abandoned", "never_came", "new_opponents", "no_contest"]


class Terms(NamedTuple):
    """What a game counts for. It is fixed by the start, and no player or owner can change it."""

    ranked: bool
    rated: bool
    opened_by: OpenedBy
    between_people: bool

    @property
    def reports_wins(self) -> bool:
        """Whether the results feed does. Anyone can open a game that they are sure to win."""
        return self.opened_by == "key" or (self.ranked and self.between_people)


class Attendance(NamedTuple):
    """The defaults are those of a bot, or of a seat in a local game."""

    came: bool = True
    # The number of its last move of its own, or 0. A resignation is none.
    last_move: int = 0
    missed_last_turn: bool = False
    online: bool = False

    @property
    def moved(self) -> bool:
        return self.last_move > 0

    @property
    def stayed_away(self) -> bool:
        """Whether it never moved, and not just because the game ended before its turn."""
        return not self.moved and (self.missed_last_turn or not (self.came or self.online))


class Contestant(NamedTuple):
    """A seat as the game ended. `is_winner` is by the game's rules, which know no attendance."""

    seat: int
    team: int
    rank: int
    is_winner: bool
    attendance: Attendance
    resigned: bool = False
    rated_games: int = 0
    rated_games_at_start: int = 0


class Side(NamedTuple):
    """A team, or a seat that plays for itself."""

    seats: tuple[int, ...]
    rank: int
    moved: bool
    established: bool


class Duels(NamedTuple):
    """The sides against which a seat is rated, or why there are none."""

    rivals: tuple[Side, ...] = ()
    reason: NoDuelReason | None = None


class Verdict(NamedTuple):
    abandoned: bool
    # Winners by the rules who are credited no win.
    withheld_seats: tuple[int, ...]
    # These two are empty unless the game is rated. `duels` is by seat.
    sides: list[Side]
    duels: dict[int, Duels]


def decide(terms: Terms, seats: Sequence[Contestant], *, by_third_timeout: bool) -> Verdict:
    """Judge a finished game. `by_third_timeout` is whether one of those was its last move."""
    winners = [each for each in seats if each.is_winner]
    leaders = winners or [each for each in seats if each.rank == 1]
    have_left = [it.attendance.missed_last_turn and not it.attendance.online for it in leaders]
    abandoned = by_third_timeout and bool(leaders) and all(have_left)
    withheld = tuple(each.seat for each in winners if abandoned or each.attendance.stayed_away)
    sides = _sides(seats) if terms.rated else []
    duels = {
        seat: Duels(reason="abandoned") if abandoned else _duels(seats[seat - 1], side, sides)
        for side in sides
        for seat in side.seats
    }
    return Verdict(abandoned, withheld, sides, duels)


def advancing(seats: Sequence[Contestant], withheld_seats: Collection[int]) -> int | None:
    """The seat that goes on in a bracket, or None if the game does not tell the two apart."""
    by_attendance = bool(withheld_seats) or any(each.attendance.stayed_away for each in seats)

    def claim(each: Contestant) -> tuple[int, ...]:
        credited = each.is_winner and each.seat not in withheld_seats
        if not by_attendance:
            return credited, -each.rank
        # Or one move and a resignation would beat an opponent whose first turn has not run out.
        conceded = each.resigned and not any(
            other.attendance.missed_last_turn for other in seats if other is not each
        )
        gave_up = each.resigned and not each.attendance.missed_last_turn
        last_move, came = each.attendance.last_move, each.attendance.came
        return credited, not conceded, last_move, not gave_up, came

    first, second = sorted(seats, key=claim, reverse=True)
    return first.seat if claim(first) != claim(second) else None


def _sides(seats: Sequence[Contestant]) -> list[Side]:
    """One who resigned from a team that went on to win stands apart from it."""
    teams = defaultdict(list)
    for each in seats:
        teams[each.team, each.is_winner].append(each)
    return [
        Side(
            seats=tuple(each.seat for each in team),
            rank=min(each.rank for each in team),
            moved=all(each.attendance.moved for each in team),
            established=all(map(_is_established, team)),
        )
        for team in teams.values()
    ]


def _duels(own: Contestant, side: Side, sides: Sequence[Side]) -> Duels:
    # A loss always counts, or a resignation before the first move would be free.
    contested = [
        other
        for other in sides
        if other != side and (other.rank < side.rank or (side.moved and other.moved))
    ]
    if not contested:
        return Duels(reason="no_contest")
    if not own.attendance.came:
        return Duels(reason="never_came")
    # A loss counts as it would have at the start, or finishing another game first would void it.
    began_as_newcomer = own.rated_games_at_start < GAMES_TO_BE_ESTABLISHED
    rivals = tuple(
        other
        for other in contested
        if other.established
        or not _is_established(own)
        or (began_as_newcomer and other.rank < side.rank)
    )
    return Duels(rivals, None if rivals else "new_opponents")


def _is_established(contestant: Contestant) -> bool:
    return contestant.rated_games >= GAMES_TO_BE_ESTABLISHED
