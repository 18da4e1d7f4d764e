"""What the shipped games say on the screen."""

from typing import ClassVar

import pytest

import dicehall
from dicehall.engine.errors import BrokenGame
from dicehall.games.liars_dice import Bid, Challenge, LiarsDice, Options, Roll
from dicehall.kit.assembly import kind_of


def after(state, action, *faces):
    return state.play(action, faces)[0]


def lines(state):
    return [block.text for block in state.display(1, "P{}".format) if block.type == "text"]


@pytest.fixture
def bid():
    blank = LiarsDice(options=Options(dice=2), order=(1, 2, 3), seat=1, scores=(0, 0, 0))
    return after(after(blank.start(), Roll(), 2, 2, 1, 1, 1, 1), Bid(quantity=5, face=2))


def test_liars_dice_says_how_many_of_the_count_were_wild(bid):
    verdict = "That counts 4 wild. P2 doubted 5 twos, and lost a die."
    assert lines(after(bid, Challenge())) == ["The cups held 6 twos", verdict]


def test_liars_dice_explains_a_void_round_until_the_next_is_rolled(bid):
    void = bid.changed(resigned=[3]).resign(3)
    assert lines(void)[1] == "4 dice are in play. P3 resigned, so the last round is void."
    assert lines(after(void, Roll(), 3, 4, 5, 6))[1] == "4 dice are in play. Ones are wild."


def test_dice_on_a_space_cannot_be_picked():
    space = dicehall.Space(id="cup", column=1, row=1, dice=dicehall.Dice(faces=[1], pick=True))
    with pytest.raises(BrokenGame, match="use a Press"):
        dicehall.Board(columns=1, rows=1, spaces=[space])


def test_a_game_with_secrets_cannot_be_shown_alike_to_all():
    class Careless(LiarsDice):
        same_for_all_seats: ClassVar[bool] = True

    with pytest.raises(BrokenGame, match="same_for_all_seats needs"):
        kind_of(Careless)


def test_a_seats_figures_keep_their_order():
    seat = dicehall.Seat(seat=1, figures={"Stars": 12, "Health": 7})
    assert [f"{each.label} {each.value}" for each in seat.figures] == ["Stars 12", "Health 7"]
