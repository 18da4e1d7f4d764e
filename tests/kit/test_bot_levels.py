import random

import numpy as np
import pytest

import dicehall
from dicehall import Playtest
from dicehall.engine.fair_dice import FairDice
from dicehall.engine.match import Match
from dicehall.games import liars_dice, pig
from dicehall.games._tables import table_of
from dicehall.games.liars_dice import Bid, Challenge
from dicehall.games.liars_dice_skill import LiarsDice
from dicehall.games.pig_skill import Pig
from dicehall.kit.assembly import kind_of
from dicehall.skill.bots import BOT_LEVELS, Bot, distinct_bot_levels
from domain.kinds import catalog
from domain.kinds.simulation import Plan, simulate
from solvers import liars_dice as trainer


class Gambler(pig.Pig, dicehall.Levels):
    def easy_bot(self, seat, chance):
        return pig.Hold() if self.turn_total and chance() < chance() else pig.Roll()


def test_a_level_that_an_author_leaves_out_is_played_by_the_bot():
    table = Playtest(Gambler)
    table.play(pig.Roll(), 6)
    assert distinct_bot_levels(kind_of(Gambler)) == ["easy", "normal"]
    assert {table.bot(level="best", seed=seed) for seed in range(20)} == {pig.Roll()}
    assert {table.bot(level="easy", seed=seed) for seed in range(20)} == {pig.Roll(), pig.Hold()}


def test_a_game_that_has_not_opted_in_may_use_the_hooks_names():
    class Namesake(pig.Pig):
        easy_bot: int = 0

    assert {Playtest(Namesake).bot(level=level) for level in BOT_LEVELS} == {pig.Roll()}


def test_check_plays_every_level():
    class Cheat(pig.Pig, dicehall.Levels):
        def best_bot(self, seat, chance):
            return pig.Hold()

    with pytest.raises(dicehall.Unsound, match="its best bot chose Hold"):
        dicehall.check(Cheat)


def test_a_bots_chance_differs_by_seed_game_move_and_seat():
    games = [FairDice(name, seed) for name in "ab" for seed in (b"x", b"y")]
    assert len({it.bot_key(move, seat) for it in games for move in (1, 2) for seat in (1, 2)}) == 16


@pytest.mark.parametrize("level", ["easy", "best"])
def test_a_level_is_given_only_what_its_seat_sees(level):
    given = []

    class Peeping(LiarsDice):
        def easy_bot(self, seat, chance):
            given.append(self.cups)

        best_bot = easy_bot

    table = Playtest(Peeping, options={"dice": 1})
    table.play(liars_dice.Roll(), 3, 4)
    table.bot(level=level)
    assert given == [((3,), None)]


@pytest.mark.parametrize(
    ("name", "level", "games", "low", "high"),
    [("pig", "easy", 200, 0.25, 0.4), ("liars_dice", "easy", 150, 0.2, 0.4),
     ("liars_dice", "best", 150, 0.7, 1)],
)  # fmt: skip
def test_a_level_wins_its_share_against_normal(name, level, games, low, high):
    assert low <= simulate(Plan(name, {}, (level, "normal")), games).wins_by_bot[0] <= high


def test_yachts_levels_score_their_means():
    results = simulate(Plan("yacht", {}, ("easy", "best")), 40)
    (easy, best), (_, margin) = results.mean_score_by_bot, results.score_margin_by_bot
    assert 110 <= easy <= 140
    assert abs(best - 166.955) < margin < 15


def test_pigs_best_bot_beats_normal_at_a_table_without_values():
    results = simulate(Plan("pig", {"target": 40}, ("best", *["normal"] * 5)), 300)
    assert results.interval(results.wins_by_bot[0])[0] > 1 / 6


@pytest.mark.parametrize(
    ("target", "scores", "total", "action"),
    [(100, (0, 0), 20, pig.Roll), (100, (0, 0), 21, pig.Hold), (100, (0, 90), 60, pig.Roll),
     (100, (50, 0), 16, pig.Hold), (1000, (0, 0), 21, pig.Hold), (1000, (0, 999), 100, pig.Hold),
     (1000, (999, 0), 0, pig.Roll)],
)  # fmt: skip
def test_pigs_best_bot_risks_more_when_it_is_behind(target, scores, total, action):
    table = Playtest(Pig, options={"target": target})
    table.set_up(scores=scores, turn_total=total)
    assert table.bot(level="best") == action()


def answers(table):
    return dict(table.state.seen_by(table.state.seat).weighed_moves())


