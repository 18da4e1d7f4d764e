import asyncio
import time

import pytest

from api.http.rate_limits import Limit, RateLimits
from api.settings import Settings
from domain.errors import RateLimited
from domain.games.lobby import quick_match
from tests.support.client import (
    PASSWORD,
    THREE_DICE,
    Player,
    ok,
    online,
    refusal,
    sign_in,
    statuses,
)
from tests.support.site import open_site

pytestmark = pytest.mark.anyio


@pytest.fixture
async def site(database_url):
    async with open_site(database_url, rate_limits="on", trusted_proxies="127.0.0.1") as limited:
        yield limited


async def assert_allows(count, request):
    replies = await asyncio.gather(*(request() for _ in range(count)))
    assert 429 not in statuses(replies)
    refused = await request()
    assert refusal(refused) == (429, "rate_limited")
    assert 1 <= int(refused.headers["retry-after"]) <= 600


def test_rate_limits_are_on_by_default():
    assert Settings().rate_limits == "on"


def wait_after(count, limits, who="ada"):
    for _ in range(count):
        limits.spend(Limit.CHAT, who)
    with pytest.raises(RateLimited) as refused:
        limits.spend(Limit.CHAT, who)
    return refused.value.retry_after


@pytest.mark.parametrize("jump", [600, -3600])
def test_setting_the_clock_neither_lifts_a_limit_nor_prolongs_it(monkeypatch, jump):
    limits = RateLimits(enabled=True)
    wait_after(30, limits)
    monkeypatch.setattr(time, "time", lambda real=time.time: real() + jump)
    assert 1 <= wait_after(0, limits) <= 60


def test_each_window_ends_on_time_and_is_then_forgotten():
    now = 0
    limits = RateLimits(enabled=True, clock=lambda: now)
    assert wait_after(30, limits) == 60
    now = 45
    assert (wait_after(0, limits), wait_after(30, limits, "bob")) == (15, 60)
    now = 60
    assert (wait_after(30, limits), wait_after(0, limits, "bob")) == (60, 45)
    now = 120
    limits.spend(Limit.CHAT, "carol")
    assert list(limits._windows[Limit.CHAT]) == [("carol",)]


async def test_guessing_one_password_does_not_lock_out_the_classroom_or_the_owner(site):
    await site.register("ada")
    await site.register("grace")
    await assert_allows(10, lambda: sign_in(site.http, "ADA", "a wrong guess"))
    ok(await sign_in(site.http, "grace"))
    site.http.headers["X-Forwarded-For"] = "203.0.113.9"
    ok(await sign_in(site.http, "ada"))


async def test_sign_ups_are_limited_for_each_address_or_ipv6_network(site):
    def sign_up(address):
        return site.http.post("/v1/auth/guest", headers={"X-Forwarded-For": address})

    await assert_allows(120, lambda: sign_up("2001:db8::1"))
    assert (await sign_up("2001:db8::2")).status_code == 429
    ok(await sign_up("2001:db8:0:1::1"), 201)


async def test_a_forwarded_address_is_ignored_unless_the_proxy_is_trusted(database_url):
    async with open_site(database_url, rate_limits="on") as direct:
        addresses = ({"X-Forwarded-For": f"203.0.113.{n}"} for n in range(200))
        await assert_allows(
            120, lambda: direct.http.post("/v1/auth/guest", headers=next(addresses))
        )


async def test_games_and_chat_are_limited_but_a_retry_still_gets_its_answer(alice, bob):
    game = ok(await alice.post("/v1/games", THREE_DICE, key="game"), 201)
    ok(await alice.act(game, "chat", key="chat", text="Hi"), 201)
    await assert_allows(119, lambda: alice.post("/v1/games", THREE_DICE))
    await assert_allows(29, lambda: alice.act(game, "chat", text="Hi"))
    ok(await alice.post("/v1/games", THREE_DICE, key="game"), 201)
    ok(await alice.act(game, "chat", key="chat", text="Hi"), 201)
    await bob.create(THREE_DICE)


async def test_invite_codes_and_odds_are_limited(alice):
    await assert_allows(30, lambda: alice.get("/v1/invites/ABCD2345"))
    ok(await alice.post("/v1/odds", THREE_DICE))
    await assert_allows(119, lambda: alice.post("/v1/odds", THREE_DICE))


async def test_guesses_at_an_invite_with_no_token_are_limited(site, monkeypatch):
    monkeypatch.setattr(Limit.INVITES_BY_ADDRESS, "most", 3)
    await assert_allows(3, lambda: site.http.get("/v1/invites/ABCD2345/card"))


async def test_a_login_that_has_ended_cannot_spend_the_accounts_limits(site):
    stolen = await site.register("ada")
    owner = Player(site.http, ok(await sign_in(site.http, "ada")))
    game = await owner.create(THREE_DICE)
    ok(await stolen.post("/v1/auth/logout"), 204)
    change = {"current_password": PASSWORD, "new_password": PASSWORD}
    for request in (
        lambda player: player.act(game, "chat", text="Hi"),
        lambda player: player.get("/v1/invites/ABCD2345"),
        lambda player: player.post("/v1/me/password", change),
    ):
        assert statuses([await request(stolen) for _ in range(31)]) == {401: 31}
        assert (await request(owner)).status_code not in (401, 429)


async def test_renewals_are_limited(site):
    await assert_allows(300, lambda: site.refresh("junk"))


async def test_only_wrong_codes_count_but_then_no_code_is_tried(alice, bob):
    right = f"/v1/invites/{(await bob.create(online()))['invite_code']}"
    for _ in range(31):
        ok(await alice.get(right))
    await assert_allows(30, lambda: alice.get("/v1/invites/ABCD2345"))
    assert refusal(await alice.get(right)) == (429, "rate_limited")


async def test_a_flood_of_quick_match_is_refused_before_any_lobby_is_sought(alice, monkeypatch):
    monkeypatch.setattr(Limit.SEARCHES, "most", 3)
    await assert_allows(3, lambda: alice.post("/v1/lobby/quick", {"kind": "race"}))
    monkeypatch.delattr(quick_match, "_lobbies")
    assert refusal(await alice.post("/v1/lobby/quick", {"kind": "race"})) == (429, "rate_limited")
