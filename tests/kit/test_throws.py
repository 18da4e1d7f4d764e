import pytest

from domain import catalog
from domain.errors import SetupError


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
