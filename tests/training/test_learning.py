from itertools import count

import pytest

from dicehall.games import pig
from dicehall.kit.assembly import kind_of
from dicehall.kit.loops import Plan
from dicehall.kit.tree import Luck
from dicehall.skill.bots import distinct_bot_levels
from dicehall.skill.review import advice
from dicehall.skill.trained import file, found
from dicehall.skill.trained.features import Viewer
from dicehall.skill.trained.network import player_of
from dicehall.training import solving
from dicehall.training.contest import contest
from dicehall.training.inputs import design
from dicehall.training.symmetry import find_mirror
from dicehall.training.trainer import Trainer
from examples.shut_the_box import ShutTheBox
from tests.training.games import cant_stop, toys, ur
from tests.training.steps import learnt, new_match, played_by_bots, surveyed


class TimidPig(pig.Pig):
    def bot(self):
        return pig.Hold() if self.turn_total else pig.Roll()


class PerfectDuel(toys.Duel):
    def bot(self):
        return toys.Pass() if 0 < max(self.scores) < 3 else toys.Roll()


@pytest.fixture
def nothing_is_small(monkeypatch):
    monkeypatch.setattr(solving, "MOST_POSITIONS", 1)


def against_chance(game, ticks, players=2, **options):
    kind, luck = kind_of(game), Luck(0)
    seen = surveyed(kind, players, **options)
    player = player_of(kind, learnt(kind, ticks, players, **options))
    return contest(seen, player.choose, lambda s: seen.tree.random_action(s, luck), (100).__gt__)


def test_it_finds_what_a_seat_would_have_by_stopping():
    assert len(design(surveyed(kind_of(cant_stop.CantStop))).features.sums) == len(
        cant_stop.COLUMNS
    )
    assert design(surveyed(kind_of(ur.Ur), pieces=3)).features.sums == []


def test_it_learns_a_game_with_a_board():
    assert against_chance(ur.Ur, 400, pieces=3).challenger > 0.65


def test_it_learns_from_dicts_sets_enums_draws_ranges_and_throws_with_arguments():
    assert against_chance(toys.Monsters, 100).challenger > 0.85


def test_alone_it_learns_to_score():
    result = against_chance(ShutTheBox, 200, players=1)
    assert result.challenger > result.holder + 3


def test_the_same_steps_give_the_same_file():
    first, second = (file.encoded(learnt(kind_of(toys.Duel), 30)) for _ in range(2))
    assert first == second


def test_a_position_looks_the_same_to_the_network_from_either_seat():
    seen = surveyed(kind_of(toys.Monsters))
    viewer = Viewer(seen.tree, find_mirror(seen), 0)

    def sight(first, second):
        state = seen.tree.first(seen.rules, (first, second))
        state = seen.tree.after(state, toys.Attack(seat=second, dice=2), (6, 6))
        fields = viewer.sight(Plan(toys.Pass(), state, toys.Pass(), (5,), None)).fields
        return fields | {".seat": None}

    assert sight(1, 2) == sight(2, 1)


@pytest.mark.parametrize("game", [toys.Undoing, toys.Toggling, toys.DeadEnd, toys.Stalling])
def test_even_a_network_that_knows_nothing_gets_past_moves_that_can_be_made_for_ever(game):
    kind = kind_of(game)
    found.use(kind, [learnt(kind, 1)])
    assert len(played_by_bots(kind, "best").played) < 100


@pytest.mark.usefixtures("nothing_is_small")
def test_a_large_game_is_told_so_learnt_and_gives_the_best_bot_and_hints_but_no_values():
    kind, said = kind_of(TimidPig), []
    outcome = Trainer(500, count().__next__, said.append).train(kind, kind.rules(target=40), 2)
    assert said[0].startswith("Too large to solve")
    assert outcome.is_better
    found.use(kind, [outcome.trained])
    assert distinct_bot_levels(kind) == ["normal", "best"]
    assert not found.has_values(kind)
    start = new_match(kind, target=40).position
    position = kind.position(start.state.changed(turn_total=2))
    [hint] = advice(kind, position, position.state.seat, b"").choices
    assert hint.action == {"type": "roll"}


@pytest.mark.usefixtures("nothing_is_small")
def test_what_does_not_beat_the_games_own_bot_is_no_better():
    kind = kind_of(PerfectDuel)
    assert not Trainer(10, count().__next__, print).train(kind, kind.rules(), 2).is_better


@pytest.mark.usefixtures("nothing_is_small")
def test_a_hurried_run_tests_what_it_has_and_must_beat_an_earlier_file_too():
    kind, said, clock = kind_of(TimidPig), [], count()

    def hurrying_clock():
        if (now := next(clock)) == 150:
            trainer.hurry()
        return now

    trainer = Trainer(10**6, hurrying_clock, said.append)
    trainer.train(kind, kind.rules(target=40), 2, learnt(kind, 30, target=40))
    assert "the game's own bot" in said[-2]
    assert "the earlier file" in said[-1]
