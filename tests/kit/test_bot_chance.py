"""A normal bot may ask for `chance`, and may use no other."""

import random

import pytest

import dicehall
from dicehall.games.pig import Hold, Pig, Roll


class Moody(Pig):
    timeout = dicehall.Game.timeout

    def bot(self, chance):
        return Hold() if self.turn_total and chance() < 0.5 else Roll()


class Pick(dicehall.Action):
    high: bool


class Picked(dicehall.Event):
    def sentence(self, name):
        return f"{name} picks."


class AtOnce(dicehall.SimultaneousGame):
    def actions(self, seat):
        return [Pick(high=False), Pick(high=True)] if seat == self.seat else []

    def play(self, seat, action, faces):
        return self.end_game(), [Picked(seat=seat)]

    def bot(self, seat, chance):
        return Pick(high=chance() < 0.5)


class OwnParameter(Pig):
    def bot(self, chance=0.3):
        return Hold() if chance == 0.3 else Roll()


class UsesRandom(Pig):
    def bot(self):
        return random.choice(self.actions())


def choices_of(game):
    return {game.bot(seed=seed) for seed in range(20)}


def test_its_choice_follows_from_the_seed():
    game = dicehall.Playtest(Moody)
    game.set_up(turn_total=5)
    assert choices_of(game) == {Roll(), Hold()}
    assert choices_of(dicehall.Playtest(AtOnce)) == {Pick(high=False), Pick(high=True)}


@pytest.mark.parametrize("game", [Moody, AtOnce])
def test_it_is_sound_also_when_it_moves_for_a_late_player(game):
    dicehall.check(game, games=5)


def test_a_parameter_with_a_default_is_the_authors_own():
    assert choices_of(dicehall.Playtest(OwnParameter)) == {Hold()}


def test_a_bot_that_uses_random_is_named_with_its_two_choices():
    both = r"(Roll\(\), and then Hold\(\)|Hold\(\), and then Roll\(\))"
    with pytest.raises(dicehall.Unsound, match=f"its bot is not deterministic: it gave {both}"):
        dicehall.check(UsesRandom)
