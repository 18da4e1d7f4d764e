"""Nothing of other people's goes, or changes hands, because of what happens to a club's owner."""

import asyncio

import pytest

from tests.moderation.steps import new_admin, say
from tests.support.client import faulty_fields, ok, online, refusal, seated, statuses
from tests.support.clubs import App, at_club, by_key, found, join, moderate, remove

pytestmark = pytest.mark.anyio

OWNERLESS = "/v1/admin/ownerless-clubs"


@pytest.fixture
async def admin(site):
    return await new_admin(site)


@pytest.fixture(params=["banned", "deleted"])
def oust(request, admin):
    async def carry_out(owner):
        if request.param == "banned":
            await moderate(admin, owner, banned=True)
        else:
            ok(await admin.request("DELETE", f"/v1/admin/users/{owner.id}"), 204)

    return carry_out


def leave_the_site(player):
    return player.request("DELETE", "/v1/me")


def change(player, club, **fields):
    return player.request("PATCH", at_club(club), json=fields)


def close(player, club, **params):
    return player.request("DELETE", at_club(club), params=params)


async def last_logged(admin):
    return ok(await admin.get("/v1/admin/log"))["items"][0]


async def test_an_owner_cannot_delete_their_account_while_the_club_has_other_members(alice, bob):
    club = await found(alice, bob)
    refused = await leave_the_site(alice)
    assert refusal(refused) == (409, "owner_must_stay")
    assert club["name"] in refused.json()["detail"]
    ok(await remove(bob, club, bob), 204)
    ok(await leave_the_site(alice), 204)
    assert refusal(await join(bob, club)) == (404, "not_found")


async def test_nor_while_its_keys_made_an_account_that_has_left_it(alice):
    app = await App.of(alice)
    dana = await app.member("dana", scope=None)
    ok(await remove(dana, app.club, dana), 204)
    assert refusal(await leave_the_site(alice)) == (409, "owner_must_stay")
    ok(await leave_the_site(dana), 204)
    ok(await leave_the_site(alice), 204)


async def test_of_a_join_and_the_owners_deletion_only_one_goes_through(site, bob):
    for _ in range(5):
        club = await found(owner := await site.guest())
        replies = await asyncio.gather(leave_the_site(owner), join(bob, club))
        assert statuses(replies) in ({204: 1, 404: 1}, {409: 1, 200: 1})


async def test_nobody_inherits_a_club_and_it_admits_nobody(site, admin, oust, alice, bob, carol):
    app = await App.of(alice)
    dana, eli = await app.member("dana"), await app.member("eli")
    game = await seated(online(visibility="public"), dana, eli)
    await say(dana, game, "Between us")
    ok(await join(bob, app.club))
    await oust(alice)

    assert ok(await bob.get(at_club(app.club)))["owner_id"] == alice.id
    assert refusal(await bob.post(at_club(app.club, "/keys"))) == (403, "not_owner")
    assert refusal(await change(bob, app.club, owner_id=bob.id)) == (403, "not_owner")
    assert refusal(await close(bob, app.club)) == (403, "not_owner")
    assert "Between us" not in str(await bob.events(game))
    for reader in (bob, admin):
        members = await reader.every(at_club(app.club, "/members"))
        assert dana.id in [each["user_id"] for each in members]
        assert not any(each["external_id"] for each in members)
    assert refusal(await by_key(site.http, app.key, "dana")) == (401, "unauthenticated")
    assert refusal(await join(carol, app.club)) == (404, "not_found")
    preview = await carol.get("/v1/clubs/join", code=app.club["join_code"])
    assert "admits nobody" in preview.json()["detail"]
    ok(await join(bob, app.club))


async def test_an_unban_opens_the_club_again(site, admin, alice, bob):
    club = await found(alice)
    await moderate(admin, alice, banned=True)
    assert refusal(await join(bob, club)) == (404, "not_found")
    await moderate(admin, alice, banned=False)
    assert ok(await join(bob, club))["owner_id"] == alice.id
    assert await admin.every(OWNERLESS) == []


async def test_an_admin_finds_an_ownerless_club_and_passes_it_on(admin, oust, alice, bob, carol):
    club = await found(alice, bob)
    await found(bob)
    await oust(alice)
    [listed] = await admin.every(OWNERLESS)
    assert listed == ok(await admin.get(at_club(club)))
    assert listed["join_code"] is None
    for outsider in (admin, carol):
        assert faulty_fields(await change(admin, club, owner_id=outsider.id)) == ["owner_id"]
    for other in ({"name": "Mine"}, {"private_results": False}):
        assert refusal(await change(admin, club, **other)) == (403, "not_owner")

    assert ok(await change(admin, club, owner_id=bob.id))["owner_id"] == bob.id
    entry = await last_logged(admin)
    assert entry["action"] == "pass_club"
    assert entry["subject_id"] == club["id"]
    assert entry["user_id"] == bob.id
    assert [each["type"] for each in await bob.every("/v1/me/notices")] == ["club_received"]
    ok(await join(carol, club))


async def test_an_admin_reaches_no_club_that_has_an_owner(admin, alice, bob):
    club = await found(alice, bob)
    for attempt in (
        admin.get(at_club(club)),
        admin.get(at_club(club, "/members")),
        change(admin, club, owner_id=bob.id),
        close(admin, club),
    ):
        assert refusal(await attempt) == (404, "not_found")


async def test_an_ownerless_clubs_accounts_stay_until_an_admin_closes_it(admin, oust, alice):
    app = await App.of(alice)
    dana = await app.member("dana", scope=None)
    ok(await remove(dana, app.club, dana), 204)
    await oust(alice)
    assert refusal(await close(admin, app.club)) == (409, "would_delete_accounts")
    assert len(await admin.every("/v1/admin/users", q=dana.id)) == 1

    ok(await close(admin, app.club, delete_accounts=True), 204)
    entry = await last_logged(admin)
    assert entry["action"] == "close_club"
    assert entry["subject_id"] == app.club["id"]
    assert await admin.every("/v1/admin/users", q=dana.id) == []
    assert await admin.every(OWNERLESS) == []


async def test_closing_a_club_says_how_many_accounts_would_go(alice, bob):
    app = await App.of(alice)
    ok(await join(bob, app.club))
    gone, dana, *_ = [await app.member(name, scope=None) for name in "abcdef"]
    ok(await leave_the_site(gone), 204)
    refused = await close(alice, app.club)
    assert refusal(refused) == (409, "would_delete_accounts")
    assert refused.json()["accounts"] == 5
    assert "It has 5." in refused.json()["detail"]
    ok(await dana.get(at_club(app.club)))
    ok(await close(alice, app.club, delete_accounts=True), 204)
    assert refusal(await dana.get("/v1/me")) == (401, "unauthenticated")


async def test_a_club_cannot_pass_to_a_banned_member(admin, alice, bob):
    club = await found(alice, bob)
    await moderate(admin, bob, banned=True)
    assert faulty_fields(await change(alice, club, owner_id=bob.id)) == ["owner_id"]


async def test_an_owner_cannot_revoke_another_clubs_key(alice, bob):
    app, own = await App.of(alice), await found(bob)
    reply = await bob.request("DELETE", at_club(own, f"/keys/{app.key['id']}"))
    assert refusal(reply) == (404, "not_found")
    ok(await app.results())
