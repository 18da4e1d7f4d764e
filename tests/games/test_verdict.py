"""The verdict alone, over any ranks and attendance."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.games.results.verdict import Attendance, Contestant, Terms, advancing, decide

RATED = Terms(ranked=True, rated=True, opened_by="player", between_people=True)


@st.composite
def tables(draw, most=6):
    size = draw(st.integers(2, most))
    teams = draw(st.sampled_from([2, size]))
    ranks = draw(st.lists(st.integers(1, teams), min_size=teams, max_size=teams))
    seats = []
    for seat, last_move in enumerate(draw(st.permutations(range(1, size + 1))), 1):
        moved, team = draw(st.booleans()), seat % teams
        came, missed, online = (draw(st.booleans()) for _ in range(3))
        attendance = Attendance(came or moved, last_move if moved else 0, missed, online)
        won = ranks[team] == 1 and ranks.count(1) == 1
        resigned = ranks[team] > min(ranks) and draw(st.booleans())
        games = [draw(st.sampled_from([0, 9, 10])) for _ in ("now", "at the start")]
        seats.append(Contestant(seat, team, ranks[team], won, attendance, resigned, *games))
    return seats


def credit_of(verdict, seat, renumber=lambda seat: seat):
    rivals, reason = verdict.duels[seat]
    return {
        "withheld": seat in verdict.withheld_seats,
        "rivals": {frozenset(map(renumber, side.seats)) for side in rivals},
        "reason": reason,
    }


@given(tables(), st.booleans(), st.data())
def test_swapping_two_seats_swaps_their_credit(seats, by_third_timeout, data):
    one, other, *_ = data.draw(st.permutations(range(1, len(seats) + 1)))

    def swap(seat):
        return {one: other, other: one}.get(seat, seat)

    swapped = sorted(each._replace(seat=swap(each.seat)) for each in seats)
    before = decide(RATED, seats, by_third_timeout=by_third_timeout)
    after = decide(RATED, swapped, by_third_timeout=by_third_timeout)
    for each in seats:
        assert credit_of(after, swap(each.seat)) == credit_of(before, each.seat, swap)
    if len(seats) == 2:
        goes_on = advancing(seats, before.withheld_seats)
        assert advancing(swapped, after.withheld_seats) == swap(goes_on)


@given(tables(most=2), st.booleans())
def test_a_bracket_takes_a_credited_winner_and_never_an_absentee_before_a_mover(seats, timed_out):
    withheld = decide(RATED, seats, by_third_timeout=timed_out).withheld_seats
    goes_on = advancing(seats, withheld)
    for each, other in (seats, seats[::-1]):
        if each.is_winner and not withheld:
            assert goes_on == each.seat
        conceded = each.resigned and not other.attendance.missed_last_turn
        if each.attendance.moved and other.attendance.stayed_away:
            assert goes_on == (other.seat if conceded else each.seat)


@given(tables(), st.booleans())
def test_a_seat_has_rivals_or_a_reason_and_an_unrated_game_has_neither(seats, timed_out):
    duels = decide(RATED, seats, by_third_timeout=timed_out).duels
    assert all(bool(rivals) != bool(reason) for rivals, reason in duels.values())
    assert len(duels) == len(seats)
    assert decide(RATED._replace(rated=False), seats, by_third_timeout=timed_out).duels == {}


def duel(loser, winner):
    return [Contestant(1, 1, 2, False, loser, resigned=True), Contestant(2, 2, 1, True, winner)]


@pytest.mark.parametrize(("missed_a_turn", "goes_on"), [(False, 2), (True, 1)])
def test_a_move_and_a_resignation_beat_only_an_absentee_who_missed_a_turn(missed_a_turn, goes_on):
    seats = duel(Attendance(last_move=1), Attendance(came=False, missed_last_turn=missed_a_turn))
    assert advancing(seats, withheld_seats=[2]) == goes_on


@pytest.mark.parametrize("online", [False, True])
def test_a_third_timeout_abandons_a_game_only_if_its_late_winner_is_offline(online):
    late = Attendance(last_move=1, missed_last_turn=True)
    seats = duel(late, late._replace(online=online))
    assert decide(RATED, seats, by_third_timeout=True).abandoned is not online
