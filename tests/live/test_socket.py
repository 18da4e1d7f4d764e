"""The account's WebSocket: its feed, its moves, and who may open it."""

import json
import random
from contextlib import AsyncExitStack
from pathlib import Path
from unittest.mock import AsyncMock

import pytest

from domain.live import feeds, reader
from domain.runtime.messages import MessagesMissed
from tests.moderation.steps import amend, new_admin
from tests.support.client import PIG, THREE_DICE, ok, online, race, refusal, seated, to_move, types
from tests.support.clubs import App, external
from tests.support.site import open_site
from tests.support.sockets import PATH, Refused, handshake_of, socket_of

pytestmark = pytest.mark.anyio

EXAMPLES = Path(__file__).parents[2] / "examples"
SEATS = {"three_dice": 1, "expedition": 4}
TURN = {"type": "turn"}


async def refusal_of(site, player, headers=None, **params):
    with pytest.raises(Refused) as refused:
        async with socket_of(site, player, headers, **params):
            pass
    return refused.value.args


async def test_a_move_is_answered_once_under_its_key_and_told_to_the_opponent(site, alice, bob):
    game = await seated(online(100), alice, bob)
    mover, other = (alice, bob) if to_move(game, alice, bob) is alice else (bob, alice)
    async with socket_of(site, mover) as own, socket_of(site, other) as theirs:
        assert await own.opening() == [await mover.fresh(game)]
        await theirs.opening()
        answer = await own.move(game, TURN, "first", expected_move=0, client_seed="mine")
        news = await theirs.next()
        assert answer == news | {"key": "first"}
        assert answer["game"] == await mover.fresh(game)
        assert answer["events"] == (await mover.events(game))[game["last_event"] :]
        said = ok(await other.act(game, "chat", text="Well rolled"), 201)
        assert (await own.next())["events"] == [said]


@pytest.mark.parametrize("key", ["k1", '"k1"', " k1 "])
async def test_a_key_is_the_same_key_over_http(site, alice, key):
    game = await alice.create(race(100))
    async with socket_of(site, alice) as socket:
        await socket.opening()
        first = await socket.move(game, TURN, key)
        assert ok(await alice.act(game, "turn", "k1"))["events"] == first["events"]
        second = ok(await alice.act(game, "turn", "k2"))
        assert await socket.move(game, TURN, "k2") == {"type": "repeat", "key": "k2", **second}
        reused = await socket.move(game, {"type": "resign"}, "k2")
    assert reused["problem"]["code"] == "idempotency_key_reused"
    assert (await alice.fresh(game))["move"] == 2


async def test_a_refusal_is_the_problem_that_http_gives(site, alice, bob, carol):
    game = await seated(online(), alice, bob)
    waiting = bob if to_move(game, alice, bob) is alice else alice
    for player in (waiting, carol):
        async with socket_of(site, player) as socket:
            answer = await socket.move(game, TURN)
        assert answer["problem"] == (await player.act(game, "turn")).json()


@pytest.mark.parametrize(
    ("frame", "code"),
    [
        ("", "malformed_body"),
        ("{", "malformed_body"),
        ("[" * 100 + "]" * 100, "malformed_body"),
        ("[]", "invalid_request"),
        ('{"key": 5}', "invalid_request"),
        ('{"game_id": "g", "action": {"type": "turn"}}', "invalid_request"),
        (json.dumps({"game_id": "g", "key": "k" * 129, "action": TURN}), "invalid_request"),
    ],
)
async def test_junk_is_refused_and_play_goes_on(site, alice, frame, code):
    game = await alice.create(race())
    async with socket_of(site, alice) as socket:
        await socket.opening()
        await socket.send(frame)
        refused = await socket.next()
        assert refused["key"] is None
        assert refused["problem"]["code"] == code
        misspelt = await socket.move(game, TURN, expect_move=0)
        assert [each["field"] for each in misspelt["problem"]["errors"]] == ["expect_move"]
        assert (await socket.move(game, TURN))["game"]["move"] == 1


