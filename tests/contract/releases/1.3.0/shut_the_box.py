from collections.abc import Iterator
from itertools import combinations
from typing import Self

import dicehall


class Options(dicehall.Options):
    tiles: int = dicehall.number(6, 12, "How many tiles the box has.", default=9)


class Roll(dicehall.Action):
    """Roll two dice."""


class Shut(dicehall.Action):
    """Shut tiles that add up to the roll."""

    tiles: dicehall.Numbers


class Rolled(dicehall.Event):
    total: int
    stuck: bool

    def sentence(self, name: str) -> str:
        return f"{name} rolled {self.total}{' and is stuck' if self.stuck else ''}."


class Closed(dicehall.Event):
    tiles: tuple[int, ...]

    def sentence(self, name: str) -> str:
        return f"{name} shuts {' + '.join(map(str, self.tiles))}."


class ShutTheBox(dicehall.Game):
    """Roll two dice and shut tiles that add up to them, until you are stuck.

    Each player has one go at a fresh box, and scores the tiles that they shut.
    """

    min_players, max_players = 1, 4
    board = "best_score"

    options: Options
    standing: tuple[int, ...] = ()
    dice: dicehall.DisplayOnly[tuple[int | None, ...]] = (None, None)
    to_shut: int = 0
    had_a_go: tuple[int, ...] = ()
    last_stuck: dicehall.DisplayOnly[str] = ""

    def begin_turn(self) -> Self:
        box = range(1, self.options.tiles + 1)
        fresh = self.changed(standing=box, to_shut=0, had_a_go=[*self.had_a_go, self.seat])
        return self.end_game() if self.seat in self.had_a_go else fresh

    def actions(self) -> list[dicehall.Action]:
        sets = (each for size in range(1, 5) for each in combinations(self.standing, size))
        shuts = (Shut(tiles=tiles) for tiles in sets if sum(tiles) == self.to_shut)
        return [*shuts] if self.to_shut else [Roll()]

    def throw(self, action: Roll | Shut) -> dicehall.Throw | None:
        return dicehall.Throw(dice=2, sides=6) if isinstance(action, Roll) else None

    def play(
        self, action: Roll | Shut, faces: tuple[int, ...]
    ) -> tuple[Self, list[dicehall.Event]]:
        if isinstance(action, Roll):
            after = self.changed(dice=faces, to_shut=sum(faces))
            rolled = Rolled(seat=self.seat, total=sum(faces), stuck=not after.actions())
            why = f"A go got stuck on {sum(faces)}, with {', '.join(map(str, self.standing))} left."
            return after.changed(last_stuck=why).end_turn() if rolled.stuck else after, [rolled]
        left = [tile for tile in self.standing if tile not in action.tiles]
        after = self.changed(standing=left, to_shut=0).add_score(self.to_shut)
        return after if left else after.end_turn(), [Closed(seat=self.seat, tiles=action.tiles)]

    def bot(self) -> dicehall.Action:
        return self.actions()[0]  # the fewest tiles

    def display(self, seat: int | None, name_of: dicehall.Names) -> Iterator[dicehall.Block]:
        box = range(1, self.options.tiles + 1)
        tiles = [self._tile(number) for number in box]
        yield dicehall.Board(columns=len(box), rows=2, spaces=tiles, pick="tiles")
        yield dicehall.Dice(faces=self.dice)
        if self.to_shut and not self.over:
            yield dicehall.Text(text=f"Shut tiles that add up to {self.to_shut}.", strong=True)
        elif self.over or len(self.standing) == len(box):
            yield dicehall.Text(text=self.last_stuck)

    def _tile(self, number: int) -> dicehall.Space:
        shut = number not in self.standing
        return dicehall.Space(
            id=number, text=number, column=number, row=1, height=2, shape="tile", crossed=shut
        )
