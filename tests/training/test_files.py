"""A trained file is used only while it is whole, and fits the rules."""

import subprocess
import sys
import zlib
from hashlib import sha256

import pytest

from dicehall.kit.assembly import kind_of
from dicehall.skill.trained import file, found
from tests.training.games import toys
from tests.training.steps import PIGLET, learnt, saved, solved, written


@pytest.fixture(scope="module")
def solution(tmp_path_factory):
    return solved(written(tmp_path_factory.mktemp("solved") / "piglet.py", PIGLET))


@pytest.fixture(scope="module")
def network(tmp_path_factory):
    return learnt(written(tmp_path_factory.mktemp("learnt") / "piglet.py", PIGLET), 1)


@pytest.fixture
def kind(tmp_path):
    return written(tmp_path / "piglet.py", PIGLET)


def edited(tmp_path, old, new):
    assert old in PIGLET
    return written(tmp_path / "piglet.py", PIGLET.replace(old, new, 1))


def sealed(body):
    """With a checksum that agrees, as a file that was made by hand could have."""
    packed = zlib.compress(body)
    return b"dicehall trained 1\n" + sha256(packed).digest() + packed


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("        [face] = faces", "        # Only one.\n\n        [face] = (faces)"),
        ("Roll to build a total", "Roll up a total"),
        ("Turn total: ", "So far: "),
        (">= 20", ">= 25"),
        ("banks", "keeps"),
        (
            "        yield dicehall.Dice(faces=[self.last_face])",
            "        yield self._die()\n"
            "    def _die(self): return dicehall.Dice(faces=[self.last_face])\n"
            "    def _unused(self, name_of):",
        ),
        ("import dicehall\n", "import math\nimport dicehall\nCOLOUR = 'red'\n"),
        ("import dicehall\n", "import dicehall\nMAP, PAWN = 'map', 'pawn'\n"),
    ],
    ids=["comment", "docstring", "display", "bot", "sentence", "helper", "constant", "constants"],
)
def test_an_edit_that_leaves_the_rules_alone_leaves_it_in_use(tmp_path, kind, solution, old, new):
    saved(kind, solution)
    after = edited(tmp_path, old, new)
    assert found.find(after) == []
    assert found.in_use(after) == [solution]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("self.turn_total + face", "self.turn_total + 2 * face"),
        ("if face == 1 else", "if face == 1 or self.scores == (9, 9) else"),
        ("default=10", "default=11"),
        ("    def begin_turn", "    def merit(self, seat): return -seat\n    def begin_turn"),
    ],
    ids=["every game", "a rare position", "an option", "a new rule"],
)
def test_an_edit_to_the_rules_puts_it_out_of_use(tmp_path, kind, solution, old, new):
    path = saved(kind, solution)
    after = edited(tmp_path, old, new)
    [complaint] = found.find(after)
    assert complaint.startswith(f"{path} is not used, as it was made for other rules.")
    assert not found.in_use(after)


def test_a_change_in_a_module_that_the_rules_import_puts_it_out_of_use(tmp_path, monkeypatch):
    monkeypatch.setattr(toys, "BUST", 1, raising=False)
    kind = edited(tmp_path, "0 if face == 1", f"0 if face == sys.modules['{toys.__name__}'].BUST")
    monkeypatch.setattr(sys.modules[kind.position.game.__module__], "sys", sys, raising=False)
    saved(kind, solved(kind))
    assert found.find(kind) == []
    monkeypatch.setattr(toys, "BUST", 2)
    assert "other rules" in found.find(kind)[0]


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"",
        lambda data: data[:-1],
        lambda data: data + b"\n",
        lambda data: data[:500] + bytes([data[500] ^ 1]) + data[501:],
        lambda data: data.replace(b"\n", b"\r\n"),
        lambda data: sealed(b"[" * 100_000),
        lambda data: sealed(bytes(50_000_000)),
    ],
    ids=["empty", "cut", "longer", "a bit", "line ends", "deep", "bomb"],
)
def test_a_damaged_file_is_not_used(kind, solution, damage):
    path = saved(kind, solution)
    path.write_bytes(damage(path.read_bytes()))
    assert "is not used, as it is damaged" in found.find(kind)[0]
    assert not found.in_use(kind)


@pytest.mark.parametrize("numbers", [lambda own: own[:-2], lambda own: own[:-2] + b"\xff\x7f"])
def test_numbers_that_are_too_few_or_not_finite_are_damage(kind, solution, network, numbers):
    for trained in (solution, network):
        saved(kind, file.Trained(trained.header, numbers(trained.numbers)))
        assert "damaged" in found.find(kind)[0]


def test_an_input_beyond_the_row_is_damage(kind, network):
    inputs = [(10**6, 0.0, 1.0), *network.header.contents.inputs[1:]]
    contents = network.header.contents.model_copy(update={"inputs": inputs})
    saved(kind, file.made_for(kind, kind.rules(), 2, contents, network.numbers))
    assert "damaged" in found.find(kind)[0]


def test_a_sum_beyond_the_row_is_damage(kind, network):
    features = network.header.contents.features.model_copy(update={"sums": [(0, 10**6)]})
    contents = network.header.contents.model_copy(update={"features": features})
    saved(kind, file.made_for(kind, kind.rules(), 2, contents, network.numbers))
    assert "damaged" in found.find(kind)[0]


def test_a_network_is_read_as_it_was_saved(kind, network):
    assert file.read(kind, saved(kind, network)) == network


def test_each_table_has_a_file_of_its_own(kind):
    tables = [(kind.rules(), 2), (kind.rules(), 1), (kind.rules(target=11), 2)]
    names = [found.path_for(kind, *table).name for table in tables]
    assert names[0] == "piglet.2p.trained"
    assert len(set(names)) == 3


def test_a_file_fits_in_a_process_whose_sets_have_another_order(tmp_path):
    kind, path = kind_of(toys.Monsters), tmp_path / "monsters.trained"
    path.write_bytes(file.encoded(learnt(kind, 1)))
    program = (
        "import pathlib, sys; from dicehall.kit.assembly import kind_of\n"
        "from dicehall.skill.trained import file; from tests.training.games import toys\n"
        "file.read(kind_of(toys.Monsters), pathlib.Path(sys.argv[1]))"
    )
    subprocess.run([sys.executable, "-c", program, path], check=True, env={"PYTHONHASHSEED": "7"})
