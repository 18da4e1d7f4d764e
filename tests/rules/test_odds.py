import itertools
import math
import random
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import cache

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicehall.engine.position import RESIGN, TURN, Action
from domain.classics.race import odds as race_odds
from domain.classics.race.rules import Race, RaceRules
from domain.classics.three_dice import odds as three_dice_odds
from domain.classics.three_dice.rules import CLASSIC, ThreeDice, ThreeDiceRules
from tests.rules.strategies import race_rules, three_dice_rules
from tests.support.seats import current_seat

seeds = st.integers(0, 2**32).map(random.Random)


def distribution(odds):
    return {each["score"]: Fraction(each["probability"]) for each in odds["distribution"]}


def successors(position, action):
    """Every equally likely result of an action, by the real rules."""
    seat = current_seat(position)
    count, sides = position.check(seat, action)
    rolls = itertools.product(range(1, sides + 1), repeat=count)
    return [position.apply(seat, action, faces)[0] for faces in rolls]


def wander(position, chance, moves):
    for _ in range(moves):
        later = chance.choice(
            successors(position, chance.choice(position.actions(current_seat(position))))
        )
        position = later if current_seat(later) else position
    return position


def test_the_classic_odds():
    odds = three_dice_odds.odds(ThreeDice.start(CLASSIC))
    assert odds["expected_score"] == "35/8"
    assert odds["distribution"][0] == {"score": 0, "probability": "22/27"}
    assert odds["distribution"][-1] == {"score": 120, "probability": "1/216"}
    assert odds["best_action"] == {"type": "roll", "die": 2}


def test_a_sure_score_is_written_as_whole_numbers_and_stands():
    odds = three_dice_odds.odds(ThreeDice(ThreeDiceRules(max_rolls=5), (6, 5, 4), 2))
    assert odds == {
        "expected_score": "120",
        "distribution": [{"score": 120, "probability": "1"}],
        "best_action": {"type": "stand"},
        "win_probability": "1",
        "best_action_to_win": {"type": "stand"},
    }


def test_playing_to_win_rolls_again_where_the_best_mean_would_stand():
    rules = ThreeDiceRules(dice=2, max_rolls=3, winning_score=24)
    odds = three_dice_odds.odds(ThreeDice(rules, (5, 4), 1))
    assert odds["best_action"] == {"type": "stand"}
    assert odds["best_action_to_win"] == {"type": "roll", "die": 1}
    assert odds["win_probability"] == "1/6"


@settings(max_examples=25)
@given(three_dice_rules(most_dice=4, most_sides=7, most_spares=0))
def test_odds_without_spares_match_icepool(rules):
    scorers = {"sum": sum, "product": math.prod, "none": lambda faces: 0}

    def score(*faces):
        if list(faces) == sorted(set(faces)):
            return scorers[rules.ascending](faces)
        if list(faces) == sorted(set(faces), reverse=True):
            return scorers[rules.descending](faces)
        return 0

    expected = icepool.map(score, *[icepool.d(rules.sides)] * rules.dice)
    odds = three_dice_odds.odds(ThreeDice.start(rules))
    assert distribution(odds) == {each: expected.probability(each) for each in expected.outcomes()}
    assert Fraction(odds["expected_score"]) == expected.mean()


@cache
def best_play(position):
    """The mean score, mean rolls, action and distribution, by trying everything."""
    if current_seat(position) is None:
        return position.score, 0, None, {position.score: Fraction(1)}
    plans = []
    for action in position.actions(current_seat(position)):
        results = [best_play(later) for later in successors(position, action)]
        share, chances = Fraction(1, len(results)), Counter()
        for *_, later_chances in results:
            chances.update({score: chance * share for score, chance in later_chances.items()})
        rolls = (action.type == "roll") + share * sum(result[1] for result in results)
        plans.append((share * sum(result[0] for result in results), rolls, action, dict(chances)))
    return min(plans, key=lambda plan: (-plan[0], plan[1], plan[2].die or 0))


@settings(max_examples=40)
@given(three_dice_rules(most_dice=3, most_sides=4, most_spares=2), seeds, st.integers(0, 4))
def test_odds_with_spares_match_a_walk_of_the_rules(rules, chance, moves):
    position = wander(ThreeDice.start(rules), chance, moves)
    mean, _, action, chances = best_play(position)
    odds = three_dice_odds.odds(position)
    assert (Fraction(odds["expected_score"]), distribution(odds)) == (mean, chances)
    assert Action(**odds["best_action"]) == action


def first_finisher_chances(race):
    @cache
    def onward(position):
        later = successors(position, TURN)
        if position.rules.max_rolls is None:  # the count of rolls is then all that keeps changing
            later = [
                replace(p, runners=tuple(r._replace(rolls=0) for r in p.runners)) for p in later
            ]
        return [(each, count / len(later)) for each, count in Counter(later).items()]

    wins, open_games = Counter(), {race: 1.0}
    while sum(open_games.values()) > 1e-11:
        reached, open_games = open_games, Counter()
        for position, chance in reached.items():
            if position.winner_seat:
                wins[position.winner_seat] += chance
            elif current_seat(position):
                open_games.update({later: chance * share for later, share in onward(position)})
    return [wins[seat] for seat in range(1, len(race.order) + 1)]


def assert_race_odds_are_right(race):
    computed = [seat["win_probability"] for seat in race_odds.odds(race)["seats"]]
    assert computed == pytest.approx(first_finisher_chances(race), abs=1e-9)


@settings(max_examples=120)
@given(race_rules(7, most_dice=2, most_sides=4), st.integers(1, 3), seeds, st.integers(0, 5))
def test_race_odds_match_a_walk_of_the_rules(rules, players, chance, moves):
    order = chance.sample(range(1, players + 1), players)
    assert_race_odds_are_right(wander(Race.start(rules, order), chance, moves))


@pytest.mark.parametrize("faces", [[1, 2, 3, 1], [1, 1, 2, 1, 1], [2, 1, 1, 2, 1, 1, 6]])
def test_race_odds_allow_for_pending_skips(faces):
    race = Race.start(RaceRules(target=12), [3, 1, 2])
    for face in faces:
        race, _ = race.apply(race.current, TURN, [face])
    assert any(runner.owes_skip for runner in race.runners)
    assert_race_odds_are_right(race)


def test_a_seat_that_resigned_cannot_win():
    race, _ = Race.start(RaceRules(target=8), [1, 2, 3]).apply(2, RESIGN, [])
    assert race_odds.odds(race)["seats"][1] == {"seat": 2, "win_probability": 0}
    assert_race_odds_are_right(race)


def test_a_penalty_on_every_other_roll_does_not_end_the_sum_early():
    rules = RaceRules(target=9, sides=2, bonus_face=None, penalty_streak=1)
    assert_race_odds_are_right(Race.start(rules, [1, 2]))


def test_the_promised_sizes_are_within_the_work_limit():
    assert three_dice_odds.ThreeDiceSolver.covers(
        ThreeDice.start(ThreeDiceRules(dice=4, max_rolls=7))
    )
    assert race_odds.RaceSolver.covers(Race.start(RaceRules(target=200), range(1, 9)))
