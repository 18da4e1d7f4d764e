"""Whom a challenge or a rematch may reach, after bans, blocks, kicks and refusals."""

import pytest

from tests.moderation.steps import amend, block, new_admin
from tests.support.client import THREE_DICE, faulty_fields, ok, online, race, refusal, seated
from tests.support.site import open_site

pytestmark = pytest.mark.anyio


async def test_no_seat_is_kept_for_someone_who_cannot_come(site, alice, bob, carol):
    game = await seated(online(players=3), alice, bob, carol)
    admin = await new_admin(site)
    ok(await amend(admin, bob, banned=True))
    ok(await carol.request("DELETE", "/v1/me"), 204)
    assert refusal(await alice.act(game, "rematch")) == (409, "game_not_open")
    assert faulty_fields(await alice.post("/v1/games", online(invite=[bob.id]))) == ["invite"]
    ok(await amend(admin, bob, banned=False))
    assert ok(await alice.act(game, "rematch"))["invited"] == [bob.id]


async def test_a_kick_holds_for_the_rematch_of_its_lobby(alice, bob, carol):
    game = await alice.create(online(players=3, invite=[bob.id, carol.id]))
    ok(await bob.act(game, "join"))
    ok(await alice.act(game, "kick", user_id=bob.id), 204)
    ok(await carol.act(game, "decline"), 204)
    assert ok(await alice.act(game, "rematch"))["invited"] == [carol.id]


async def test_a_blocked_challenger_gains_nothing_by_passing_on_the_host_role(alice, bob, carol):
    ok(await block(alice, bob), 204)
    game = await bob.create(online(players=3, invite=[alice.id, carol.id]))
    ok(await carol.act(game, "join"))
    assert await alice.every("/v1/games", invited=True) == []
    ok(await bob.act(game, "leave"), 204)
    assert refusal(await bob.act(game, "join")) == (409, "game_not_open")


async def test_whoever_declined_a_private_game_cannot_watch_it(alice, bob, carol):
    game = await alice.create(online(players=3, invite=[bob.id, carol.id]))
    ok(await bob.act(game, "join"))
    ok(await carol.act(game, "decline"), 204)
    ok(await alice.act(game, "start"))
    assert refusal(await carol.look(game, "/events")) == (404, "not_found")


async def test_a_muted_account_does_not_name_seats_through_a_rematch(site, alice):
    game = await alice.create(race(names=["Rude", "Name"]))
    ok(await alice.act(game, "resign"))
    ok(await amend(await new_admin(site), alice, muted=True))
    seats = ok(await alice.act(game, "rematch"))["seats"]
    assert [seat["name"] for seat in seats] == ["Player-1", "Player-2"]


async def test_a_quick_match_names_only_the_kinds_that_it_takes(alice):
    [error] = (await alice.post("/v1/lobby/quick", THREE_DICE)).json()["errors"]
    assert error["message"].startswith("must be one of race, ")


async def test_each_offer_of_a_rematch_counts_against_the_limit_on_seats(database_url):
    async with open_site(database_url, rate_limits="on") as site:
        alice, bob = await site.guest(), await site.guest()
        game = await seated(online(), alice, bob)
        ok(await bob.act(game, "resign"))
        for _ in range(30):
            ok(await alice.act(ok(await alice.act(game, "rematch")), "leave"), 204)
        assert refusal(await alice.act(game, "rematch")) == (429, "rate_limited")
