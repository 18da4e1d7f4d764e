from collections import defaultdict

import pytest

from domain.games.lobby import club_games
from domain.paging import cursor_at
from tests.support.client import THREE_DICE, faulty_fields, ok, race, refusal
from tests.support.site import open_site

pytestmark = pytest.mark.anyio

JSON = {"Content-Type": "application/json"}
MALFORMED, TOO_LARGE, INVALID = (
    (400, "malformed_body"),
    (413, "body_too_large"),
    (422, "invalid_request"),
)
NOT_FOR_PLAYERS = {"/v1/auth/external": (401, "unauthenticated"), "/v1/admin/": (403, "not_admin")}
BODIES = [
    (b'{"kind": ', MALFORMED),
    (b"\xff\xfe{\x00}\x00", MALFORMED),
    (b'{"players": NaN}', MALFORMED),
    (b'{"players": -Infinity}', MALFORMED),
    (b'{"text": "\\ud800"}', MALFORMED),
    (b'{"\\udc00": 1}', MALFORMED),
    (b'{"players": ' + b"9" * 10_000 + b"}", MALFORMED),
    (b"[" * 33 + b"]" * 33, MALFORMED),
    (b"[" * 30_000, MALFORMED),
    (b"[" * 32 + b"]" * 32, INVALID),
    (b'{"kind": "race", "players": 1e999, "expected_move": 1e999}', INVALID),
    (b'{"kind": "race", "players": 99999999999999999999, "expected_move": 2147483648}', INVALID),
    (b'{"kind": ["race"], "\\u0000": 1}', INVALID),
    (b'{"text": "a\\u0000b"}', INVALID),
    (b'"text"', INVALID),
    (b" " * 65_537, TOO_LARGE),
]


async def test_a_bad_body_gets_a_problem_on_every_route_and_changes_nothing(site, alice):
    game = await alice.create(race())
    for path, methods in site.app.openapi()["paths"].items():
        url = path.format_map(defaultdict(lambda: "1", game_id=game["id"]))
        # On these routes, who is calling may be checked before what the fields hold.
        barred = {why for start, why in NOT_FOR_PLAYERS.items() if path.startswith(start)}
        for method in methods.keys() - {"get"} if path != "/v1/auth/token" else ():
            for body, expected in BODIES:
                reply = await alice.request(method, url, JSON, content=body)
                allowed = {expected} | (barred if expected == INVALID else set())
                assert refusal(reply) in allowed, (url, body[:60])
    assert await alice.every("/v1/games") == [game]


async def test_a_body_with_no_length_is_cut_off_at_the_limit(alice):
    async def endless():
        while True:
            yield b" " * 4096

    assert refusal(await alice.request("POST", "/v1/games", JSON, content=endless())) == TOO_LARGE


async def test_a_byte_order_mark_a_charset_and_a_full_size_body_are_accepted(alice):
    body = b'\xef\xbb\xbf{"kind": "three_dice"}'.ljust(65_536)
    for headers in ({}, JSON, {"Content-Type": "Application/JSON; charset=utf-8"}):
        ok(await alice.request("POST", "/v1/games", headers, content=body), 201)


async def test_json_under_another_content_type_is_told_so(alice):
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    reply = await alice.request("POST", "/v1/games", form, content=b'{"kind": "race"}')
    assert refusal(reply) == MALFORMED
    assert "Content-Type: application/json" in reply.json()["detail"]


async def test_broken_forms_get_a_problem(site):
    await site.register("ada")
    for media_type, body in [
        ("application/x-www-form-urlencoded", b"username=%00%ff%ud800&password=\xed\xa0\x80"),
        ("application/x-www-form-urlencoded", b"grant_type=refresh_token&refresh_token=%00%ED%A0"),
        ("application/x-www-form-urlencoded", b"a=1&" * 10_000),
        ("multipart/form-data", b"no boundary"),
        ("multipart/form-data; boundary=b", b"--b\r\nbroken"),
        (
            "multipart/form-data; boundary=b; charset=unicode_escape",
            b'--b\r\nContent-Disposition: form-data; name="username"\r\n\r\nada\r\n'
            b'--b\r\nContent-Disposition: form-data; name="password"\r\n\r\n\\ud800\r\n--b--',
        ),
    ]:
        headers = {"Content-Type": media_type}
        reply = await site.http.post("/v1/auth/token", content=body, headers=headers)
        assert refusal(reply)[0] in (400, 401, 422), body


