"""Passing the turn to a chosen seat."""

import re
from pathlib import Path

import pytest

import dicehall
from dicehall.engine.errors import BrokenGame
from dicehall.games.pig import Pig
from dicehall.kit.loading import module_from

MANUAL = Path(__file__).parents[2] / "docs" / "games.md"


@pytest.fixture
def state():
    return dicehall.Playtest(Pig, players=4).state.changed(order=[1, 4, 3, 2], turn_total=5)


@pytest.mark.parametrize("seat", [1, 2, 3, 4])
def test_the_turn_begins_at_the_seat_that_is_named(state, seat):
    assert state.end_turn(to=seat) == state.changed(seat=seat, turn_total=0)


def test_a_named_seat_that_is_out_passes_the_turn_on(state):
    assert state.eliminate(3).end_turn(to=3).seat == 2


@pytest.mark.parametrize("seat", [0, 5])
def test_the_turn_cannot_go_to_no_seat(state, seat):
    with pytest.raises(BrokenGame, match=f"seat {seat}, which is none"):
        state.end_turn(to=seat)


def test_the_manuals_question_goes_to_another_seat_and_comes_back(tmp_path):
    recipe = re.search(
        r"### Asking another seat.*?```py\n(.*?)```", MANUAL.read_text("utf-8"), re.S
    )
    begging = module_from(tmp_path / "begging.py", f"import dicehall\n{recipe[1]}".encode())
    game = dicehall.Playtest(begging.Begging, players=3)
    game.set_up(scores=[0, 0, 2])
    game.play(begging.Ask())
    assert game.to_move == [3]
    game.play(begging.Answer(gives=True))
    assert game.to_move == [1]
    assert game.state.scores == (1, 0, 2)
    dicehall.check(begging.Begging)
