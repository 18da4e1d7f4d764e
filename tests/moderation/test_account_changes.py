"""Whoever runs a club or the site sees what they judge, and those whom it touches are told."""

import pytest

from domain.runtime.messages import PlayerChanged
from tests.moderation.steps import amend, report, say
from tests.support.client import PASSWORD, ok, online, refusal, seated, sign_in
from tests.support.clubs import App, at_club, by_key, found, moderate, pardon, remove, standings

pytestmark = pytest.mark.anyio


async def notices_of(player):
    return [(each["type"], each["club_id"]) for each in await player.every("/v1/me/notices")]


async def delete(player):
    ok(await player.request("DELETE", "/v1/me"), 204)


async def test_a_rude_username_is_changed_and_signs_in_until_its_owner_knows(site, admin):
    rude, other = await site.register("Rude.Word"), await site.register("taken")
    await site.three_dice(rude, 4, 5, 6)
    assert refusal(await amend(admin, rude, username="TAKEN")) == (409, "username_taken")
    assert refusal(await amend(admin, rude, username="a b")) == (422, "invalid_request")
    for _ in range(2):
        assert ok(await amend(admin, rude, username="player7"))["username"] == "player7"
    assert "rude" not in (await other.get("/v1/leaderboards/three_dice")).text.lower()
    assert ok(await other.get("/v1/users", username="rude.word"))["items"] == []
    assert ok(await sign_in(site.http, "rude.WORD"))["user"]["username"] == "player7"
    again = await site.http.post(
        "/v1/auth/register", json={"username": "rude.word", "password": PASSWORD}
    )
    assert refusal(again) == (409, "username_taken")
    kept = ok(await rude.get("/v1/me/export"))
    assert [each["former_username"] for each in kept["notices"]] == ["rude.word"]
    assert [each["action"] for each in kept["moderation"]] == ["change_username"]

    [notice] = await rude.every("/v1/me/notices")
    for player, left in (other, [("username_changed", None)]), (rude, []), (rude, []):
        ok(await player.request("DELETE", f"/v1/me/notices/{notice['id']}"), 204)
        assert await notices_of(rude) == left
    assert refusal(await sign_in(site.http, "rude.word")) == (401, "invalid_credentials")


async def test_the_list_of_members_says_who_is_banned(admin, alice, bob):
    club = await found(alice, bob)
    await moderate(admin, alice, banned=True)
    members = await bob.every(at_club(club, "/members"))
    assert [each["user_id"] for each in members if each["banned"]] == [alice.id]


async def test_a_banned_owner_keeps_the_club(site, admin, alice):
    app = await App.of(alice)
    dana = await app.member("dana", scope=None)
    for banned in (True, False):
        await moderate(admin, alice, banned=banned)
    await site.wait(alice, seconds=1)
    assert ok(await alice.get(at_club(app.club)))["owner_id"] == alice.id
    assert refusal(await dana.get("/v1/me")) == (401, "unauthenticated")


async def test_the_owner_and_a_key_list_the_clubs_games_by_invitation(alice, bob, carol):
    app = await App.of(alice)
    for member in (bob, carol):
        ok(await member.post("/v1/clubs/join", {"code": app.club["join_code"]}))
    playing = await seated(online(club_id=app.club["id"]), bob, carol)
    waiting = await bob.create(online(club_id=app.club["id"]))
    await seated(online(), bob, carol)
    path = at_club(app.club, "/games")
    for reader in (alice, app.backend):
        assert [game["id"] for game in await reader.every(path)] == [playing["id"]]
        [lobby] = await reader.every(path, status="waiting")
        assert (lobby["id"], lobby["invite_code"]) == (waiting["id"], None)
    assert refusal(await bob.get(path)) == (403, "not_owner")
    ok(await remove(alice, app.club, bob), 204)
    assert refusal(await bob.get(path)) == (404, "not_found")


async def test_a_mute_and_its_end_are_announced_to_the_account_alone(site, admin, alice):
    for muted in (True, False):
        with site.db.bus.subscribe(alice.id) as subscription:
            await moderate(admin, alice, muted=muted)
            assert PlayerChanged(alice.id, alice.id, private=True) in await subscription.receive(30)


async def test_a_report_shows_what_has_been_done_about_it(admin, alice, bob):
    game = await seated(online(50), alice, bob)
    line = await say(bob, game, "Boo")
    ok(await report(alice, bob, game_id=game["id"], seq=line["seq"]), 201)

    async def state():
        [open_] = await admin.every("/v1/admin/reports")
        account = open_["account"]
        return account and account["muted"], open_["game_status"], open_["line_removed"]

    assert await state() == (False, "active", False)
    await moderate(admin, bob, muted=True)
    ok(await admin.request("DELETE", f"/v1/admin/games/{game['id']}/events/{line['seq']}"), 204)
    ok(await admin.post(f"/v1/admin/games/{game['id']}/cancel"), 204)
    assert await state() == (True, "cancelled", True)
    await delete(bob)
    assert await state() == (None, "cancelled", True)


async def test_sanctions_follow_an_outside_id_through_deletions(site, admin, alice):
    app = await App.of(alice)
    dana = await app.member("dana", scope=None)
    await moderate(admin, dana, muted=True, ranked=False)
    await delete(dana)
    assert ok(await alice.get(at_club(app.club)))["members"] == 1
    back = ok(await by_key(site.http, app.key, "dana", display_name="Rude"))["user"]
    assert (back["muted"], back["id"] == dana.id) == (True, False)
    assert back["display_name"] != "Rude"

    dana = await app.member("dana", scope=None)
    ok(await remove(alice, app.club, dana), 204)
    await delete(dana)
    ok(await pardon(alice, app.club, dana), 204)
    dana = await app.member("dana", scope=None)
    await site.three_dice(dana, 4, 5, 6)
    assert (await dana.me())["muted"]
    assert await standings(alice, "three_dice") == []

    await moderate(admin, dana, banned=True, muted=False, ranked=True)
    ok(await admin.request("DELETE", f"/v1/admin/users/{dana.id}"), 204)
    assert refusal(await by_key(site.http, app.key, "dana")) == (403, "banned")
    [_, successor] = await alice.every(at_club(app.club, "/members"))
    unban = {"banned": False, "reason": "Served"}
    ok(await admin.request("PATCH", f"/v1/admin/users/{successor['user_id']}", json=unban))
    assert not (await (await app.member("dana")).me())["muted"]