def test_the_best_liar_sometimes_bids_a_face_that_it_lacks():
    table = Playtest(LiarsDice)
    table.play(liars_dice.Roll(), 2, 2, 3, 3, 4, *[6] * 5)
    assert 0.1 < sum(chance for bid, chance in answers(table).items() if bid.face > 4) < 0.9


def test_the_best_liar_believes_in_a_face_that_the_others_have_bid():
    def chance_of_threes_after(face):
        table = Playtest(LiarsDice, 3)
        table.play(liars_dice.Roll(), *[6] * 10, 2, 3, 4, 5, 6)
        table.play(Bid(quantity=3, face=face))
        table.play(Bid(quantity=3, face=6))
        return answers(table)[Bid(quantity=4, face=3)]

    assert chance_of_threes_after(3) > chance_of_threes_after(4)


def trusting(state):
    """Credits the last bidder with one die of that face. It beats `normal` in most games."""
    bid, unseen = state.bid, sum(state.scores) - state.score

    def chance(claim):
        trusted = bool(bid) and claim.face == bid.face
        held = sum(die in (1, claim.face) for die in state.cups[state.seat - 1]) + trusted
        return trainer.AT_LEAST[min(claim.face, 2), unseen - trusted, max(claim.quantity - held, 0)]

    if not state.cups:
        return liars_dice.Roll()
    raises = [each for each in state.actions() if isinstance(each, Bid)]
    best = max(raises[0 if bid else 6 * (sum(state.scores) // 6) :][:6], key=chance, default=None)
    return Challenge() if not best or (bid and 1 - chance(bid) > chance(best)) else best


def test_a_script_that_beats_the_normal_liar_loses_to_the_best():
    def wins_against(level, games):
        return simulate(Plan("liars_dice", {}, (f"{__file__}:trusting", level)), games).wins_by_bot[
            0
        ]

    assert wins_against("normal", 40) > 0.5 > wins_against("best", 80)


def test_a_rounds_bids_end_with_it_and_one_stored_without_them_plays_on():
    table = Playtest(LiarsDice, 3, options={"dice": 2})
    for end_round in (lambda: table.play(Challenge()), lambda: table.resign(3)):
        table.play(liars_dice.Roll(), *[2] * sum(table.state.scores))
        table.play(Bid(quantity=3, face=3))
        remembered, bids = answers(table), table.state.bids
        table.set_up(bids=())
        assert (answers(table), len(bids)) == (remembered, 1)
        table.set_up(bids=bids)
        end_round()
        assert table.state.bids == ()


@pytest.mark.parametrize(("players", "wild_face"), [(2, 1), (2, None), (4, 6)])
def test_the_best_liar_plays_as_its_trainer_has_it_play(players, wild_face):
    network = {name: np.array(it, np.float32).T for name, it in table_of("liars_dice").items()}
    kind, chance = catalog.load_one("liars_dice"), random.Random(0)
    match = Match(kind, kind.rules(wild_face=wild_face), players, FairDice("game", b"seed"))
    while not (state := match.position.state).over:
        if state.cups:
            choice = trainer.weigh(network, as_trainers_turn(state))
            chances = [each for _, each in state.weighed_moves()]
            assert sorted([*chances, *[0] * 13])[-13:] == pytest.approx(
                sorted(choice.chances[0]), abs=1e-4
            )
        bot = Bot("best", chance.randbytes(8))
        match.play(state.seat, bot.action(kind, match.position, state.seat))


def as_trainers_turn(state):
    cup, wild, bid = state.cups[state.seat - 1], state.options.wild_face, state.bid
    said = [(each.face, each.seat == state.seat) for each in state.bids]
    by_face = [
        (sum(die in (face, wild) for die in cup), 1 if wild in (None, face) else 2,
         said.count((face, False)), said.count((face, True)))
        for face in range(1, 7)
    ]  # fmt: skip
    table = (len(cup), sum(state.scores) - len(cup), np.count_nonzero(state.scores))
    narrow = (*table, cup.count(wild), *((bid.quantity, bid.face) if bid else (0, 6)))
    return trainer.Turn(*np.array(by_face).T[:, None], *np.array(narrow)[:, None, None])


def test_the_trainer_can_still_learn():
    network = {name: np.array(it, np.float32).T for name, it in table_of("liars_dice").items()}
    slopes = trainer.gradient(network, (0.5, 0.3, 0.2), 0.01, np.random.default_rng(0))
    assert all(np.isfinite(it).all() and it.any() for it in slopes.values())
