import pytest

from domain.rules.fair_dice import FairDice, below
from tests.rules.vectors import vector

VECTOR = vector("fair-dice")
DICE = FairDice(VECTOR["game_id"], bytes.fromhex(VECTOR["server_seed"]))


def test_the_commitment_is_the_hash_of_the_seed():
    assert DICE.commitment == VECTOR["commitment"]


@pytest.mark.parametrize("roll", VECTOR["rolls"])
def test_faces_follow_from_the_seeds(roll):
    faces = DICE.throw(roll["move"], roll["client_seed"], [roll["sides"]] * roll["count"])
    assert faces == roll["faces"]


@pytest.mark.parametrize("case", VECTOR["orders"])
def test_the_order_follows_from_the_seed(case):
    assert DICE.order(case["players"]) == case["order"]


def test_words_that_would_favour_low_faces_are_skipped():
    assert below(iter([2**32 - 4, 2**32 - 1, 7]), 6) == 1
    assert below(iter([2**32 - 5]), 6) == 5


def test_printing_the_dice_does_not_show_the_seed():
    assert repr(DICE) == "FairDice(game_id='example-game')"
