"""The rules of moving. They were also compared with OpenSpiel's: see docs/games.md."""

import pytest

from dicehall import Playtest
from examples.backgammon import (
    BAR,
    OFF,
    UNDOS_IN_A_TURN,
    Backgammon,
    Confirm,
    Layout,
    Move,
    Roll,
    Undo,
    legal_moves,
)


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
        pytest.param(side(p6=1), side(p1=1), (6, 1), {(6, 6), (6, 1)}, id="off at once"),
    ],
)
def test_which_moves_are_legal(mine, theirs, dice, expected):
    moves = legal_moves(Layout(mine, theirs, dice))
    assert {(move.start, move.pips) for move in moves} == expected


def test_a_lone_checker_that_is_landed_on_goes_to_the_bar():
    layout = Layout(side(p24=1), side(p4=1, p6=2), (3,))
    [move] = legal_moves(layout)
    assert layout.after(move) == (side(p21=1), side(bar=1, p6=2), ())


def rolled(mine, theirs, *faces, **options):
    game = Playtest(Backgammon, faces=[2, 1], options=options)
    game.set_up(sides=(mine, theirs), to_play=())
    game.play(Roll(), *faces)
    return game


def test_undo_takes_back_hits_and_bearing_off_one_move_at_a_time():
    game = rolled(side(p6=2, p3=1), side(p21=1, p5=2), 2, 6)
    states = []
    for move in (Move(start=6, pips=2), Move(start=6, pips=6)):
        states.append(game.state)
        game.play(move)
    assert game.state.sides == (side(p4=1, p3=1), side(bar=1, p5=2))
    for before in reversed(states):
        game.play(Undo())
        assert game.state.changed(undos=0) == before
    assert Undo() not in game.actions()


def test_the_turn_passes_only_when_it_is_confirmed():
    game = rolled(side(p13=2), side(p1=1), 2, 6)
    game.play(Move(start=13, pips=2))
    assert Confirm() not in game.actions()
    game.play(Move(start=13, pips=6))
    assert game.actions() == [Confirm(), Undo()]
    assert game.bot() == Confirm()
    game.play(Confirm())
    assert game.actions(2) == [Roll()]


def test_half_a_roll_that_cannot_be_finished_can_still_be_taken_back():
    game = rolled(side(p24=1), side(p12=2), 6, 5)
    game.play(Move(start=24, pips=6))
    assert game.actions() == [Confirm(), Undo()]


def test_a_turn_has_only_so_many_undos():
    game = rolled(side(p13=2), side(p1=1), 2, 6)
    for _ in range(UNDOS_IN_A_TURN):
        game.play(Move(start=13, pips=2))
        game.play(Undo())
    game.play(Move(start=13, pips=2))
    assert Undo() not in game.actions()


def test_a_roll_that_cannot_be_played_stays_on_the_board():
    game = rolled(side(bar=1, p6=2), side(p3=2, p5=2), 3, 5)
    board, *_ = game.state.display(1, str)
    assert game.to_move == [2]
    assert [space.dice.faces for space in board.spaces if space.dice] == [(3, 5)]
    assert "No move with 3 and 5" in [space.text for space in board.spaces]


@pytest.mark.parametrize(
    ("theirs", "points"),
    [
        pytest.param(side(p20=14), 1, id="one is off"),
        pytest.param(side(p18=15), 2, id="a gammon"),
        pytest.param(side(p19=1, p6=14), 3, id="one in the winner's home"),
        pytest.param(side(bar=1, p6=14), 3, id="one on the bar"),
    ],
)
@pytest.mark.parametrize("by_resigning", [False, True])
def test_what_a_win_counts(theirs, points, by_resigning):
    game = rolled(side(p1=1), theirs, 6, 1)
    game.resign(2) if by_resigning else game.play(Move(start=1, pips=6))
    assert game.winners == [1]
    assert game.state.scores == (points, 0)


def test_resigning_before_the_other_bears_off_loses_one_point():
    game = Playtest(Backgammon, faces=[2, 1])
    game.resign(1)
    assert game.state.scores == (0, 1)
