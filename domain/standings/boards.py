"""What a board is: a name, a scope (the site or one club), and a period."""

from collections.abc import Iterable
from datetime import datetime
from typing import Literal, NamedTuple, get_args

from domain.rules.kind import Kind

Period = Literal["all", "week", "day"]

PERIODS: tuple[Period, ...] = get_args(Period)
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


def league_of(kind: str) -> str:
    return kind + _LEAGUE


def kind_of_league(board: str) -> str | None:
    return board.removesuffix(_LEAGUE) if board.endswith(_LEAGUE) else None


def names(kinds: Iterable[Kind]) -> list[str]:
    return [name for kind in kinds for name in (kind.name, league_of(kind.name))]


def period_key(period: Period, at: datetime) -> str:
    """Which board of that period the UTC time `at` falls in."""
    if period == "week":
        year, week, _ = at.isocalendar()
        return f"{year}-W{week:02}"
    return at.date().isoformat() if period == "day" else period
