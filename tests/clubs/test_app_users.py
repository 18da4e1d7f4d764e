"""What one of an app's users reaches with a token, and for how long."""

import asyncio
from contextlib import asynccontextmanager
from datetime import timedelta

import pytest
from jose import jwt

from tests.moderation.steps import say
from tests.support.client import Stream, ok, online, refusal, seated
from tests.support.clubs import App, at_club

pytestmark = pytest.mark.anyio

PAST_EXPIRY = timedelta(minutes=15, seconds=1)


@pytest.fixture
async def app(carol):
    return await App.of(carol)


@asynccontextmanager
async def by_ticket(site, path, ticket):
    async with site.http.stream("GET", path, params=ticket) as reply:
        assert reply.status_code == 200
        yield Stream(reply)


async def rest_of(stream):
    """The names of all that it still sends."""
    names = []
    async with asyncio.timeout(60):
        while message := await stream.next():
            names.append(message.get("event", "message"))
    return [name for name in names if name != "ping"]


async def test_a_user_lists_no_members_and_watches_only_games_opened_as_public(app):
    ann, _, eve = [await app.member(name) for name in ("ann", "bob", "eve")]
    assert refusal(await eve.get(at_club(app.club, "/members"))) == (403, "out_of_scope")
    private = ok(await app.open("ann", "bob"), 201)
    public = ok(await app.open("ann", "bob", visibility="public"), 201)
    assert refusal(await eve.look(private)) == (404, "not_found")
    listed = await eve.every("/v1/lobby", club_id=app.club["id"], status="active")
    assert [game["id"] for game in listed] == [public["id"]]
    for reader in (ann, app.backend):
        ok(await reader.look(private))


@pytest.mark.parametrize("scope", ["play", None])
async def test_tickets_streams_and_polls_end_with_a_token_that_a_key_gave(site, app, scope):
    ann, _ = await app.member("ann", scope), await app.member("bob")
    game = ok(await app.open("ann", "bob", turn_seconds=86_400), 201)
    tickets = {
        path: ok(await ann.post(f"{path}-ticket"), 201)
        for path in (f"/v1/games/{game['id']}/stream", "/v1/me/stream")
    }
    of_game, of_account = tickets.items()
    async with (
        by_ticket(site, *of_game) as game_stream,
        by_ticket(site, *of_account) as own_stream,
        ann.stream(game) as by_token,
    ):
        await game_stream.burst()
        await by_token.burst()
        await own_stream.opening()
        poll = asyncio.create_task(ann.look(game, "/events", after=game["last_event"], wait=30))
        await site.until_waiting(game["id"], 4)
        site.clock.now += PAST_EXPIRY
        # A newer token for the same account must not keep the old one's streams open.
        renewed = await app.member("ann", scope)
        await say(await app.member("bob"), game, "Too late")
        for stream in (game_stream, by_token):
            assert await rest_of(stream) == ["expired"]
        assert "event" not in await rest_of(own_stream)
        assert refusal(await poll) == (401, "unauthenticated")
    for path, ticket in tickets.items():
        async with site.http.stream("GET", path, params=ticket) as reply:
            assert reply.status_code == 401
    assert "Too late" in str(await renewed.events(game))


async def test_a_play_ticket_from_before_tickets_had_an_expiry_is_refused(site, app):
    ticket = ok(await (await app.member("ann")).post("/v1/me/stream-ticket"), 201)["ticket"]
    claims = jwt.get_unverified_claims(ticket)
    old = {name: claims[name] for name in ("aud", "sub", "sid", "club")}
    params = {"ticket": jwt.encode(old, site.app.state.services.hall.signing_key)}
    async with site.http.stream("GET", "/v1/me/stream", params=params) as reply:
        assert reply.status_code == 401


async def test_any_other_ticket_lasts_as_long_as_its_login(site, alice, bob):
    game = await seated(online(turn_seconds=86_400), alice, bob)
    path = f"/v1/games/{game['id']}/stream"
    ticket = ok(await alice.post(f"{path}-ticket"), 201)
    await site.wait(bob, minutes=16)
    async with by_ticket(site, path, ticket) as stream:
        await stream.burst()
        await say(bob, game, "Still here")
        assert (await stream.next())["data"]["text"] == "Still here"
