"""A void recounts a long history before its write, and comes to the same as within it."""

from datetime import timedelta

import pytest

from domain.games.results import voiding
from domain.standings import history, recounts
from tests.moderation.steps import new_admin
from tests.support.client import ok

pytestmark = pytest.mark.anyio

# Their scores are 120, 6, 7 and so on. The last two are beyond the league's ten.
THROWS = [(6, 5, 4), *[(1, 2, 3)] * 9, (1, 2, 4), (1, 2, 5)]


@pytest.fixture
async def games(site, alice, monkeypatch):
    monkeypatch.setattr(voiding, "_MOST_GAMES_IN_A_WRITE", 3)
    monkeypatch.setattr(recounts, "_GAMES_PER_SLICE", 5)
    played = [(await site.three_dice(alice, *faces))["game"] for faces in THROWS]
    site.clock.now += timedelta(seconds=1)
    return played


@pytest.fixture
async def void(site):
    admin = await new_admin(site)

    async def by_an_admin(game):
        ok(await admin.post(f"/v1/admin/games/{game['id']}/void"), 204)

    return by_an_admin


def meanwhile(monkeypatch, action):
    """Have something happen between the first recount and its write."""

    async def recount_and_then(*arguments):
        monkeypatch.setattr(voiding, "recount_without", recounts.recount_without)
        recount = await recounts.recount_without(*arguments)
        await action()
        return recount

    monkeypatch.setattr(voiding, "recount_without", recount_and_then)


async def value_on(board, player):
    return ok(await player.get(f"/v1/leaderboards/{board}/me"))["entry"]["value"]


async def test_the_write_counts_only_the_games_since(site, alice, games, void, monkeypatch):
    counted, results_of = [], history.results_of

    def noted(*arguments):
        counted.extend(results := results_of(*arguments))
        return results

    monkeypatch.setattr(history, "results_of", noted)
    meanwhile(monkeypatch, lambda: site.three_dice(alice, 5, 3, 2))
    await void(games[0])
    assert [each.score for each in counted] == [30]
    assert await value_on("three_dice", alice) == 30
    assert await value_on("three_dice_league", alice) == 9 * 6 + 7


@pytest.mark.parametrize(("other", "best", "league"), [(1, 8, 8 * 6 + 7 + 8), (11, 7, 9 * 6 + 7)])
async def test_another_void_meanwhile_is_not_undone(
    alice, games, void, monkeypatch, other, best, league
):
    meanwhile(monkeypatch, lambda: void(games[other]))
    await void(games[0])
    assert await value_on("three_dice", alice) == best
    assert await value_on("three_dice_league", alice) == league
