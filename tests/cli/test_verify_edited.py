"""Checking a record with a file that may not be the one that made it."""

import json
import random

import pytest

from tests.kit.pot import DOUBLED, POT, WITH_RANDOM, edited

ROLLS_ONCE = {
    "    def display": "    def bot(self): return Hold() if self.pot else Roll()\n    def display"
}


@pytest.fixture
def record_of(run, tmp_path):
    def simulate(changes):
        (tmp_path / "maker.py").write_text(edited(ROLLS_ONCE | changes))
        status, _, error = run("simulate", "maker.py", "--games", 1, "--records", "records")
        assert status == 0, error
        [file] = (tmp_path / "records").iterdir()
        return json.loads(file.read_text())

    return simulate


@pytest.fixture
def verify(run, tmp_path):
    def with_file(record, source):
        (tmp_path / "checker.py").write_text(source)
        return run("verify", "-", "--game", "checker.py", stdin=json.dumps(record).encode())

    return with_file


@pytest.mark.parametrize("changes", [DOUBLED, {"Roll(": "Toss(", "Roll)": "Toss)"}])
def test_other_rules_that_disagree_give_no_verdict(record_of, verify, changes):
    status, _, error = verify(record_of({}), edited(changes))
    assert status == 2
    assert "has fair dice, but no verdict" in error


def test_other_rules_that_agree_find_it_sound(record_of, verify):
    assert verify(record_of({}), edited({"Rolled": "Threw"})).status == 0


@pytest.mark.parametrize("changes", [DOUBLED, {"version = 1": "version = 2"}])
@pytest.mark.parametrize("forgery", [{"faces": [7]}, {"sides": 2**40}, {"client_seed": "mine"}])
def test_the_dice_are_checked_whatever_the_rules(record_of, verify, changes, forgery):
    record = record_of({})
    record["moves"][0] |= {"by": "bot", **forgery}
    assert verify(record, edited(changes)).status == 1


def test_its_own_rules_give_a_verdict_whatever_became_of_their_comments(record_of, verify):
    record = record_of({})
    record["rankings"][0]["score"] += 1
    assert verify(record, f"# Mine\n{POT}").status == 1


def test_a_file_gives_no_verdict_against_a_record_that_names_no_rules(record_of, verify):
    record = record_of({})
    del record["rules_fingerprint"]
    assert verify(record, edited(DOUBLED)).status == 2


def test_rules_that_use_random_give_no_verdict(record_of, verify):
    record = record_of(WITH_RANDOM)
    # Commands share this process, and `simulate` seeds its `random` as it did the record's.
    random.seed(1)
    status, _, error = verify(record, edited(WITH_RANDOM))
    assert status == 2
    assert "use `random`" in error
