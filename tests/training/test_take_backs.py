"""People may take a move back. Bots do not, and values allow for it."""

import pytest

import dicehall
from dicehall.engine.event_models import numbered_name
from dicehall.kit.assembly import kind_of
from dicehall.skill.bots import Bot
from dicehall.skill.review import advice, review
from dicehall.skill.trained import found
from dicehall.training.survey import CannotTrain
from tests.training.games.toys import Confirm, Pick, Retract, Retracting
from tests.training.steps import learnt, new_match, played_by_bots, solved, surveyed

KIND = kind_of(Retracting)
FILES = {"default": list, "solved": lambda: [solved(KIND)], "learnt": lambda: [learnt(KIND, 1)]}


def match_after(*actions):
    match = new_match(KIND)
    for action in actions:
        match.play(match.position.to_move[0], action, "player")
    return match


@pytest.mark.parametrize("bot", FILES)
def test_no_built_in_bot_takes_a_move_back(bot):
    found.use(KIND, FILES[bot]())
    for seed in range(3):
        played = played_by_bots(KIND, "best", seed=seed).played
        assert Retract() not in [each.move.action for each in played]


def test_a_timeout_lets_a_poor_move_stand():
    position = match_after(Pick(number=1)).position
    assert position.timeout_action(position.to_move[0]) == Confirm()


@pytest.mark.parametrize("bot", FILES)
def test_there_is_a_hint_after_a_take_back(bot):
    found.use(KIND, FILES[bot]())
    position = match_after(Pick(number=1), Retract()).position
    assert advice(KIND, position, position.to_move[0], b"").choices[0].action["type"] == "pick"


def test_a_review_does_not_count_a_mistake_that_was_taken_back():
    found.use(KIND, [solved(KIND)])
    match = match_after(Pick(number=1), Retract())
    while not (position := match.position).is_over:
        seat = position.to_move[0]
        match.play(seat, Bot("best", b"").action(KIND, position, seat), "player")
    moves = review(KIND, match.record(numbered_name)).moves
    assert [(move.lost, move.luck) for move in moves[:2]] == [(0, 0), (0, 0)]


def test_a_field_that_only_a_take_back_reads_is_not_for_display_only():
    class Forgetful(Retracting):
        undos: dicehall.DisplayOnly[int] = 0

        def begin_turn(self):
            return self.changed(undos=(self.undos + 1) % 5)

    with pytest.raises(CannotTrain, match="its rules read undos"):
        surveyed(kind_of(Forgetful))


def test_check_finds_a_take_back_that_would_let_a_player_roll_again():
    class Lenient(Retracting):
        def after(self, action, faces):
            return self.changed(confirmed=False) if faces == (1,) else super().after(action, faces)

    dicehall.check(Retracting, games=3)
    with pytest.raises(dicehall.Unsound, match="lets a player undo their luck"):
        dicehall.check(Lenient, games=3)
