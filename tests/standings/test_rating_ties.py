"""These hold the part of openskill that pyproject.toml pins it for."""

import math

import pytest

from domain.standings import rating_method
from domain.standings.rating_method import Rating


def test_a_tie_moves_unequal_ratings_towards_each_other():
    [[stronger], [weaker]] = rating_method.rate([[Rating(1700)], [Rating(1500)]], [1, 1])
    # By Weng and Lin's formula: variance / c * (1/2 - the chance of winning).
    variance = 70**2 + 3**2
    c = math.sqrt(2 * variance + 2 * 120**2)
    change = variance / c * (0.5 - 1 / (1 + math.exp(-200 / c)))
    assert stronger.mean == pytest.approx(1700 + change)
    assert weaker.mean == pytest.approx(1500 - change)


def test_of_two_who_share_a_win_the_weaker_gains_more():
    sides = [[Rating(1700)], [Rating(1500)], [Rating(1600)]]
    [[stronger], [weaker], _] = rating_method.rate(sides, [1, 1, 3])
    assert weaker.mean - 1500 > stronger.mean - 1700 + 1
