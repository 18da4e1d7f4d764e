"""A game file that was written for 1.1.0 may be using any name that the kit has since taken."""

from pathlib import Path

import pytest
from pydantic import BaseModel

import dicehall
from dicehall.kit.assembly import kind_of
from dicehall.kit.extensions import SimultaneousGame, Teams

RELEASE = Path(__file__).parents[1] / "contract" / "releases" / "1.1.0"
NAMES_IN_1_1_0 = {
    *("min_players", "max_players", "board", "version", "achievements", "start", "begin_turn"),
    *("actions", "throw", "play", "resign", "merit", "is_ranked", "seen_by", "view", "display"),
    *("odds", "bot", "timeout", "seats", "score", "add_score", "end_turn", "end_game"),
    *("eliminate", "changed"),
}


class Step(dicehall.Action):
    label: str = "on"
    ranges: int = 1


class Stepped(dicehall.Event):
    winners: int = 0

    def sentence(self, name):
        return f"{name} steps."


class Namesake(dicehall.Game):
    to_move: int = 0
    teams: str = "none"
    value: int = 0
    movers: tuple[int, ...] = ()

    def winners(self):
        raise AssertionError("this is the game's own, and the kit must not call it")

    team_of = player_counts = property(winners)

    def actions(self):
        return [Step()]

    def throw(self, action):
        return dicehall.Throw(1)

    def play(self, action, faces):
        after = self.add_score(faces[0]).changed(to_move=self.to_move + 1)
        return after.end_game() if after.score > 9 else after.end_turn(), [Stepped(seat=self.seat)]


def own_names(model):
    return {name for name in dir(model) if not (name.startswith("_") or hasattr(BaseModel, name))}


def test_the_classes_that_it_extends_have_no_new_names():
    assert own_names(dicehall.Game) == NAMES_IN_1_1_0
    assert own_names(dicehall.Action) == {"changed", "described"}
    assert own_names(SimultaneousGame) | own_names(Teams) > NAMES_IN_1_1_0


@pytest.mark.filterwarnings("ignore:.*is never used")
def test_its_own_names_mean_nothing_to_the_kit():
    dicehall.check(Namesake, games=5)
    kind = kind_of(Namesake)
    assert (kind.simultaneous, kind.teams, list(kind.shapes.actions)) == (False, None, ["step"])


def test_the_releases_example_is_still_sound():
    dicehall.check(RELEASE / "shut_the_box.py", games=5)
