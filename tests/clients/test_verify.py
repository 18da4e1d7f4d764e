"""The Python library's check of a finished game."""

import json

import httpx
import pytest

from dicehall.client import Dicehall, _dice
from tests.rules.vectors import vector
from tests.support.client import THREE_DICE, race
from tests.support.tamperings import (
    AGAINST_A_BOT,
    LIARS_DICE,
    PIG,
    TAMPERINGS,
    in_events,
    in_games,
    other_faces,
    where,
)

pytestmark = [pytest.mark.anyio, pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)]


class Tamperer(httpx.ASGITransport):
    """`alter` may change any JSON object in any reply."""

    alter = staticmethod(lambda _: None)

    async def handle_async_request(self, request):
        def altered(fields):
            self.alter(fields)
            return fields

        reply = await super().handle_async_request(request)
        content = json.loads(await reply.aread(), object_hook=altered)
        return httpx.Response(reply.status_code, json=content)


@pytest.fixture
def proxy(site):
    return Tamperer(site.app)


@pytest.fixture
async def ada(proxy):
    async with httpx.AsyncClient(transport=proxy, headers={"Accept-Encoding": "identity"}) as http:
        yield await Dicehall("http://dicehall", http=http).guest()


async def play(site, hall, game, *, raw=False):
    """With `raw`, it moves by `post`, so the client does not note the moves as its own."""
    while game["status"] == "active":
        if game["seats"][game["current_seat"] - 1]["bot"]:
            await site.wait(seconds=2)
            game = await hall.get(f"/v1/games/{game['id']}")
            continue
        action = game["actions"][0 if game["kind"] == "three_dice" else -1]
        if raw:
            body = {"action": action, "client_seed": "mine"}
            game = (await hall.post(f"/v1/games/{game['id']}/moves", body))["game"]
        else:
            game = (await hall.move(game, action)).game
    return game


async def test_whatever_a_proxy_changes_is_found(site, ada, proxy):
    missed = {}
    for name, (settings, proxy.alter, complaint) in TAMPERINGS.items():
        game = await ada.create_game(**settings)
        check = await ada.verify(await play(site, ada, game, raw=settings is not THREE_DICE))
        if check["verdict"] != "failed" or complaint not in check["problems"][0]:
            missed[name] = check
    assert missed == {}


async def test_honest_games_are_verified(site, ada):
    races = [
        {"finish": "exact", "target": 7},
        {"max_rolls": 2, "target": 9},
        {"sides": 2, "penalty_streak": 1, "target": 8},
        {"end": "first_finish", "dice": 2, "sides": 2, "target": 9},
    ]
    games = [THREE_DICE, AGAINST_A_BOT, PIG, LIARS_DICE, *(race(players=3, rules=r) for r in races)]
    for settings in games:
        game = await play(site, ada, await ada.create_game(**settings))
        assert await ada.verify(game) == {"verdict": "verified", "problems": []}, settings


async def test_a_game_that_was_first_seen_after_its_end_is_unchecked(site, hall, new_client):
    game = await hall.create_game(**race(1))
    assert (await hall.verify(game))["problems"] == ["The game has not ended."]
    game = await play(site, hall, game)
    later = await new_client().resume(hall.refresh_token)
    assert [position async for position in later.replay(game["id"])]
    check = await later.verify(game)
    assert check["verdict"] == "unchecked"
    assert "commitment was not seen" in check["problems"][0]


async def test_a_wrong_face_is_remembered_though_later_replies_are_honest(site, ada, proxy):
    game = await ada.create_game(**race(1))
    game = await play(site, ada, game)
    proxy.alter = in_events(where("faces", other_faces))
    await ada.events(game["id"])
    proxy.alter = lambda _: None
    await ada.events(game["id"])
    assert (await ada.verify(game))["verdict"] == "failed"


async def test_a_move_that_the_server_puts_off_fails_the_check(site, ada, proxy):
    proxy.alter = in_events(where("move", lambda _: 3, move=2))
    game = await play(site, ada, await ada.create_game(**race(1)))
    assert (await ada.verify(game))["problems"] == ["Your move 2 was made move 3."]


async def test_moves_that_are_taken_back_leave_a_game_unchecked(site, ada, proxy):
    start = await ada.create_game(**race(10))
    game = (await ada.move(start, start["actions"][0])).game
    proxy.alter = in_games(lambda shown: shown.update(start))
    await ada.get(f"/v1/games/{game['id']}")
    proxy.alter = lambda _: None
    check = await ada.verify(await play(site, ada, game))
    assert check["verdict"] == "unchecked"
    assert "took back" in check["problems"][0]


async def test_the_dice_agree_with_the_vectors(site):
    known = vector("fair-dice")
    alike = [{**roll, "sides": [roll["sides"]] * roll["count"]} for roll in known["rolls"]]
    assert _dice.commitment_of(known) == known["commitment"]
    for roll in [*alike, *known["mixed"], *known["draws"], *known["steps"]]:
        faces = _dice.faces_from(known, roll["move"], roll["client_seed"], roll["sides"])
        assert faces == roll["faces"]
    for case in known["orders"]:
        assert _dice.order_from(known, case["players"]) == case["order"]
