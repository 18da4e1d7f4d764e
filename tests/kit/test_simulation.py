import pytest

from dicehall.engine.errors import SetupError
from domain.classics.race import odds
from domain.classics.race.rules import Race, RaceRules
from domain.kinds.simulation import GameFailed, Plan, Results, simulate

TWO = ("normal", "normal")


def test_of_two_who_hold_at_20_the_first_wins_as_often_as_neller_found():
    results = simulate(Plan("pig", {}, TWO), games=2000)
    low, high = results.interval(results.wins_by_order[0])
    assert 0.5 < low < 0.5347 < high
    assert sum(results.wins_by_order) == sum(results.wins_by_bot) == pytest.approx(1)


def test_the_races_first_seat_wins_as_our_own_odds_say():
    start = Race.start(RaceRules(target=10), [1, 2, 3])
    results = simulate(Plan("race", {"target": 10}, ("normal",) * 3), games=3000)
    low, high = results.interval(results.wins_by_order[0])
    assert 1 / 3 < low < odds.odds(start)["seats"][0]["win_probability"] < high


@pytest.mark.parametrize(
    ("wins", "games", "interval"), [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611))]
)
def test_intervals_are_wilsons(wins, games, interval):
    results = Results(2)
    results.lengths[1] = games
    assert results.interval(wins / games) == pytest.approx(interval, abs=1e-4)


def test_bots_take_turns_at_going_first():
    results = simulate(Plan("race", {"target": 1}, ("easy", "best", "random")), games=9)
    assert (results.wins_by_order, results.wins_by_bot) == ([1, 0, 0], [1 / 3] * 3)


def test_each_of_a_winning_team_gets_the_win():
    results = simulate(Plan("examples/expedition.py", {}, ("normal", "random") * 2), games=20)
    first, second, third, fourth = results.wins_by_bot
    assert first == third > second == fourth
    assert first + second == pytest.approx(1)


def test_an_authors_bot_sees_only_its_own_secrets(tmp_path):
    (tmp_path / "bot.py").write_text(
        "def peek(state):\n"
        "    assert [cup for cup in state.cups if cup] == [*state.cups[state.seat - 1 :][:1]]\n"
        "    return state.actions()[-1]\n"
    )
    results = simulate(Plan("liars_dice", {}, ("normal", f"{tmp_path}/bot.py:peek")), games=10)
    assert results.wins_by_bot[0] > results.wins_by_bot[1]


@pytest.mark.parametrize(
    ("body", "error", "cause"),
    [
        ("def go(state): return Hold()", GameFailed, r"go chose Hold\(\), which is not legal"),
        ("def go(state): return 'roll'", GameFailed, "must return an action, not 'roll'"),
        ("def go(state): 1 / 0", GameFailed, r"game 1: ZeroDivisionError.*\(bot.py, line 2\)"),
        ("def went(state): pass", SetupError, "defines no function go"),
        ("1 / 0", SetupError, r"cannot load .*\(bot.py, line 2\)"),
    ],
)
def test_a_faulty_bot_is_one_line(tmp_path, body, error, cause):
    (tmp_path / "bot.py").write_text(f"from dicehall.games.pig import Hold\n{body}")
    with pytest.raises(error, match=cause):
        simulate(Plan("pig", {}, (f"{tmp_path}/bot.py:go", "normal")), games=2)
