"""A move buys no time while it can be taken back, even if a step of the rules comes between."""

import pytest

from tests.kit.table import move
from tests.support.client import ok, seated, to_move
from tests.support.site import open_site

pytestmark = pytest.mark.anyio

GAME = """
import dicehall

class Place(dicehall.Action): ...
class Settle(dicehall.Step): ...
class Confirm(dicehall.Action): ...
class Undo(dicehall.TakeBack): ...

class Did(dicehall.Event):
    def sentence(self, name):
        return f"{name} acts."

class Placing(dicehall.Game):
    \"""Place a stone, let it settle, and confirm.\"""

    stage: int = 0

    def actions(self):
        return [[Place()], [Settle()], [Confirm(), Undo()]][self.stage]

    def play(self, action, faces):
        after = self.changed(stage=(self.stage + 1) % 3)
        return after.end_turn() if action == Confirm() else after, [Did(seat=self.seat)]
"""


async def test_the_clock_runs_on_through_a_move_its_step_and_their_undo(database_url, tmp_path):
    (tmp_path / "placing.py").write_text(GAME)
    async with open_site(database_url, games=[str(tmp_path / "placing.py")]) as site:
        players = await site.guest(), await site.guest()
        start = await seated({"kind": "placing", "seating": "online"}, *players)
        mover = to_move(start, *players)
        await site.wait(seconds=20)
        for action in ("place", "undo", "place"):
            assert ok(await move(mover, start, action))["game"]["deadline"] == start["deadline"]
        assert ok(await move(mover, start, "confirm"))["game"]["deadline"] > start["deadline"]