@pytest.mark.parametrize("then", ["moves", "looks_again"])
async def test_events_whose_wake_up_was_lost_come_once_and_in_order(site, alice, monkeypatch, then):
    monkeypatch.setattr(reader, "BATCH", 2)
    game = await alice.create(race(500))
    async with socket_of(site, alice, changes=True) as socket:
        await socket.opening()
        with monkeypatch.context() as deaf:
            deaf.setattr(site.db.bus, "publish", lambda messages: None)
            for _ in range(5):
                ok(await alice.act(game, "turn"))
        if then == "moves":
            await socket.move(game, TURN)
        site.db.bus.publish([MessagesMissed()])
        last = ok(await alice.act(game, "turn"))["game"]
        assert await socket.caught_up_with(last) == last
    assert socket.logs[game["id"]] == (await alice.events(game))[game["last_event"] :]


async def test_a_repeat_is_followed_by_the_whole_game(site, alice):
    game = await alice.create(race(100))
    async with socket_of(site, alice, changes=True) as socket:
        await socket.opening()
        assert "changes" in await socket.move(game, TURN, "k1")
        await socket.move(game, TURN, "k1")
        assert "changes" not in await socket.move(game, TURN)


async def test_changes_always_give_what_get_gives_in_every_kind(tmp_path):
    chance, examples = random.Random(1), ["backgammon", "crown_and_anchor", "expedition"]
    kinds = ["three_dice", "race", "pig", "yacht", "liars_dice", "shut_the_box", *examples]
    games = [*kinds[:5], *(str(EXAMPLES / f"{name}.py") for name in kinds[5:])]
    async with open_site(f"sqlite:///{tmp_path}/site.db", games=games) as site:
        for kind in kinds:
            players = [await site.guest() for _ in range(SEATS.get(kind, 2))]
            async with AsyncExitStack() as stack:
                opened = (socket_of(site, player, changes=True) for player in players)
                sockets = [await stack.enter_async_context(each) for each in opened]
                table = THREE_DICE if kind == "three_dice" else PIG | {"players": len(players)}
                game = await seated(table | {"kind": kind}, *players)
                await _play_and_compare(game, dict(zip(players, sockets, strict=True)), chance)


async def _play_and_compare(game, sockets, chance):
    """Some random moves, and then resignations to the end."""
    while game["status"] == "active":
        mover = sockets[to_move(game, *sockets)]
        actions = (await mover.caught_up_with(game))["actions"]
        action = chance.choice(actions) if game["move"] < 15 else {"type": "resign"}
        game = (await mover.move(game, action))["game"]
        for player, socket in sockets.items():
            held = await socket.caught_up_with(game)
            assert _but_for_presence(held) == _but_for_presence(await player.fresh(game))
    for player, socket in sockets.items():
        told = socket.logs[game["id"]]
        assert told == (await player.events(game))[-len(told) :]


def _but_for_presence(game):
    return game | {"seats": [seat | {"online": None} for seat in game["seats"]]}


async def test_changes_are_small_and_come_only_if_asked_for(site, alice):
    game = await alice.create(race(100))
    async with socket_of(site, alice, changes=True) as short, socket_of(site, alice) as whole:
        for socket in (short, whole):
            await socket.opening()
        changes = (await short.move(game, TURN))["changes"]
        assert "changes" not in await whole.next()
    assert {"id", "move", "last_event"} <= changes.keys()
    assert changes.keys().isdisjoint({"kind", "rules", "commitment"})
    assert all("name" not in seat for seat in changes["seats"])


async def test_a_kicked_player_is_told_that_the_game_is_gone(site, alice, bob):
    game = await seated(online(players=3), alice, bob)
    async with socket_of(site, bob) as socket:
        await socket.opening()
        ok(await alice.act(game, "kick", user_id=bob.id), 204)
        gone = await socket.until(lambda message: message["type"] != "game")
    assert gone == {"type": "gone", "game_id": game["id"]}


