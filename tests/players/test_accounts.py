import asyncio
import unicodedata

import pytest

from domain.players import passwords
from tests.support.client import (
    PASSWORD,
    THREE_DICE,
    Player,
    faulty_fields,
    ok,
    online,
    race,
    refusal,
    seated,
    sign_in,
    statuses,
)

pytestmark = pytest.mark.anyio


async def test_registering_gives_tokens_and_a_blank_profile(site):
    body = {"username": "  Ada.L ", "password": PASSWORD}
    response = await site.http.post("/v1/auth/register", json=body)
    tokens = ok(response, 201)
    assert (tokens["token_type"], tokens["expires_in"]) == ("bearer", 900)
    assert response.headers["cache-control"] == "no-store"
    user = await Player(site.http, tokens).me()
    assert user == tokens["user"]
    assert (user["username"], user["display_name"], user["guest"]) == ("Ada.L", "Ada.L", False)
    assert (user["xp"], user["best_score"], user["dice_skin"]) == (0, None, "classic")
    assert user["stats"]["race"] == {"played": 0, "won": 0, "streak": 0, "best_streak": 0}


async def test_a_username_is_taken_once_in_any_case_even_by_a_crowd(site):
    bodies = [{"username": name, "password": PASSWORD} for name in ("ada", "ADA", "Ada", "aDa")]
    replies = await asyncio.gather(*(site.http.post("/v1/auth/register", json=b) for b in bodies))
    assert statuses(replies) == {201: 1, 409: 3}
    assert {refusal(reply)[1] for reply in replies if reply.is_error} == {"username_taken"}
    ok(await sign_in(site.http, " adA "))


async def test_bad_account_fields_are_named_and_the_password_is_not_echoed(site):
    for field, value in [
        *(("username", name) for name in ("ab", "a" * 33, "a b c", "añb", 123)),
        *(("password", word) for word in ("s3cret7", "s3cret" * 22, "s3cret\0\0\0", ["s3cret!!"])),
        *(("display_name", name) for name in (" ", "x" * 61, "a\nb", "\x1b[2J", "\u200b", "a\0")),
        ("admin", True),
    ]:
        body = {"username": "ada", "password": "s3cret-enough", field: value}
        response = await site.http.post("/v1/auth/register", json=body)
        assert faulty_fields(response) == [field]
        assert "s3cret" not in response.text


async def test_a_wrong_name_and_a_wrong_password_get_the_same_reply(site, alice):
    await site.register("ada")
    guest_name = alice.tokens["user"]["username"]
    attempts = [("ada", "not it at all"), ("ada", "a\0b"), ("nobody", PASSWORD), (guest_name, "x")]
    replies = [await sign_in(site.http, *attempt) for attempt in attempts]
    assert {refusal(reply) for reply in replies} == {(401, "invalid_credentials")}
    assert len({reply.text for reply in replies}) == 1
    assert replies[0].json()["error"] == "invalid_grant"


async def test_a_password_is_the_same_in_any_normal_form_and_however_a_form_escapes_it(site):
    await site.register("ada", unicodedata.normalize("NFD", "crème brûlée"))
    ok(await sign_in(site.http, "ada", unicodedata.normalize("NFC", "crème brûlée")))
    unescaped = "username=ada&password=crème brûlée&scope=x&client_id=y".encode()
    headers = {"Content-Type": "application/x-www-form-urlencoded"}
    ok(await site.http.post("/v1/auth/token", content=unescaped, headers=headers))


async def test_the_token_route_speaks_oauth2_errors(site):
    unknown = await site.http.post("/v1/auth/token", data={"grant_type": "magic"})
    assert unknown.json()["error"] == "unsupported_grant_type"
    missing = await site.http.post("/v1/auth/token", data={"username": "ada"})
    assert (faulty_fields(missing), missing.json()["error"]) == (["password"], "invalid_request")
    as_json = await site.http.post("/v1/auth/token", json={"username": "ada"})
    assert refusal(as_json) == (400, "malformed_body")


async def test_an_access_token_lasts_fifteen_minutes(site, alice):
    await site.wait(minutes=14, seconds=58)
    await alice.me()
    await site.wait(seconds=2)
    assert refusal(await alice.get("/v1/me")) == (401, "unauthenticated")


async def test_an_old_refresh_token_works_until_its_successor_has_been_in_use_a_minute(site, alice):
    first = alice.tokens["refresh_token"]
    ok(await site.refresh(first))
    await site.wait(days=1)
    second = ok(await site.refresh(first))["refresh_token"]
    newest = Player(site.http, ok(await site.refresh(second)))
    await site.wait(seconds=59)
    ok(await site.refresh(first))
    await site.wait(seconds=2)
    assert refusal(await site.refresh(first)) == (401, "invalid_credentials")
    assert refusal(await newest.get("/v1/me")) == (401, "unauthenticated")
    assert (await site.refresh(newest.tokens["refresh_token"])).status_code == 401


async def test_tabs_that_refresh_at_once_all_stay_signed_in(site, alice):
    replies = await asyncio.gather(*(site.refresh(alice.tokens["refresh_token"]) for _ in range(5)))
    for reply in replies:
        await site.wait(minutes=2)
        ok(await site.refresh(ok(reply)["refresh_token"]))


