import json
import random
import sys
from pathlib import Path

import pytest

from domain.classics.race.rules import RaceRules
from tests.rules.strategies import play_at_random

RELEASE = Path(__file__).parents[1] / "contract" / "releases" / "1.2.0"
PIG = RELEASE / "record-pig.json"
RECORD = play_at_random("race", RaceRules(target=20), 3, random.Random(1))
RECORD.rankings[0].name = "Zoë"
TEXT = RECORD.model_dump_json(indent=2).replace("\n", "\r\n")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_sound_record_is_read_as_any_editor_saves_it(run, tmp_path, encoding):
    (tmp_path / "game.json").write_bytes(TEXT.encode(encoding))
    status, output, _ = run("verify", "game.json", "--commitment", RECORD.commitment)
    assert (status, output.split(":")[0]) == (0, "Sound")


def test_an_unsound_record_exits_1_with_its_first_fault(run):
    altered = RECORD.model_copy(deep=True)
    for move in altered.moves[2:]:
        move.faces = [7]
    status, output, _ = run("verify", "-", stdin=altered.model_dump_json().encode())
    fault = f"move 3: the faces are [7], but the seeds give {RECORD.moves[2].faces}"
    assert (status, output) == (1, f"Not sound: {fault}.\n")
    assert run("verify", "-", "--commitment", "0" * 64, stdin=TEXT.encode())[0] == 1


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "not JSON"),
        (TEXT[:-9], "not JSON"),
        ("[" * 100_000, "not JSON"),
        ("[]", "one JSON object"),
        ('{"code": "not_found", "detail": "\\u001b[2J"}', r"an error reply, not a record: '\x1b"),
        (TEXT.replace('"format": 1', '"format": 2'), "'format'"),
        (TEXT.replace('"a-game"', '"\\ud800"'), "'game_id'"),
        (TEXT.replace('"players": 3', '"players": 1000000000'), "'players'"),
    ],
    ids=range(8),
)
def test_what_is_not_a_record_exits_2_with_one_line(run, content, cause):
    status, _, error = run("verify", "-", stdin=content.encode())
    assert (status, error.count("\n")) == (2, 1)
    assert cause in error


def test_a_missing_file_exits_2(run):
    assert run("verify", "nothing.json")[::2] == (
        2,
        "dicehall: cannot read nothing.json: No such file or directory\n",
    )


def test_sound_unsound_and_unchecked_records_are_counted_apart(run, tmp_path):
    (tmp_path / "forged.json").write_text(TEXT.replace('"move": 2', '"move": 9'), "utf-8")
    status, output, _ = run("verify", PIG, "nothing.json")
    assert status == 2
    assert (
        output == "No verdict: 1 of 2 records follow from their seeds; 0 unsound, 1 not checked.\n"
    )
    status, output, _ = run("verify", PIG, "forged.json")
    assert status == 1
    assert output.endswith("1 of 2 records follow from their seeds; 1 unsound, 0 not checked.\n")


@pytest.mark.parametrize("command", ["verify", "review"])
@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("    version = 99", "of version 1 of pig, not 99"),
        ("    def play(self, action, faces): 1 / 0", "ZeroDivisionError"),
        ("    def play(self, action, faces): raise SystemExit(1)", "SystemExit"),
        ("    1 / 0", "cannot load mine.py"),
    ],
)
def test_a_game_file_that_cannot_replay_a_record_gives_no_verdict(
    run, tmp_path, command, source, cause
):
    variant = f'from dicehall.games import pig\nclass Pig(pig.Pig):\n    """Pig."""\n{source}\n'
    (tmp_path / "mine.py").write_text(variant)
    status, output, error = run(command, PIG, "--game", "mine.py")
    assert status == 2
    assert output == ""
    assert error.count("\n") == 1
    assert cause in error


@pytest.mark.parametrize("line", ["DICEHALL_GAMES=race", "AWS_PROFILE"])
def test_a_sites_settings_play_no_part(run, tmp_path, line):
    (tmp_path / ".env").write_text(line)
    assert run("verify", PIG)[0] == 0


def test_a_record_cannot_name_a_file_to_run(run, tmp_path):
    (tmp_path / "mine.py").write_text("print('ran')")
    named = json.dumps(RECORD.model_dump(mode="json") | {"kind": "mine.py"})
    status, output, _ = run("verify", "-", stdin=named.encode())
    assert status == 2
    assert output == ""


def test_a_record_is_sound_whatever_became_of_its_names(run):
    shared = RECORD.model_dump(mode="json")
    shared["rankings"][0]["name"] = None
    del shared["rankings"][1]["name"]
    assert run("verify", "-", stdin=json.dumps(shared).encode())[0] == 0


# A small parent of its own, as a process inherits its parent's peak.
PEAK_KILOBYTES = """
import resource, subprocess, sys
status = subprocess.call(sys.argv[1:])
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(peak // 1024 if sys.platform == "darwin" else peak)
sys.exit(status)
"""


@pytest.mark.parametrize(
    ("moves", "size", "cause"),
    [(100_000, None, "'moves.0.move'"), (4_000_000, None, "too large"), (0, 3 * 10**9, "12 MiB")],
)
def test_a_huge_file_exits_2_in_one_line_and_little_memory(dicehall, tmp_path, moves, size, cause):
    with (tmp_path / "huge.json").open("w") as file:
        file.write(json.dumps(RECORD.model_dump() | {"moves": [{}] * moves}, separators=",:"))
        file.truncate(size)
    wrapper = sys.executable, "-c", PEAK_KILOBYTES
    status, peak, error = dicehall("verify", "huge.json", wrapper=wrapper)
    (tmp_path / "huge.json").unlink()
    assert (status, error.count("\n"), cause in error) == (2, 1, True)
    assert int(peak) < 200_000


@pytest.mark.parametrize(
    "changes",
    [
        {"order": [1] * 700_000},
        {"moves": [RECORD.moves[0].model_dump() | {"faces": [1] * 700_000}]},
        {"moves": [RECORD.moves[0].model_dump() | {"sides": [1] * 700_000}]},
        {"rules": {"x" * 10**6: 1}},
        {"kind": "x" * 10**6},
        {"code": "not_found", "detail": "x" * 10**6},
    ],
    ids=["order", "faces", "sides", "rule", "kind", "detail"],
)
def test_a_huge_value_gets_a_short_refusal(run, changes):
    record = RECORD.model_dump(mode="json") | changes
    status, output, error = run("verify", "-", stdin=json.dumps(record).encode())
    assert status != 0
    assert len(output + error) < 400
