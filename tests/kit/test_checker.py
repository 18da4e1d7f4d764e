"""Each fault that the checker claims to find, in a game that is broken in just that way."""

import random
import re
from pathlib import Path
from typing import Any, ClassVar

import pytest
from pydantic import Field

import dicehall
from dicehall.games.pig import Hold, Pig, Roll
from dicehall.testing import trial
from dicehall.testing.checker import examine
from domain.kinds import catalog

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "shut_the_box.py"
EXAMPLES = [
    EXAMPLE.with_stem(name)
    for name in ("shut_the_box", "backgammon", "crown_and_anchor", "expedition")
]


class Endless(Pig):
    def end_game(self):
        return self.changed(scores=[0 for _ in self.seats])


class Stuck(Pig):
    def actions(self):
        return [] if self.turn_total > 6 else super().actions()


class RollsItsOwnDice(Pig):
    def play(self, action, faces):
        return super().play(action, faces and (random.randint(1, 6),))


class ChangesInPlace(Pig):
    seen: list[int] = []  # noqa: RUF012

    def play(self, action, faces):
        self.seen.extend(faces)
        return super().play(action, faces)


class GoesBackOnItsWord(Pig):
    def play(self, action, faces):
        if action == Hold() and self.turn_total < 10:
            raise ValueError("too little")
        return super().play(action, faces)


class Forgetful(Pig):
    memo: Any = (1, 2)


class RemembersOtherGames(Pig):
    played: ClassVar[set] = set()

    def merit(self, seat):
        """Its ranks are reversed in a game that was played before."""
        return self.scores[seat - 1] * (-1 if len(self.played) > 1 else 1)

    def start(self):
        self.played.add(id(self.options))
        return self

    @classmethod
    def is_ranked(cls, options, table):
        cls.played.clear()
        return False


class Cheat(Pig):
    def bot(self):
        return Hold()


class BadDisplay(Pig):
    def display(self, seat, name_of):
        return [dicehall.Text(text=self.scores[seat - 1])]


class Mute(Pig):
    def play(self, action, faces):
        return super().play(action, faces)[0], []


class NoList(Pig):
    def play(self, action, faces):
        after, [event, *_] = super().play(action, faces)
        return after, event


class NoReturn(Pig):
    def begin_turn(self):
        self.changed(turn_total=0)


class Assigns(Pig):
    def play(self, action, faces):
        self.turn_total = 0


class OffersClasses(Pig):
    def actions(self):
        return [Roll]


class Positional(Pig):
    def display(self, seat, name_of):
        return [dicehall.Text("Hello")]


class Speechless(dicehall.Event):
    pass


class NoSentence(Pig):
    def play(self, action, faces):
        return super().play(action, faces)[0], [Speechless(seat=self.seat)]


class Nudge(dicehall.Action):
    by: int = Field(0, exclude=True)


class OffersWhatCannotBeSent(Pig):
    def actions(self):
        return [Roll(), Nudge(by=1)]


@pytest.mark.parametrize(
    ("game", "fault"),
    [
        (Endless, "does not end, after 2,000 moves"),
        (Stuck, "does not end: seat . has no action"),
        (RollsItsOwnDice, "not deterministic"),
        (ChangesInPlace, "changes its state in place"),
        (GoesBackOnItsWord, r"an action that it offered: .*too little \(test_checker.py, "),
        (OffersWhatCannotBeSent, "an action that it offered"),
        (Forgetful, "does not survive being stored"),
        (RemembersOtherGames, "record does not verify: .*ranking"),
        (Cheat, "bot chose Hold"),
        (BadDisplay, "cannot be shown: TypeError"),
        (Mute, "the first event"),
        (NoList, "play must return the next state and a list of events"),
        (NoReturn, "begin_turn must return a state, not NoneType"),
        (Assigns, r"return self.changed\(turn_total=...\) \(test_checker.py, line"),
        (OffersClasses, r"a list of actions, such as \[Roll\(\)\]"),
        (Positional, "give fields by name"),
        (NoSentence, "needs a sentence"),
    ],
)
def test_a_broken_game_is_unsound(game, fault, monkeypatch):
    monkeypatch.setattr(trial, "MOST_MOVES", 2000)
    with pytest.raises(dicehall.Unsound, match=fault):
        dicehall.check(game)


def test_a_fault_comes_with_the_moves_that_lead_to_it():
    with pytest.raises(dicehall.Unsound) as caught:
        dicehall.check(GoesBackOnItsWord)
    *_, roll, hold = str(caught.value).splitlines()
    assert re.fullmatch(r'  \d+\. seat \d: {"type": "roll"} rolls \[[2-6]\]', roll)
    assert hold.endswith('{"type": "hold"}')


@pytest.mark.parametrize(
    "game", [*catalog.installed_names(), *EXAMPLES], ids=lambda g: Path(g).stem
)
def test_every_game_of_ours_is_sound_with_no_warning(game):
    assert examine(str(game), 5, 0, load=catalog.load) == []


def test_the_tutorial_builds_the_example_exactly():
    page = (ROOT / "docs" / "games.md").read_text(encoding="utf-8")
    pieces = "".join(re.findall(r"```python\n(.*?)```", page, flags=re.DOTALL))
    example = EXAMPLE.read_text(encoding="utf-8")
    assert [*filter(None, pieces.splitlines())] == [*filter(None, example.splitlines())]
