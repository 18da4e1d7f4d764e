import asyncio
from datetime import UTC, datetime

import pytest

from tests.support.client import THREE_DICE, ok, online, seated
from tests.support.site import open_site

pytestmark = pytest.mark.anyio

BOARD = "/v1/leaderboards/three_dice"


async def standings(player, path=BOARD, **params):
    entries = await player.every(path, **params)
    return [(entry["rank"], entry["display_name"], entry["value"]) for entry in entries]


async def test_equal_scores_share_a_rank_in_the_order_they_were_reached(site, alice, bob, carol):
    assert ok(await alice.get(f"{BOARD}/me")) == {"entry": None, "above": [], "below": []}
    await site.three_dice(alice, 1, 2, 3)
    await site.three_dice(carol, 3, 3)
    for player in (bob, alice, bob):
        await site.three_dice(player, 4, 3, 2)
    await site.three_dice(alice, 1, 2, 3)
    assert await standings(alice, limit=1) == [(1, "Bob", 24), (1, "Alice", 24), (3, "Carol", 0)]


async def test_personal_best_marks_only_a_better_score(site, alice):
    games = [(3, 3), (1, 2, 3), (3, 2, 1), (1, 2, 4)]
    endings = [(await site.three_dice(alice, *faces))["events"][-1] for faces in games]
    assert [ending["personal_best"] for ending in endings] == [False, True, False, True]


async def test_the_race_board_counts_wins_and_lists_those_with_none(alice, bob, carol):
    for winner, loser in (bob, alice), (bob, carol), (carol, alice):
        ok(await loser.act(await seated(online(), winner, loser), "resign"))
    expected = [(1, "Bob", 2), (2, "Carol", 1), (3, "Alice", 0)]
    for period in ("all", "week", "day"):
        assert await standings(alice, "/v1/leaderboards/race", period=period) == expected


async def test_pages_around_me_and_ranks_agree_for_120_tied_players(site, alice, bob):
    async def tie():
        player = await site.guest()
        ok(await player.act(await player.create(THREE_DICE), "resign"))
        return player

    crowd = [
        player for _ in range(6) for player in await asyncio.gather(*(tie() for _ in range(20)))
    ]
    await site.three_dice(alice, 1, 2, 3)
    await site.three_dice(bob, 6, 5, 4)
    entries = await alice.every(BOARD, limit=37)
    assert entries == await alice.every(BOARD, limit=100)
    assert [entry["rank"] for entry in entries] == [1, 2] + [3] * 120
    ids, players = [entry["user_id"] for entry in entries], {p.id: p for p in (alice, bob, *crowd)}
    assert sorted(ids) == sorted(players)
    for index in (0, 1, 2, 4, 60, 119, 121):
        around = ok(await players[ids[index]].get(f"{BOARD}/me", around=3))
        assert around == {
            "above": entries[max(index - 3, 0) : index],
            "entry": entries[index],
            "below": entries[index + 1 : index + 4],
        }


async def test_days_and_iso_weeks_turn_at_midnight_utc_by_when_the_game_ended(database_url):
    # This Thursday is New Year's Eve, in a week that runs on to Sunday the 3rd.
    async with open_site(database_url, at=datetime(2026, 12, 31, 23, 59, 59, tzinfo=UTC)) as site:
        alice = await site.guest()

        async def values():
            boards = [await standings(alice, period=period) for period in ("all", "week", "day")]
            return [board[0][2] if board else None for board in boards]

        await site.three_dice(alice, 6, 5, 4)
        unfinished = (await site.three_dice(alice, 1, 2))["game"]
        assert await values() == [120, 120, 120]
        await site.wait(seconds=1)
        assert await values() == [120, 120, None]
        await site.roll(alice, unfinished, 3, 3)
        assert await values() == [120, 120, 6]
        await site.wait(alice, days=3, seconds=-1)
        assert await values() == [120, 120, None]
        await site.wait(seconds=1)
        assert await values() == [120, None, None]


async def test_deleting_an_account_keeps_the_ranks_right(site, alice, bob, carol):
    for player, faces in (alice, (6, 5, 4)), (bob, (4, 3, 2)), (carol, (1, 2, 3)):
        await site.three_dice(player, *faces)
    await bob.create(THREE_DICE)
    ok(await bob.request("DELETE", "/v1/me"), 204)
    for period in ("all", "week", "day"):
        assert await standings(carol, period=period) == [(1, "Alice", 120), (2, "Carol", 6)]
        assert ok(await carol.get(f"{BOARD}/me", period=period, around=0))["entry"]["rank"] == 2
