"""One game played in memory, with no server: the table under all of an author's tools."""

from collections.abc import Callable
from copy import copy
from typing import Generic, Self, TypeVar

from dicehall.engine import record
from dicehall.engine.errors import BrokenGame
from dicehall.engine.event_models import Names
from dicehall.engine.fair_dice import FairDice
from dicehall.engine.kind import Kind
from dicehall.engine.moves import Chance, Move, Mover, Played, make_move_and_steps, make_steps
from dicehall.engine.options import Rules
from dicehall.engine.position import AnyAction, Position

Dice = TypeVar("Dice", bound=Chance)


class Match(Generic[Dice]):
    """It makes the rules' own steps as they fall due. A move that fails changes nothing."""

    def __init__(self, kind: Kind, rules: Rules, players: int, dice: Dice) -> None:
        self.kind, self.rules, self.dice = kind, rules, dice
        self.played: list[Played] = []
        self.go_to(kind.position.start(rules, dice.order(players)))

    def go_to(self, position: Position) -> None:
        steps = make_steps(position, len(self.played), "", self.dice)
        self.position: Position = steps[-1].position if steps else position
        self.played += steps

    def play(self, seat: int, action: AnyAction, by: Mover = "player") -> list[Played]:
        """The move, and the steps that followed it."""
        move = Move(len(self.played) + 1, seat, action, "", by)
        played = make_move_and_steps(self.position, move, self.dice)
        self.position = played[-1].position
        self.played += played
        return played

    def callers(self) -> list[int]:
        """The seats that could call out of turn."""
        if not self.kind.simultaneous:
            return []
        position, awaited = self.position, self.position.to_move
        return [s for s in position.turn_order if s not in awaited and position.may_act(s)]

    def next_choice(self, choose: Callable[[int], AnyAction | None]) -> tuple[int, AnyAction]:
        """Asks the seats that could call out of turn, which may decline; then the first awaited."""
        for seat in self.callers():
            if (call := choose(seat)) is not None:
                return seat, call
        seat = self.position.to_move[0]
        if (action := choose(seat)) is None:
            raise BrokenGame(f"the bot of seat {seat} returned None, but the game waits for it")
        return seat, action

    def fork(self) -> Self:
        """A copy to try moves on."""
        other = copy(self)
        other.played = self.played.copy()
        return other

    def record(self: "Match[FairDice]", name_of: Names) -> record.Record:
        moves = (record.move_of(self.kind, each.effects[0].data) for each in self.played)
        return record.of(self.kind, self.rules, self.dice, self.position, moves, name_of)
