"""Where a club's games count, and what others can learn of them."""

import pytest

from domain.standings.achievements import ACHIEVEMENTS
from tests.support.client import THREE_DICE, ok, online, refusal, seated
from tests.support.clubs import at_club, found, remove, standings
from tests.support.site import open_site

pytestmark = pytest.mark.anyio


async def set_private(owner, club, private):
    changed = ok(await owner.request("PATCH", at_club(club), json={"private_results": private}))
    assert changed["private_results"] is private


async def personal_best(site, player, *faces, **settings):
    result = await site.three_dice(player, *faces, settings=THREE_DICE | settings)
    return result["events"][-1]["personal_best"]


async def test_results_are_private_by_default_and_the_code_shows_it(alice, bob, carol):
    club = await found(alice, bob, name="Class 4")
    assert club["private_results"] is True
    typed = club["join_code"].lower()
    preview = {"name": "Class 4", "members": 2, "private_results": True}
    assert ok(await carol.get("/v1/clubs/join", code=typed)) == preview
    assert await carol.every("/v1/clubs") == []
    not_theirs = await bob.request("PATCH", at_club(club), json={"private_results": False})
    assert refusal(not_theirs) == (403, "not_owner")
    await set_private(alice, club, False)
    ok(await alice.request("PATCH", at_club(club), json={"name": "Class 5"}))
    assert ok(await carol.get("/v1/clubs/join", code=typed))["private_results"] is False
    ok(await remove(alice, club, bob), 204)
    assert refusal(await bob.get("/v1/clubs/join", code=typed))[1] == "removed_from_club"
    ok(await alice.request("DELETE", at_club(club)), 204)
    for code in (typed, "", "\x00"):
        assert refusal(await carol.get("/v1/clubs/join", code=code)) == (404, "not_found")


async def test_looking_at_a_code_counts_as_a_guess(database_url):
    async with open_site(database_url, rate_limits="on") as site:
        guesser = await site.guest()
        for _ in range(200):
            if (await guesser.get("/v1/clubs/join", code="AAAAAAAA")).status_code == 429:
                break
        assert (await guesser.post("/v1/clubs/join", {"code": "AAAAAAAA"})).status_code == 429


async def test_a_key_tells_a_private_club_from_a_public_one(alice):
    club = ok(await alice.post("/v1/clubs", {"name": "Class 4"}, "k"), 201)
    for more in ({}, {"private_results": True}):
        assert (
            ok(await alice.post("/v1/clubs", {"name": "Class 4", **more}, "k"), 201)["id"]
            == club["id"]
        )
    public = {"name": "Class 4", "private_results": False}
    assert refusal(await alice.post("/v1/clubs", public, "k"))[1] == "idempotency_key_reused"
    assert ok(await alice.post("/v1/clubs", public), 201)["private_results"] is False


@pytest.mark.parametrize("private", [True, False])
async def test_the_setting_outlasts_a_membership_and_the_club(alice, bob, carol, private):
    club = await found(alice, bob)
    await set_private(alice, club, private)
    first, second = [await seated(online(club_id=club["id"]), alice, bob) for _ in range(2)]
    ok(await remove(bob, club, bob), 204)
    ok(await alice.act(first, "resign"))
    ok(await alice.request("DELETE", at_club(club)), 204)
    ok(await alice.act(second, "resign"))
    for board in ("race", "race_league"):
        assert await standings(carol, board) == (
            [] if private else [(1, "Bob", 2), (2, "Alice", 0)]
        )


async def test_a_private_game_shows_in_the_players_own_profile_alone(site, alice, carol):
    club = await found(alice)
    inside = {"club_id": club["id"]}
    assert await personal_best(site, alice, 2, 3, 5)
    before = ok(await carol.get(f"/v1/users/{alice.id}"))
    assert not await personal_best(site, alice, 2, 3, 4, **inside)
    assert await personal_best(site, alice, 6, 5, 4, **inside)
    assert not await personal_best(site, alice, 6, 5, 4, **inside)
    ok(await alice.request("DELETE", at_club(club)), 204)
    assert ok(await carol.get(f"/v1/users/{alice.id}")) == before
    own = await alice.me()
    assert (own["best_score"], own["stats"]["three_dice"]["played"]) == (120, 4)
    assert own["xp"] > before["xp"]

    again = await site.three_dice(alice, 6, 5, 4)
    assert [event["type"] for event in again["events"]] == ["rolled", "game_over"]
    assert again["events"][-1]["personal_best"] is False
    after = ok(await carol.get(f"/v1/users/{alice.id}"))
    assert (after["best_score"], after["xp"]) == (120, own["xp"] - ACHIEVEMENTS["hat_trick"].xp)


async def test_a_pupil_has_a_name_for_strangers_only_after_playing_outside(site, alice, carol):
    pupil = await site.register("dana_k")
    ok(await pupil.request("PATCH", "/v1/me", json={"display_name": "Dana King"}))
    club = await found(alice, pupil)

    async def names(viewer):
        [by_name] = await viewer.every("/v1/users", username="dana_k")
        by_id = ok(await viewer.get(f"/v1/users/{pupil.id}"))
        assert by_name == by_id | {"username": "dana_k"}
        return by_id["username"], by_id["display_name"]

    assert await names(carol) == ("", "Private player")
    assert await names(alice) == await names(pupil) == ("dana_k", "Dana King")
    challenge = await carol.create(online(invite=[pupil.id]))
    await pupil.act(challenge, "decline")
    assert "Private player declined to play." in [
        e["message"] for e in await carol.events(challenge)
    ]
    await site.three_dice(pupil, 1, 2, 3, settings=THREE_DICE | {"club_id": club["id"]})
    ok(await alice.request("DELETE", at_club(club)), 204)
    assert await names(carol) == ("", "Private player")
    await site.three_dice(pupil, 1, 2, 3)
    assert await names(carol) == ("dana_k", "Dana King")
