import pytest

from dicehall import IllegalMove, Playtest
from dicehall.games.liars_dice import Bid, Challenge, LiarsDice, Roll


def bid(quantity, face):
    return Bid(quantity=quantity, face=face)


def test_a_round_rolls_the_cups_in_seat_order_and_its_opener_bids_first():
    table = Playtest(LiarsDice, 3, options={"dice": 2})
    table.play(Roll(), 1, 2, 3, 4, 5, 6)
    assert (table.state.cups, table.state.seat) == (((1, 2), (3, 4), (5, 6)), 1)
    assert table.actions() == [bid(n, face) for n in range(1, 7) for face in range(1, 7)]


def test_a_bid_is_of_more_dice_or_a_higher_face_and_at_most_the_dice_in_play():
    table = Playtest(LiarsDice, options={"dice": 1})
    table.play(Roll(), 2, 3)
    table.play(bid(1, 5))
    raises = [bid(1, 6), *(bid(2, face) for face in range(1, 7))]
    assert table.actions() == [*raises, Challenge()]
    with pytest.raises(IllegalMove):
        table.play(bid(3, 1))


@pytest.mark.parametrize(
    ("wild_face", "claim", "loser"),
    [(1, (3, 4), 2), (1, (4, 4), 1), (None, (3, 4), 1), (None, (2, 4), 2), (1, (2, 1), 1)],
)
def test_whoever_is_wrong_loses_a_die_and_opens_the_next_round(wild_face, claim, loser):
    table = Playtest(LiarsDice, options={"dice": 2, "wild_face": wild_face})
    table.play(Roll(), 1, 4, 4, 6)
    table.play(bid(*claim))
    table.play(Challenge())
    assert (table.state.seat, table.state.score, sum(table.state.scores)) == (loser, 1, 3)
    assert table.state.seen_by(None).shown.cups == ((1, 4), (4, 6))
    assert table.actions() == [Roll()]


def test_the_last_with_dice_wins_and_the_others_rank_by_how_long_they_lasted():
    table = Playtest(LiarsDice, 3, options={"dice": 1})
    for faces, opener_after in ((2, 2, 2), [2]), ((3, 3), []):
        table.play(Roll(), *faces)
        table.play(bid(1, 6))
        table.play(Challenge())
        assert table.to_move == opener_after
    assert (table.ranks, table.winners) == ([3, 2, 1], [3])


def test_a_resignation_voids_the_round_and_shows_no_cup():
    table = Playtest(LiarsDice, 3, options={"dice": 1})
    table.play(Roll(), 2, 3, 4)
    table.play(bid(1, 2))
    table.resign(3)
    state = table.state
    assert (state.cups, state.bid, state.shown, state.scores) == ((), None, None, (1, 1, 0))
    assert (state.seat, table.actions()) == (2, [Roll()])


def test_the_bot_does_not_see_the_other_cups():
    def answer(*others):
        table = Playtest(LiarsDice)
        table.play(Roll(), *others, 2, 3, 3, 4, 5)
        table.play(bid(5, 6))
        return table.bot()

    assert answer(6, 6, 6, 6, 6) == answer(2, 2, 2, 2, 2) == Challenge()
