"""A name that is nearly one of the kit's gets a "did you mean"."""

import pytest

from dicehall import Playtest
from dicehall.engine.errors import SetupError
from dicehall.games.pig import Pig
from dicehall.testing.checker import examine


@pytest.fixture
def warnings_of(tmp_path):
    def examined(body, bases="Pig"):
        head = "from typing import ClassVar\nfrom dicehall import Levels\n"
        head += f"from dicehall.games.pig import Pig\nclass Mine({bases}):\n"
        (tmp_path / "mine.py").write_text(head + "".join(f"    {line}\n" for line in body))
        return examine(tmp_path / "mine.py", games=0, seed=0)

    return examined


@pytest.mark.parametrize(
    ("line", "name", "meant"),
    [
        ("def resing(self, seat): ...", "resing", "resign"),
        ("def is_rankde(cls, options, table): ...", "is_rankde", "is_ranked"),
        ("def dispaly(self, seat, name_of): ...", "dispaly", "display"),
        ("def begin_trun(self): ...", "begin_trun", "begin_turn"),
        ("def best_bot(self, seat, chance): ...", "best_bot", "to extend dicehall.Levels"),
        ("def team_of(self, seat): ...", "team_of", "to extend dicehall.Teams"),
        ("min_player: int = 1", "min_player", "min_players"),
        ("max_player: ClassVar[int] = 3", "max_player", "max_players"),
    ],
)
def test_check_warns_of_a_name_that_nothing_uses(warnings_of, line, name, meant):
    assert warnings_of([line]) == [f"mine: Mine.{name} is never used; did you mean {meant}?"]


@pytest.mark.parametrize(
    "body",
    [
        ["def values(self): ...", "def merit(self, seat): return self.values()"],
        ["boards: int = 0", "def start(self): return self.changed(boards=2)"],
        ["def helper(self): ...", "same_for_all_seats: ClassVar[bool] = True"],
    ],
)
def test_an_authors_own_names_are_left_alone(warnings_of, body):
    assert warnings_of(body) == []


def test_a_level_is_used_once_its_base_is_added(warnings_of):
    assert warnings_of(["def best_bot(self, seat, chance): ..."], "Pig, Levels") == []


def test_a_misspelt_setting_with_no_type_does_not_load(warnings_of):
    with pytest.raises(SetupError, match=r"min_player has no type.*did you mean min_players\?"):
        warnings_of(["min_player = 1"])


def test_changed_names_the_field_that_was_meant():
    with pytest.raises(ValueError, match=r"no field turn_totl; did you mean turn_total\?"):
        Playtest(Pig).state.changed(turn_totl=0)
