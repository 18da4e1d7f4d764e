"""All that the rest of Dicehall knows about one kind of game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel

from dicehall.engine.achievements import Achievement
from dicehall.engine.errors import InvalidRequest
from dicehall.engine.event_models import EventModel, Names
from dicehall.engine.options import MAX_PLAYERS, Rules, Table
from dicehall.engine.position import Position
from dicehall.engine.values import Solver

Board = Literal["best_score", "wins"]


class Shapes(NamedTuple):
    """The models that a kit game's schemas are made from."""

    actions: Mapping[str, type[BaseModel]]
    view: type[BaseModel]
    odds: type[BaseModel] | None


@dataclass(frozen=True, eq=False)
class Kind:
    name: str
    description: str
    rules: type[Rules]
    position: type[Position]
    solo: bool
    board: Board
    odds: Callable[[Any], Mapping[str, object]] | None
    # None if its best play is not known.
    solver: type[Solver] | None
    # The fields of its odds that name an action, which only those who may have advice get.
    advice_in_odds: tuple[str, ...] = ()
    title: str = ""
    instructions: str = ""
    player_counts: Sequence[int] = range(1, MAX_PLAYERS + 1)
    # Whether several seats may be awaited, or act out of turn.
    simultaneous: bool = False
    # None if each seat plays for itself.
    teams: int | None = None
    # Stored games of another version are left alone.
    version: int = 1
    # Whether a table for one is a game in its own right, which resigning finishes.
    playable_alone: bool = False
    has_secrets: bool = False
    # Whether a seat may be shown what others are not: by its secrets, or by a view of its own.
    may_hide: bool = False
    # Whether its positions are shown in the same way whoever looks.
    same_for_all_seats: bool = False
    # Whether a record has its version, and each action's fields. Otherwise a move has only a `die`.
    records_arguments: bool = False
    # Whether players are rated: there are rivals, and choices to be better at.
    has_ratings: bool = False
    # Whether its bots and timeouts are an author's code, which may be slow or faulty.
    decides_in_worker: bool = False
    event_models: Mapping[str, type[EventModel]] = field(default_factory=dict)
    achievements: tuple[Achievement, ...] = ()
    # None for a kind whose schemas are written by hand.
    shapes: Shapes | None = None

    @property
    def default_players(self) -> int:
        return next((count for count in self.player_counts if count >= 2), 1)

    @property
    def min_players(self) -> int:
        return self.player_counts[0]

    @property
    def max_players(self) -> int:
        return self.player_counts[-1]

    def is_solo(self, table: Table) -> bool:
        return self.solo or (self.playable_alone and table.players == 1)

    def solver_for(self, position: Position) -> Solver | None:
        """For that position and those after it, if they have values."""
        return self.solver(position) if self.solver and self.solver.covers(position) else None

    def shown_to(
        self, viewer: int | None, seen: Position, to_move: Sequence[int], name_of: Names
    ) -> dict[str, Any]:
        """This kind's part of a Game, from the position as `viewer` sees it."""
        acting = next(iter(to_move), None)
        # Another seat's actions would tell what it holds.
        if to_move and (self.simultaneous or self.may_hide):
            acting = viewer
        return seen.offered(acting) | seen.shown(viewer, name_of)

    def check_table(self, rules: Rules, table: Table) -> None:
        rules.check_table(table)
        if self.has_secrets and table.seating == "local" and table.players - table.bots > 1:
            reason = "as this game has secrets; or play online"
            raise InvalidRequest(("bots", f"must take every seat but yours, {reason}"))
