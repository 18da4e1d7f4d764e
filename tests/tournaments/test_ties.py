import pytest

import dicehall
from dicehall.kit.assembly import kind_of
from domain.kinds.registry import KINDS
from domain.tournaments import director
from tests.support.client import ok, to_move
from tests.support.clubs import after_game, in_play, moderate, promote, started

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
async def test_a_tie_is_played_again_until_the_third(site, alice, bob, monkeypatch, last_points):
    monkeypatch.setitem(KINDS, "truce", kind_of(Truce))
    cup = await started(alice, alice, bob, game={"kind": "truce"})
    for ties, points in enumerate((0, 0, last_points)):
        [match] = in_play(cup)
        assert match["ties"] == ties
        await site.note_visitors()
        game = await alice.fresh({"id": match["game_id"]})
        mover = to_move(game, alice, bob)
        ok(await mover.post(f"/v1/games/{game['id']}/moves", {"action": game["actions"][points]}))
        cup = await after_game(alice, cup, game["id"])
    assert cup["winner_id"] == (mover.id if last_points else match["user_ids"][0])
    assert len(await bob.every("/v1/games")) == 3


async def test_a_win_stands_though_its_winner_is_banned_before_the_bracket_moves_on(
    site, alice, bob, carol, monkeypatch
):
    await promote(site, carol)
    cup = await started(carol, alice, bob)
    [match] = in_play(cup)
    with monkeypatch.context() as patch:
        patch.setattr(director, "_attend", lambda tx, tournament_id: None)
        ok(await bob.act({"id": match["game_id"]}, "resign"))
        await moderate(carol, alice, banned=True)
    cup = await after_game(carol, cup, match["game_id"])
    assert cup["winner_id"] == alice.id
