"""A SimultaneousGame's state, as the Position that the engine plays."""

from dataclasses import dataclass
from typing import Any

from dicehall.engine.errors import BrokenGame
from dicehall.kit.extensions import SimultaneousGame
from dicehall.kit.position import KitPosition, all_of


@dataclass(frozen=True)
class SimultaneousPosition(KitPosition):
    state: SimultaneousGame

    @property
    def to_move(self) -> tuple[int, ...]:
        state = self.state
        if state.over:
            return ()
        awaited = dict.fromkeys(all_of(int, state.to_move(), "to_move must return a list of seats"))
        if strangers := awaited.keys() - state.order:
            raise BrokenGame(f"to_move names seat {strangers.pop()!r}, which is none")
        return tuple(seat for seat in awaited if seat not in state.out)

    def may_act(self, seat: int) -> bool:
        return seat in self.to_move or bool(self.actions(seat))

    def _has_a_say(self, seat: int) -> bool:
        return not self.state.over and seat not in self.state.out

    def _ask(self, state: Any, rule: str, seat: int, *arguments: Any) -> Any:
        return getattr(state, rule)(seat, *arguments)
