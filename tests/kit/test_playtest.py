import pytest

from dicehall import IllegalMove, Offer, Playtest
from dicehall.games.pig import Banked, Hold, Pig, Roll, Rolled
from examples import backgammon, crown_and_anchor, expedition


def test_a_position_is_set_up_and_played_on_with_given_faces():
    game = Playtest(Pig, options={"target": 10})
    game.set_up(scores=[0, 8], seat=2)
    game.play(Roll(), 4)
    assert (game.state.scores, game.winners, game.to_move) == ((0, 12), [2], [])
    assert game.events == [Rolled(seat=2, face=4, turn_total=4), Banked(seat=2, points=4)]
    with pytest.raises(IllegalMove, match="the game is over"):
        game.play(Roll(), 4)


@pytest.mark.parametrize(
    ("attempt", "error", "cause"),
    [
        (lambda game: game.play(Hold()), IllegalMove, r"cannot play Hold\(\): it has \[Roll\(\)\]"),
        (lambda game: game.play(Roll(), 2, seat=2), IllegalMove, "seat 2 cannot"),
        (lambda game: game.play(expedition.Climb(), 1, 1), IllegalMove, "Climb"),
        (lambda game: game.play(Roll(), 7), ValueError, "6 sides cannot show 7"),
        (lambda game: game.play(Roll(), 0), ValueError, "cannot show 0"),
        (lambda game: game.play(Roll(), True), ValueError, "cannot show True"),
        (lambda game: game.play(Roll()), ValueError, "too few faces"),
        (lambda game: game.play(Roll(), 2, 3), ValueError, "too many faces"),
        (lambda game: game.play(Roll, 2), TypeError, "such as Roll"),
        (lambda game: game.resign(0), ValueError, "no seat 0"),
        (lambda game: game.set_up(turn_totl=5), ValueError, "turn_totl"),
        (lambda _: Playtest(Pig, 1), ValueError, "from 2 to 8"),
        (lambda _: Playtest(Pig, options={"target": 0}), ValueError, "target"),
    ],
)
def test_what_could_not_happen_is_refused_and_changes_nothing(attempt, error, cause):
    game = Playtest(Pig)
    before = game.state
    with pytest.raises(error, match=cause):
        attempt(game)
    assert game.state == before


def test_steps_take_the_faces_that_follow_a_moves_own():
    game = Playtest(expedition.Expedition)
    with pytest.raises(ValueError, match="4 sides cannot show 5"):
        game.play(expedition.Climb(), 1, 9, 5, 1)
    with pytest.raises(ValueError, match="9 sides cannot show 10"):
        game.play(expedition.Climb(), 1, 10, 4, 1)
    game.play(expedition.Climb(), 1, 9, 4, 1)
    assert (game.state.dice, game.state.climb, game.state.slipped) == (("green", "red"), 4, True)
    game.play(expedition.Belay(), seat=3)
    assert (game.state.slipped, game.to_move) == (False, [1])


def test_steps_at_the_start_are_given_faces():
    game = Playtest(backgammon.Backgammon, faces=[3, 3, 1, 5])
    assert (game.to_move, game.state.to_play) == ([2], (1, 5))


def test_awaited_seats_move_in_any_order_within_their_ranges():
    game, stake = Playtest(crown_and_anchor.CrownAndAnchor), crown_and_anchor.Stake
    with pytest.raises(IllegalMove):
        game.play(stake(symbol="crown", chips=101), seat=2)
    game.play(stake(symbol="crown", chips=100), seat=2)
    game.play(stake(symbol="spade", chips=1), 1, 1, 2)
    assert game.state.scores == (99, 300)


def test_a_bot_and_a_timeout_are_given_only_what_their_seat_sees(monkeypatch):
    game, given = Playtest(crown_and_anchor.CrownAndAnchor), []
    game.play(crown_and_anchor.Stake(symbol="anchor", chips=7), seat=1)
    for method in ("bot", "timeout"):
        monkeypatch.setattr(type(game.state), method, lambda state, _: given.append(state.bets))
    game._position.bot_action(2)
    game._position.timeout_action(2)
    assert given == [{1: crown_and_anchor.Bet()}] * 2


def test_a_range_frees_only_its_own_field():
    stake = crown_and_anchor.Stake
    offer = Offer(stake(symbol="crown", chips=1), ranges={"chips": (1, 5)})
    assert offer.allows(stake(symbol="crown", chips=5))
    assert not offer.allows(stake(symbol="anchor", chips=5))
