"""The checker on games that misuse several movers, steps, draws, ranges, teams and controls."""

import shutil
import threading
import time
import warnings
from functools import partial
from pathlib import Path

import pytest

import dicehall
from dicehall.engine.errors import SetupError
from dicehall.testing import watchdog
from domain.kinds import catalog
from tests.support.server import wait_until

ROOT = Path(__file__).parents[2]
PIG, LIARS = "dicehall/games/pig.py", "dicehall/games/liars_dice.py"
CROWN, EXPEDITION, BOX = (
    f"examples/{name}.py" for name in ("crown_and_anchor", "expedition", "shut_the_box")
)


@pytest.fixture
def altered(tmp_path):
    """A copy of a game of ours, with methods added to its classes."""
    shutil.copytree(ROOT / "examples" / "crown_and_anchor_art", tmp_path / "crown_and_anchor_art")

    def write(game, **members):
        lines = (ROOT / game).read_text(encoding="utf-8").splitlines()
        for name, member in members.items():
            [start] = [n for n, line in enumerate(lines) if line.startswith(f"class {name}(")]
            after = (n for n, line in enumerate(lines) if n > start and line[:1].strip())
            lines.insert(next(after, len(lines)), "    " + member.replace("\n", "\n    "))
        (tmp_path / "mine.py").write_text("\n".join(lines), encoding="utf-8")
        return tmp_path / "mine.py"

    return write


def wrapping(method, parameters, body):
    """A method whose body can call the former one as `self._former`."""
    return f"_former = {method}\ndef {method}(self, {parameters}): {body}"


def crown(member):
    return CROWN, {"CrownAndAnchor": member}


def expedition(member):
    return EXPEDITION, {"Expedition": member}


def showing(block):
    return f"def display(self, seat, name_of): yield dicehall.{block}  # here"


BY_SEAT = "def display(self, seat, name_of): yield dicehall.Text(text=str(seat))  # here"
SLIPS = {
    "after the others' moves seat . may no longer play": crown(
        wrapping(
            "actions",
            "seat",
            "return self._former(seat)[bool(self.bets) * 3:] or self._former(seat)",
        )
    ),
    "refuses {'chips': 1001}, the end of a range": crown("def _most_for(self, seat): return 1001"),
    "an action that it offered: ZeroDivisionError": crown(
        wrapping(
            "play",
            "seat, action, faces",
            "1 / (getattr(action, 'chips', 0) - 1000); return self._former(seat, action, faces)",
        )
        + "\ndef _most_for(self, seat): return 1000"
    ),
    "Stake.chips must be offered as a whole number": crown("def _most_for(self, seat): return 0"),
    "takes 1 positional argument": crown("def actions(self): return [Roll()]  # here"),
    "to_move must return a list of seats": expedition("def to_move(self): return 1  # here"),
    "to_move names seat 0": crown("def to_move(self): return [0]  # here"),
    "a Step must be the only item": crown(
        "def actions(self, seat): return [Roll(), Stake(symbol='club', chips=1)]  # here"
    ),
    "over 200 steps": crown(
        "def to_move(self): return []\n"
        "def play(self, seat, action, faces): return self, [Rolled(seat=seat, symbols=[])]"
    ),
    "its bot chose None": crown("def bot(self, seat): return None  # here"),
    "its bot chose Offer": crown("def bot(self, seat): return self.actions(seat)[0]  # here"),
    "Rolled.seen_by must return a copy": (CROWN, {"Rolled": "def seen_by(self, seat): pass"}),
    "Settled follows a throw": (CROWN, {"Settled": "del seen_by"}),
    "Rolled follows a throw": (LIARS, {"Rolled": "del seen_by"}),
    "Rolled hides something, but everyone is sent every field": (
        LIARS,
        {"LiarsDice": "del seen_by, view"},
    ),
    "its lobby cannot be shown": (
        PIG,
        {"Pig": showing("Text(text=name_of(seat + 0))")},
    ),
    "its replay cannot be shown": crown(showing("Text(text=str(self.over or self.to_move()[0]))")),
    "depends on seat": (
        PIG,
        {"Pig": "same_for_all_seats: __import__('typing').ClassVar[bool] = True\n" + BY_SEAT},
    ),
    "lets a seat win by resigning": (
        PIG,
        {"Pig": "def resign(self, seat): return self.add_score(500, seat).end_game()  # here"},
    ),
    "only seats, and each once": (
        PIG,
        {"Pig": "def resign(self, seat): return self.eliminate(seat).changed(out=[seat, seat])"},
    ),
    "offers a Step to seat": expedition(
        wrapping("actions", "seat", "return self._former(seat) or [Roll()]")
    ),
    "no rope": expedition(
        wrapping(
            "play",
            "seat, action, faces",
            "assert seat == self.seat, 'no rope'; return self._former(seat, action, faces)",
        )
    ),
    "its bot chose Climb": expedition("def bot(self, seat): return Climb()  # here"),
    "Draw cannot take 11 out of 10": expedition(
        "def throw(self, seat, action): return dicehall.Draw(11, out_of=10)  # here"
    ),
    "IndexError": expedition(
        wrapping(
            "throw",
            "seat, action",
            "return dicehall.Throw(2, 10) if action == Climb() else self._former(seat, action)",
        )
    ),
    "throw must return a Throw": expedition("def throw(self, seat, action): return [4, 8]  # here"),
    "team_of must return a number": expedition("def team_of(self, seat): return seat % 2  # here"),
    "winners must return a list of seats": expedition("def winners(self): return [0]  # here"),
    "emphasis must be": expedition(
        "def actions(self, seat): return [dicehall.Offer(Camp(), emphasis='big')]  # here"
    ),
    "colour": expedition(showing("Dice(faces=[1], looks=[dicehall.Look(colour='pink')])")),
    "display must yield only": expedition(showing("Pieces(colour='red')")),
    "off its Board": expedition(
        showing("Board(columns=1, rows=1, spaces=[dicehall.Space(id='a', column=2, row=1)])")
    ),
    "a Press names the space b": expedition(
        showing(
            "Board(columns=1, rows=1, spaces=[],"
            " moves=[dicehall.Press(spaces=['b'], action=Camp())])"
        )
    ),
    "SystemExit": (PIG, {"Pig": "def bot(self): raise SystemExit  # here"}),
}


