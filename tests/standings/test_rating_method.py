import random
from itertools import product
from statistics import fmean

import pytest

from domain.standings.rating_method import Rating, rate


def alone(ratings, places):
    return [new for [new] in rate([[each] for each in ratings], places)]


@pytest.mark.parametrize("seats", [2, 4])
def test_ratings_put_players_of_known_strength_in_order(seats):
    # Neighbours are 60 points apart, so the better one wins 59 games of 100.
    chance, strengths = random.Random(seats), [1380, 1440, 1500, 1560, 1620]
    ratings = [Rating()] * len(strengths)
    for _ in range(3000 // seats):
        table = chance.sample(range(len(strengths)), seats)
        times = [chance.expovariate(10 ** (strengths[each] / 400)) for each in table]
        places = [sorted(times).index(each) + 1 for each in times]
        for player, new in zip(table, alone([ratings[p] for p in table], places), strict=True):
            ratings[player] = new
    assert sorted(ratings) == ratings
    assert fmean(abs(it.mean - true) for it, true in zip(ratings, strengths, strict=True)) < 30


@pytest.mark.parametrize("deviation", [70, 30])
@pytest.mark.parametrize("first", [(1, 2), (2, 1)])
def test_two_accounts_that_trade_wins_gain_nothing(deviation, first):
    pair = [Rating(deviation=deviation), Rating()]
    for _ in range(100):
        pair = alone(alone(pair, first), first[::-1])
        assert max(each.shown for each in pair) <= 1502


@pytest.mark.parametrize("seats", [2, 3, 4, 5])
def test_a_better_place_never_gains_less_whatever_the_ties(seats):
    chance = random.Random(seats)
    mixed = [Rating(chance.uniform(1200, 1800), chance.uniform(30, 70)) for _ in range(seats)]
    orders = product(range(seats), repeat=seats)
    patterns = {tuple(1 + sum(other < own for other in it) for own in it) for it in orders}
    gains = {places: alone(mixed, places)[0].mean for places in patterns}
    for places in patterns:
        equals = alone([Rating()] * seats, places)
        for a, b in product(range(seats), repeat=2):
            assert (places[a] < places[b]) == (equals[a].mean > equals[b].mean + 1e-9)
        # The first seat of the mixed table moves down, into each tie and each gap.
        for lower in range(2 * places[0], 2 * seats + 2):
            moved = [lower / 2, *places[1:]]
            worse = tuple(1 + sum(other < own for other in moved) for own in moved)
            assert gains[worse] <= gains[places] + 1e-9


def test_a_win_is_worth_the_same_at_any_table_and_a_larger_team_is_no_favourite():
    assert {alone([Rating()] * n, range(1, n + 1))[0].shown for n in (2, 3, 8, 100)} == {1512}
    tied = rate([[Rating()] * 3, [Rating()]], [1, 1])
    assert {each.shown for side in tied for each in side} == {1500}
