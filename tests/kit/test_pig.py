from functools import cache

import pytest

from dicehall import IllegalMove, Playtest
from dicehall.games.pig import Hold, Pig, Roll


def roll(table, *faces):
    for face in faces:
        table.play(Roll(), face)


def test_faces_add_up_until_they_are_held_or_a_one_loses_them():
    table = Playtest(Pig)
    roll(table, 4, 6)
    assert (table.state.turn_total, table.state.scores, table.state.seat) == (10, (0, 0), 1)
    table.play(Hold())
    roll(table, 5, 1)
    assert (table.state.turn_total, table.state.scores, table.state.seat) == (0, (10, 0), 1)


def test_there_is_nothing_to_hold_at_the_start_of_a_turn():
    with pytest.raises(IllegalMove):
        Playtest(Pig).play(Hold())


def test_reaching_the_target_wins_at_once_and_the_others_rank_by_score():
    table = Playtest(Pig, 4, options={"target": 10})
    for face in (2, 5, 2):
        roll(table, face)
        table.play(Hold())
    roll(table, 6, 5)
    assert (table.state.scores, table.ranks) == ((2, 5, 2, 11), [3, 2, 3, 1])
    assert (table.to_move, table.winners) == ([], [4])


def test_the_next_seat_does_not_inherit_the_total_of_one_that_resigns():
    table = Playtest(Pig, 3)
    roll(table, 6)
    table.resign(3)
    assert (table.state.seat, table.state.turn_total) == (1, 6)
    table = Playtest(Pig, 3)
    roll(table, 6)
    table.resign(1)
    assert (table.state.seat, table.state.turn_total, table.ranks) == (2, 0, [3, 1, 1])


def test_of_two_bots_the_first_wins_as_often_as_neller_found():
    start = Playtest(Pig).state

    @cache
    def turn(score, total=0):
        """The chance of each score at the end of a turn, by the game's own rules and bot."""
        state = start.changed(scores=(score, 0), turn_total=total)
        action = state.bot()
        throws = [(face,) for face in range(1, 7)] if state.throw(action) else [()]
        ends = {}
        for after, _ in (state.play(action, faces) for faces in throws):
            done = after.over or after.seat == 2
            onward = {after.scores[0]: 1} if done else turn(score, after.turn_total)
            for end, chance in onward.items():
                ends[end] = ends.get(end, 0) + chance / len(throws)
        return ends

    @cache
    def wins(mine, theirs):
        def by_scoring(own, other):
            gains = ((end, chance) for end, chance in turn(own).items() if end > own)
            return sum(p * (1 if end >= 100 else 1 - wins(other, end)) for end, p in gains)

        i_fail, they_fail = turn(mine)[mine], turn(theirs)[theirs]
        after_my_failure = 1 - by_scoring(theirs, mine) - they_fail
        return (by_scoring(mine, theirs) + i_fail * after_my_failure) / (1 - i_fail * they_fail)

    assert round(wins(0, 0), 4) == 0.5347
