import asyncio

import pytest
from sqlmodel import SQLModel, select

from api.http.rate_limits import Limit
from domain.cleanup import account_cleanup
from tests.support.client import PASSWORD, faulty_fields, ok, online, refusal, seated, statuses
from tests.support.clubs import (
    at_club,
    by_key,
    external,
    found,
    moderate,
    new_key,
    pardon,
    promote,
    remove,
)
from tests.support.site import open_site

pytestmark = pytest.mark.anyio


@pytest.fixture
async def club(alice):
    return await found(alice)


@pytest.fixture
async def key(alice, club):
    return await new_key(alice, club)


def everything_stored(tx):
    tables = SQLModel.metadata.tables.values()
    return str([tx.session.execute(select(table)).all() for table in tables])


async def test_an_outside_id_is_one_account_for_all_the_keys_of_one_club(site, alice, club, key):
    first = await asyncio.gather(*(by_key(site.http, key, "dana") for _ in range(8)))
    assert set(ok(first[0])) == {"access_token", "token_type", "expires_in", "user"}
    dana = await external(site.http, await new_key(alice, club), "dana", display_name="Dana")
    assert {ok(reply)["user"]["id"] for reply in first} == {dana.id}
    assert (await dana.me())["display_name"] == "Dana"
    assert [each["members"] for each in await dana.every("/v1/clubs")] == [2]
    elsewhere = await external(site.http, await new_key(alice, await found(alice)), "dana")
    assert elsewhere.id != dana.id
    for external_id in (alice.id, alice.tokens["user"]["username"], "Dana"):
        assert (await external(site.http, key, external_id)).id not in (alice.id, dana.id)
    for external_id in ("", "\x00", "x" * 129, "\tdana"):
        assert faulty_fields(await by_key(site.http, key, external_id)) == ["external_id"]


async def test_a_key_is_shown_once_and_not_stored(site, alice, club):
    made, repeat = [ok(await alice.post(at_club(club, "/keys"), key="k"), 201) for _ in range(2)]
    assert repeat == {**made, "key": None}
    await external(site.http, made, "dana")
    listed = await alice.every(at_club(club, "/keys"))
    assert listed == [{"id": made["id"], "created_at": made["created_at"]}]
    assert made["key"][4:] not in await site.db.read(everything_stored)


async def test_only_a_key_opens_the_route(site, alice, key):
    for wrong in (alice.tokens["access_token"], key["key"][:-1], key["id"]):
        assert refusal(await by_key(site.http, {"key": wrong}, "dana")) == (401, "unauthenticated")
    unsigned = await site.http.post("/v1/auth/external", json={"external_id": "dana"})
    assert refusal(unsigned) == (401, "unauthenticated")


@pytest.mark.parametrize("cause", ["revoked", "passed on", "banned", "deleted", "closed"])
async def test_a_key_ends_with_its_tokens(site, alice, bob, club, key, cause):
    dana = await external(site.http, key, "dana")
    ok(await bob.post("/v1/clubs/join", {"code": club["join_code"]}))
    if cause == "revoked":
        ok(await alice.request("DELETE", at_club(club, f"/keys/{key['id']}")), 204)
    elif cause == "passed on":
        ok(await alice.request("PATCH", at_club(club), json={"owner_id": bob.id}))
    elif cause == "banned":
        for banned in (True, False):
            await moderate(await promote(site, bob), alice, banned=banned)
    elif cause == "deleted":
        ok(await (await promote(site, bob)).request("DELETE", f"/v1/admin/users/{alice.id}"), 204)
    else:
        ok(await alice.request("DELETE", at_club(club, "?delete_accounts=true")), 204)
    assert refusal(await dana.get("/v1/me")) == (401, "unauthenticated")
    assert refusal(await by_key(site.http, key, "dana")) == (401, "unauthenticated")


async def test_no_token_outlives_a_key_that_is_revoked_while_in_use(site, alice, club, key):
    asking = [by_key(site.http, key, f"person {n % 5}") for n in range(20)]
    asking.insert(10, alice.request("DELETE", at_club(club, f"/keys/{key['id']}")))
    replies = await asyncio.gather(*asking)
    assert set(statuses(replies)) <= {200, 204, 401}
    for reply in replies:
        if reply.status_code == 200:
            headers = {"Authorization": f"Bearer {reply.json()['access_token']}"}
            assert (await site.http.get("/v1/me", headers=headers)).status_code == 401


