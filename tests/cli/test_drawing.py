"""A game's `display` in a terminal, and in a pipe."""

import io
import re

from rich.console import Console

from api.cli.drawing import drawn
from dicehall import Board, Cell, Grid, Pieces, Seat, Space

ROW = Grid(rows=[[Cell(text=7, colour="red"), Cell(text=8, colour="black"), 9]])


def words_of(block, *, in_colour=False):
    console = Console(file=io.StringIO(), color_system=None)
    console.print(*drawn(block.model_dump(), in_colour=in_colour))
    return " ".join(re.findall(r"[!-~]+", console.file.getvalue()))


def test_a_board_shows_its_pieces_and_text_but_no_id():
    spaces = [
        Space(id="track-1", column=1, row=1, pieces=[Pieces(colour="red", count=2)]),
        Space(id="track-2", column=2, row=1),
        Space(id="track-3", column=3, row=1, text="Home", colour="blue"),
    ]
    drawing = words_of(Board(columns=3, rows=1, spaces=spaces))
    assert drawing == "2r . Home (b) Colours: b is blue, r is red"


def test_a_pipe_gets_each_cells_colour_as_an_initial():
    assert words_of(ROW) == "7(r) 8(k) 9 Colours: k is black, r is red"


def test_a_terminal_gets_an_initial_only_for_a_colour_that_it_cannot_show():
    assert words_of(ROW, in_colour=True) == "7 8(k) 9 Colours: k is black"


def test_a_seat_shows_its_colour_and_figures():
    seat = Seat(seat=2, colour="red", figures={"Health": 7})
    assert words_of(seat) == "Player-2: red, Health 7"
