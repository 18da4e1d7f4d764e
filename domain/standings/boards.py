"""What a board is: a name, a scope (the site or one club), and a period."""

from collections.abc import Collection
from datetime import date, datetime
from typing import Literal, NamedTuple

from dicehall.engine.kind import Kind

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


def rating_board(kind: str) -> Board:
    """As it is stored. A game may be named `pig_rating`, but none has a hyphen."""
    return Board(f"{kind}-rating")


def rating_names(kinds: Collection[Kind]) -> dict[str, str]:
    """By kind, what readers call its rating board. A game's own board keeps a name that clashes."""
    taken = {kind.name for kind in kinds}
    usual = {kind.name: f"{kind.name}_rating" for kind in kinds if kind.has_ratings}
    return {
        kind: rating_board(kind).name if name in taken else name for kind, name in usual.items()
    }


def names(kinds: Collection[Kind]) -> list[str]:
    plain = (name for kind in kinds for name in (kind.name, league_of(kind.name)))
    return [*plain, *rating_names(kinds).values()]


def day_key(at: date) -> str:
    return f"{at.year:04}-{at.month:02}-{at.day:02}"


def week_key(at: date) -> str:
    year, week, _ = at.isocalendar()
    return f"{year}-W{week:02}"


def period_keys(at: datetime, season_id: str | None) -> list[str]:
    """The periods in which a result of that UTC time and season counts."""
    keys = ["all", week_key(at), day_key(at)]
    return [*keys, season_id] if season_id else keys
