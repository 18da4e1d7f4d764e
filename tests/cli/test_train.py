import json
import signal
import subprocess
from itertools import count
from types import SimpleNamespace

import pytest

from api.cli import train
from dicehall.training import solving
from tests.support.server import DICEHALL, environment
from tests.training.steps import PIGLET

# It has too many dice to solve, and a bot that loses at once, which even a new network avoids.
GIVING_UP = (
    PIGLET.replace("Throw(1)", "Throw(7)")
    .replace("[face] = faces", "face = faces[0]")
    .replace("self.add_score(self.turn_total).end_turn()", "self.eliminate(self.seat)")
    .replace(">= 20", "> 0")
)


@pytest.fixture
def piglet(tmp_path):
    (tmp_path / "piglet.py").write_text(PIGLET)
    return "piglet.py"


@pytest.fixture(autouse=True)
def counting_clock(monkeypatch):
    """A second passes for each hundred times that training looks, whatever the machine."""
    ticks = (tick / 100 for tick in count())
    monkeypatch.setattr(train, "time", SimpleNamespace(monotonic=ticks.__next__))
    monkeypatch.setattr(train, "watched", lambda work, _: work())


def test_a_solved_game_is_found_by_simulate_and_review(run, piglet, tmp_path):
    status, output, _ = run("train", piglet)
    assert status == 0
    assert "gives the first player a chance of 0.709424" in output
    assert f"Saved {tmp_path / 'piglet.2p.trained'}" in output
    run("simulate", piglet, "--games", 1, "--bot", "best", "--workers", 1, "--records", ".")
    reviewed = json.loads(run("review", "piglet-0-000001.json", "--game", piglet).output)
    assert max(reviewed["start"]) == pytest.approx(0.709424, abs=1e-6)
    assert [seat["lost"] for seat in reviewed["seats"]] == [0, 0]


@pytest.mark.parametrize("command", [["play"], ["simulate", "--games", 1, "--workers", 1]])
def test_a_command_says_why_it_leaves_a_file(run, piglet, tmp_path, command):
    (tmp_path / "piglet.2p.trained").write_text("weights")
    error = run(*command, piglet).error
    assert "piglet.2p.trained is not used, as it is damaged" in error


def test_a_network_that_does_not_beat_the_games_bot_is_not_saved(
    run, piglet, tmp_path, monkeypatch
):
    monkeypatch.setattr(solving, "MOST_POSITIONS", 1)
    status, output, _ = run("train", piglet, "--rule", "target=100", "--minutes", 0.001)
    assert status == 1
    assert "Nothing is saved" in output
    assert not list(tmp_path.glob("*.trained*"))


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["race"], "not a kit game"),
        (["pig"], "has values of its own"),
        (["liars_dice"], "has secrets"),
        (["piglet.py", "--players", 3], "one or two seats"),
        (["piglet.py", "--minutes", 0], "must be over 0"),
        (["piglet.py", "--minutes", "nan"], "must be over 0"),
    ],
)
def test_a_refusal_gives_its_reason(run, piglet, arguments, reason):
    status, _, error = run("train", *arguments)
    assert status == 2
    assert reason in error


def test_a_read_only_folder_is_named_before_any_training(run, piglet, monkeypatch):
    monkeypatch.setattr(train.os, "access", lambda *_: False)
    status, output, error = run("train", piglet)
    assert (status, output) == (2, "")
    assert "its folder is read-only" in error


def test_a_run_too_short_to_solve_it_again_says_why_it_keeps_the_solution(run, piglet):
    run("train", piglet)
    status, output, _ = run("train", piglet, "--minutes", 0.0001)
    assert status == 0
    assert output.startswith("There was not time to solve it again.\nKept the earlier")


def test_a_fault_in_the_game_is_told_with_its_line(run, tmp_path):
    (tmp_path / "faulty.py").write_text(PIGLET.replace("[face] = faces", "[] = faces"))
    status, _, error = run("train", "faulty.py")
    assert status == 2
    assert "ValueError" in error
    assert "(faulty.py, line" in error


@pytest.mark.slow
def test_ctrl_c_ends_the_learning_and_keeps_what_beats_the_bot(tmp_path):
    (tmp_path / "piglet.py").write_text(GIVING_UP)
    command = [*DICEHALL, "train", "piglet.py"]
    with subprocess.Popen(
        command, cwd=tmp_path, env=environment(), stdout=subprocess.PIPE, text=True
    ) as training:
        while not (line := training.stdout.readline()).startswith("Learning"):
            assert line
        training.send_signal(signal.SIGINT)
        output = training.stdout.read()
    assert "games it wins" in output
    assert (tmp_path / "piglet.2p.trained").exists()