async def test_a_refresh_token_lapses_after_ninety_days_unused(site, alice):
    await site.wait(alice, days=89)
    await site.wait(alice, days=89)
    await site.wait(days=90)
    assert (await site.refresh(alice.tokens["refresh_token"])).status_code == 401


async def test_logout_ends_that_login_alone_and_its_requests_change_nothing(site):
    phone = await site.register("ada")
    laptop = Player(site.http, ok(await sign_in(site.http, "ada")))
    game = await phone.create(race())
    ok(await phone.post("/v1/auth/logout"), 204)
    for refused in (
        await phone.act(game, "turn"),
        await phone.post("/v1/games", THREE_DICE),
        await phone.get("/v1/games/missing"),
        await phone.post("/v1/odds", THREE_DICE),
        await phone.request("DELETE", "/v1/me"),
    ):
        assert refusal(refused) == (401, "unauthenticated")
    assert (await site.refresh(phone.tokens["refresh_token"])).status_code == 401
    assert await laptop.every("/v1/games") == [game]


async def test_changing_the_password_ends_the_other_logins(site):
    phone = await site.register("ada")
    laptop = Player(site.http, ok(await sign_in(site.http, "ada")))
    change = {"current_password": "a guess", "new_password": "battery staple"}
    assert refusal(await phone.post("/v1/me/password", change)) == (403, "wrong_password")
    ok(await phone.post("/v1/me/password", change | {"current_password": PASSWORD}), 204)
    await phone.me()
    assert (await laptop.get("/v1/me")).status_code == 401
    assert (await sign_in(site.http, "ada")).status_code == 401
    ok(await sign_in(site.http, "ada", "battery staple"))


async def test_a_claimed_guest_keeps_everything(site, alice):
    await site.register("taken")
    await site.three_dice(alice, 1, 2, 3)
    before = await alice.me()
    claim = {"username": "taken", "password": PASSWORD}
    assert refusal(await alice.post("/v1/me/claim", claim)) == (409, "username_taken")
    assert await alice.me() == before
    claimed = ok(await alice.post("/v1/me/claim", claim | {"username": "ada"}))
    assert claimed == before | {"username": "ada", "guest": False}
    assert ok(await sign_in(site.http, "ada"))["user"] == claimed
    assert refusal(await alice.post("/v1/me/claim", claim)) == (409, "already_registered")


async def test_a_new_name_shows_everywhere(alice, bob):
    game = await seated(online(), alice, bob)
    ok(await bob.request("PATCH", "/v1/me", json={"display_name": "ボブ 🎲"}))
    assert ok(await alice.get(f"/v1/users/{bob.id}"))["display_name"] == "ボブ 🎲"
    assert (await alice.fresh(game))["seats"][1]["name"] == "ボブ 🎲"


async def test_deleting_an_account_ends_its_games_and_erases_its_name_and_chat(site, bob):
    ada = await site.register("Ada_Lovelace")
    playing = await seated(online(), ada, bob)
    waiting = await seated(online(players=3), ada, bob)
    left = await seated(online(players=3), bob, ada)
    solo, local = [await ada.create(s | {"visibility": "public"}) for s in (THREE_DICE, race())]
    for game in (playing, left):
        ok(await ada.act(game, "chat", text="my secret"), 201)
    ok(await ada.act(left, "leave"), 204)

    ok(await ada.request("DELETE", "/v1/me"), 204)

    games = [await bob.fresh(game) for game in (playing, waiting, solo, local, left)]
    assert [game["status"] for game in games[:4]] == [
        "finished",
        "waiting",
        "finished",
        "cancelled",
    ]
    assert (games[0]["winner_seat"], games[1]["host_id"]) == (2, bob.id)
    everything = str(
        [games, [await bob.events(g) for g in games], await bob.verified_record(playing)]
    )
    assert "Lovelace" not in everything
    assert "my secret" not in everything
    assert refusal(await bob.get(f"/v1/users/{ada.id}")) == (404, "not_found")
    assert (await ada.get("/v1/me")).status_code == 401
    assert (await site.register("ada_lovelace")).id != ada.id


async def test_an_account_deleted_after_finishing_keeps_its_rank_and_is_not_listed(
    site, alice, bob
):
    game = (await site.turns(await seated(online(), alice, bob), [alice, bob], 6, 4))["game"]
    winner, other = (alice, bob) if game["order"][0] == 1 else (bob, alice)
    ok(await winner.request("DELETE", "/v1/me"), 204)
    ended = (await site.turns(game, [other], 5, 5))["game"]
    assert ended["winner_seat"] == game["order"][0]
    assert [entry["user_id"] for entry in await other.every("/v1/leaderboards/race")] == [other.id]


async def test_a_tab_that_slept_while_another_kept_refreshing_stays_signed_in(site, alice):
    sleeper = ok(await site.refresh(alice.tokens["refresh_token"]))
    for _ in range(3):
        await site.wait(alice, minutes=15)
    ok(await site.refresh(sleeper["refresh_token"]))


async def test_a_huge_password_is_refused_without_being_normalised(site, monkeypatch):
    ada = await site.register("ada")
    monkeypatch.setattr(passwords, "unicodedata", None)
    huge = "a" + "\u0301" * 5000 + "\u0316" * 5000
    assert faulty_fields(await ada.post("/v1/me/claim", {"username": "ada", "password": huge})) == [
        "password"
    ]
