import pytest

from dicehall import Draw, Throw, check
from dicehall.engine.errors import SetupError
from dicehall.games.pig import Pig
from domain.kinds import catalog


@pytest.mark.parametrize(
    ("throw", "cause"),
    [
        ("Throw(1, sides=6227020800)", "Throw takes from 1 to 4,294,967,296 sides"),
        ("Throw(1, sides=0)", "Throw takes from 1 to"),
        ("Throw(3, sides=(4, 6, 20))", "Throw takes one number of sides"),
        ("Throw(-1)", "Throw takes from 0 to 10,000 dice"),
        ("Throw(10_001)", "Throw takes from 0 to 10,000 dice"),
        ("Draw(3, out_of=2)", "Draw cannot take 3 out of 2"),
    ],
)
def test_a_throw_that_cannot_be_made_is_refused_by_name_at_its_line(tmp_path, throw, cause):
    (tmp_path / "odd.py").write_text(f"import dicehall\n\ndicehall.{throw}\n")
    with pytest.raises(SetupError, match=rf"{cause}.* \(odd.py, line 3\)$"):
        catalog.load(str(tmp_path / "odd.py"))


@pytest.mark.parametrize("nothing", [Draw(0, out_of=5), Draw(0, out_of=0), [Throw(0), Throw(0, 8)]])
def test_a_game_whose_move_draws_or_throws_nothing_verifies(nothing):
    class EmptyHanded(Pig):
        def throw(self, action):
            return super().throw(action) or nothing

        def play(self, action, faces):
            after, events = super().play(action, faces)
            return after.end_game() if not faces else after, events

    check(EmptyHanded, games=3)
