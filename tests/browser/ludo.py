"""A game with spaces as small as Ludo's, art on its pieces, and a label for each pick of dice."""

import dicehall

SIZE = 15
PAWN = dicehall.art("pawn.svg")
FACES = (1, 5, 1)


class Advance(dicehall.Action):
    pawn: int


class Keep(dicehall.Action):
    dice: dicehall.Numbers


class Did(dicehall.Event):
    def sentence(self, name):
        return f"{name} moved."


class Ludo(dicehall.Game):
    """Advance a pawn along its row, or keep some dice. The first to the far side wins."""

    min_players = 1

    # The columns of the pawns in rows 1 and 3.
    at: tuple[int, int] = (1, 1)

    def actions(self):
        yield from (Advance(pawn=pawn) for pawn in (0, 1))
        for dice, points in (((1,), 100), ((2,), 50), ((1, 2), 150)):
            yield dicehall.Offer(Keep(dice=dice), f"Keep {points} and roll")

    def play(self, action, faces):
        if isinstance(action, Keep):
            return self.end_turn(), [Did(seat=self.seat)]
        after = self.changed(at=[at + (pawn == action.pawn) for pawn, at in enumerate(self.at)])
        return after.end_game() if SIZE in after.at else after.end_turn(), [Did(seat=self.seat)]

    def bot(self):
        return Keep(dice=(2,))

    def display(self, seat, name_of):
        places = [(at, 1 + 2 * pawn) for pawn, at in enumerate(self.at)]
        cells = [(column, row) for row in range(1, SIZE + 1) for column in range(1, SIZE + 1)]
        spaces = [
            dicehall.Space(
                id=f"{column},{row}",
                column=column,
                row=row,
                colour=("green", "yellow", "blue", None)[min(row - 1, 3)],
                pieces=[dicehall.Pieces(colour="red", art=PAWN)] * ((column, row) in places),
            )
            for column, row in cells
        ]
        moves = [
            dicehall.Press(spaces=[f"{column},{row}"], action=Advance(pawn=pawn))
            for pawn, (column, row) in enumerate(places)
        ]
        yield dicehall.Board(columns=SIZE, rows=SIZE, spaces=spaces, moves=moves)
        yield dicehall.Dice(faces=FACES, pick=True)
        yield dicehall.Seat(seat=1, colour="red", figures={"Health": 7, "Stars": sum(self.at)})
