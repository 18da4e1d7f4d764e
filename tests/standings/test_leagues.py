import asyncio
import random
from contextlib import AsyncExitStack
from datetime import UTC, datetime

import asyncpg
import pytest

from domain.kinds.registry import KINDS
from domain.standings import history, ranks
from domain.standings.history import RankedGame
from tests.process.patience import eventually
from tests.support.client import THREE_DICE, ok, online, race, seated
from tests.support.clubs import moderate, promote, standings
from tests.support.site import open_site

pytestmark = pytest.mark.anyio

LEAGUE = "three_dice_league"
WAITING_FOR_US = "SELECT count(*) FROM pg_locks WHERE pg_backend_pid() = ANY(pg_blocking_pids(pid))"


async def place(player, board=LEAGUE, **params):
    return ok(await player.get(f"/v1/leaderboards/{board}/me", **params))


async def score_120(site, player, game):
    for die, face in enumerate((6, 5, 4), 1):
        await site.roll(player, game, die, face)


async def test_a_day_of_15_games_is_worth_its_first_ten(site, alice):
    assert await place(alice) == {"entry": None, "above": [], "below": [], "games_left": 10}
    for left in reversed(range(10)):
        await site.three_dice(alice, 1, 2, 3)
        assert (await place(alice))["games_left"] == left

    async def play():
        ok(await alice.act(await alice.create(THREE_DICE), "resign"))

    await asyncio.gather(*(play() for _ in range(4)))
    await site.three_dice(alice, 6, 5, 4)
    assert await standings(alice, LEAGUE) == [(1, "Alice", 60)]
    assert await standings(alice, "three_dice") == [(1, "Alice", 120)]


async def test_starting_15_games_at_once_and_finishing_the_good_ones_gains_nothing(site, alice):
    games = await asyncio.gather(*(alice.create(THREE_DICE) for _ in range(15)))
    games.sort(key=lambda game: game["id"])
    for game in (games[0], games[9], games[10], games[11], games[14]):
        await score_120(site, alice, game)
    assert await standings(alice, LEAGUE) == [(1, "Alice", 240)]


async def test_a_game_counts_in_the_day_and_week_in_which_it_started(database_url):
    sunday_night = datetime(2031, 3, 16, 23, 59, 58, tzinfo=UTC)
    async with open_site(database_url, at=sunday_night) as site:
        alice = await site.guest("Alice")
        late, *_ = [await alice.create(THREE_DICE) for _ in range(10)]
        await site.wait(seconds=2)
        await score_120(site, alice, late)
        assert (await place(alice))["games_left"] == 10
        await site.three_dice(alice, 1, 2, 3)
        places = [await place(alice, period=period) for period in ("all", "week", "day")]
        assert [each["entry"]["value"] for each in places] == [126, 6, 6]


async def test_each_player_of_a_race_has_their_own_ten_and_unranked_games_use_none(
    alice, bob, carol
):
    await alice.create(race())
    await alice.create(online())
    for _ in range(11):
        ok(await bob.act(await seated(online(), alice, bob), "resign"))
    ok(await alice.act(await seated(online(), carol, alice), "resign"))
    expected = [(1, "Alice", 10), (2, "Carol", 1), (3, "Bob", 0)]
    assert await standings(alice, "race_league", limit=1) == expected
    assert (await place(carol, "race_league"))["games_left"] == 9
    assert (await place(carol))["games_left"] == 10


async def test_a_score_is_at_least_0_and_a_league_stops_at_the_highest_value(site, alice, bob):
    def post(tx, player, score):
        tally, now = ranks.Tally(), tx.now()
        result = RankedGame("", None, now, now, True, score, False, False, None, None)
        history.post(tx, tally, player.id, KINDS["three_dice"], result, {None: False})
        tally.save(tx)

    for player, score in (alice, -(2**31)), (bob, -7), (alice, -9):
        await site.db.write(post, player, score)
    assert await standings(bob, "three_dice", limit=1) == [(1, "Alice", 0), (1, "Bob", 0)]
    assert await standings(bob, LEAGUE) == [(1, "Alice", 0), (1, "Bob", 0)]
    for _ in range(2):
        await site.db.write(post, bob, 2**31 - 1)
    assert await standings(bob, LEAGUE, limit=1) == [(1, "Bob", 2**31 - 1), (2, "Alice", 0)]


async def test_a_rank_is_one_more_than_the_players_above_for_values_of_any_size(site):
    chance = random.Random(1)
    edges = [edge + step for edge in (0, 2**8, 2**16, 2**24) for step in (-1, 0, 1)]
    values = [*edges, 2**31 - 1, *(chance.getrandbits(chance.randint(1, 31)) for _ in range(150))]

    def check(tx):
        tally = ranks.Tally()
        for value in values:
            tally.add("board", "all", value, +1)
        tally.save(tx)
        for value in values:
            above = sum(other > value for other in values)
            assert ranks.rank_of(tx, "board", "all", value) == above + 1

    await site.db.write(check)


async def test_an_unlisted_account_comes_back_with_what_it_earned_meanwhile(
    site, alice, bob, carol
):
    await site.three_dice(alice, 1, 2, 3)
    await site.three_dice(bob, 4, 3, 2)
    admin = await promote(site, carol)
    await moderate(admin, bob, ranked=False)
    await site.three_dice(bob, 6, 5, 4)
    for board in ("three_dice", LEAGUE):
        assert await standings(bob, board, period="day") == [(1, "Alice", 6)]
        assert (await place(alice, board))["entry"]["rank"] == 1
        assert (await place(bob, board))["entry"] is None
    await moderate(admin, bob, ranked=True)
    assert await standings(bob, "three_dice") == [(1, "Bob", 120), (2, "Alice", 6)]
    assert await standings(bob, LEAGUE, limit=1) == [(1, "Bob", 144), (2, "Alice", 6)]


async def test_a_streak_follows_finished_at_when_one_ending_overtakes_another(postgres):
    url = postgres.migrated_database()
    async with open_site(url) as site, AsyncExitStack() as stack:
        # Accounts are locked oldest first, so the loss waits for Bob without holding Alice.
        bob, alice, carol = [await site.guest() for _ in range(3)]
        lost, won = await seated(online(), alice, bob), await seated(online(), alice, carol)
        holder = await asyncpg.connect(url)
        stack.push_async_callback(holder.close)
        async with holder.transaction():
            await holder.execute("SELECT FROM users WHERE id = $1 FOR NO KEY UPDATE", bob.id)
            losing = asyncio.create_task(alice.act(lost, "resign"))
            await eventually(lambda: holder.fetchval(WAITING_FOR_US))
            endings = [await carol.act(won, "resign")]
        endings.append(await losing)
        win, loss = (datetime.fromisoformat(ok(each)["game"]["finished_at"]) for each in endings)
        assert (await alice.me())["stats"]["race"]["streak"] == 0
        assert win < loss
    postgres.drop_database(url)
