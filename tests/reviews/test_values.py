"""Values and reviews, with no server."""

import math
import statistics
from functools import partial
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import dicehall
from dicehall.engine.errors import BrokenGame
from dicehall.engine.event_models import numbered_name
from dicehall.engine.fair_dice import FairDice
from dicehall.engine.match import Match
from dicehall.engine.position import RESIGN, TURN, Action
from dicehall.engine.record import positions
from dicehall.kit.assembly import kind_of
from dicehall.skill.bots import Bot
from dicehall.skill.review import advice, review
from dicehall.testing.choices import random_action
from domain.classics.race import odds
from domain.classics.race.rules import Race, RaceRules
from domain.classics.three_dice.rules import CLASSIC, ThreeDice
from domain.kinds import catalog
from domain.kinds.registry import KINDS
from tests.reviews import second_try
from tests.rules.strategies import play_at_random, race_rules, three_dice_rules

SECOND_TRY = str(Path(second_try.__file__))


def match_of(name, players, chance, **rules):
    kind = KINDS.get(name) or catalog.load_one(name)
    dice = FairDice("a-game", chance.randbytes(32))
    return Match(kind, kind.rules.model_validate(rules), players, dice)


def reviewed(match, choose):
    while not match.position.is_over:
        seat = match.position.to_move[0]
        match.play(seat, choose(match.position, seat))
    return review(match.kind, match.record(numbered_name))


def test_three_dice_starts_at_35_eighths_and_its_best_choice_is_worth_that():
    start = ThreeDice.start(CLASSIC)
    solver = KINDS["three_dice"].solver_for(start)
    assert (solver.unit, solver.values(start)) == ("points", [35 / 8])
    assert solver.choices(start)[0].value == 35 / 8


def test_in_a_race_to_two_the_first_seat_fails_only_on_a_one():
    start = Race.start(RaceRules(target=2, penalty_face=None), (2, 1))
    solver = KINDS["race"].solver_for(start)
    assert solver.unit == "chance"
    assert solver.values(start) == pytest.approx([1 / 6 * 5 / 6, 5 / 6 + 1 / 6 * 1 / 6])


@settings(max_examples=25)
@given(three_dice_rules(most_dice=3, most_sides=6, most_spares=2), st.integers())
def test_start_and_luck_less_lost_is_the_final_score_in_three_dice(rules, seed):
    record = play_at_random("three_dice", rules, 1, Random(seed))
    found = review(KINDS["three_dice"], record)
    [seat] = found.seats
    end = found.start[0] + seat.luck - seat.lost
    assert end == pytest.approx(record.rankings[0].score, abs=1e-6)
    assert all(
        move.lost >= 0 and (move.lost > 0) != (move.best == move.action)
        for move in found.moves
        if move.action != RESIGN.described()
    )


@pytest.mark.parametrize(
    ("name", "players"), [("yacht", 1), ("yacht", 2), pytest.param(SECOND_TRY, 2, id="an author's")]
)
@settings(max_examples=4)
@given(seed=st.integers())
def test_start_and_luck_less_lost_is_each_final_score_in_a_kit_game(name, players, seed):
    chance = Random(seed)
    match = match_of(name, players, chance)
    found = reviewed(match, lambda position, seat: random_action(position, seat, chance))
    ends = [start + it.luck - it.lost for start, it in zip(found.start, found.seats, strict=True)]
    assert ends == pytest.approx([each.score for each in match.position.standings()], abs=1e-6)


@settings(max_examples=25)
@given(race_rules(most_target=15, most_dice=2, most_sides=6), st.integers(1, 4), st.integers())
def test_a_race_is_all_luck_but_for_resigning_and_its_values_are_its_odds(rules, players, seed):
    record = play_at_random("race", rules, players, Random(seed))
    found = review(KINDS["race"], record)
    assert all(move.lost == 0 for move in found.moves if move.action == TURN.described())
    every = [found.start, *(move.values for move in found.moves)]
    for position, values in zip(positions(KINDS["race"], record), every, strict=True):
        afresh = [seat["win_probability"] for seat in odds.odds(position)["seats"]]
        assert values == pytest.approx(afresh, abs=1e-8)


