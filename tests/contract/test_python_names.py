"""The judge of Python names, shown changes that do and do not break a program."""

from importlib.util import module_from_spec, spec_from_file_location

import pytest

from tests.contract.python_names import broken_names, describe

RELEASED = """
from dataclasses import dataclass
from os import getcwd

LIMIT = 5

def roll(dice, sides=6, *, seed=None): ...
def _private(): ...

@dataclass
class Seat:
    number: int
    name: str = ""

    async def move(self, action): ...
"""


@pytest.fixture
def faults_after(tmp_path):
    def load(name, source):
        (file := tmp_path / f"{name}.py").write_text(source)
        spec = spec_from_file_location(f"domain.{name}", file)
        spec.loader.exec_module(module := module_from_spec(spec))
        return module

    def compare(old, new):
        assert old in RELEASED
        promised = describe(load("released", RELEASED))
        faults = broken_names(load("today", RELEASED.replace(old, new)), promised)
        return [fault.partition(":")[0] for fault in faults]

    return compare


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("LIMIT", "MOST", "LIMIT is gone"),
        ("def roll", "def throw", "roll is gone"),
        ("def move", "def play", "Seat.move is gone"),
        ("dice, sides=6", "count, sides=6", "roll"),
        ("dice, sides=6", "dice, sides", "roll"),
        ("dice, sides=6", "dice, rolls=1, sides=6", "roll"),
        ("sides=6, *,", "*, sides=6,", "roll"),
        ("dice, sides", "dice, /, sides", "roll"),
        (", *, seed=None", "", "roll"),
        ("seed=None", "seed=None, table", "roll"),
        ("async def", "def", "Seat.move"),
        ("number: int", "number: int\n    online: bool", "Seat"),
    ],
)
def test_a_change_that_breaks_a_program_is_named(faults_after, old, new, fault):
    assert faults_after(old, new) == [fault]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("sides=6,", "sides=6, rolls=1,"),
        ("*, seed=None", "table=None, seed=None"),
        ("self, action", "self, action=None"),
        ('name: str = ""', 'name: str = ""\n    online: bool = False'),
        ("def _private(): ...", ""),
        ("from os import getcwd", ""),
    ],
)
def test_an_optional_addition_or_a_private_change_passes(faults_after, old, new):
    assert faults_after(old, new) == []