@pytest.mark.parametrize("fault", SLIPS)
def test_a_slip_is_one_line_with_its_place(altered, fault):
    game, members = SLIPS[fault]
    path = altered(game, **members)
    with pytest.raises(dicehall.Unsound, match=fault) as caught:
        dicehall.check(path, games=5)
    first, second, *_ = str(caught.value).splitlines()
    lines = enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
    marked = next((f"{number})" for number, line in lines if line.endswith("# here")), "")
    assert f"(mine.py, line {marked}" in first
    assert second.startswith("  players: ")


@pytest.mark.parametrize(
    ("member", "fault", "heading"),
    [
        ("teams = 3", "makes its teams", "class Expedition("),
        ("teams = 1", "needs the method winners", "class Expedition("),
        ("def odds(self): ...", "odds must be annotated", "    def odds("),
    ],
)
def test_a_slip_that_stops_it_loading_has_its_place_too(altered, member, fault, heading):
    path = altered(EXPEDITION, Expedition=member)
    line = path.read_text(encoding="utf-8").partition(heading)[0].count("\n") + 1
    with pytest.raises(SetupError, match=rf"{fault}[^(]* \(mine.py, line {line}\)$"):
        dicehall.check(path)


DEAF_AT_FIRST = (
    "try:\n        while True: pass\n    except BaseException:\n        while True: pass"
)


@pytest.mark.parametrize("body", ["while True: pass", "while True: yield Roll()", DEAF_AT_FIRST])
def test_a_method_that_never_returns_is_named_and_stopped(altered, monkeypatch, body):
    monkeypatch.setattr(watchdog, "PATIENCE_SECONDS", 0.3)
    threads = set(threading.enumerate())
    with pytest.raises(dicehall.Unsound, match=r"Pig.actions has not returned .* \(mine.py, line"):
        dicehall.check(altered(PIG, Pig=f"def actions(self):\n    {body}"))
    wait_until(lambda: set(threading.enumerate()) <= threads)


def test_a_file_that_never_finishes_loading_does_not_load(altered, monkeypatch):
    monkeypatch.setattr(watchdog, "PATIENCE_SECONDS", 0.3)
    with pytest.raises(SetupError, match="loading its file has not returned"):
        dicehall.check(altered(PIG, Pig="while True: pass"))


class Ponderous(dicehall.Game):
    def bot(self):
        time.sleep(0.04)


def test_many_short_calls_are_not_one_long_one(monkeypatch):
    monkeypatch.setattr(watchdog, "PATIENCE_SECONDS", 0.7)
    calls = map(Ponderous.bot, range(25))
    assert watchdog.watched(partial(list, calls)) == [None] * 25


@pytest.mark.parametrize(
    ("block", "warning"),
    [
        ("Grid(rows=[[dicehall.Cell(text=1, action=Shut(tiles=[13]))]])", r"a Cell's .*\[13\]"),
        ("Grid(rows=[[dicehall.Cell(text=1, action={'type': 'rol'})]])", "a Cell's .*rol"),
        (
            "Board(columns=1, rows=1, spaces=[dicehall.Space(id=1, column=1, row=1)],"
            " moves=[dicehall.Press(spaces=[1], action=Shut(tiles=[]))])",
            "a Press's action",
        ),
        ("Dice(faces=self.dice, pick=True)", "pick=True"),
    ],
)
def test_a_control_that_never_works_is_a_warning(altered, block, warning):
    with pytest.warns(UserWarning, match=warning):
        dicehall.check(altered(BOX, ShutTheBox=showing(block)), games=3)


def test_a_cell_that_is_sometimes_legal_is_no_warning(altered):
    block = "Grid(rows=[[dicehall.Cell(text=1, action=Roll())]])"
    with warnings.catch_warnings(record=True, action="always") as caught:
        dicehall.check(altered(BOX, ShutTheBox=showing(block)), games=3)
    assert caught == []


def test_a_subclass_replaces_an_event_of_the_same_name(tmp_path):
    (tmp_path / "child.py").write_text(
        "import dicehall\n"
        "from dicehall.games import pig\n"
        "class Rolled(pig.Rolled):\n"
        "    def sentence(self, name): raise ValueError('the child speaks')\n"
        "class Piglet(pig.Pig): pass\n"
    )
    [kind] = catalog.load(str(tmp_path / "child.py"))
    assert kind.event_models["piglet.rolled"].__module__.endswith(".child")
    with pytest.raises(dicehall.Unsound, match=r"the child speaks \(child.py, line 4\)"):
        dicehall.check(tmp_path / "child.py")
