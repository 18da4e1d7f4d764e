import asyncio

import pytest

from domain.kinds.registry import KINDS
from tests.support.client import (
    THREE_DICE,
    faulty_fields,
    ok,
    online,
    play_out,
    race,
    refusal,
    seated,
    to_move,
    types,
)

pytestmark = pytest.mark.anyio


async def earned(player):
    return {
        each["id"] for each in await player.every("/v1/achievements", limit=3) if each["earned_at"]
    }


async def test_first_game_is_for_any_game_played_to_its_end(site, alice):
    for settings in (THREE_DICE, race()):
        ok(await alice.act(await alice.create(settings), "resign"))
    assert await earned(alice) == set()
    await site.three_dice(alice, 3, 3)
    assert (await earned(alice), (await alice.me())["xp"]) == ({"first_game"}, 10)


@pytest.mark.parametrize(
    ("achievement", "near_miss", "hit"),
    [
        ("high_score", (6, 4, 2), (5, 4, 3)),
        ("perfect_roll", (6, 5, 3), (6, 5, 4)),
        ("perfect_roll", (4, 5, 6), (6, 5, 4)),
        ("staircase", (1, 2, 4), (1, 2, 3)),
        ("staircase", (3, 2, 1), (1, 2, 3)),
    ],
)
async def test_three_dice_achievements_are_earned_once(site, alice, achievement, near_miss, hit):
    await site.three_dice(alice, *near_miss)
    assert achievement not in await earned(alice)
    for expected in (1, 0):
        events = (await site.three_dice(alice, *hit))["events"]
        assert [event.get("achievement") for event in events].count(achievement) == expected
        assert achievement in await earned(alice)


async def test_first_win_goes_to_the_first_finisher_when_the_game_ends(site, alice, bob):
    game = await seated(online(), alice, bob)
    winner = to_move(game, alice, bob)
    game = (await site.turns(game, [alice, bob], 6, 4))["game"]
    loser = to_move(game, alice, bob)
    assert await earned(winner) == set()
    await site.turns(game, [loser], 6, 6)
    assert (await earned(winner), await earned(loser)) == (
        {"first_game", "first_win"},
        {"first_game"},
    )


async def test_triple_six_needs_three_in_a_row_and_counts_the_last_roll(site, alice, bob):
    game = await seated(online(18), alice, bob)
    first = to_move(game, alice, bob)
    second = bob if first is alice else alice
    await site.turns(game, [alice, bob], 6, 6, 2, 2, 6, 6, 6, 6)
    assert "triple_six" not in await earned(first)
    assert "triple_six" in await earned(second)


async def test_hat_trick_needs_three_wins_in_a_row_of_one_kind(site, alice, bob):
    win, loss = (2, 3, 4), (3, 3)
    for faces in (win, win, loss, win, win):
        await site.three_dice(alice, *faces)
    ok(await bob.act(await seated(online(), alice, bob), "resign"))
    assert "hat_trick" not in await earned(alice)
    await site.three_dice(alice, *win)
    assert "hat_trick" in await earned(alice)
    await site.three_dice(alice, *loss)
    stats = (await alice.me())["stats"]
    assert stats["three_dice"] == {"played": 7, "won": 5, "streak": 0, "best_streak": 3}
    assert stats["race"] == {"played": 1, "won": 1, "streak": 1, "best_streak": 1}


async def test_veteran_counts_a_hundred_ranked_games_of_both_kinds(alice, bob):
    games = [await alice.create(THREE_DICE) for _ in range(99)]
    await asyncio.gather(*(alice.act(game, "resign") for game in games))
    await play_out(await alice.create(race()), alice)
    assert "veteran" not in await earned(alice)
    ok(await alice.act(await seated(online(), alice, bob), "resign"))
    assert "veteran" in await earned(alice)


async def test_unranked_games_earn_only_first_game_and_move_no_board(site, alice, bob):
    await site.three_dice(alice, 6, 5, 4, settings=THREE_DICE | {"rules": {"winning_score": 2}})
    await site.turns(await alice.create(race(18, players=1)), [alice], 6, 6, 6)
    for settings in (
        online(9),
        online(201),
        online(turn_seconds=14),
        online(turn_seconds=301),
        online(rules={"penalty_streak": 3}),
        online(players=3, bots=1),
    ):
        game = await seated(settings, alice, bob)
        assert not game["ranked"]
        game = ok(await bob.act(game, "resign"))["game"]
        while game["status"] == "active":
            await site.wait(seconds=1)
            await alice.act(game, "turn")
            game = await alice.fresh(game)
    me = await alice.me()
    assert (await earned(alice), me["best_score"]) == ({"first_game"}, None)
    assert [stats["played"] for stats in me["stats"].values()] == [0] * len(KINDS)
    for board in ("three_dice", "race"):
        assert await alice.every(f"/v1/leaderboards/{board}") == []


async def test_the_edges_of_the_ranked_range_are_ranked(alice):
    spelled_out = THREE_DICE | {"rules": {"dice": 3, "max_rolls": 3}}
    for settings in (online(10, turn_seconds=15), online(200, turn_seconds=300), spelled_out):
        assert (await alice.create(settings))["ranked"]


async def test_retried_and_concurrent_endings_award_once(site, alice):
    games = [(await site.three_dice(alice, 6, 5))["game"] for _ in range(3)]
    seeds = [await site.seed_for(game, 4) for game in games]
    endings = [
        alice.act(game, "dice/3/roll", key=game["id"], client_seed=seed)
        for game, seed in list(zip(games, seeds, strict=True)) * 5
    ]
    assert {ok(reply)["game"]["score"] for reply in await asyncio.gather(*endings)} == {120}
    logged = [event for game in games for event in await alice.events(game)]
    assert types(logged).count("achievement") == 4
    assert [event.get("personal_best") for event in logged].count(True) == 1
    me = await alice.me()
    assert (me["xp"], me["stats"]["three_dice"]["played"]) == (10 + 25 + 100 + 50, 3)


async def test_a_skin_must_be_unlocked_and_then_shows_on_the_seat(site, alice, bob):
    def choose(skin):
        return alice.request("PATCH", "/v1/me", json={"dice_skin": skin, "display_name": "Al"})

    assert refusal(await choose("ruby")) == (403, "skin_locked")
    assert faulty_fields(await choose("plaid")) == ["dice_skin"]
    assert (await alice.me())["display_name"] == "Alice"
    await site.three_dice(alice, 5, 4, 3)
    ok(await choose("ruby"))
    game = await seated(online(), alice, bob)
    assert [seat["dice_skin"] for seat in game["seats"]] == ["ruby", "classic"]
