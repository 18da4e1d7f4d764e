"""An author's commands."""

import json
import subprocess
import sys
from pathlib import Path

import httpx
import psutil
import pytest

from tests.support.server import wait_until

EXAMPLES = Path(__file__).parents[2] / "examples"
BOX, CROWN = EXAMPLES / "shut_the_box.py", EXAMPLES / "crown_and_anchor.py"


def test_a_new_game_passes_its_own_tests_and_overwrites_nothing(run, tmp_path):
    status, output, _ = run("new", "Ada's Dice-2.py")
    assert (status, "dicehall play adas_dice_2.py" in output) == (0, True)
    subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=tmp_path, check=True)
    (tmp_path / "adas_dice_2.py").unlink()
    refusal = "dicehall: test_adas_dice_2.py already exists, so nothing was written\n"
    assert run("new", "adas_dice_2")[::2] == (1, refusal)
    assert not (tmp_path / "adas_dice_2.py").exists()


@pytest.mark.parametrize("name", ["roll", "none", "Options"])
def test_a_new_game_may_be_named_like_one_of_its_parts(run, name):
    run("new", name)
    assert "Game over" in run("play", f"{name.lower()}.py", "--players", 2, "--bots", 2).output


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("new pig", "taken by Dicehall"),
        ("new random", "taken by Python"),
        ("new ../up", "must start with a letter"),
        ("play pigg", "no game is named 'pigg'"),
        ("play 3", "needs a target"),
        ("play pig 3", "takes --players"),
        ("play pig --dice 2", "takes --rule"),
        ("play 2 10 --bots 1", "is for `play GAME`"),
        ("play pig --players 9", "from 2 to 8"),
        ("play pig --players 2 --bots 3", "only 2 seats"),
        ("play pig --bot-level hard", "'easy', 'normal', 'best'"),
        ("play liars_dice --bots 0", "has secrets"),
        ("play pig --rule target", "NAME=VALUE"),
        ("play pig --rule goal=5", "there are target"),
        ("play pig --rule target=0", "target: Input should be greater"),
        ("simulate pig --players 3 --bot best --bot easy", "each of the 3 seats"),
        ("simulate pig --bot hard", "no bot is named 'hard'"),
        ("simulate pig --bot nothing.py:go", "cannot load nothing.py"),
        ("simulate race --bot mine.py:go", "not a kit game"),
        (f"verify a.json b.json --commitment {'0' * 64}", "one record"),
        ("serve --reload", "no file to watch"),
    ],
)
def test_a_mistake_exits_2_and_names_its_cause(run, tmp_path, command, cause):
    result = run(*command.split())
    assert (result.status, list(tmp_path.iterdir())) == (2, [])
    assert cause in result.error.splitlines()[-1]


@pytest.mark.parametrize(
    "arguments",
    [
        ["three_dice", "--rule", "ascending=none"],
        ["race", "--rule", "Bonus-Face = none", "--rule", "target=10", "--bots", 2],
        ["liars_dice", "--rule", "dice=1", "--rule", "wild_face=none", "--bot-level", "Best"],
        ["yacht", "--players", 1],
        [EXAMPLES / "backgammon.py"],
        [EXAMPLES / "expedition.py", "--bots", 0, "--rule", "summit=10"],
    ],
    ids=lambda arguments: Path(arguments[0]).stem,
)
def test_a_game_is_played_to_its_end_by_taking_the_first_choice(run, arguments):
    result = run("play", *arguments, stdin=b"1\n" * 2000)
    assert (result.status, result.output.splitlines()[-1][:9]) == (0, "Game over")


def test_a_move_is_typed_by_number_or_in_words_and_wrong_input_asks_again(run):
    typed = "\n7\nstake heart 101\n Stake HEART chips=5 \r\n2\nlots\n0\n1\nresign\n"
    output = run("play", CROWN, stdin=typed.encode()).output
    assert (output.count("Type a number from 1 to 6"), output.count("chips, from 1 to")) == (3, 3)
    assert "Player-1 had 5 on the heart" in output
    assert "Player-1 had 1 on the anchor" in output
    assert output.endswith("Game over: Bot-2 wins.\n")


def test_the_terminal_shows_no_bots_cup(run):
    result = run("play", "liars_dice", stdin=b"1\n")
    assert "Bot-2: [?] [?] [?] [?] [?]" in result.output.rpartition("dice are in play")[2]
    assert result.status == 1
    assert result.error == "Game abandoned: the input ended.\n"


