import pytest

import dicehall
from dicehall import Playtest
from dicehall.games import pig
from dicehall.kit import search
from dicehall.kit.assembly import kind_of
from dicehall.kit.game import arbitrary
from dicehall.testing.checker import examine
from dicehall.training.contest import contest
from examples import expedition
from tests.training.games import cant_stop, toys, ur
from tests.training.steps import played_by_bots, surveyed


class BotlessPig(pig.Pig):
    bot = dicehall.Game.bot


class BotlessExpedition(expedition.Expedition):
    bot = dicehall.SimultaneousGame.bot


@pytest.mark.parametrize(("turn_total", "action"), [(3, pig.Roll()), (50, pig.Hold())])
def test_it_risks_a_small_total_and_banks_a_large_one(turn_total, action):
    game = Playtest(BotlessPig)
    game.set_up(turn_total=turn_total)
    assert game.bot() == action


def test_it_beats_arbitrary_moves():
    seen = surveyed(kind_of(BotlessPig), target=40)
    result = contest(
        seen, BotlessPig.bot, lambda state: arbitrary(state, state.actions()), lambda n: n < 40
    )
    assert result.challenger > 0.65


def test_it_chooses_by_the_state_alone():
    game = Playtest(BotlessPig)
    game.set_up(turn_total=20)
    assert len({game.bot(seed=seed) for seed in range(10)}) == 1


def test_it_finds_the_one_number_of_a_range_that_wins_at_once():
    assert Playtest(toys.Guess).bot() == toys.Pick(number=37)


def test_it_plays_draws_steps_and_teams_and_camps_with_a_climb_to_lose():
    game = Playtest(BotlessExpedition)
    game.set_up(climb=50, slipped=True, bag=["red"] * 4)
    assert game.bot() == expedition.Camp()
    assert played_by_bots(kind_of(BotlessExpedition), players=4, summit=15).position.winner_seats


@pytest.mark.parametrize("game", [toys.Undoing, toys.Toggling, toys.DeadEnd, toys.Stalling])
def test_it_gets_past_moves_that_can_be_made_for_ever(game):
    assert len(played_by_bots(kind_of(game)).played) < 60


@pytest.mark.parametrize("game", [toys.Toggling, toys.DeadEnd])
def test_it_toggles_its_way_to_the_best_choice(game):
    assert sorted(played_by_bots(kind_of(game)).position.state.scores) == [4, 6]


def test_a_game_with_secrets_is_not_searched_and_check_says_that_it_needs_a_bot(monkeypatch):
    monkeypatch.delattr(search, "plans")
    assert played_by_bots(kind_of(toys.Secretive)).position.is_over
    [warning] = examine(toys.Secretive, games=1, seed=0)
    assert "needs a `bot`" in warning


def test_check_spends_no_time_on_the_search(monkeypatch):
    monkeypatch.delattr(search, "default_action")
    assert examine(toys.Duel, games=5, seed=0) == []


@pytest.mark.parametrize("game", [cant_stop.CantStop, ur.Ur])
def test_the_games_that_bots_are_measured_in_are_sound(game):
    assert examine(game, games=3, seed=0) == []
