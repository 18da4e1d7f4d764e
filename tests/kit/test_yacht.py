from collections import Counter
from itertools import product

import pytest

from dicehall import IllegalMove, Playtest
from dicehall.games.yacht import ALL_DICE, CATEGORIES, Roll, Score, Yacht, points
from domain.kinds.simulation import Plan, simulate

ROLLS = list(product(range(1, 7), repeat=5))


def take_turn(table, category, *faces):
    table.play(Roll(dice=ALL_DICE), *faces)
    table.play(Score(category=category))


def by_the_book(faces):
    a, b, c, d, e = ordered = sorted(faces)
    return [
        *(sum(shown for shown in faces if shown == face) for face in range(1, 7)),
        sum(faces) if a == b and d == e and c in (b, d) and a != e else 0,
        4 * c if a == d or b == e else 0,
        30 if ordered == [1, 2, 3, 4, 5] else 0,
        30 if ordered == [2, 3, 4, 5, 6] else 0,
        sum(faces),
        50 if a == e else 0,
    ]


def test_each_of_the_7776_rolls_scores_as_the_rules_say():
    scoring = Counter()
    for faces in ROLLS:
        scored = [points(category, faces) for category in CATEGORIES]
        assert scored == by_the_book(faces), faces
        scoring.update(category for category, got in zip(CATEGORIES, scored, strict=True) if got)
    assert list(map(scoring.get, CATEGORIES)) == [4651] * 6 + [300, 156, 120, 120, 7776, 6]


def test_a_turn_is_all_five_dice_then_up_to_two_rolls_of_any():
    table = Playtest(Yacht)
    assert (table.state.dice, table.actions()) == (
        (None,) * 5,
        [Roll(dice=ALL_DICE)],
    )
    table.play(Roll(dice=ALL_DICE), 1, 2, 3, 4, 5)
    table.play(Roll(dice=[3, 1]), 6, 4)
    table.play(Roll(dice=[2]), 4)
    assert (table.state.dice, table.state.rolls_left) == ((6, 4, 4, 4, 5), 0)
    assert table.actions() == [Score(category=category) for category in CATEGORIES]


def test_a_category_is_used_once_even_for_nothing():
    table = Playtest(Yacht, 1)
    take_turn(table, "yacht", 1, 2, 3, 4, 4)
    assert table.state.cards[0]["yacht"] == 0
    with pytest.raises(IllegalMove):
        take_turn(table, "yacht", 4, 4, 4, 4, 4)


def test_a_tie_after_twelve_turns_shares_the_rank_and_has_no_winner():
    table = Playtest(Yacht, 3)
    for category in CATEGORIES:
        for face in (6, 1, 6):
            take_turn(table, category, *[face] * 5)
    assert (table.state.over, table.state.scores) == (True, (134, 64, 134))
    assert (table.ranks, table.winners) == ([1, 3, 1], [])


def test_the_game_ends_when_the_only_seat_with_a_turn_left_resigns():
    table = Playtest(Yacht, 3)
    for category, face in list(product(CATEGORIES, (2, 3, 6)))[:-1]:
        take_turn(table, category, *[face] * 5)
    table.resign(3)
    assert (table.state.over, table.ranks) == (True, [2, 1, 3])


def test_resigning_alone_finishes_with_nothing():
    table = Playtest(Yacht, 1)
    take_turn(table, "yacht", 4, 4, 4, 4, 4)
    table.resign(1)
    assert (table.state.over, table.state.scores, table.winners) == (True, (0,), [])


def test_the_bot_averages_at_least_150_alone():
    results = simulate(Plan("yacht", {}, ("normal",)), games=40)
    assert results.mean_score_by_bot[0] >= 150


def test_a_variants_larger_dice_and_reordered_card_are_shown_in_the_right_rows():
    game = Playtest(Yacht, players=1)
    game.set_up(dice=[1, 1, 1, 1, 8], rolls_left=2, cards=[dict.fromkeys(reversed(CATEGORIES))])
    _, card = game.state.display(1, str)
    assert [cell.text for cell in card.rows[0]] == ["Ones", "+4"]