async def test_bad_move_arguments_are_named(alice):
    game = await alice.create(THREE_DICE)
    for path, body, field in [
        ("dice/one/roll", {}, "die"),
        (f"dice/{'9' * 400}/roll", {}, "die"),
        ("dice/1/roll", {"client_seed": "no spaces"}, "client_seed"),
        ("dice/1/roll", {"client_seed": "newline\n"}, "client_seed"),
        ("dice/1/roll", {"client_seed": "x" * 65}, "client_seed"),
        ("dice/1/roll", {"expected_move": False}, "expected_move"),
        ("dice/1/roll", {"face": 6}, "face"),
    ]:
        assert faulty_fields(await alice.act(game, path, key="k", **body)) == [field]


async def test_junk_cursors_are_refused_by_every_list(alice):
    an_id, a_time = "0" * 32, "2030-01-01T00:00:00Z"
    junk = [
        *("junk", "é", "\0", "=", "x" * 600, cursor_at("\0"), cursor_at(2**40), cursor_at([[[]]])),
        cursor_at(["all", 2**31, a_time, an_id]),
        cursor_at(["a\0", 1, a_time, an_id]),
        cursor_at(["all", 1, "0001-01-01T00:00:00+23:00", an_id]),
    ]
    for path in ("games", "lobby", "leaderboards/race", "achievements", "rulesets"):
        for cursor in junk:
            assert faulty_fields(await alice.get(f"/v1/{path}", cursor=cursor)) == ["cursor"]
        for limit in (0, 101, "many"):
            assert faulty_fields(await alice.get(f"/v1/{path}", limit=limit)) == ["limit"]


async def test_junk_in_paths_and_queries_gets_a_problem(alice):
    for junk in ("%00", "%ED%A0%80", "'%20OR%201=1", "9" * 3000):
        for path in ("v1/games", "v1/users", "v1/invites", "static/web", "v2"):
            assert refusal(await alice.get(f"/{path}/{junk}")) == (404, "not_found"), (path, junk)
    game = await alice.create(THREE_DICE)
    for name, value in [("after", 2**31), ("after", -1), ("wait", "nan"), ("wait", 31)]:
        assert faulty_fields(await alice.look(game, "/events", **{name: value})) == [name]
    assert ok(await alice.look(game, "/events", after=2**31 - 1)) == {"items": []}


async def test_a_wrong_method_lists_the_right_ones(alice):
    reply = await alice.request("PUT", "/v1/me")
    assert refusal(reply) == (405, "method_not_allowed")
    assert reply.headers["allow"] == "DELETE, GET, PATCH"


async def test_cors_covers_errors_and_even_a_bug(database_url, monkeypatch):
    origin = {"Origin": "https://game.example"}
    async with open_site(database_url, cors_origins="https://Game.example/, http://b") as site:
        alice = await site.guest()
        monkeypatch.setattr(club_games, "read", lambda *_: 1 / 0)
        bug = await alice.request("GET", "/v1/games/x", origin)
        assert refusal(bug) == (500, "internal_error")
        for reply in (bug, await site.http.get("/v1/me", headers=origin)):
            assert reply.headers["access-control-allow-origin"] == origin["Origin"]
            assert (
                reply.headers["access-control-expose-headers"]
                == "Retry-After, Location, X-Request-ID, Date"
            )
            assert reply.headers["x-request-id"]
            assert reply.headers["cache-control"] == "no-store"
        asking = {
            "Access-Control-Request-Method": "POST",
            "Access-Control-Request-Headers": "idempotency-key",
        }
        assert (await site.http.options("/v1/games", headers=asking | origin)).is_success
        stranger = await site.http.options("/v1/games", headers=asking | {"Origin": "http://c"})
        assert refusal(stranger) == (400, "cors_refused")


async def test_a_route_with_no_body_names_every_field_that_it_is_sent(alice):
    assert faulty_fields(await alice.post("/v1/auth/logout", {"a": 1, "b": 2})) == ["a", "b"]


async def test_a_bad_range_gets_the_whole_page(site):
    for path in ("/", "/static/web/main.js"):
        assert (await site.http.get(path, headers={"Range": "bytes=9-1"})).status_code == 200
