import pytest

import dicehall
from domain.rules.kinds import KINDS
from domain.rules.kit.assembly import kind_of
from tests.support.client import ok, to_move
from tests.support.clubs import after_game, in_play, started

pytestmark = pytest.mark.anyio


class Settle(dicehall.Action):
    """End the game."""

    points: int = dicehall.number(0, 1, "What to take first.")


class Settled(dicehall.Event):
    def sentence(self, name):
        return f"{name} ends the game."


class Truce(dicehall.Game):
    """Whoever moves first takes a point and wins, or takes none and ties."""

    min_players = max_players = 2

    def actions(self) -> list[Settle]:
        return [Settle(points=0), Settle(points=1)]

    def play(self, action, faces):
        return self.add_score(action.points).end_game(), [Settled(seat=self.seat)]


@pytest.mark.parametrize("last_points", [0, 1])
async def test_a_tie_is_played_again_until_the_third(alice, bob, monkeypatch, last_points):
    monkeypatch.setitem(KINDS, "truce", kind_of(Truce))
    cup = await started(alice, alice, bob, game={"kind": "truce"})
    for ties, points in enumerate((0, 0, last_points)):
        [match] = in_play(cup)
        assert match["ties"] == ties
        game = await alice.fresh({"id": match["game_id"]})
        mover = to_move(game, alice, bob)
        ok(await mover.post(f"/v1/games/{game['id']}/moves", {"action": game["actions"][points]}))
        cup = await after_game(alice, cup, game["id"])
    assert cup["winner_id"] == (mover.id if last_points else match["user_ids"][0])
    assert len(await bob.every("/v1/games")) == 3