def test_a_seed_gives_one_result_on_any_number_of_cores_and_records_verify(run, dicehall, tmp_path):
    (tmp_path / "mine.py").write_text(
        "import random\nfrom shut_the_box import Roll\n"
        "def go(state):\n"
        "    print('thinking')\n"
        "    return random.choice(state.actions()) if state.to_shut else Roll()\n"
    )
    command = ["simulate", BOX, "--games", 30, "--bot", "mine.py:go", "--bot", "random", "--json"]
    alone = run(*command, "--workers", 1)[1]
    assert dicehall(*command, "--workers", 3, "--records", "kept")[1] == alone
    assert run(*command, "--workers", 1, "--seed", 1)[1] != alone
    fields = ["games", "wins_by_order", "wins_by_bot", "mean_score_by_bot", "mean_moves"]
    assert list(json.loads(alone)) == fields
    assert "already has records" in run(*command, "--records", "kept")[2]

    records = sorted((tmp_path / "kept").iterdir())
    summary = "Sound: 30 of 30 records follow from their seeds.\n"
    assert run("verify", *records, "--game", BOX)[:2] == (0, summary)
    records[0].write_text(records[0].read_text().replace('"move":2', '"move":9'))
    status, output, _ = run("verify", *records, "--game", BOX)
    assert (status, f"{records[0]}: move 2" in output, "29 of 30" in output) == (1, True, True)
    status, output, error = run("verify", "nothing.json", *records, "--game", BOX)
    assert (status, "29 of 31" in output, "nothing.json" in error) == (2, True, True)


def test_a_simulation_reports_intervals_length_and_scores(run):
    output = run("simulate", "race", "--rule", "target=1", "--games", 20, "--workers", 1).output
    for expected in ("100.0% │ 83.9% to 100.0%", "50.0% │ 29.9% to 70.1%", "2.0 moves", "###"):
        assert expected in output


def test_check_prints_warnings_and_progress(run, tmp_path, monkeypatch):
    monkeypatch.setattr("api.cli.progress._SECONDS_BETWEEN_LINES", 0)
    source = BOX.read_text(encoding="utf-8").replace(
        "faces=self.dice", "faces=self.dice, pick=True"
    )
    (tmp_path / "box.py").write_text(source, encoding="utf-8")
    result = run("check", "box.py", "--games", 3)
    assert (result.status, result.error[:12]) == (0, "Checking: 0%")
    assert result.output.startswith("Warning: shut_the_box: Dice have pick=True")


def test_reload_outlives_a_broken_file_a_rename_and_a_method_that_hangs(serve, tmp_path):
    source, file = BOX.read_text(encoding="utf-8"), tmp_path / "box.py"
    file.write_text(source, encoding="utf-8")
    server = serve("--game", "box.py", "--reload", "--workers", "2")

    def save_and_wait_for(words, *edit):
        edited = source.replace("Roll two dice and", words)
        (tmp_path / "new").write_text(edited.replace(*edit) if edit else edited, encoding="utf-8")
        (tmp_path / "new").replace(file)
        wait_until(lambda: serves(words))

    def serves(words):
        try:
            return words in httpx.get(f"{server.url}/v1/rulesets").text
        except httpx.TransportError:
            return False

    file.write_text("1 / 0")
    wait_until(lambda: "The next save will be tried" in server.log.read_text())
    assert "division by zero (box.py, line 1)" in server.log.read_text()

    hang = "        open('hung', 'w').close()\n        while True: pass\n"
    anchor = "        box = range(1, self.options.tiles + 1)\n"
    save_and_wait_for("Second edition", anchor, hang + anchor)
    token = httpx.post(f"{server.url}/v1/auth/guest", json={}).json()["access_token"]
    headers = {"Authorization": f"Bearer {token}"}
    with pytest.raises(httpx.ReadTimeout):
        httpx.post(
            f"{server.url}/v1/games", json={"kind": "shut_the_box"}, headers=headers, timeout=0.5
        )
    wait_until((tmp_path / "hung").exists)
    save_and_wait_for("Third edition")

    family = psutil.Process(server.process.pid).children(recursive=True)
    assert server.stop() == 0
    wait_until(lambda: not any(map(is_alive, family)))


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize("rule", ["target=" + "[" * 2000, "[" * 2000, "[" * 2000 + "=1"], ids=len)
def test_a_huge_rule_gets_a_short_refusal(run, rule):
    status, _, error = run("simulate", "pig", "--rule", rule)
    assert status == 2
    assert len(error) < 500
