"""The shipped values of Pig and Yacht. The equations are written anew here, over whole arrays."""

import random
from collections import Counter
from itertools import combinations, combinations_with_replacement, product
from operator import gt

import numpy as np
import pytest

from dicehall import Playtest
from dicehall.engine.fair_dice import FairDice
from dicehall.engine.match import Match
from dicehall.games import pig, yacht
from dicehall.games._pig_chances import turn
from dicehall.games._tables import table_of
from dicehall.games.pig_skill import Pig
from dicehall.games.yacht_skill import Yacht
from dicehall.kit.assembly import kind_of
from dicehall.skill.bots import distinct_bot_levels
from dicehall.testing.choices import random_action
from domain.kinds import catalog


def test_the_first_seat_of_pig_has_the_chance_that_neller_and_presser_found():
    assert Playtest(Pig).state.values() == pytest.approx([0.5306, 0.4694], abs=5e-5)


def test_yacht_is_worth_its_known_mean_to_each_seat():
    assert Playtest(Yacht, 3).state.values() == pytest.approx([166.955] * 3, abs=5e-4)


def test_every_entry_of_pigs_table_satisfies_its_equation():
    table = np.array(table_of("pig"))
    assert table.shape == (100, 100)
    for need in range(1, 101):
        best = np.ones((need + 6, 100))
        for total in reversed(range(need)):
            rolling = (1 - table[:, need - 1] + best[total + 2 : total + 7].sum(0)) / 6
            best[total] = np.maximum(rolling, 1 - table[:, need - total - 1])
        assert np.abs(rolling - table[need - 1]).max() < 1e-9


def test_every_entry_of_yachts_table_satisfies_its_equation():
    table, cards = np.array(table_of("yacht")), np.arange(4096)
    keeps = [k for size in range(6) for k in combinations_with_replacement(range(1, 7), size)]
    hands = {hand: place for place, hand in enumerate(keeps[-252:])}
    chances = np.zeros((len(keeps), len(hands)))
    for place, kept in enumerate(keeps):
        for thrown in product(range(1, 7), repeat=5 - len(kept)):
            chances[place, hands[tuple(sorted(kept + thrown))]] += 6.0 ** -len(thrown)
    best = np.zeros((len(hands), len(cards)))
    for bit, category in enumerate(yacht.CATEGORIES):
        points = np.array([[yacht.points(category, hand)] for hand in hands])
        best = np.maximum(best, (points + table[cards ^ 1 << bit]) * (cards >> bit & 1))
    parts = [{keeps.index(k) for n in range(6) for k in combinations(hand, n)} for hand in hands]
    for _ in range(2):
        means = chances @ best
        best = np.array([means[list(each)].max(0) for each in parts])
    assert np.abs(chances[0] @ best - table).max() < 1e-8


@pytest.mark.parametrize(("name", "rules"), [("pig", {"target": 30}), ("pig", {}), ("yacht", {})])
def test_an_actions_value_is_the_mean_of_what_the_games_own_rules_make_of_it(name, rules):
    kind, chance = catalog.load_one(name), random.Random(0)
    match = Match(kind, kind.rules.model_validate(rules), 2, FairDice("game", b"seed"))
    solver = kind.solver_for(match.position)
    while not (position := match.position).is_over:
        [seat], values = position.to_move, solver.action_values(position)
        assert solver.values(position)[seat - 1] == pytest.approx(max(values.values()), abs=1e-8)
        quick = [each for each in values if len(position.throw(seat, each).each) <= 1]
        for action in chance.sample(quick, min(len(quick), 2)):
            throws = product(range(1, 7), repeat=len(position.throw(seat, action).each))
            after = [solver.values(position.apply(seat, action, faces)[0]) for faces in throws]
            assert np.mean(after, 0)[seat - 1] == pytest.approx(values[action], abs=1e-8)
        match.play(seat, random_action(position, seat, chance))


def test_a_seat_that_has_resigned_from_yacht_is_worth_only_its_score():
    table = Playtest(Yacht, 3)
    table.play(yacht.Roll(dice=yacht.ALL_DICE), 6, 6, 6, 6, 6)
    table.play(yacht.Score(category="yacht"))
    table.resign(1)
    assert table.state.values() == pytest.approx([50, 166.955, 166.955], abs=5e-4)


@pytest.mark.parametrize(("players", "target"), [(3, 100), (2, 101)])
def test_pig_has_no_values_beyond_its_table(players, target):
    assert not Playtest(Pig, players, options={"target": target}).state.has_values()


def test_a_variant_of_a_solved_game_inherits_neither_its_values_nor_its_levels():
    class HeavyPig(pig.Pig):
        pass

    class BigYacht(yacht.Yacht):
        pass

    for variant in map(kind_of, (HeavyPig, BigYacht)):
        assert (variant.solver, distinct_bot_levels(variant)) == (None, ["normal"])


def test_perfect_pig_beats_holding_at_20_in_54_games_of_100():
    def ends_of_turn(need, holds):
        """The chance of each need that a turn can leave."""
        reach, ends = [1.0] + [0.0] * (need + 5), Counter()
        for total, chance in enumerate(reach):
            if chance and (total >= need or holds(total)):
                ends[max(need - total, 0)] += chance
            elif chance:
                ends[need] += chance / 6
                for face in range(2, 7):
                    reach[total + face] += chance / 6
        return ends

    # By the perfect seat's need and its rival's: its chance when it is to move, and when not.
    moving, waiting = ([[1.0] * 101] + [[0.0] * 101 for _ in range(100)] for _ in range(2))
    rivals = [ends_of_turn(need, lambda total: total >= 20) for need in range(101)]
    for need, rival in product(range(1, 101), repeat=2):
        roll, hold = turn(need, rival)
        ours, theirs = ends_of_turn(need, list(map(gt, hold, roll)).__getitem__), rivals[rival]
        we_score = sum(chance * waiting[end][rival] for end, chance in ours.items())
        they_score = sum(chance * moving[need][end] for end, chance in theirs.items())
        first = (we_score + ours[need] * they_score) / (1 - ours[need] * theirs[rival])
        moving[need][rival], waiting[need][rival] = first, they_score + theirs[rival] * first
    assert (moving[100][100] + waiting[100][100]) / 2 == pytest.approx(0.54, abs=0.005)
