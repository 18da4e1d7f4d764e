from datetime import timedelta

import pytest

from tests.moderation.steps import chat_seen_by, new_admin, report, say
from tests.support.client import THREE_DICE, ok, online, race, refusal, seated, types
from tests.support.clubs import at_club, found, standings

pytestmark = pytest.mark.anyio


@pytest.fixture
async def admin(site):
    return await new_admin(site)


def void(admin, game, **body):
    return admin.post(f"/v1/admin/games/{game['id']}/void", body or None)


async def test_a_void_is_told_and_logged_once(site, admin, alice, bob):
    game = await seated(online(), alice, bob)
    assert refusal(await void(admin, game)) == (409, "game_not_finished")
    ok(await bob.act(game, "resign"))
    assert refusal(await void(alice, game)) == (403, "not_admin")
    async with alice.own_stream() as stream:
        await stream.opening()
        for _ in range(2):
            ok(await void(admin, game, reason="Two accounts"), 204)
        events, shown = await stream.until(lambda game: game["voided"])
    assert (types(events), shown["status"]) == (["voided"], "finished")
    assert types(await bob.events(game)).count("voided") == 1
    assert await standings(alice, "race") == []
    await alice.verified_record(game)
    [entry] = (each for each in await admin.every("/v1/admin/log") if each["subject_id"])
    assert (entry["action"], entry["reason"]) == ("void_game", "Two accounts")
    assert types(ok(await admin.get("/v1/admin/results"))["items"]) == ["finished", "voided"]


async def test_a_void_follows_its_result_though_the_clock_is_behind(site, admin, alice):
    game = await alice.create(THREE_DICE)
    ok(await alice.act(game, "resign"))
    site.clock.now -= timedelta(minutes=1)
    ok(await void(admin, game), 204)
    assert types(ok(await admin.get("/v1/admin/results"))["items"]) == ["finished", "voided"]


async def test_a_league_place_goes_to_the_next_game_even_in_play_or_else_comes_back(
    site, admin, alice
):
    async def place():
        mine = ok(await alice.get("/v1/leaderboards/three_dice_league/me"))
        return mine["entry"]["value"], mine["games_left"]

    games = [await alice.create(THREE_DICE) for _ in range(11)]
    for game in games[:3]:
        ok(await alice.act(game, "resign"))
    ok(await void(admin, games[0]), 204)
    for die, face in enumerate((6, 5, 4), 1):
        await site.roll(alice, games[10], die, face)
    assert await place() == (120, 0)
    ok(await void(admin, games[1]), 204)
    assert await place() == (120, 1)


async def test_a_void_brings_back_no_board_of_a_closed_club(site, admin, alice):
    club = await found(alice)
    settings = THREE_DICE | {"club_id": club["id"]}
    games = [(await site.three_dice(alice, 6, 5, 4, settings=settings))["game"] for _ in range(2)]
    ok(await alice.request("DELETE", at_club(club)), 204)
    ok(await void(admin, games[0]), 204)
    kept = ok(await alice.get("/v1/me/export"))
    assert (kept["boards"], kept["stats"][0]["played"]) == ([], 1)


async def test_an_admin_watches_ranked_games_and_hears_only_reported_ones(admin, alice, bob):
    club = await found(alice, bob)
    duel = await seated(online(club_id=club["id"]), alice, bob)
    solo = await alice.create(THREE_DICE)
    unseen = [await alice.create(race()), await alice.create(online())]
    await say(bob, duel, "Let me win")
    path = f"/v1/admin/users/{alice.id}/games"
    assert [game["id"] for game in await admin.every(path, limit=1)] == [solo["id"], duel["id"]]
    assert [game["invite_code"] for game in await admin.every(path, kind="race")] == [None]
    for game in unseen:
        assert refusal(await admin.look(game)) == (404, "not_found")
    assert refusal(await bob.look(solo)) == (404, "not_found")
    assert refusal(await admin.act(duel, "resign")) == (403, "not_seated")
    assert await chat_seen_by(admin, duel) == [""]
    ok(await report(alice, bob, game_id=duel["id"]), 201)
    assert await chat_seen_by(admin, duel) == ["Let me win"]
    assert refusal(await admin.get(f"/v1/admin/users/{'0' * 32}/games")) == (404, "not_found")


async def earned(player):
    return {each["id"] for each in await player.every("/v1/achievements") if each["earned_at"]}


async def test_a_void_takes_back_that_games_achievements_xp_and_skin(site, admin, alice):
    await site.three_dice(alice, 1, 2, 3)
    before, xp = await earned(alice), (await alice.me())["xp"]
    game = (await site.three_dice(alice, 6, 5, 4))["game"]
    ok(await alice.request("PATCH", "/v1/me", json={"dice_skin": "gold"}))
    ok(await void(admin, game), 204)
    assert await earned(alice) == before
    assert (await alice.me())["xp"] == xp
    assert (await alice.me())["dice_skin"] == "classic"


@pytest.mark.parametrize("order", [1, -1])
async def test_an_award_earned_in_private_and_in_public_goes_with_both_games(
    site, admin, alice, order
):
    in_club = THREE_DICE | {"club_id": (await found(alice))["id"]}
    private = (await site.three_dice(alice, 1, 2, 3, settings=in_club))["game"]
    public = (await site.three_dice(alice, 1, 2, 3))["game"]
    first, second = [private, public][::order]
    ok(await void(admin, first), 204)
    assert "staircase" in await earned(alice)
    assert (ok(await admin.get(f"/v1/users/{alice.id}"))["xp"] > 0) is (first is private)
    ok(await void(admin, second), 204)
    assert await earned(alice) == set()
