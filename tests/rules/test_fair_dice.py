import pytest

from dicehall.engine.fair_dice import FairDice, below
from dicehall.engine.throws import Draw, take
from tests.rules.vectors import vector

VECTOR = vector("fair-dice")
DICE = FairDice(VECTOR["game_id"], bytes.fromhex(VECTOR["server_seed"]))


def test_the_commitment_is_the_hash_of_the_seed():
    assert DICE.commitment == VECTOR["commitment"]


@pytest.mark.parametrize("roll", VECTOR["rolls"])
def test_faces_follow_from_the_seeds(roll):
    faces = DICE.throw(roll["move"], roll["client_seed"], [roll["sides"]] * roll["count"])
    assert faces == roll["faces"]


@pytest.mark.parametrize("roll", [*VECTOR["mixed"], *VECTOR["draws"], *VECTOR["steps"]])
def test_each_die_of_a_move_has_its_own_sides(roll):
    assert DICE.throw(roll["move"], roll["client_seed"], roll["sides"]) == roll["faces"]


@pytest.mark.parametrize("draw", VECTOR["draws"])
def test_a_draw_counts_among_the_items_that_are_left(draw):
    assert Draw(len(draw["drawn"]), out_of=len(draw["bag"])).sides == draw["sides"]
    assert list(take(draw["bag"], draw["faces"])[0]) == draw["drawn"]


@pytest.mark.parametrize("case", VECTOR["orders"])
def test_the_order_follows_from_the_seed(case):
    assert DICE.order(case["players"]) == case["order"]


def test_words_that_would_favour_low_faces_are_skipped():
    assert below(iter([2**32 - 4, 2**32 - 1, 7]), 6) == 1
    assert below(iter([2**32 - 5]), 6) == 5


def test_printing_the_dice_does_not_show_the_seed():
    assert repr(DICE) == "FairDice(game_id='example-game')"
