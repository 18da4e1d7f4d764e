import asyncio

import pytest

from domain import housekeeping
from tests.support.client import THREE_DICE, faulty_fields, ok, race, refusal, statuses

pytestmark = pytest.mark.anyio


async def test_twenty_turns_with_one_expected_move_make_one(alice):
    game = await alice.create(race(50))
    replies = await asyncio.gather(*(alice.act(game, "turn", expected_move=0) for _ in range(20)))
    assert statuses(replies) == {200: 1, 409: 19}
    assert {refusal(reply)[1] for reply in replies if reply.is_error} == {"stale_move"}
    assert (await alice.fresh(game))["move"] == 1


async def test_twenty_plain_turns_at_once_all_count(alice):
    game = await alice.create(race(500))
    replies = await asyncio.gather(*(alice.act(game, "turn") for _ in range(20)))
    assert sorted(ok(reply)["game"]["move"] for reply in replies) == list(range(1, 21))


async def test_twenty_rolls_with_one_key_roll_once(alice):
    game = await alice.create(THREE_DICE)
    rolls = (alice.act(game, "dice/1/roll", key="k", expected_move=0) for _ in range(20))
    results = [ok(reply) for reply in await asyncio.gather(*rolls)]
    assert results == [results[0]] * 20
    assert (await alice.fresh(game))["move"] == 1


async def test_a_repeat_gets_the_first_events_and_the_newer_game(alice):
    game = await alice.create(race(50))
    first = ok(await alice.act(game, "turn", key="k"))
    ok(await alice.act(game, "turn"))
    repeat = ok(await alice.post(f"/v1/games/{game['id']}/turn", {}, key="k"))
    assert (repeat["events"], repeat["game"]["move"]) == (first["events"], 2)


async def test_a_key_makes_one_game_and_one_message(alice):
    spellings = [race(players=2), race(players="2"), race(players=2.0, seating="local")] * 4
    replies = await asyncio.gather(*(alice.post("/v1/games", s, key="new") for s in spellings))
    [game] = await alice.every("/v1/games")
    assert {(ok(r, 201)["id"], r.headers["location"]) for r in replies} == {
        (game["id"], f"/v1/games/{game['id']}")
    }
    said = await asyncio.gather(*(alice.act(game, "chat", key="hi", text="Hi") for _ in range(9)))
    assert {ok(reply, 201)["seq"] for reply in said} == {(await alice.fresh(game))["last_event"]}


async def test_a_key_is_for_one_request_of_one_account(alice, bob):
    game = await alice.create(THREE_DICE)
    ok(await alice.act(game, "dice/1/roll", key="k"))
    for other in (
        await alice.act(game, "dice/3/roll", key="k"),
        await alice.act(game, "dice/1/roll", key="k", client_seed="x"),
        await alice.act(game, "chat", key="k", text="Hi"),
        await alice.post("/v1/games", THREE_DICE, key="k"),
    ):
        assert refusal(other) == (422, "idempotency_key_reused")
    ok(await bob.post("/v1/games", THREE_DICE, key="k"), 201)


async def test_one_key_sent_to_many_games_at_once_moves_one(alice):
    games = [await alice.create(race()) for _ in range(8)]
    replies = await asyncio.gather(*(alice.act(game, "turn", key="k") for game in games))
    assert statuses(replies) == {200: 1, 422: 7}
    assert sum(game["move"] for game in await alice.every("/v1/games")) == 1


async def test_a_refusal_does_not_use_up_a_key(alice):
    game = await alice.create(THREE_DICE)
    assert faulty_fields(await alice.act(game, "dice/4/roll", key="k")) == ["die"]
    ok(await alice.act(game, "dice/1/roll", key="k"))


async def test_a_key_has_1_to_128_characters(alice):
    game = await alice.create(race(50))
    ok(await alice.act(game, "turn", key="k" * 128))
    for key in ("", "k" * 129, "a\0b"):
        reply = await alice.request(
            "POST", f"/v1/games/{game['id']}/turn", {"Idempotency-Key": key}
        )
        assert faulty_fields(reply) == ["Idempotency-Key"]


async def test_a_key_is_kept_for_a_day_and_pruned_after_two(site, alice):
    game = await alice.create(race(50))
    moves = []
    for hours in (0, 25, 24):
        await site.wait(alice, hours=hours)
        await housekeeping.prune(site.db)
        moves.append(ok(await alice.act(game, "turn", key="k"))["game"]["move"])
    assert moves == [1, 1, 2]
