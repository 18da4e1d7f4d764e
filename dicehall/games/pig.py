from collections.abc import Iterator
from typing import Self

import dicehall


class Options(dicehall.Options):
    target: int = dicehall.number(1, 1000, "Points needed to win.", default=100)


class Roll(dicehall.Action):
    """Roll the die. A 1 loses the turn total; another face adds to it."""


class Hold(dicehall.Action):
    """Bank the turn total, and pass the turn."""


class Rolled(dicehall.Event):
    face: int
    turn_total: int

    def sentence(self, name: str) -> str:
        if self.face == 1:
            return f"{name} rolled a 1 and loses the turn."
        return f"{name} rolled a {self.face}, for {self.turn_total} this turn."


class Banked(dicehall.Event):
    points: int

    def sentence(self, name: str) -> str:
        return f"{name} banks {self.points}."


class Pig(dicehall.Game):
    """Roll to build a total, and hold before a 1 takes it away.

    Roll one die as often as you dare. Each face adds to your turn total, but a 1 loses it and ends
    your turn. Hold to bank it. The first to reach the target wins.
    """

    min_players, max_players = 2, 8

    options: Options
    turn_total: int = 0
    last_face: dicehall.DisplayOnly[int | None] = None

    def begin_turn(self) -> Self:
        return self.changed(turn_total=0)

    def actions(self) -> list[Roll | Hold]:
        return [Roll(), Hold()] if self.turn_total else [Roll()]

    def throw(self, action: Roll | Hold) -> dicehall.Throw | None:
        return dicehall.Throw(1) if action == Roll() else None

    def play(
        self, action: Roll | Hold, faces: tuple[int, ...]
    ) -> tuple[Self, list[dicehall.Event]]:
        if action == Hold():
            banked = Banked(seat=self.seat, points=self.turn_total)
            return self.add_score(self.turn_total).end_turn(), [banked]
        [face] = faces
        total = 0 if face == 1 else self.turn_total + face
        after = self.changed(turn_total=total, last_face=face)
        rolled = Rolled(seat=self.seat, face=face, turn_total=total)
        if self.score + total >= self.options.target:
            won = after.add_score(total).changed(turn_total=0).end_game()
            return won, [rolled, Banked(seat=self.seat, points=total)]
        return after if total else after.end_turn(), [rolled]

    def bot(self) -> Roll | Hold:
        return Hold() if self.turn_total >= 20 else Roll()

    def timeout(self) -> Roll | Hold:
        return Hold() if self.turn_total else Roll()

    def display(self, seat: int | None, name_of: dicehall.Names) -> Iterator[dicehall.Block]:
        yield dicehall.Dice(faces=[self.last_face])
        if not self.over:
            yield dicehall.Text(text=f"Turn total: {self.turn_total}", strong=True)
            yield dicehall.Text(text=f"The first to {self.options.target} wins.")
