"""A wait for several seats, when the last of them resigns or the rules make a step."""

import pytest

import dicehall
from dicehall.engine.errors import BrokenGame
from dicehall.kit.assembly import kind_of
from domain.kinds.registry import KINDS
from tests.support.client import ok, refusal, seated


class Agree(dicehall.Action):
    pass


class Adjourn(dicehall.Step):
    pass


class Spoke(dicehall.Event):
    def sentence(self, name):
        return f"{name} spoke."


class Meeting(dicehall.SimultaneousGame):
    """It ends its wait in `play`, which a resignation does not reach."""

    agreed: tuple[int, ...] = ()

    def to_move(self):
        return [seat for seat in self.seats if seat not in (*self.agreed, *self.out)]

    def actions(self, seat):
        return [Agree()] if seat in self.to_move() else []

    def play(self, seat, action, faces):
        after = self.changed(agreed=[*self.agreed, seat])
        return after if after.to_move() else after.end_game(), [Spoke(seat=seat)]


class ChairedMeeting(Meeting):
    """It ends its wait with a Step."""

    def actions(self, seat):
        return super().actions(seat) if self.to_move() else [Adjourn()]


def last_resigns(meeting):
    game = dicehall.Playtest(meeting, players=3)
    game.play(Agree(), seat=1)
    game.play(Agree(), seat=2)
    game.resign(3)
    return game


def test_a_wait_that_a_resignation_empties_is_told_its_remedy():
    with pytest.raises(BrokenGame, match=r"end a wait with a Step, .* may resign"):
        last_resigns(Meeting)


def test_a_step_ends_that_wait():
    assert last_resigns(ChairedMeeting).state.over


def test_the_checker_has_the_last_awaited_seat_resign():
    with pytest.raises(dicehall.Unsound, match=r'(?s)end a wait with a Step.*"resign"}$'):
        dicehall.check(Meeting, games=2)
    dicehall.check(ChairedMeeting, games=5)


class MinutedMeeting(Meeting):
    """The rules make a step after each move, while the others are still awaited."""

    minuted: int = 0

    def actions(self, seat):
        return [Adjourn()] if self.minuted < len(self.agreed) else super().actions(seat)

    def play(self, seat, action, faces):
        if isinstance(action, Adjourn):
            return self.changed(minuted=len(self.agreed)), [Spoke(seat=seat)]
        return super().play(seat, action, faces)


@pytest.mark.anyio
async def test_a_step_outdates_what_every_awaited_seat_has_seen(alice, bob, monkeypatch):
    monkeypatch.setitem(KINDS, "minuted_meeting", kind_of(MinutedMeeting))
    game = await seated({"kind": "minuted_meeting", "seating": "online"}, alice, bob)
    first, second = ((alice, bob)[seat - 1] for seat in game["order"])
    path, move = f"/v1/games/{game['id']}/moves", {"action": {"type": "agree"}, "expected_move": 0}
    assert ok(await second.post(path, move))["game"]["move"] == 2
    assert refusal(await first.post(path, move)) == (409, "stale_move")
