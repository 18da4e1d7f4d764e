"""What a board is: a name, a scope (the site or one club), and a period."""

from collections.abc import Callable, Collection
from datetime import date, datetime
from typing import NamedTuple

from dicehall.engine.kind import Kind

CLUB_MARK = "/"

_LEAGUE = "_league"
_RATING = "_rating"


def day_key(day: date) -> str:
    return f"{day.year:04}-{day.month:02}-{day.day:02}"


# The periods that follow the calendar, each with what names the one that holds a UTC date.
# Entries are stored under those names: up to 32 letters, digits and hyphens, unlike any other's.
CALENDAR_PERIODS: dict[str, Callable[[date], str]] = {
    "week": lambda day: "{}-W{:02}".format(*day.isocalendar()),
    "day": day_key,
}
PERIODS = ("all", *CALENDAR_PERIODS, "season")
CALENDAR_CHOICES = " or ".join(f"`{period}`" for period in sorted(CALENDAR_PERIODS))


class Board(NamedTuple):
    name: str
    club_id: str | None = None

    @property
    def key(self) -> str:
        """As it is stored."""
        name = self.name.removesuffix(_RATING) + "-rating" if self.is_of_ratings else self.name
        return f"{self.club_id}{CLUB_MARK}{name}" if self.club_id else name

    @property
    def is_of_ratings(self) -> bool:
        return self.name.endswith(_RATING)


class When(NamedTuple):
    """Which of a board's periods a reader asks for; by default, the current one."""

    period: str = "all"
    on: date | None = None
    season_id: str | None = None


def league_of(kind: str) -> str:
    return kind + _LEAGUE


def kind_of_league(board: str) -> str | None:
    return board.removesuffix(_LEAGUE) if board.endswith(_LEAGUE) else None


def rating_board(kind: str) -> Board:
    return Board(kind + _RATING)


def names(kinds: Collection[Kind]) -> list[str]:
    plain = (name for kind in kinds for name in (kind.name, league_of(kind.name)))
    return [*plain, *(rating_board(kind.name).name for kind in kinds if kind.has_ratings)]


def period_keys(at: datetime, season_id: str | None) -> dict[str, str]:
    """Return the periods in which a result of that UTC time and season counts, with their keys."""
    keys = {"all": "all"} | {period: key_of(at) for period, key_of in CALENDAR_PERIODS.items()}
    return keys | {"season": season_id} if season_id else keys
