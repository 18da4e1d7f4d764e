from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, Self

import dicehall

# Each side numbers the points from its own home, so my point n is your 25 - n.
OFF, BAR = 0, 25
HOME = 6
CHECKERS = 15
COLOURS: tuple[dicehall.Colour, ...] = ("white", "black")

# How many checkers a side has at each place, from OFF to BAR.
Side = tuple[int, ...]
SET_UP: Side = tuple({6: 5, 8: 3, 13: 5, 24: 2}.get(place, 0) for place in range(BAR + 1))


class Roll(dicehall.Action):
    """Roll two dice."""


class Move(dicehall.Action):
    """Move a checker by one die. Points count from your own home, and the bar is 25."""

    start: int = dicehall.number(1, BAR)
    pips: int = dicehall.number(1, 6)

    @property
    def end(self) -> int:
        return max(self.start - self.pips, OFF)


class Open(dicehall.Step):
    """Each rolls one die. The higher goes first, and plays both."""


class Pass(dicehall.Step):
    """The rest of the roll cannot be played."""


class Opened(dicehall.Event):
    dice: tuple[int, int]

    def sentence(self, name: str) -> str:
        own, other = self.dice
        outcome = (
            "so both roll again" if own == other else "and starts" if own > other else "and waits"
        )
        return f"{name} rolls {own} against {other}, {outcome}."


class Rolled(dicehall.Event):
    dice: tuple[int, int]

    def sentence(self, name: str) -> str:
        return f"{name} rolls {self.dice[0]} and {self.dice[1]}."


class Moved(dicehall.Event):
    start: int
    end: int
    hit: bool

    def sentence(self, name: str) -> str:
        if self.end == OFF:
            return f"{name} bears off from {self.start}."
        start = "the bar" if self.start == BAR else self.start
        return f"{name} moves from {start} to {self.end}{', and hits' * self.hit}."


class Passed(dicehall.Event):
    def sentence(self, name: str) -> str:
        return f"{name} cannot move."


class Layout(NamedTuple):
    """The board as the side to move sees it, and the dice that it has yet to play."""

    mine: Side
    theirs: Side
    dice: tuple[int, ...]

    def single_moves(self) -> Iterator[Move]:
        """Those that one die allows, whatever they leave for the others."""
        held = [place for place in range(BAR, OFF, -1) if self.mine[place]]
        for pips in sorted(set(self.dice), reverse=True):
            for start in held[:1] if self.mine[BAR] else held:
                if start > pips:
                    is_open = self.theirs[BAR - (start - pips)] < 2
                else:
                    is_open = held[0] <= HOME and start in (pips, held[0])
                if is_open:
                    yield MOVES[start, pips]

    def hits(self, move: Move) -> bool:
        return move.end != OFF and self.theirs[BAR - move.end] == 1

    def after(self, move: Move) -> "Layout":
        theirs = _shifted(self.theirs, BAR - move.end, BAR) if self.hits(move) else self.theirs
        used = self.dice.index(move.pips)
        dice = self.dice[:used] + self.dice[used + 1 :]
        return Layout(_shifted(self.mine, move.start, move.end), theirs, dice)


MOVES = {(s, pips): Move(start=s, pips=pips) for s in range(1, BAR + 1) for pips in range(1, 7)}


def _shifted(side: Side, start: int, end: int) -> Side:
    counts = list(side)
    counts[start] -= 1
    counts[end] += 1
    return tuple(counts)


@lru_cache(maxsize=4096)
def _dice_playable(layout: Layout) -> int:
    most = 0
    for move in layout.single_moves():
        most = max(most, 1 + _dice_playable(layout.after(move)))
        if most == len(layout.dice):
            break
    return most


@lru_cache(maxsize=1024)
def legal_moves(layout: Layout) -> tuple[Move, ...]:
    """As many dice as can be played must be, and if only one can, the higher."""
    most = _dice_playable(layout)
    moves = [m for m in layout.single_moves() if 1 + _dice_playable(layout.after(m)) == most]
    return tuple(move for move in moves if most > 1 or move.pips == moves[0].pips)


def pip_count(side: Side) -> int:
    return sum(place * count for place, count in enumerate(side))


@lru_cache(maxsize=4096)
def _prospect(layout: Layout) -> float:
    """The bot's opinion of the best way to finish the turn."""
    if moves := legal_moves(layout):
        return max(_prospect(layout.after(move)) for move in moves)
    mine, theirs, _ = layout
    worth: float = pip_count(theirs) - pip_count(mine) + 3 * mine[OFF] + 4 * theirs[BAR]
    their_last = BAR - max(place for place, count in enumerate(theirs) if count)
    for point in range(their_last + 1, BAR):
        if mine[point] == 1:
            worth -= 2 + (BAR - point) / 4
        elif mine[point] > 1:
            worth += 5 if 3 < point < 9 else 2
    return worth - sum(mine[HOME + 1 :]) / 2


