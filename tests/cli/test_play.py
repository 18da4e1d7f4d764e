import os
import re
import subprocess

import pytest

from tests.support.server import DICEHALL, wait_until

PROMPT = r"Player-\d+, it's your turn \(press 'r' to roll the dice\)"


def test_a_piped_race_is_played_to_the_end(run):
    status, output, _ = run("play", 3, 10, stdin=b" R \r\n" * 100)
    assert status == 0
    assert re.match(r"Players: 3. Target: 10 points.\nOrder: (Player-\d(, )?){3}\n", output)
    rolls = output.count(" rolled ")
    assert len(re.findall(PROMPT, output)) == rolls
    assert len(re.findall(r"Player\W+Score\W+Rank\W+Completed", output)) == rolls
    assert re.findall(r"finished with rank (\d)", output) == ["1", "2", "3"]
    assert output.splitlines()[-1].startswith("Game over")


def test_other_input_prompts_again_and_its_end_is_one_line(run):
    status, output, error = run("play", 2, 50, stdin=b"x\n\n\xff\nroll\nr\n")
    assert (len(re.findall(PROMPT, output)), output.count(" rolled ")) == (6, 1)
    assert (status, error) == (1, "Game abandoned: the input ended.\n")


def test_flags_set_the_rules(run):
    flags = ["--dice", 2, "--sides", 2, "--bonus-face", "none", "--max-rolls", 3]
    _, output, _ = run("play", 1, 50, *flags, stdin=b"r\n" * 9)
    assert len(re.findall(r"rolled [12] \+ [12] ", output)) == 3
    assert "extra roll" not in output
    assert output.endswith("Game over: nobody wins.\n")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("0 10", "N"),
        ("2 ten", "M"),
        ("100 201", "at most 200 with 100 players"),
        ("2 10 --bonus-face 1", "--penalty-face"),
        ("2 10 --dice 2 --finish exact", "needs one die"),
    ],
)
def test_bad_arguments_exit_2_and_name_the_cause(run, arguments, cause):
    status, _, error = run("play", *arguments.split())
    assert status == 2
    assert cause in error.splitlines()[-1]


def test_at_a_terminal_one_key_rolls_and_ctrl_c_quits_with_one_line():
    pty, termios = pytest.importorskip("pty"), pytest.importorskip("termios")
    keyboard, terminal = pty.openpty()
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}

    def press(key):
        # Input typed before the terminal is switched to single keys would be thrown away.
        wait_until(lambda: not termios.tcgetattr(terminal)[3] & termios.ICANON)
        os.write(keyboard, key)

    with subprocess.Popen([*DICEHALL, "play", "2", "50"], stdin=terminal, **pipes) as game:
        press(b"r")
        next(line for line in game.stdout if " rolled " in line)
        press(b"\x03")
        assert (game.stderr.read(), game.wait()) == ("Game abandoned.\n", 130)
    os.close(keyboard)
    os.close(terminal)
