"""What a board is: a name, a scope (the site or one club), and a period."""

from collections.abc import Iterable
from datetime import date, datetime
from typing import Literal, NamedTuple

from domain.rules.kind import Kind

Period = Literal["all", "week", "day", "season"]

CLUB_MARK = "/"

_LEAGUE = "_league"


class Board(NamedTuple):
    name: str
    club_id: str | None = None

    @property
    def key(self) -> str:
        return f"{self.club_id}{CLUB_MARK}{self.name}" if self.club_id else self.name


class Scope(NamedTuple):
    """Whose boards a result goes on, and whether the account is kept out of sight there."""

    club_id: str | None = None
    hidden: bool = False
    season_id: str | None = None


class When(NamedTuple):
    """Which of a board's periods a reader asks for; by default, the current one."""

    period: Period = "all"
    on: date | None = None
    season_id: str | None = None


def league_of(kind: str) -> str:
    return kind + _LEAGUE


def kind_of_league(board: str) -> str | None:
    return board.removesuffix(_LEAGUE) if board.endswith(_LEAGUE) else None


def names(kinds: Iterable[Kind]) -> list[str]:
    return [name for kind in kinds for name in (kind.name, league_of(kind.name))]


def day_key(at: date) -> str:
    return f"{at.year:04}-{at.month:02}-{at.day:02}"


def week_key(at: date) -> str:
    year, week, _ = at.isocalendar()
    return f"{year}-W{week:02}"


def period_keys(at: datetime, season_id: str | None) -> list[str]:
    """The periods in which a result of that UTC time and season counts."""
    keys = ["all", week_key(at), day_key(at)]
    return [*keys, season_id] if season_id else keys
