"""What takes the place of a game's code, so that it can be read, or cancelled, without it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple, NoReturn, Self

from pydantic import TypeAdapter
from pydantic_core import from_json

from dicehall.engine.errors import GameNotActive
from dicehall.engine.event_models import Names, by_type
from dicehall.engine.kind import Kind
from dicehall.engine.options import Rules
from dicehall.engine.position import Position, Standing
from dicehall.kit.assembly import GameOver, Started


class Outcome(NamedTuple):
    """How the seats stand. A kit game stores its last, as ranks and wins are an author's code."""

    order: tuple[int, ...]
    standings: list[Standing]
    winner_seats: tuple[int, ...] = ()

    @classmethod
    def of(cls, position: Position) -> Self:
        return cls(position.turn_order, position.standings(), position.winner_seats)

    @classmethod
    def by_scores(cls, stored: str, players: int, winners: tuple[int, ...] = ()) -> Self:
        """From the fields that every kit game's state has: winners first, and then by score."""
        state = from_json(stored)
        seats, out = range(1, players + 1), state.get("out", [])
        scores = dict(zip(seats, state.get("scores", [0] * players), strict=True))
        merits = {seat: (seat in winners, scores[seat]) for seat in seats if seat not in out}

        def standing(seat: int) -> Standing:
            if seat in out:
                left_as: Any = "resigned" if seat in state["resigned"] else "out"
                return Standing(scores[seat], players - out.index(seat), left_as)
            rank = 1 + sum(merit > merits[seat] for merit in merits.values())
            return Standing(scores[seat], rank, "finished" if state.get("over") else "playing")

        return cls(tuple(state.get("order", seats)), [*map(standing, seats)], winners)


OUTCOME = TypeAdapter(Outcome)


@dataclass(frozen=True)
class FrozenPosition(Position):
    """One in which nobody moves. It is drawn only if the loaded code can do that."""

    action_types: ClassVar[frozenset[str]] = frozenset({"resign"})

    outcome: Outcome
    as_stored: str = ""
    as_loaded: Position | None = None

    @classmethod
    def start(cls, rules: Any, order: Sequence[int]) -> Self:
        """For a lobby that was cancelled."""
        return cls(Outcome.by_scores("{}", len(order)))

    @property
    def turn_order(self) -> tuple[int, ...]:
        return self.outcome.order

    @property
    def to_move(self) -> tuple[int, ...]:
        return ()

    @property
    def winner_seats(self) -> tuple[int, ...]:
        return self.outcome.winner_seats

    def standings(self) -> list[Standing]:
        return self.outcome.standings

    def actions(self, seat: int) -> list[Any]:
        return []

    def offered(self, seat: int | None) -> dict[str, Any]:
        return {"actions": [], "ranges": [], "controls": []}

    def throw(self, seat: int, action: Any) -> NoReturn:
        raise GameNotActive

    def apply(self, seat: int, action: Any, faces: Sequence[int]) -> NoReturn:
        raise GameNotActive

    def shown(self, seat: int | None, name_of: Names) -> dict[str, Any]:
        if self.as_loaded:
            with suppress(Exception):
                return self.as_loaded.seen_by(seat).shown(seat, name_of)
        return {"view": {}, "display": []}

    def stored(self) -> str:
        return self.as_stored


@lru_cache(maxsize=256)
def kind_for(name: str, loaded: Kind | None) -> Kind:
    """One that cannot be played. It words events as the loaded kind of that name does, if any."""
    if loaded:
        return replace(loaded, position=FrozenPosition)
    return Kind(
        name,
        description="",
        rules=Rules,
        position=FrozenPosition,
        solo=False,
        board="wins",
        odds=None,
        solver=None,
        playable_alone=True,
        records_arguments=True,
        event_models=by_type(Started, GameOver),
    )


def rules_from(stored: str) -> Rules:
    """The options that a game was created with, unchecked."""
    rules = Rules()
    vars(rules).update(from_json(stored))
    return rules
