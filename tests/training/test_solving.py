from functools import cache
from itertools import combinations, product

import pytest

from dicehall.engine.event_models import numbered_name
from dicehall.games import pig
from dicehall.kit import loading
from dicehall.kit.assembly import kind_of
from dicehall.skill.review import NoReview, advice, review
from dicehall.skill.trained import found
from dicehall.training import solving
from dicehall.training.solving import TooLarge, solve
from dicehall.training.survey import CannotTrain
from dicehall.training.trainer import Trainer
from examples.shut_the_box import ShutTheBox
from tests.training.games import toys
from tests.training.steps import after_ticks, new_match, played_by_bots, solved, surveyed


class Piglet(pig.Pig):
    pass


def value_of(game, players=2, **options):
    return solve(surveyed(kind_of(game), players, **options), lambda: 0).value


def using_its_solution(game, players=2, **options):
    kind = kind_of(game)
    found.use(kind, [solved(kind, players, **options)])
    return kind


def test_pig_is_worth_what_the_shipped_table_says_whoever_starts():
    kind, [shipped] = using_its_solution(Piglet, target=12), loading.load("pig")
    starters = set()
    for seed in range(4):
        match = played_by_bots(kind, seed=seed, target=12)
        starters.add(match.position.turn_order[0])
        for _, position, _ in match.played[:-1]:
            same = shipped.position.restored(shipped.rules(target=12), position.stored())
            expected = shipped.solver_for(same).values(same)
            values = found.solver_for(kind, position).values(position)
            assert values == pytest.approx(expected, abs=1e-6)
    assert starters == {1, 2}


def test_shut_the_box_alone_is_worth_what_a_direct_recursion_gives():
    @cache
    def to_come(standing):
        sets = [{*each} for size in range(1, 7) for each in combinations(standing, size)]
        return sum(
            max((a + b + to_come(standing - s) for s in sets if sum(s) == a + b), default=0) / 36
            for a, b in product(range(1, 7), repeat=2)
        )

    assert value_of(ShutTheBox, 1, tiles=6) == pytest.approx(to_come(frozenset(range(1, 7))))


def test_many_dice_are_weighted_by_their_orderings():
    highest = sum(map(max, product(range(1, 7), repeat=3))) / 216
    assert value_of(toys.Highest, 1) == pytest.approx(highest)


def test_one_ordering_that_matters_is_found_and_advised_on():
    kind = using_its_solution(toys.InOrder, 1)
    best = advice(kind, new_match(kind, 1).position, 1, b"").choices[0]
    assert best.value == pytest.approx(1)


def test_a_tie_is_half_a_win():
    # After a first score from 1 to 6, the second seat's best reply is worth these twelfths.
    replies = [12, 12, 7, 5, 3, 1]
    assert value_of(toys.Duel) == pytest.approx(1 - sum(replies) / 12 / 6)


def test_partners_play_for_each_other():
    assert value_of(toys.Together) == pytest.approx(6 / 36)


def test_moves_that_undo_each_other_uphold_no_false_value():
    @cache
    def chance(own, other):
        """To the mover, who needs so many hits of 2 points, each with a chance of 2/3."""
        if not other:
            return 0
        hit, their_hit = 1 - chance(other, own - 1), chance(own, other - 1)
        return (2 / 3 * hit + 2 / 9 * their_hit) / (1 - 1 / 9)

    assert value_of(toys.Undoing) == pytest.approx(chance(2, 2))


@pytest.mark.parametrize("game", [toys.Undoing, toys.Toggling, toys.DeadEnd])
def test_the_perfect_bot_gets_past_moves_that_can_be_undone(game):
    assert len(played_by_bots(using_its_solution(game), "best").played) < 60


def test_a_solved_games_review_adds_up_and_finds_no_fault_with_the_best_bot():
    kind = using_its_solution(ShutTheBox, 1, tiles=6)
    match = played_by_bots(kind, "best", players=1, tiles=6)
    reviewed = review(kind, match.record(numbered_name))
    assert reviewed.unit == "points"
    assert reviewed.seats[0].lost == 0
    assert reviewed.start[0] + reviewed.seats[0].luck == pytest.approx(match.position.state.score)


@pytest.mark.parametrize("table", [{"players": 2, "tiles": 6}, {"players": 1, "tiles": 7}])
def test_other_seats_or_options_have_no_review(table):
    kind = using_its_solution(ShutTheBox, 1, tiles=6)
    with pytest.raises(NoReview, match="these rules and seats"):
        review(kind, played_by_bots(kind, "best", **table).record(numbered_name))


def test_it_gives_up_at_too_many_positions_or_too_little_time(monkeypatch):
    seen = surveyed(kind_of(Piglet))
    with pytest.raises(TooLarge, match="would take too long"):
        solve(seen, after_ticks(5))
    monkeypatch.setattr(solving, "MOST_POSITIONS", 500)
    with pytest.raises(TooLarge, match="over 500 positions"):
        solve(seen, lambda: 0)


@pytest.mark.parametrize(
    ("game", "players", "reason"),
    [
        (toys.Mismarked, 2, "its rules read last, which is marked DisplayOnly"),
        (toys.Endless, 2, "no game of random moves came to an end"),
        (toys.Forced, 2, "never have a choice"),
        (toys.Golf, 1, "high score"),
        (toys.Secretive, 2, "has secrets"),
        (toys.Duel, 3, "one or two seats, not 3"),
    ],
)
def test_what_cannot_be_trained_is_refused_with_the_reason(game, players, reason):
    kind = kind_of(game)
    with pytest.raises(CannotTrain, match=reason):
        Trainer(60, lambda: 0, print).train(kind, kind.rules(), players)
