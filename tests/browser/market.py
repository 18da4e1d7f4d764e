"""A game with the looks and controls that no example has, in which everyone wins or nobody."""

from typing import Literal, get_args

import dicehall

COLOURS = get_args(dicehall.Colour)


class Mark(dicehall.Action):
    box: int


class Place(dicehall.Action):
    stall: int


class Sell(dicehall.Action):
    dice: dicehall.Numbers


class Close(dicehall.Action):
    mood: Literal["glad", "sad"]


class Did(dicehall.Event):
    def sentence(self, name):
        return f"{name} moved."


class Market(dicehall.SimultaneousGame, dicehall.Teams):
    """Mark boxes and fill stalls, all at once, until someone closes."""

    min_players, max_players = 2, 4
    teams = 1
    player_counts = (2, 4)

    marked: tuple[int, ...] = ()
    placed: tuple[int, ...] = (2, 2, 2)
    glad: bool = False

    def to_move(self):
        return self.seats

    def actions(self, seat):
        yield from (Mark(box=box) for box in range(8) if box not in self.marked)
        yield from (Place(stall=stall) for stall in range(8) if stall not in self.placed)
        yield from (Sell(dice=dice) for dice in ((1,), (2,), (1, 2)))
        yield dicehall.Offer(Close(mood="glad"), "Go home", "main")
        yield dicehall.Offer(Close(mood="sad"), "Give up", "risky")

    def play(self, seat, action, faces):
        after = self
        match action:
            case Mark(box=box):
                after = self.changed(marked=[*self.marked, box])
            case Place(stall=stall):
                after = self.changed(placed=[*self.placed, stall])
            case Close(mood=mood):
                after = self.changed(glad=mood == "glad").end_game()
        return after, [Did(seat=seat)]

    def winners(self):
        return self.seats if self.glad else ()

    def display(self, seat, name_of):
        sides = (6, 4, 8, 10, 12, 20)
        looks = [dicehall.Look(colour=c, sides=n) for c, n in zip(COLOURS, sides, strict=False)]
        looks[0] = dicehall.Look(colour="red", word="brain")
        yield dicehall.Dice(faces=sides, looks=looks, pick=True)
        yield dicehall.Board(
            columns=4,
            rows=2,
            spaces=[self._stall(stall) for stall in range(8)],
            moves=[dicehall.Press(spaces=[n], action=Place(stall=n)) for n in range(8)],
        )
        boxes = [
            dicehall.Cell(text=box, colour=colour, crossed=box in self.marked, action=Mark(box=box))
            for box, colour in enumerate(COLOURS)
        ]
        yield dicehall.Grid(rows=[boxes])

    def _stall(self, stall):
        count = self.placed.count(stall)
        return dicehall.Space(
            id=stall,
            name=f"Stall {stall}",
            text=stall,
            column=stall % 4 + 1,
            row=stall // 4 + 1,
            shape="square" if stall < 4 else "circle",
            colour=COLOURS[stall] if stall % 2 else None,
            pieces=[dicehall.Pieces(colour="purple", count=count)] if count else [],
        )
