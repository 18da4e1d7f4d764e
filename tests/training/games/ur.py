from collections.abc import Iterator
from typing import Self

import dicehall

# Each side counts the squares along its own path, from 1 to 14.
WAITING, HOME = 0, 15
SHARED = range(5, 13)
ROSETTES = (4, 8, 14)
COLOURS: tuple[dicehall.Colour, ...] = ("white", "black")


class Options(dicehall.Options):
    pieces: int = dicehall.number(1, 7, "How many each side has.", default=7)


class Roll(dicehall.Step):
    """Throw four dice that each count 0 or 1."""


class Move(dicehall.Action):
    """Move the piece on a square, or enter one from 0."""

    start: int = dicehall.number(WAITING, HOME - 1)


class Rolled(dicehall.Event):
    steps: int

    def sentence(self, name: str) -> str:
        return f"{name} throws {self.steps}."


class Moved(dicehall.Event):
    end: int
    captured: bool

    def sentence(self, name: str) -> str:
        return f"{name} moves to {self.end}{', and captures' * self.captured}."


class Ur(dicehall.Game):
    """The Royal Game of Ur: race seven pieces along a path whose middle you share.

    Landing on the other's piece sends it back, but a rosette is safe, and gives another throw. A
    piece leaves by an exact throw. You must move if you can.
    """

    min_players = max_players = 2

    options: Options
    # For each seat, its pieces' squares in order.
    squares: tuple[tuple[int, ...], ...] = ()
    steps: int = 0

    def start(self) -> Self:
        return self.changed(squares=[[WAITING] * self.options.pieces] * 2)

    def _starts(self) -> list[int]:
        mine, theirs = self.squares[self.seat - 1], self.squares[2 - self.seat]
        blocked = {*mine, *({8} & {*theirs})} - {HOME}
        ends = ((start, start + self.steps) for start in sorted(set(mine)))
        return [start for start, end in ends if end <= HOME and end not in blocked]

    def actions(self) -> list[dicehall.Action]:
        return [Move(start=start) for start in self._starts()] if self.steps else [Roll()]

    def throw(self, action: Roll | Move) -> dicehall.Throw | None:
        return dicehall.Throw(4, sides=2) if isinstance(action, Roll) else None

    def play(
        self, action: Roll | Move, faces: tuple[int, ...]
    ) -> tuple[Self, list[dicehall.Event]]:
        if isinstance(action, Roll):
            after = self.changed(steps=faces.count(2))
            rolled = Rolled(seat=self.seat, steps=after.steps)
            return after if after.steps and after._starts() else self.end_turn(), [rolled]
        mine, theirs = list(self.squares[self.seat - 1]), list(self.squares[2 - self.seat])
        end = mine[mine.index(action.start)] = action.start + self.steps
        if captured := self._captures(end):
            theirs[theirs.index(end)] = WAITING
        squares = [sorted(mine), sorted(theirs)]
        after = self.changed(squares=squares if self.seat == 1 else squares[::-1], steps=0)
        after = after.add_score(1) if end == HOME else after
        moved = Moved(seat=self.seat, end=end, captured=captured)
        if after.score == self.options.pieces:
            return after.end_game(), [moved]
        return after if end in ROSETTES else after.end_turn(), [moved]

    def _captures(self, end: int) -> bool:
        return end in SHARED and end in self.squares[2 - self.seat]

    def bot(self) -> Move:
        """It captures, or else takes a rosette, or else moves its leader but for one on 8."""

        def appeal(start: int) -> tuple[bool, bool, bool, int]:
            end = start + self.steps
            return self._captures(end), end in ROSETTES, start != 8, start

        return Move(start=max(self._starts(), key=appeal))

    def display(self, seat: int | None, name_of: dicehall.Names) -> Iterator[dicehall.Block]:
        def space(square: int, owners: tuple[int, ...]) -> dicehall.Space:
            held = [(owner, self.squares[owner - 1].count(square)) for owner in owners]
            return dicehall.Space(
                id=f"{owners[0]}-{square}",
                column=5 - square if square < 5 else square - 4 if square < 13 else 21 - square,
                row=2 if square in SHARED else 2 * owners[0] - 1,
                colour="yellow" if square in ROSETTES else None,
                shape="tray" if square in (WAITING, HOME) else "square",
                pieces=[dicehall.Pieces(colour=COLOURS[n - 1], count=c) for n, c in held if c],
            )

        own = [square for square in range(HOME + 1) if square not in SHARED]
        spaces = [space(square, (owner,)) for owner in self.seats for square in own]
        spaces += [space(square, (1, 2)) for square in SHARED]
        yield dicehall.Board(columns=8, rows=3, spaces=spaces)
        yield dicehall.Text(text=f"The throw is {self.steps}." if self.steps else "")