async def test_its_accounts_cannot_be_claimed_or_own_a_club(site, alice, club, key):
    dana = await external(site.http, key, "dana")
    for attempt in (
        dana.post("/v1/me/claim", {"username": "dana", "password": PASSWORD}),
        dana.post("/v1/clubs", {"name": "Mine"}),
        alice.request("PATCH", at_club(club), json={"owner_id": dana.id}),
    ):
        assert refusal(await attempt) == (403, "external_account")


async def test_a_key_undoes_no_removal_ban_or_muting(site, alice, bob, club, key):
    dana = await external(site.http, key, "dana", display_name="Dana")
    await moderate(await promote(site, bob), dana, muted=True, banned=True)
    assert refusal(await by_key(site.http, key, "dana")) == (403, "banned")
    await moderate(bob, dana, banned=False)
    dana = await external(site.http, key, "dana", display_name="Rude")
    assert (await dana.me())["display_name"] == "Dana"
    ok(await remove(alice, club, dana), 204)
    assert refusal(await by_key(site.http, key, "dana")) == (403, "removed_from_club")
    ok(await pardon(alice, club, dana), 204)
    assert (await external(site.http, key, "dana")).id == dana.id
    assert ok(await dana.get(at_club(club)))["members"] == 2


async def test_deleting_the_account_forgets_the_outside_id_but_not_a_removal(
    site, alice, club, key
):
    first = await external(site.http, key, "outside-id")
    ok(await first.request("DELETE", "/v1/me"), 204)
    second = await external(site.http, key, "outside-id")
    assert second.id != first.id
    ok(await remove(alice, club, second), 204)
    ok(await second.request("DELETE", "/v1/me"), 204)
    assert "outside-id" not in await site.db.read(everything_stored)
    assert refusal(await by_key(site.http, key, "outside-id")) == (403, "removed_from_club")
    ok(await pardon(alice, club, second), 204)
    assert (await external(site.http, key, "outside-id")).id != second.id


async def test_making_accounts_needs_open_sign_ups_or_an_admin_whose_key_has_no_limit(
    database_url,
):
    async with open_site(database_url, sign_ups="no_guests", rate_limits="on") as site:
        alice = await site.register("alice")
        key = await new_key(alice, await found(alice))
        assert refusal(await by_key(site.http, key, "0")) == (403, "sign_ups_closed")
        await promote(site, alice)
        for _ in range(Limit.SIGN_UPS_BY_ADDRESS.most - 2):
            site.app.state.services.limits.spend(Limit.SIGN_UPS_BY_ADDRESS, "127.0.0.1")
        for external_id in "abc":
            ok(await by_key(site.http, key, external_id))
        ok(
            await site.http.post(
                "/v1/auth/register", json={"username": "bob", "password": PASSWORD}
            ),
            201,
        )


async def test_accounts_made_by_any_other_clubs_key_count_as_sign_ups(database_url):
    async with open_site(database_url, rate_limits="on") as site:
        alice = await site.guest()
        key = await new_key(alice, await found(alice))
        for _ in range(Limit.SIGN_UPS_BY_ADDRESS.most - 2):
            site.app.state.services.limits.spend(Limit.SIGN_UPS_BY_ADDRESS, "127.0.0.1")
        replies = [await by_key(site.http, key, external_id) for external_id in "aba"]
        assert [reply.status_code for reply in replies] == [200, 429, 200]


async def test_closing_a_club_deletes_the_accounts_that_its_keys_made(site, alice, club, key):
    dana = await external(site.http, key, "dana", display_name="Dana Quill")
    game = await seated(online(club_id=club["id"]), alice, dana)
    ok(await dana.act(game, "chat", text="I live at the mill"), 201)
    ok(await alice.request("DELETE", at_club(club, "?delete_accounts=true")), 204)
    await account_cleanup.finish_all(site.db)
    stored = await site.db.read(everything_stored)
    assert "Quill" not in stored
    assert "the mill" not in stored
    assert (await alice.fresh(game))["status"] == "finished"