@pytest.mark.parametrize(
    ("name", "players", "rules", "games"),
    [
        # Sums, as a few games cannot estimate the spread of a product that is rarely 120.
        ("three_dice", 1, {"descending": "sum", "sides": 4}, 200),
        ("race", 3, {"target": 8}, 200),
        ("pig", 2, {"target": 25}, 60),
        ("yacht", 1, {}, 15),
        pytest.param(SECOND_TRY, 2, {}, 100, id="an author's"),
    ],
)
def test_over_many_games_luck_averages_zero_and_the_best_bot_loses_nothing(
    name, players, rules, games
):
    chance, seats = Random(1), []
    for _ in range(games):
        match = match_of(name, players, chance, **rules)
        found = reviewed(match, partial(Bot("best", b"").action, match.kind))
        assert all(move.best == move.action for move in found.moves)
        seats.append(found.seats)
    for results in zip(*seats, strict=True):
        luck = [each.luck for each in results]
        assert {each.lost for each in results} == {0}
        assert abs(statistics.mean(luck)) < 3 * statistics.stdev(luck) / math.sqrt(games)


def test_a_resignation_loses_what_it_gives_up_in_or_out_of_turn():
    for place, best in ((0, TURN.described()), (1, None)):
        match = match_of("race", 2, Random(1))
        seat = match.position.turn_order[place]
        match.play(seat, RESIGN)
        found = reviewed(match, None)
        [move] = found.moves
        assert (move.best, move.lost, move.luck) == (best, found.start[seat - 1], 0)
        assert (move.values[seat - 1], sum(move.values)) == (0, 1)


def test_rolling_a_die_twice_is_a_mistake_and_no_bad_luck():
    match = match_of("three_dice", 1, Random(1))
    first, again = reviewed(match, lambda *_: Action("roll", 1)).moves
    assert (again.luck, again.values) == (0, [-1])
    assert again.lost == pytest.approx(first.values[0] + 1)


def advice_in(game, **state):
    kind = kind_of(game)
    start = kind.position.start(kind.rules(), [1])
    return advice(kind, type(start)(start.state.changed(**state)), 1, b"")


def test_an_authors_actions_are_valued_over_every_face_and_every_number_of_a_range():
    found = advice_in(second_try.SecondTry, face=4, rolls=1)
    assert [(each.action.get("tip"), each.value) for each in found.choices] == [
        *((0, 4), (None, 3.5), (1, 3), (2, 2))
    ]


def test_an_authors_values_are_given_only_what_the_seat_may_see():
    class Blind(second_try.SecondTry):
        def seen_by(self, seat):
            return self.changed(face=3)

    assert advice_in(Blind, face=6, rolls=1) == advice_in(Blind, face=1, rolls=1)


@pytest.mark.parametrize(
    ("members", "complaint"),
    [
        ({"values": dicehall.SolvedGame.values}, "needs the method values"),
        ({"unit": "goals"}, "unit must be"),
        ({"values": lambda _: [1, 2]}, "one number for each seat"),
        ({"values": lambda _: [math.nan]}, "one number for each seat"),
        ({"action_values": lambda _: {}}, "every legal action"),
        ({"action_values": lambda _: [1]}, "a dict of actions"),
        ({"throw": lambda *_: dicehall.Throw(6)}, "needs action_values"),
    ],
)
def test_an_authors_slip_is_named(members, complaint):
    game = type("Slip", (second_try.SecondTry,), {"__module__": __name__, **members})
    with pytest.raises(BrokenGame, match=complaint):
        advice_in(game)


def test_check_fails_values_that_are_not_those_of_the_best_action():
    class Sound(second_try.SecondTry):
        max_players = 2

    class Hopeful(Sound):
        def values(self):
            return [value + (self.rolls == 0) for value in super().values()]

    dicehall.check(Sound, games=5)
    with pytest.raises(dicehall.Unsound, match="but its best action"):
        dicehall.check(Hopeful, games=5)
