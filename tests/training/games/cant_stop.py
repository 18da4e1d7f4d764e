from collections.abc import Iterator
from typing import Self

import dicehall

COLUMNS = range(2, 13)
HEIGHTS = {column: 13 - 2 * abs(column - 7) for column in COLUMNS}
RUNNERS = 3


class Options(dicehall.Options):
    columns: int = dicehall.number(1, 5, "How many columns win.", default=3)


class Roll(dicehall.Action):
    """Roll four dice."""


class Advance(dicehall.Action):
    """Move up the columns that one pairing of the dice names."""

    columns: dicehall.Numbers


class Stop(dicehall.Action):
    """Keep what the runners have gained, and pass the turn."""


class Rolled(dicehall.Event):
    bust: bool

    def sentence(self, name: str) -> str:
        return f"{name} rolls{', and loses the climb' * self.bust}."


class Advanced(dicehall.Event):
    columns: tuple[int, ...]

    def sentence(self, name: str) -> str:
        return f"{name} climbs {' and '.join(map(str, self.columns))}."


class Stopped(dicehall.Event):
    def sentence(self, name: str) -> str:
        return f"{name} stops."


class CantStop(dicehall.Game):
    """Pair four dice to climb the columns from 2 to 12, and stop before a roll fails you.

    Three runners climb in a turn. Use both sums of a pairing if you can. If no sum can be used, the
    turn's climb is lost. Stop at the top of a column to claim it, which closes it. Three win.
    """

    min_players, max_players = 2, 4

    options: Options
    # For each seat, its height in each column.
    camps: tuple[tuple[int, ...], ...] = ()
    # The steps that this turn has gained in each column.
    climbed: tuple[int, ...] = ()
    # Those of the roll that is still to be played.
    dice: tuple[int, ...] = ()

    def start(self) -> Self:
        return self.changed(camps=[[0] * len(COLUMNS) for _ in self.seats])

    def begin_turn(self) -> Self:
        return self.changed(climbed=[0] * len(COLUMNS), dice=())

    def merit(self, seat: int) -> tuple[int, float]:
        heights = zip(self.camps[seat - 1], HEIGHTS.values(), strict=True)
        return self.scores[seat - 1], sum(height / top for height, top in heights)

    def _room(self, column: int) -> int:
        at, top = column - 2, HEIGHTS[column]
        if top in [camp[at] for camp in self.camps]:
            return 0
        return top - self.camps[self.seat - 1][at] - self.climbed[at]

    def _advances(self) -> list[tuple[int, ...]]:
        free = RUNNERS - len(COLUMNS) + self.climbed.count(0)
        found: list[tuple[int, ...]] = []
        for partner in self.dice[1:]:
            first = self.dice[0] + partner
            pair = sorted((first, sum(self.dice) - first))
            usable = [c for c in pair if (free or self.climbed[c - 2]) and self._room(c)]
            needed = {column for column in usable if not self.climbed[column - 2]}
            if len(needed) > free or (pair[0] == pair[1] and self._room(first) == 1):
                found += [(column,) for column in usable]
            elif usable:
                found.append(tuple(usable))
        return sorted(set(found))

    def actions(self) -> list[dicehall.Action]:
        if self.dice:
            return [Advance(columns=columns) for columns in self._advances()]
        return [Roll(), Stop()] if any(self.climbed) else [Roll()]

    def throw(self, action: dicehall.Action) -> dicehall.Throw | None:
        return dicehall.Throw(4) if isinstance(action, Roll) else None

    def play(
        self, action: dicehall.Action, faces: tuple[int, ...]
    ) -> tuple[Self, list[dicehall.Event]]:
        if isinstance(action, Roll):
            after = self.changed(dice=sorted(faces))
            bust = not after._advances()
            return after.end_turn() if bust else after, [Rolled(seat=self.seat, bust=bust)]
        if isinstance(action, Advance):
            climbed = list(self.climbed)
            for column in action.columns:
                climbed[column - 2] += 1
            advanced = Advanced(seat=self.seat, columns=action.columns)
            return self.changed(climbed=climbed, dice=()), [advanced]
        camps = list(self.camps)
        camps[self.seat - 1] = tuple(map(sum, zip(camps[self.seat - 1], self.climbed, strict=True)))
        after = self.changed(camps=camps).add_score(len(self._topped()))
        won = after.score >= self.options.columns
        return after.end_game() if won else after.end_turn(), [Stopped(seat=self.seat)]

    def _running(self) -> list[int]:
        return [column for column in COLUMNS if self.climbed[column - 2]]

    def _topped(self) -> list[int]:
        return [column for column in self._running() if not self._room(column)]

    def bot(self) -> dicehall.Action:
        """The Rule of 28. It also stops when that claims a column."""
        running = self._running()
        if self.dice:

            def appeal(columns: tuple[int, ...]) -> int:
                return sum(6 - abs(c - 7) for c in columns) - 6 * len({*columns} - {*running})

            return Advance(columns=max(self._advances(), key=appeal))
        if self._topped():
            return Stop()
        if len(running) < RUNNERS:
            return Roll()
        count = sum((self.climbed[column - 2] + 1) * (abs(column - 7) + 1) for column in running)
        count += {0: -2, RUNNERS: 2}.get(sum(column % 2 for column in running), 0)
        count += 4 * (max(running) < 8 or min(running) > 6)
        return Stop() if count >= 28 else Roll()

    def display(self, seat: int | None, name_of: dicehall.Names) -> Iterator[dicehall.Block]:
        rows = [[name_of(each), *self.camps[each - 1]] for each in self.seats]
        rows += [["This turn", *self.climbed], ["Top", *HEIGHTS.values()]]
        yield dicehall.Dice(faces=self.dice or [None] * 4)
        yield dicehall.Grid(columns=["Column", *map(str, COLUMNS)], rows=rows)
