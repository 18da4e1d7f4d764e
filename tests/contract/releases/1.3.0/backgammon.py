from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, Self

import dicehall

# Each side numbers the points from its own home, so my point n is your 25 - n.
OFF, BAR = 0, 25
HOME = 6
CHECKERS = 15
# Each is two lines of the log, so they need an end.
UNDOS_IN_A_TURN = 20
COLOURS: tuple[dicehall.Colour, ...] = ("white", "black")

# How many checkers a side has at each place, from OFF to BAR.
Side = tuple[int, ...]
SET_UP: Side = tuple({6: 5, 8: 3, 13: 5, 24: 2}.get(place, 0) for place in range(BAR + 1))


class Options(dicehall.Options):
    undo: bool = dicehall.added_option(
        "Moves can be taken back until the turn is confirmed.", default=True, before=False
    )
    gammons: bool = dicehall.added_option(
        "A win is 1 point, a gammon 2 and a backgammon 3.", default=True, before=False
    )


class Roll(dicehall.Action):
    """Roll two dice."""


class Move(dicehall.Action):
    """Move a checker by one die. Points count from your own home, and the bar is 25."""

    start: int = dicehall.number(1, BAR)
    pips: int = dicehall.number(1, 6)

    @property
    def end(self) -> int:
        return max(self.start - self.pips, OFF)


class Confirm(dicehall.Action):
    """End the turn, once no more of its roll can be played."""


class Undo(dicehall.TakeBack):
    """Take back the last move of this turn."""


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

    def sentence(self, name: str, viewer: int | None = None) -> str:
        start, end = (self.place(each, viewer) for each in (self.start, self.end))
        if self.end == OFF:
            return f"{name} bears off from {start}."
        return f"{name} moves from {start} to {end}{', and hits' * self.hit}."

    def briefly(self, viewer: int | None) -> str:
        start, end = (self.place(each, viewer) for each in (self.start, self.end))
        return f"{start} off" if self.end == OFF else f"{start} to {end}{' (hit)' * self.hit}"

    def place(self, own: int, viewer: int | None) -> str:
        """By its number on the viewer's board. A spectator has the board of seat 1."""
        return "the bar" if own == BAR else str(own if self.seat == (viewer or 1) else BAR - own)


class Undid(dicehall.Event):
    def sentence(self, name: str) -> str:
        return f"{name} takes a move back."


class Confirmed(dicehall.Event):
    dice: tuple[int, int]
    moves: tuple[Moved, ...]

    def sentence(self, name: str, viewer: int | None = None) -> str:
        moves = ", ".join(move.briefly(viewer) for move in self.moves)
        return f"{name} plays {self.dice[0]} and {self.dice[1]}: {moves}."


class Won(dicehall.Event):
    points: int

    def sentence(self, name: str) -> str:
        win = ("1 point", "a gammon: 2 points", "a backgammon: 3 points")[self.points - 1]
        return f"{name} wins {win}."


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


def _dice_of(roll: tuple[int, ...]) -> tuple[int, ...]:
    return roll * 2 if len(set(roll)) == 1 else roll


def _id(seat: int, place: int) -> str:
    """A space has one id from either side, so a board that turns round has moved no checker."""
    if place in (OFF, BAR):
        return f"{COLOURS[seat - 1]} {'bar' if place else 'tray'}"
    return str(place if seat == 1 else BAR - place)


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
    """As many dice as can be played must be, and if only one can, the higher.

    The last checker may come off at once, though it could have used both dice on its way.
    """
    most = _dice_playable(layout)
    moves = [
        move
        for move in layout.single_moves()
        if 1 + _dice_playable(after := layout.after(move)) == most or after.mine[OFF] == CHECKERS
    ]
    return tuple(move for move in moves if most > 1 or move.pips == moves[0].pips)


