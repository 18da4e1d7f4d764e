import pytest
from jose import jwt

from api.http.metrics import exposition
from domain.games import store
from tests.http.walk import calls
from tests.support.client import THREE_DICE, Player, ok, online, race, refusal, seated
from tests.support.site import open_site

pytestmark = pytest.mark.anyio


async def test_every_route_needs_a_token(site):
    walked = list(calls(site.app.openapi()))
    assert len(walked) > 30
    for call in walked:
        response = await call.by(site.http)
        assert refusal(response) == (401, "unauthenticated"), call
        assert response.headers["www-authenticate"] == "Bearer"


@pytest.mark.parametrize("settings", [THREE_DICE, race(), online()])
async def test_a_stranger_can_neither_see_nor_move_a_private_game(site, alice, bob, settings):
    game = await alice.create(settings)
    missing = (await bob.look({"id": "0" * 32})).json()
    for call in calls(site.app.openapi(), "/v1/games/{game_id}", game_id=game["id"]):
        assert (await call.by(bob)).json() == missing, call
    assert (missing["code"], await alice.fresh(game)) == ("not_found", game)
    assert await bob.every("/v1/games") == await bob.every("/v1/lobby") == []


async def test_a_spectator_sees_a_public_game_but_not_its_code_and_cannot_act(alice, bob, carol):
    game = await seated(online(visibility="public"), alice, bob)
    assert await carol.fresh(game) == game | {"invite_code": None}
    assert await carol.events(game) == await alice.events(game)
    for action in ("turn", "resign", "leave", "start", "rematch"):
        assert refusal(await carol.act(game, action)) == (403, "not_seated")
    assert refusal(await carol.act(game, "chat", text="Hi")) == (403, "not_seated")


async def test_the_server_seed_is_in_no_reply_before_the_end(site, alice, bob):
    game = await seated(online(50), alice, bob)
    seed = (await site.db.read(store.read, game["id"])).dice.server_seed.hex()
    for call in calls(site.app.openapi(), game_id=game["id"]):
        if not call.url.endswith(("/resign", "/stream", "/logout")) and call.method != "DELETE":
            for player in (alice, bob):
                assert seed not in (await call.by(player)).text
    assert seed not in exposition().decode()
    assert ok(await bob.act(game, "resign"))["game"]["server_seed"] == seed


async def test_only_our_own_complete_tokens_are_accepted(database_url):
    key = "k" * 32
    async with open_site(database_url, secret_key=key) as site:
        alice = await site.guest()
        token = alice.tokens["access_token"]
        claims = jwt.get_unverified_claims(token)
        game = await alice.create(THREE_DICE)
        ticket = ok(await alice.act(game, "stream-ticket"), 201)["ticket"]
        _, payload, signature = token.split(".")
        forgeries = [
            *("", "junk", "a.b.c", "é.é.é", "x" * 5000, f"{token}x", f"{token}!", ticket),
            f"eyJhbGciOiJub25lIn0.{payload}.",
            f"eyJhbGciOiJub25lIn0.{payload}.{signature}",
            f"{'W1tb' * 200}.e30.{signature}",
            alice.tokens["refresh_token"],
            jwt.encode(claims, "another key"),
            jwt.encode(claims, key, "HS512"),
            *(jwt.encode({n: v for n, v in claims.items() if n != gone}, key) for gone in claims),
        ]
        for forgery in forgeries:
            headers = {"Authorization": f"Bearer {forgery}".encode()}
            reply = await site.http.get("/v1/me", headers=headers)
            assert refusal(reply) == (401, "unauthenticated"), forgery
        ok(
            await alice.request(
                "GET", "/v1/me", {"Authorization": f"bearer {jwt.encode(claims, key)}"}
            )
        )


async def test_a_ticket_opens_no_other_stream_and_an_access_token_is_no_ticket(site, alice):
    game, other = await alice.create(THREE_DICE), await alice.create(THREE_DICE)
    ticket = ok(await alice.act(game, "stream-ticket"), 201)["ticket"]
    for path, given in [
        (f"{other['id']}/stream", ticket),
        (f"{game['id']}/stream", alice.tokens["access_token"]),
    ]:
        reply = await site.http.get(f"/v1/games/{path}", params={"ticket": given})
        assert refusal(reply) == (401, "unauthenticated")
    reply = await site.http.get(f"/v1/games/{game['id']}/events", params={"ticket": ticket})
    assert refusal(reply) == (422, "invalid_request")


async def test_a_token_from_before_a_restore_is_a_401_on_every_route(site):
    token = site.app.state.services.signer.access_token("0" * 32, "1" * 32)
    ghost = Player(site.http, {"access_token": token, "user": {"id": "0" * 32}})
    for call in calls(site.app.openapi()):
        assert refusal(await call.by(ghost)) == (401, "unauthenticated"), call


async def test_an_old_key_does_not_show_a_private_game_to_someone_who_left_it(alice, bob):
    game = ok(await alice.post("/v1/games", online(players=3), key="k"), 201)
    ok(await bob.post(f"/v1/invites/{game['invite_code']}/join"))
    ok(await alice.act(game, "leave"), 204)
    assert refusal(await alice.post("/v1/games", online(players=3), key="k")) == (404, "not_found")
