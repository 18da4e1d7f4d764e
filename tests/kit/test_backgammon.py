"""The rules of moving. They were also compared with OpenSpiel's: see docs/games.md."""

import pytest

from examples.backgammon import BAR, OFF, Layout, legal_moves


def side(**points):
    places = {BAR if name == "bar" else int(name[1:]): count for name, count in points.items()}
    places[OFF] = 15 - sum(places.values())
    return tuple(places.get(place, 0) for place in range(BAR + 1))


@pytest.mark.parametrize(
    ("mine", "theirs", "dice", "expected"),
    [
        pytest.param(side(bar=1, p6=2), side(p3=2), (3, 5), {(25, 5)}, id="the bar comes first"),
        pytest.param(side(bar=1, p6=2), side(p3=2, p5=2), (3, 5), set(), id="no way in"),
        pytest.param(side(p24=1), side(p12=2), (6, 5), {(24, 6)}, id="only one, so the higher"),
        pytest.param(
            side(p24=1, p9=1), side(p12=2, p22=2), (6, 5), {(24, 6), (9, 5)}, id="both if it can"
        ),
        pytest.param(side(p7=1, p2=1), side(p1=1), (2, 2), {(7, 2)}, id="all must be home"),
        pytest.param(side(p4=1, p2=1), side(p1=1), (6, 5), {(4, 6), (4, 5)}, id="the last first"),
    ],
)
def test_which_moves_are_legal(mine, theirs, dice, expected):
    moves = legal_moves(Layout(mine, theirs, dice))
    assert {(move.start, move.pips) for move in moves} == expected


def test_a_lone_checker_that_is_landed_on_goes_to_the_bar():
    layout = Layout(side(p24=1), side(p4=1, p6=2), (3,))
    [move] = legal_moves(layout)
    assert layout.after(move) == (side(p21=1), side(bar=1, p6=2), ())
