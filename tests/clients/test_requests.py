import asyncio
from types import SimpleNamespace

import httpx
import pytest

from dicehall.client import Dicehall, Game, Result, ResultSeat, Seat
from tests.clients.steps import page, refused
from tests.contract.write_schema import current_schema
from tests.support.client import PASSWORD
from tests.support.clubs import moderate, promote

# The client cannot tell the databases apart.
pytestmark = [pytest.mark.anyio, pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)]


@pytest.mark.parametrize(
    "mishap",
    [page(502), page(504), page(429), page(408), httpx.ReadTimeout(""), httpx.ReadError("reset")],
)
async def test_a_lost_reply_makes_no_second_game_move_or_chat_line(hall, line, mishap):
    line.mishaps = [mishap] * 2
    game = await hall.create_game("race", rules={"target": 100})
    line.mishaps = [mishap] * 2
    moved = await hall.move(game, {"type": "turn"})
    assert [each["move"] async for each in hall.list("/v1/games")] == [1]
    assert len(moved.events[0]["client_seed"]) == 32
    lobby = await hall.create_game("race", seating="online")
    line.mishaps = [mishap]
    await hall.chat(lobby, "Hello")
    assert [event["type"] for event in await hall.events(lobby["id"])].count("chat") == 1


async def test_a_move_on_a_game_that_has_moved_on_does_nothing(hall):
    game = await hall.create_game("race", rules={"target": 100})
    results = await asyncio.gather(*(hall.move(game, game["actions"][0]) for _ in range(3)))
    assert results.count(None) == 2
    assert (await hall.move(game, {"type": "resign"})).over


async def test_requests_that_meet_an_expired_token_renew_it_once(site, hall, line):
    await site.wait(minutes=16)
    users = await asyncio.gather(*(hall.get("/v1/me") for _ in range(10)))
    assert {user["id"] for user in users} == {hall.user_id}
    assert line.paths.count("/v1/auth/token") == 1


async def test_a_guest_comes_back_by_its_refresh_token_until_it_signs_out(hall, new_client):
    again = await new_client().resume(hall.refresh_token)
    assert (await again.get("/v1/me"))["id"] == hall.user_id
    await again.sign_out()
    assert again.user_id is None
    assert (await refused(hall.get("/v1/me"))).status == 401


async def test_a_banned_guest_keeps_its_token_and_is_back_after_an_unban(site, hall):
    admin, guest = await promote(site, await site.guest()), SimpleNamespace(id=hall.user_id)
    await moderate(admin, guest, banned=True)
    assert (await refused(hall.get("/v1/me"))).code == "banned"
    await moderate(admin, guest, banned=False)
    assert (await hall.get("/v1/me"))["id"] == guest.id


async def test_signing_up_survives_a_lost_reply_but_takes_nobodys_name(new_client, line):
    line.mishaps = [page(502)]
    ada = await new_client().register("ada", PASSWORD)
    assert (await new_client().sign_in("ada", PASSWORD)).user_id == ada.user_id
    assert (await refused(new_client().register("ada", "another one"))).code == "username_taken"


async def test_an_error_has_the_problems_code_and_is_not_retried(hall, line):
    error = await refused(hall.create_game("race", players=0))
    assert (error.status, error.code) == (422, "invalid_request")
    assert [each["field"] for each in error.errors] == ["players"]
    assert str(error) == f"{error.detail} (invalid_request)"
    assert line.paths.count("/v1/games") == 1


@pytest.mark.parametrize(
    ("mishap", "code", "words"),
    [
        (httpx.ConnectError("refused"), "unreachable", "http://dicehall: refused"),
        (page(502), "unexpected_reply", "status 502"),
        (page(200), "unexpected_reply", "status 200"),
        (page(301, Location="https://dicehall/"), "unexpected_reply", "https://dicehall/"),
        (httpx.Response(403, json=["no"]), "unexpected_reply", "status 403"),
    ],
)
async def test_what_is_not_dicehall_is_an_error_that_says_so(new_client, line, mishap, code, words):
    line.mishaps = [mishap]
    error = await refused(new_client(patience=0).guest())
    assert (error.code, words in error.detail) == (code, True)


async def test_a_wait_longer_than_its_patience_is_left_to_the_caller(hall, line):
    line.mishaps = [page(429, **{"Retry-After": "600"})]
    assert (await refused(hall.get("/v1/me"))).retry_after == 600


async def test_any_route_can_be_called(hall):
    games = [await hall.create_game("three_dice") for _ in range(3)]
    listed = [game["id"] async for game in hall.list("/v1/games", limit=2, status=None)]
    assert listed == [game["id"] for game in reversed(games)]
    assert len((await hall.get("/v1/games?limit=1"))["items"]) == 1
    assert (await hall.patch("/v1/me", {"display_name": "Lady Ada"}))["display_name"] == "Lady Ada"
    assert "class Dicehall" in await hall.get("/client.d.ts")
    assert await hall.delete("/v1/me") is None


async def test_a_query_written_in_the_path_is_kept_beside_the_others(hall):
    race = await hall.create_game("race")
    await hall.create_game("three_dice")
    assert [game["id"] async for game in hall.list("/v1/games?kind=race")] == [race["id"]]


async def test_an_invite_code_may_be_typed_loosely_and_stays_a_code(hall, new_client):
    code = (await hall.create_game("race", seating="online"))["invite_code"]
    bob = await new_client().guest()
    assert (await refused(bob.join(f"{code}/join?"))).code == "not_found"
    assert (await bob.join(f" {code[:4].lower()} {code[4:]}"))["status"] == "active"


async def test_a_clubs_key_signs_people_in_and_renews_for_them(site, hall, new_client, line):
    club = await hall.create_club("Dice night")
    line.mishaps = [page(502)]
    key = await hall.create_key(club["id"])
    assert [each["id"] async for each in hall.list(f"/v1/clubs/{club['id']}/keys")] == [key["id"]]
    person = await new_client().external(f"{key['key']}\n", "chat:1", "Grace")
    await site.wait(minutes=16)
    assert (await person.get("/v1/me"))["display_name"] == "Grace"
    assert (await (await new_client().guest()).join_club(club["join_code"]))["members"] == 3


async def test_its_types_name_only_fields_that_the_api_has(hall):
    game, schemas = await hall.create_game("race"), current_schema()["components"]["schemas"]
    assert Game.__required_keys__ <= game.keys() & set(schemas["ThreeDiceGame"]["required"])
    assert Seat.__required_keys__ <= set(schemas["Seat"]["required"])
    for shape in (Result, ResultSeat):
        assert shape.__required_keys__ == set(schemas[shape.__name__]["required"])


async def test_an_address_without_a_scheme_is_refused_at_once(site):
    with pytest.raises(ValueError, match="such as http://"):
        Dicehall("localhost:8000")


async def test_a_practice_game_is_played_on_advice_and_then_replayed_and_reviewed(hall):
    game = await hall.create_game("yacht", players=1, practice=True)
    while game["status"] == "active":
        best = (await hall.advice(game["id"]))["choices"][0]
        game = (await hall.move(game, best["action"])).game
    review = await hall.review(game["id"])
    [seat] = review["seats"]
    assert (round(review["start"][0], 3), seat["lost"]) == (166.955, 0)
    assert review["start"][0] + seat["luck"] == pytest.approx(game["seats"][0]["score"])
    steps = [step async for step in hall.replay(game["id"], first=2, limit=10)]
    assert (len(steps), steps[-1]["game"]) == (game["move"] - 1, game)
