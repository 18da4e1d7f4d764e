import itertools
import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicehall.engine.errors import GameNotActive, IllegalAction, InvalidRequest
from dicehall.engine.position import RESIGN, STAND, Action
from dicehall.engine.throws import NO_THROW
from domain.classics.three_dice.rules import CLASSIC, ThreeDice, ThreeDiceRules, judge
from tests.rules.strategies import three_dice_rules
from tests.rules.vectors import vector


def after(*rolls, **options):
    position = ThreeDice.start(ThreeDiceRules(**options))
    for die, face in rolls:
        throw = position.check(1, Action("roll", die))
        position, _ = position.apply(1, Action("roll", die), [face] * throw.dice)
    return position


def test_every_classic_position_has_its_expected_score():
    positions = vector("three-dice")["positions"]
    assert len(positions) == 343
    for position in positions:
        verdict = judge(CLASSIC, tuple(position["dice"]))
        assert (verdict and verdict.score) == position["score"], position


@pytest.mark.parametrize("order", list(itertools.permutations([1, 2, 3])))
@pytest.mark.parametrize(
    ("faces", "score", "outcome"), [((2, 3, 5), 10, "ascending"), ((5, 3, 2), 30, "descending")]
)
def test_scoring_goes_by_die_number_in_any_roll_order(order, faces, score, outcome):
    end = after(*((die, faces[die - 1]) for die in order))
    assert (end.score, end.outcome, end.won) == (score, outcome, True)


@pytest.mark.parametrize("rolls", [[(2, 1)], [(2, 6)], [(1, 3), (3, 4)], [(3, 2), (1, 2)]])
def test_the_game_ends_as_soon_as_nothing_can_score(rolls):
    end = after(*rolls)
    assert (end.score, end.outcome, end.won, end.actions(1)) == (0, "no_order", False, [])


def test_repeating_a_die_draws_no_face_and_scores_minus_one():
    assert after((1, 3)).check(1, Action("roll", 1)) == NO_THROW
    end = after((1, 3), (1, 5))
    assert (end.score, end.outcome, end.dice) == (-1, "repeated_die", (3, None, None))


def test_resigning_scores_nothing():
    end, _ = after((1, 3)).apply(1, RESIGN, [])
    assert (end.score, end.outcome, end.standings()[0].state) == (0, "resigned", "resigned")


@pytest.mark.parametrize("die", [0, 4, -1, None])
def test_a_die_that_does_not_exist_is_refused(die):
    with pytest.raises(InvalidRequest):
        after().check(1, Action("roll", die))


@pytest.mark.parametrize("action", [Action("resign", 1), Action("stand", 1)])
def test_only_a_roll_may_name_a_die(action):
    with pytest.raises(IllegalAction):
        after((1, 3)).check(1, action)


def test_a_roll_after_the_end_is_refused():
    with pytest.raises(GameNotActive):
        after((2, 1)).check(1, Action("roll", 1))


def test_a_spare_replaces_a_face_and_keeps_a_hopeless_game_going():
    assert after((2, 1), max_rolls=4).outcome is None
    position = after((2, 1), (2, 3), max_rolls=4)
    assert (position.dice, position.spares) == ((None, 3, None), 0)
    assert position.actions(1) == [Action("roll", 1), Action("roll", 3)]


def test_the_classic_rules_apply_once_the_last_spare_is_used():
    assert after((2, 1), (2, 6), max_rolls=4).outcome == "no_order"
    assert after((2, 1), (2, 3), (2, 4), max_rolls=4).outcome == "repeated_die"
    assert after((1, 1), (2, 2), (3, 2), (3, 6), max_rolls=4).score == 9


def test_standing_takes_the_score_once_every_die_shows_a_face():
    with pytest.raises(IllegalAction):
        after((1, 1), (2, 2), max_rolls=4).check(1, STAND)
    full = after((1, 1), (2, 2), (3, 3), max_rolls=4)
    assert full.actions(1)[-1] == STAND
    assert full.apply(1, STAND, [])[0].score == 6


def test_an_order_set_to_none_is_no_order():
    assert after((1, 1), ascending="none").outcome == "no_order"


def test_a_game_is_won_from_the_winning_score_up():
    rolls = (1, 1), (2, 2), (3, 3)
    assert after(*rolls, winning_score=6).winner_seat == 1
    assert after(*rolls, winning_score=7).winner_seat is None


def can_score(rules, dice):
    """By trying every way to fill the unrolled dice."""
    scorers = {"sum": sum, "product": math.prod, "none": lambda faces: 0}
    options = [[face] if face else range(1, rules.sides + 1) for face in dice]
    for faces in itertools.product(*options):
        pairs = list(itertools.pairwise(faces))
        if all(a < b for a, b in pairs) and scorers[rules.ascending](faces):
            return True
        if all(a > b for a, b in pairs) and scorers[rules.descending](faces):
            return True
    return False


@given(three_dice_rules(most_dice=5, most_sides=8, most_spares=2), st.randoms(use_true_random=True))
def test_the_game_stops_exactly_when_no_completion_can_score(rules, chance):
    position = ThreeDice.start(rules)
    while position.outcome is None:
        roll = chance.choice([action for action in position.actions(1) if action != STAND])
        position, _ = position.apply(1, roll, [chance.randint(1, rules.sides)])
        alive = can_score(rules, position.dice)
        goes_on = position.spares > 0 or (alive and None in position.dice)
        assert (position.outcome is None) == goes_on
    assert (position.score > 0) == alive
