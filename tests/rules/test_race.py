import pytest

from dicehall.engine.errors import IllegalAction, NotYourTurn
from dicehall.engine.position import RESIGN, TURN
from domain.classics.race.rules import Race, RaceRules
from tests.rules.vectors import vector
from tests.support.seats import current_seat


def start(players=2, **options):
    return Race.start(RaceRules(**options), range(1, players + 1))


def roll(race, *faces):
    """The race after these rolls, and what followed from the last."""
    for face in faces:
        race, effects = race.apply(race.current, TURN, face if isinstance(face, list) else [face])
    return race, [(effect.type, effect.data["seat"]) for effect in effects[1:]]


def resign(race, *seats):
    for seat in seats:
        race.check(seat, RESIGN)
        race, _ = race.apply(seat, RESIGN, [])
    return race


def column(race, name):
    return [getattr(standing, name) for standing in race.standings()]


def test_the_sample_race_plays_out_as_given():
    sample = vector("race-sample")
    race = Race.start(RaceRules(target=sample["target"]), sample["order"])
    for step in sample["rolls"]:
        assert current_seat(race) == step["seat"]
        race, then = roll(race, step["face"])
        assert [kind for kind, _ in then] == step["then"]
        assert (column(race, "score"), column(race, "rank")) == (step["scores"], step["ranks"])
        assert current_seat(race) == step["next_seat"]


def test_only_the_current_seat_may_roll():
    with pytest.raises(NotYourTurn):
        start().check(2, TURN)


def test_a_second_one_in_a_row_scores_and_costs_the_next_turn():
    race, then = roll(start(), 1, 2, 1)
    assert (then, column(race, "score")) == ([("penalty", 1)], [2, 2])
    assert race.seat_details(1) == {"skips_next_turn": True}
    race, then = roll(race, 3)
    assert (then, race.current) == ([("turn_skipped", 1)], 2)


def test_ones_by_different_players_are_no_penalty():
    assert roll(start(), 1, 1)[1] == []


def test_one_six_one_is_no_penalty():
    race, then = roll(start(), 1, 2, 6, 1)
    assert (then, column(race, "score")) == ([], [8, 2])


def test_the_count_starts_again_after_a_skip():
    race, then = roll(start(), 1, 2, 1, 2, 2, 1)
    assert then == []
    assert roll(race, 2, 1)[1] == [("penalty", 1)]


def test_when_everyone_owes_a_skip_all_are_used_up_in_one_move():
    race, then = roll(start(3), 1, 1, 1, 1, 1, 1)
    assert then == [("penalty", 3), ("turn_skipped", 1), ("turn_skipped", 2), ("turn_skipped", 3)]
    assert race.current == 1


def test_finishing_on_a_six_earns_no_extra_roll_and_keeps_the_full_score():
    race, then = roll(start(target=5), 6)
    assert (then, race.current, column(race, "score")) == ([("completed", 1)], 2, [6, 0])


def test_finishing_on_a_second_one_is_no_penalty():
    race, then = roll(start(target=2), 1, 1, 1)
    assert then == [("completed", 1)]
    assert race.seat_details(1) == {"skips_next_turn": False}


def test_one_player_serves_a_skip_and_rolls_on():
    race, then = roll(start(1, target=4), 1, 1)
    assert (then, race.current) == ([("penalty", 1), ("turn_skipped", 1)], 1)
    race, _ = roll(race, 2)
    assert (race.current, race.winner_seat) == (None, 1)


def test_ties_share_a_rank():
    assert column(start(3), "rank") == [1, 1, 1]
    assert column(roll(start(4), 5, 3, 3, 2)[0], "rank") == [1, 2, 2, 4]


def test_finishers_rank_by_arrival_whatever_their_score():
    race, _ = roll(start(target=3), 3, 6)
    assert (column(race, "rank"), race.winner_seat) == ([1, 2], 1)


def test_the_first_to_resign_ranks_last():
    race = resign(roll(start(4), 5, 4)[0], 1, 2)
    assert (column(race, "rank"), race.current) == ([4, 3, 1, 1], 3)


def test_resigning_in_turn_passes_it_on():
    assert resign(start(3), 1).current == 2


def test_the_last_seat_left_by_resignations_finishes_at_once():
    race = resign(roll(start(3), 2)[0], 2, 3)
    assert (race.current, race.winner_seat, race.standings()[0]) == (None, 1, (2, 1, "finished"))


def test_the_last_seat_plays_on_if_another_has_finished():
    race = resign(roll(start(3, target=3), 3)[0], 2)
    assert (race.current, column(race, "state")) == (3, ["finished", "resigned", "playing"])
    with pytest.raises(IllegalAction):
        resign(race, 1)


def test_several_dice_must_all_show_a_bonus_or_penalty_face():
    race = start(dice=2, penalty_streak=1)
    followed = [roll(race, faces)[1] for faces in ([6, 6], [6, 5], [1, 1], [1, 2])]
    assert followed == [[("extra_roll", 1)], [], [("penalty", 1)], []]


def test_faces_set_to_none_do_nothing():
    race = start(bonus_face=None, penalty_face=None, penalty_streak=1)
    assert (roll(race, 6)[1], roll(race, 1)[1]) == ([], [])


def test_an_exact_finish_scores_nothing_for_an_overshoot_but_keeps_the_bonus():
    race, then = roll(start(target=5, finish="exact"), 6)
    assert (then, column(race, "score")) == ([("extra_roll", 1)], [0, 0])
    assert roll(race, 5)[1] == [("completed", 1)]


def test_the_last_allowed_roll_may_finish_but_earns_no_extra_roll():
    assert roll(start(target=6, max_rolls=1), 6)[1] == [("completed", 1)]
    race, then = roll(start(max_rolls=1), 2, 6)
    assert then == [("out", 2)]
    assert (race.current, race.winner_seat, column(race, "rank")) == (None, None, [2, 1])


def test_first_finish_puts_the_rest_out():
    race, then = roll(start(3, target=5, end="first_finish"), 2, 5)
    assert then == [("completed", 2), ("out", 1), ("out", 3)]
    assert (race.current, column(race, "rank")) == (None, [2, 1, 3])