def points_lost(side: Side) -> int:
    """A gammon if it has borne none off; a backgammon if it has not even left the other's home."""
    return 1 if side[OFF] else 3 if any(side[BAR - HOME :]) else 2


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

    Once all your checkers are on points 1 to 6, bear them off. If the loser has borne off none,
    that is a gammon; with one still on the bar or in the winner's home, a backgammon. There is no
    doubling cube.
    """

    min_players = max_players = 2

    options: Options
    sides: tuple[Side, Side] = (SET_UP, SET_UP)
    # Empty until the opening roll is decided.
    rolled: tuple[int, ...] = ()
    to_play: tuple[int, ...] = ()
    to_confirm: bool = False
    # With the option `undo`, this turn's moves: the start and pips of each, and whether it hit.
    moved: tuple[tuple[int, int, bool], ...] = ()
    undos: int = 0
    # What the last turn could not play of its roll.
    unplayed: tuple[int, ...] = ()

    @property
    def layout(self) -> Layout:
        return Layout(self.sides[self.seat - 1], self.sides[2 - self.seat], self.to_play)

    def begin_turn(self) -> Self:
        return self.changed(to_confirm=False, moved=(), undos=0)

    def actions(self) -> list[dicehall.Action]:
        undo = [Undo()] if self.moved and self.undos < UNDOS_IN_A_TURN else []
        if self.to_confirm:
            return [Confirm(), *undo]
        if not self.to_play:
            return [Roll() if self.rolled else Open()]
        return [*legal_moves(self.layout), *undo] or [Pass()]

    def throw(self, action: dicehall.Action) -> dicehall.Throw | None:
        return dicehall.Throw(2) if isinstance(action, Roll | Open) else None

    def play(
        self, action: dicehall.Action, faces: tuple[int, ...]
    ) -> tuple[Self, list[dicehall.Event]]:
        match action:
            case Move():
                return self._move(action)
            case Undo():
                return self._undo(), [Undid(seat=self.seat)]
            case Confirm():
                moves = [self._told(MOVES[start, pips], hit) for start, pips, hit in self.moved]
                return self._pass_on(), [Confirmed(seat=self.seat, dice=self.rolled, moves=moves)]
            case Pass():
                return self._pass_on(), [Passed(seat=self.seat)]
        first, second = faces
        after = self.changed(rolled=faces, to_play=_dice_of(faces), unplayed=())
        if isinstance(action, Roll):
            return after, [Rolled(seat=self.seat, dice=faces)]
        opened = self if first == second else after if first > second else after.end_turn()
        return opened, [Opened(seat=self.seat, dice=faces)]

    def _pass_on(self) -> Self:
        return self.changed(to_play=(), unplayed=self.to_play).end_turn()

    def _laid_out(self, layout: Layout) -> Self:
        """Without gammons, a seat's score is the checkers that it has borne off."""
        mine, theirs, dice = layout
        sides = (mine, theirs) if self.seat == 1 else (theirs, mine)
        scores = self.scores if self.options.gammons else [side[OFF] for side in sides]
        return self.changed(sides=sides, to_play=dice, scores=scores)

    def _told(self, move: Move, hit: bool) -> Moved:
        return Moved(seat=self.seat, start=move.start, end=move.end, hit=hit)

    def _move(self, move: Move) -> tuple[Self, list[dicehall.Event]]:
        moved = self._told(move, self.layout.hits(move))
        layout = self.layout.after(move)
        after = self._laid_out(layout)
        if layout.mine[OFF] == CHECKERS:
            if not self.options.gammons:
                return after.end_game(), [moved]
            won = Won(seat=self.seat, points=points_lost(layout.theirs))
            return after.add_score(won.points).end_game(), [moved, won]
        if self.options.undo:
            so_far = [*self.moved, (move.start, move.pips, moved.hit)]
            return after.changed(moved=so_far, to_confirm=not legal_moves(layout)), [moved]
        return after if layout.dice else after.end_turn(), [moved]

    def _undo(self) -> Self:
        *earlier, (start, pips, hit) = self.moved
        (mine, theirs, dice), end = self.layout, MOVES[start, pips].end
        theirs = _shifted(theirs, BAR, BAR - end) if hit else theirs
        dice = tuple(sorted((*dice, pips), key=self.rolled.index))
        before = self._laid_out(Layout(_shifted(mine, end, start), theirs, dice))
        return before.changed(to_confirm=False, moved=earlier, undos=self.undos + 1)

    def resign(self, seat: int) -> Self:
        """Once the other is bearing off, resigning does not save a gammon."""
        points = points_lost(self.sides[seat - 1]) if self.sides[2 - seat][OFF] else 1
        return self.add_score(points * self.options.gammons, 3 - seat).eliminate(seat)

    def merit(self, seat: int) -> int:
        return self.sides[seat - 1][OFF]

    def bot(self) -> dicehall.Action:
        if moves := legal_moves(self.layout):
            return max(moves, key=lambda move: _prospect(self.layout.after(move)))
        return self.actions()[0]

    def display(self, seat: int | None, name_of: dicehall.Names) -> Iterator[dicehall.Block]:
        """The viewer's home is at the bottom right."""
        viewer = seat or 1
        moves = legal_moves(self.layout) if viewer == self.seat and not self.over else ()
        # Of two dice that bear off the same checker, a press plays the lower.
        presses = [
            dicehall.Press(spaces=(_id(viewer, move.start), _id(viewer, move.end)), action=move)
            for move in reversed(moves)
        ]
        spaces = [*self._spaces(viewer), *self._dice_spaces(viewer)]
        yield dicehall.Board(columns=14, rows=11, spaces=spaces, moves=presses)
        for each, side in enumerate(self.sides, 1):
            figures = {"Pips": pip_count(side), "Off": side[OFF]}
            yield dicehall.Seat(seat=each, colour=COLOURS[each - 1], figures=figures)

    def _dice_spaces(self, viewer: int) -> Iterator[dicehall.Space]:
        """A roll lies in the half to its thrower's right until the next, dimmed as it is played."""
        thrower = self.seat if self.to_play or self.to_confirm or self.over else 3 - self.seat
        faces = _dice_of(self.rolled)
        left = self.to_play or self.unplayed
        spent = [n for n, face in enumerate(faces, 1) if faces[:n].count(face) > left.count(face)]
        looks = [dicehall.Look(colour=COLOURS[thrower - 1])] * len(faces)
        dice = dicehall.Dice(faces=faces, looks=looks, spent=spent)
        half = dicehall.Space(id="roll", name="The roll", column=1, row=6, width=6, shape="none")
        own, other = (8, 1) if thrower == viewer else (1, 8)
        yield half.changed(column=own, dice=dice)
        stuck = " and ".join(map(str, dict.fromkeys(self.unplayed)))
        note = stuck and f"No move with {stuck}"
        yield half.changed(id="note", name="Note", column=other, text=note)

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
                id=_id(viewer, point),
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
            (_id(viewer, BAR), "Your bar", 7, 1, 6, pieces(BAR, None)),
            (_id(3 - viewer, BAR), "Their bar", 7, 7, 5, pieces(None, BAR)),
            (_id(3 - viewer, OFF), "Their tray", 14, 1, 5, pieces(None, OFF)),
            (_id(viewer, OFF), "Your tray", 14, 7, 5, pieces(OFF, None)),
        ):
            shape = "bar" if column == 7 else "tray"
            yield dicehall.Space(
                id=id_, name=name, column=column, row=row, height=height, shape=shape, pieces=held
            )