@pytest.mark.parametrize("end", ["logout", "ban"])
async def test_it_closes_at_a_logout_or_a_ban_and_opens_no_more(site, alice, end):
    admin = await new_admin(site)
    async with socket_of(site, alice) as socket:
        await socket.opening()
        ended = (
            alice.post("/v1/auth/logout") if end == "logout" else amend(admin, alice, banned=True)
        )
        assert (await ended).is_success
        await socket.until(lambda message: message is None)
    assert (await refusal_of(site, alice))[0] in (401, 403)


async def test_a_play_token_reaches_only_its_club_and_ends_its_socket(site, alice):
    app = await App.of(alice)
    user, whole = await app.member("ann"), await external(site.http, app.key, "ann")
    outside, own = [await whole.create(race(club_id=id_)) for id_ in (None, app.club["id"])]
    assert await refusal_of(site, app.backend) == (403, "out_of_scope")
    async with socket_of(site, user) as socket:
        assert [game["id"] for game in await socket.opening()] == [own["id"]]
        assert (await socket.move(outside, TURN))["problem"]["code"] == "out_of_scope"
        await site.wait(minutes=16)
        assert (await socket.move(own, TURN))["problem"]["code"] == "unauthenticated"
        site.db.bus.publish([MessagesMissed()])
        await socket.until(lambda message: message["type"] == "expired")
        assert await socket.next() is None


async def test_a_ticket_opens_it_only_while_it_is_new(site, alice):
    game, ticket = await alice.create(race()), ok(await alice.post("/v1/me/stream-ticket"), 201)
    of_a_game = ok(await alice.act(game, "stream-ticket"), 201)
    assert await refusal_of(site, alice, **of_a_game) == (401, "unauthenticated")
    async with socket_of(site, alice, **ticket) as socket:
        await site.wait(minutes=16)
        assert "rolled" in types((await socket.move(game, TURN))["events"])
    assert await refusal_of(site, alice, **ticket) == (401, "unauthenticated")


async def test_it_counts_among_the_accounts_streams(site, alice, monkeypatch):
    monkeypatch.setattr(site.app.state.services.feeds, "_streams", feeds._Allowance(1, "streams"))
    async with alice.own_stream():
        assert await refusal_of(site, alice) == (429, "rate_limited")


async def test_a_client_that_leaves_during_the_handshake_holds_no_stream(site, alice, monkeypatch):
    monkeypatch.setattr(site.app.state.services.feeds, "_streams", feeds._Allowance(1, "streams"))
    receive = AsyncMock(
        side_effect=[{"type": f"websocket.{it}"} for it in ("connect", "disconnect")]
    )
    await site.app(handshake_of(alice), receive, AsyncMock(side_effect=OSError))
    async with socket_of(site, alice) as socket:
        assert await socket.opening() == []


async def test_a_page_opens_it_only_from_this_site_or_an_allowed_origin(tmp_path):
    url, allowed = f"sqlite:///{tmp_path}/site.db", "https://app.example"
    async with open_site(url, cors_origins=[allowed]) as site:
        alice = await site.guest()
        for origin in ("https://other.example", "null", "http://dicehall:81"):
            assert await refusal_of(site, alice, {"Origin": origin}) == (400, "cors_refused")
        for origin in (allowed, "http://dicehall"):
            async with socket_of(site, alice, {"Origin": origin}) as socket:
                assert await socket.opening() == []


async def test_a_request_that_has_lost_its_upgrade_is_told_so(alice):
    assert refusal(await alice.get(PATH)) == (426, "upgrade_required")


async def test_a_move_over_http_can_ask_for_no_reply(alice):
    game = await alice.create(race(100))
    headers = {"Prefer": "wait=5, Return = minimal", "Idempotency-Key": "k1"}
    for _ in range(2):
        reply = await alice.request("POST", f"/v1/games/{game['id']}/turn", headers)
        assert ok(reply, 204) is None
        assert reply.headers["Preference-Applied"] == "return=minimal"
    assert ok(await alice.act(game, "turn", "k1"))["game"]["move"] == 1