class Backgammon(dicehall.Game):
    """Bring your fifteen checkers home, and bear them off before your opponent does.

    Move one checker by each die; a double is played four times. You may not land where the other
    has two or more. A lone checker that is landed on goes to the bar, and must enter before its
    side moves any other. Play both dice if you can, or else the higher.

    Once all your checkers are on points 1 to 6, bear them off. There is no doubling cube.
    """

    min_players = max_players = 2

    sides: tuple[Side, Side] = (SET_UP, SET_UP)
    # Empty until the opening roll is decided.
    rolled: tuple[int, ...] = ()
    to_play: tuple[int, ...] = ()

    @property
    def layout(self) -> Layout:
        return Layout(self.sides[self.seat - 1], self.sides[2 - self.seat], self.to_play)

    def actions(self) -> list[dicehall.Action]:
        if not self.to_play:
            return [Roll() if self.rolled else Open()]
        return [*legal_moves(self.layout)] or [Pass()]

    def throw(self, action: dicehall.Action) -> dicehall.Throw | None:
        return dicehall.Throw(2) if isinstance(action, Roll | Open) else None

    def play(
        self, action: dicehall.Action, faces: tuple[int, ...]
    ) -> tuple[Self, list[dicehall.Event]]:
        if isinstance(action, Move):
            return self._move(action)
        if isinstance(action, Pass):
            return self.changed(to_play=()).end_turn(), [Passed(seat=self.seat)]
        first, second = faces
        after = self.changed(rolled=faces, to_play=faces * 2 if first == second else faces)
        if isinstance(action, Roll):
            return after, [Rolled(seat=self.seat, dice=faces)]
        opened = self if first == second else after if first > second else after.end_turn()
        return opened, [Opened(seat=self.seat, dice=faces)]

    def _move(self, move: Move) -> tuple[Self, list[dicehall.Event]]:
        moved = Moved(seat=self.seat, start=move.start, end=move.end, hit=self.layout.hits(move))
        mine, theirs, dice = self.layout.after(move)
        after = self.changed(
            sides=(mine, theirs) if self.seat == 1 else (theirs, mine), to_play=dice
        )
        after = after.add_score(move.end == OFF)
        if mine[OFF] == CHECKERS:
            return after.end_game(), [moved]
        return after if dice else after.end_turn(), [moved]

    def bot(self) -> dicehall.Action:
        if not self.to_play:
            return Roll()
        return max(legal_moves(self.layout), key=lambda move: _prospect(self.layout.after(move)))

    def display(self, seat: int | None, name_of: dicehall.Names) -> Iterator[dicehall.Block]:
        """The viewer's home is at the bottom right."""
        viewer = seat or 1
        moves = legal_moves(self.layout) if viewer == self.seat and not self.over else ()
        # Of two dice that bear off the same checker, a press plays the lower.
        presses = [dicehall.Press(spaces=(m.start, m.end), action=m) for m in reversed(moves)]
        spaces = [*self._spaces(viewer), self._dice_space(viewer)]
        yield dicehall.Board(columns=14, rows=11, spaces=spaces, moves=presses)
        for each in (viewer, 3 - viewer):
            pips = pip_count(self.sides[each - 1])
            yield dicehall.Text(
                text=f"{name_of(each)} is {COLOURS[each - 1]}, with {pips} pips to go.", below=True
            )

    def _dice_space(self, viewer: int) -> dicehall.Space:
        """The dice that are left to play lie in the half to their thrower's right."""
        faces = () if self.over else self.to_play
        looks = [dicehall.Look(colour=COLOURS[self.seat - 1])] * len(faces)
        return dicehall.Space(
            id="dice",
            name="Dice to play",
            column=8 if self.seat == viewer else 1,
            row=6,
            width=6,
            shape="none",
            dice=dicehall.Dice(faces=faces, looks=looks),
        )

    def _spaces(self, viewer: int) -> Iterator[dicehall.Space]:
        def pieces(own: int | None, other: int | None) -> list[dicehall.Pieces]:
            places = ((viewer, own), (3 - viewer, other))
            return [
                dicehall.Pieces(colour=COLOURS[seat - 1], count=self.sides[seat - 1][place])
                for seat, place in places
                if place is not None and self.sides[seat - 1][place]
            ]

        for point in range(1, BAR):
            from_left = point - 12 if point > 12 else 13 - point
            yield dicehall.Space(
                id=point,
                name=f"Point {point}",
                text=point,
                column=from_left + (from_left > HOME),
                row=1 if point > 12 else 7,
                height=5,
                shape="point_down" if point > 12 else "point_up",
                colour="red" if point % 2 else None,
                pieces=pieces(point, BAR - point),
            )
        # A checker on the bar waits by the quarter that it must enter.
        for id_, name, column, row, height, held in (
            (BAR, "Your bar", 7, 1, 6, pieces(BAR, None)),
            ("their_bar", "Their bar", 7, 7, 5, pieces(None, BAR)),
            ("their_tray", "Their tray", 14, 1, 5, pieces(None, OFF)),
            (OFF, "Your tray", 14, 7, 5, pieces(OFF, None)),
        ):
            shape = "bar" if column == 7 else "tray"
            yield dicehall.Space(
                id=id_, name=name, column=column, row=row, height=height, shape=shape, pieces=held
            )
