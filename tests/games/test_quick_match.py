import asyncio
from collections import Counter

import pytest

from tests.support.client import THREE_DICE, faulty_fields, ok, online, race, refusal

pytestmark = pytest.mark.anyio

RACE = {"kind": "race"}


async def quick(player, settings=RACE, key=None):
    return ok(await player.post("/v1/lobby/quick", settings, key))


async def test_two_who_ask_meet_and_asking_again_meanwhile_changes_nothing(alice, bob):
    game = await quick(alice)
    assert (game["status"], game["visibility"], game["ranked"]) == ("waiting", "public", True)
    assert await quick(alice, {**RACE, "players": 2, "turn_seconds": 60, "rules": {}}) == game
    full = await quick(bob)
    assert (full["id"], full["status"]) == (game["id"], "active")
    assert [seat["online"] for seat in full["seats"]] == [True, True]


async def test_a_repeated_key_gives_the_same_game_after_it_has_started(alice, bob):
    await quick(alice)
    waiting, started = await quick(alice, key="a"), await quick(bob, key="b")
    assert waiting["id"] == started["id"]
    assert await quick(alice, key="a") == await quick(bob, key="b") == started
    other = await bob.post("/v1/lobby/quick", {"kind": "pig"}, "b")
    assert refusal(other) == (422, "idempotency_key_reused")


async def test_it_takes_the_oldest_lobby_with_just_those_settings(alice, bob):
    public = {"visibility": "public"}
    for other in (
        online(),
        online(11, **public),
        online(players=3, **public),
        online(turn_seconds=30, **public),
        online(invite=[bob.id], **public),
        {"kind": "pig", "seating": "online", **public},
    ):
        await alice.create(other)
    fitting = [(await alice.create(online(**public)))["id"] for _ in range(2)]
    assert [(await quick(bob, race()))["id"] for _ in range(2)] == fitting
    assert (await quick(bob, race()))["host_id"] == bob.id


async def test_whoever_was_kicked_is_given_another_lobby(alice, bob):
    game, _ = [await quick(player, race(players=3)) for player in (alice, bob)]
    ok(await alice.act(game, "kick", user_id=bob.id), 204)
    assert (await quick(bob, race(players=3)))["id"] != game["id"]


async def test_many_at_once_fill_their_games(site):
    players = [await site.guest() for _ in range(12)]
    games = await asyncio.gather(
        *(quick(player, {"kind": "pig", "players": 3}) for player in players)
    )
    assert list(Counter(game["id"] for game in games).values()) == [3] * 4


async def test_a_game_for_one_is_refused(alice):
    assert faulty_fields(await alice.post("/v1/lobby/quick", THREE_DICE)) == ["kind"]
    alone = await alice.post("/v1/lobby/quick", {"kind": "yacht", "players": 1})
    assert faulty_fields(alone) == ["players"]
