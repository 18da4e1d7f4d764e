"""Every route is tried with a key, a `play` token and another club's key."""

import pytest

from tests.clubs.steps import ask
from tests.http.walk import calls
from tests.support.client import THREE_DICE, Stream, ok, online, play_out, refusal, seated
from tests.support.clubs import App, announce, found, join

pytestmark = pytest.mark.anyio

GAME = "/v1/games/{game_id}"
UNBLOCK = "DELETE /v1/me/blocks/{user_id}"
READS = {
    *("/v1/leaderboards/{board}", "/v1/lobby", "/v1/seasons"),
    *(GAME, f"{GAME}/events", f"{GAME}/stream", f"{GAME}/rankings", f"{GAME}/record"),
    *(f"{GAME}/replay", f"{GAME}/review", f"{GAME}/advice"),
}
FOR_A_KEY = {
    *(f"GET {path}" for path in READS),
    "GET /v1/clubs/{club_id}/members",
    "GET /v1/clubs/{club_id}/results",
    "GET /v1/clubs/{club_id}/games",
    "POST /v1/clubs/{club_id}/games",
    *(f"POST /v1/clubs/{{club_id}}/games/{{game_id}}/{each}" for each in ("cancel", "void")),
    *(f"{each} /v1/clubs/{{club_id}}/members/{{user_id}}" for each in ("DELETE", "PUT")),
    "POST /v1/auth/external",
}
MOVES = "moves turn dice/{die}/roll stand resign"
FOR_PLAY = {
    *(f"GET {path}" for path in READS),
    *(f"POST {GAME}/{each}" for each in f"{MOVES} join leave decline kick start rematch".split()),
    *(f"POST {GAME}/chat", f"POST {GAME}/stream-ticket", f"GET {GAME}/odds", "POST /v1/odds"),
    *("GET /v1/games", "POST /v1/games", "POST /v1/lobby/quick"),
    *("GET /v1/invites/{code}", "POST /v1/invites/{code}/join"),
    "GET /v1/me/socket",
    *("GET /v1/me", "GET /v1/me/stream", "POST /v1/me/stream-ticket", "GET /v1/achievements"),
    *("GET /v1/clubs/{club_id}", "GET /v1/leaderboards/{board}/me", "POST /v1/auth/logout"),
    *("GET /v1/tournaments", "GET /v1/tournaments/{tournament_id}"),
    *(f"POST /v1/tournaments/{{tournament_id}}/{each}" for each in ("join", "leave")),
    "DELETE /v1/tournaments/{tournament_id}/entrants/{user_id}",
    *("POST /v1/reports", "GET /v1/me/blocks"),
    *(f"{each} /v1/me/blocks/{{user_id}}" for each in ("PUT", "DELETE")),
}


async def things_of(host, club_id=None):
    lobby = await host.create(online(players=3, visibility="public", club_id=club_id))
    cup = await announce(host, club_id=club_id)
    return {"game_id": lobby["id"], "code": lobby["invite_code"], "tournament_id": cup["id"]}


async def walk(site, player, club, things):
    """Each route's status and text. Signing out comes last."""
    schema, answers = site.app.openapi(), {}
    routes = calls(schema, club_id=club["id"], user_id=player.id, **things)
    for call in sorted(routes, key=lambda call: call.path.endswith("logout")):
        operation = schema["paths"][call.path][call.method.lower()]
        takes = {each["name"] for each in operation.get("parameters", ()) if each["in"] == "query"}
        query = call.query | ({"club_id": club["id"]} if "club_id" in takes else {})
        answers[f"{call.method} {call.path}"] = await ask(
            player, call.method, call.url, query, call.body
        )
    return answers


def reached(answers):
    turned_away = ('"out_of_scope"', '"unauthenticated"')
    return {
        route for route, (_, text) in answers.items() if not any(it in text for it in turned_away)
    }


@pytest.fixture
async def app(carol):
    return await App.of(carol)


async def test_a_key_and_a_play_token_reach_only_their_own_routes(site, app, carol):
    things = await things_of(carol, app.club["id"])
    assert reached(await walk(site, app.backend, app.club, things)) == FOR_A_KEY
    assert reached(await walk(site, await app.member("ann"), app.club, things)) == FOR_PLAY


async def test_neither_reaches_anything_outside_its_club(site, app, alice):
    other = await found(alice)
    # With its full token the account has joined that club too, so only the scope keeps it out.
    ok(await join(await app.member("ann", scope=None), other))
    for things in (await things_of(alice), await things_of(alice, other["id"])):
        for player in (app.backend, await app.member("ann")):
            for route, (status, text) in (await walk(site, player, other, things)).items():
                assert not any(secret in text for secret in (other["id"], *things.values())), route
                # Lifting a block that was never there is no error, and tells nothing.
                assert status >= 400 or "{" not in route or route == UNBLOCK, route


async def test_a_play_tokens_games_are_its_clubs_and_it_is_told_of_no_others(site, app, alice):
    whole, ann = await app.member("ann", scope=None), await app.member("ann")
    outside = await seated(online(), alice, whole)
    ticket = ok(await ann.post("/v1/me/stream-ticket"), 201)
    async with site.http.stream("GET", "/v1/me/stream", params=ticket) as reply:
        from_ticket = Stream(reply)
        assert await from_ticket.opening() == []
        await alice.create(online(invite=[ann.id]))
        await play_out(outside, alice, whole)
        made = await ann.create(THREE_DICE)
        assert (await from_ticket.until())[1] == made
    quick = ok(await ann.post("/v1/lobby/quick", {"kind": "pig"}))
    assert made["club_id"] == quick["club_id"] == app.club["id"]
    assert await ann.every("/v1/games") == [quick, made]
    assert await ann.every("/v1/games", invited=True) == []
    for refused in (
        await ann.post("/v1/games", online(club_id="0" * 32)),
        await ann.get("/v1/leaderboards/race"),
        await ann.look(outside),
    ):
        assert refusal(refused) == (403, "out_of_scope")
