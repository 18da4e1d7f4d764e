import asyncio
import random
from itertools import combinations

import pytest
from sqlmodel import col, select

from domain import housekeeping
from domain.storage.tables import MemberRow
from soak import ratings as audit
from tests.moderation.steps import amend, new_admin
from tests.support.client import PIG, contested, faulty_fields, ok, online, seated
from tests.support.clubs import at_club, found
from tests.support.site import open_site

pytestmark = pytest.mark.anyio

VARIANTS = """
from dicehall import Teams
from dicehall.games.pig import Pig

class Doubles(Pig, Teams):
    pass

class Together(Pig, Teams):
    teams = 1

    def winners(self):
        return self.seats
"""


def shown(game):
    return [(seat["rating"], seat["rating_change"]) for seat in game["seats"]]


async def rating_of(player, kind="pig"):
    return tuple((await player.me())["ratings"][kind].values())


async def resign(player, game):
    return ok(await player.act(game, "resign"))["game"]


async def beat(winner, loser, **settings):
    return await resign(loser, await contested(PIG | settings, winner, loser))


async def board(reader, name="pig_rating"):
    entries = await reader.every(f"/v1/leaderboards/{name}", limit=1)
    return [(each["rank"], each["user_id"], each["value"]) for each in entries]


async def void(admin, game):
    ok(await admin.post(f"/v1/admin/games/{game['id']}/void"), 204)


async def test_a_seat_shows_its_rating_and_then_the_change(alice, bob):
    assert set((await alice.me())["ratings"]) == {"pig", "yacht", "liars_dice"}
    game = await contested(PIG, alice, bob)
    assert shown(game) == shown(await alice.fresh(game)) == [(1500, None)] * 2
    ended = await resign(bob, game)
    assert shown(ended) == shown(await alice.fresh(game)) == [(1500, 12), (1500, -12)]
    assert ok(await bob.get(f"/v1/users/{alice.id}"))["ratings"]["pig"]["rating"] == 1512
    assert (await rating_of(bob), await rating_of(bob, "yacht")) == ((1488, 1), (1500, 0))
    rematch = ok(await alice.act(game, "rematch"))
    assert shown(ok(await bob.act(rematch, "join"))) == [(1512, None), (1488, None)]


async def test_races_house_rules_and_private_results_are_not_rated(alice, bob):
    club = await found(alice, bob)
    for settings in (online(), PIG | {"rules": {"target": 50}}, PIG | {"club_id": club["id"]}):
        game = await seated(settings, alice, bob)
        assert shown(game) == shown(await resign(bob, game)) == [(None, None)] * 2
    ok(await alice.request("PATCH", at_club(club), json={"private_results": False}))
    assert shown(await beat(alice, bob, club_id=club["id"])) == [(1500, 12), (1500, -12)]


async def test_two_accounts_start_three_rated_games_of_a_kind_a_day(site, alice, bob, carol):
    admin = await new_admin(site)
    called_off = await seated(PIG, alice, bob)
    ok(await admin.post(f"/v1/admin/games/{called_off['id']}/cancel"), 204)
    assert shown(await alice.fresh(called_off)) == [(None, None)] * 2
    games = await asyncio.gather(*(seated(PIG, *pair) for pair in [(alice, bob), (bob, alice)] * 3))
    assert sorted(bool(game["seats"][0]["rating"]) for game in games) == [False] * 3 + [True] * 3
    assert shown(await seated(PIG | {"players": 3}, alice, bob, carol)) == [(None, None)] * 3
    for other in (
        await seated(PIG, alice, carol),
        await seated(PIG | {"kind": "yacht"}, alice, bob),
    ):
        assert shown(other) == [(1500, None)] * 2
    for game in await alice.every("/v1/games", status="active"):
        await resign(alice, game)
    await site.wait(alice, bob, hours=12)
    assert (await beat(alice, bob))["seats"][0]["rating_change"] > 0
    assert (await rating_of(alice))[1] == 5


async def test_timeouts_lose_and_a_winner_who_never_moved_gains_nothing(site, alice, bob):
    async with alice.own_stream() as hers, bob.own_stream() as his:
        await asyncio.gather(hers.opening(), his.opening())
        game = await seated(PIG, alice, bob)
        while (game := await alice.fresh(game))["status"] == "active":
            await site.wait(alice, bob, seconds=61)
    assert game["win_withheld"]
    assert {change for _, change in shown(game)} == {-12, None}


async def test_a_player_deleted_in_mid_game_is_still_an_opponent_and_then_erased(
    site, alice, bob, carol
):
    await beat(carol, await site.guest())
    game = await contested(PIG | {"players": 3}, alice, bob, carol)
    ok(await carol.request("DELETE", "/v1/me"), 204)
    await resign(bob, game)
    expected = audit.after_game([audit.START, audit.START, (1512.4, 68.9)], [1, 2, 3])
    [hers] = ok(await alice.get("/v1/me/export"))["seats"]
    assert hers["rating_after"] == pytest.approx(expected[0][0], abs=0.02)
    assert shown(await alice.fresh(game))[2] == (None, None)
    kept = select(MemberRow.game_id).where(
        MemberRow.user_id == carol.id, col(MemberRow.deviation).is_not(None)
    )
    assert await site.db.read(lambda tx: tx.session.exec(kept).all()) == []


async def test_the_board_takes_ten_games_and_loses_the_voided_banned_unranked_and_deleted(
    site, alice, bob
):
    admin, others = await new_admin(site), [await site.guest() for _ in range(4)]
    for number in range(10):
        assert await board(admin) == []
        before = await rating_of(alice)
        last = await beat(alice, others[number % 4])
        await beat(others[number % 4], bob)
    (hers, _), (his, _) = await rating_of(alice), await rating_of(bob)
    both = [(1, alice.id, hers), (2, bob.id, his)]
    assert await board(admin) == both
    for away, back in (
        ({"banned": True}, {"banned": False}),
        ({"ranked": False}, {"ranked": True}),
    ):
        ok(await amend(admin, alice, **away))
        assert await board(admin) == [(1, bob.id, his)]
        ok(await amend(admin, alice, **back))
        assert await board(admin) == both
    await void(admin, last)
    assert ok(await bob.get(f"/v1/users/{alice.id}"))["ratings"]["pig"] == {
        "rating": before[0],
        "games": 9,
    }
    ok(await amend(admin, bob, ranked=False))
    await beat(others[2], bob)
    assert await board(admin) == []
    ok(await amend(admin, bob, ranked=True))
    mine = ok(await bob.get("/v1/leaderboards/pig_rating/me"))["entry"]
    assert (mine["rank"], mine["value"]) == (1, (await rating_of(bob))[0])
    ok(await bob.request("DELETE", "/v1/me"), 204)
    assert await board(admin) == []


async def test_a_void_takes_its_own_change_back_and_leaves_the_others(site, alice, bob, carol):
    admin = await new_admin(site)
    first, second = await beat(alice, bob), await beat(carol, alice)
    unrated = await beat(alice, bob, turn_seconds=5)
    for game in (first, first, unrated):
        await void(admin, game)
    assert shown(await alice.fresh(first)) == [(None, None)] * 2
    assert await rating_of(alice) == (pytest.approx(1500 + shown(second)[1][1], abs=1), 1)
    await void(admin, second)
    assert [await rating_of(each) for each in (alice, bob, carol)] == [(1500, 0)] * 3
    assert shown(await beat(alice, bob)) == [(1500, 12), (1500, -12)]


async def test_games_that_end_together_give_what_a_recomputation_gives(site):
    players, chance = [await site.guest() for _ in range(5)], random.Random(1)
    tables = [*combinations(players, 3)][::4] + [*combinations(players, 2)] * 3
    games = [await contested(PIG | {"players": len(table)}, *table) for table in tables]
    await asyncio.gather(
        *(
            resign(loser, game)
            for game, table in zip(games, tables, strict=True)
            for loser in chance.sample(table, len(table) - 1)
        )
    )
    ended = [await table[0].fresh(game) for game, table in zip(games, tables, strict=True)]
    exports = {each.id: ok(await each.get("/v1/me/export")) for each in players}
    for game, table in zip(ended, tables, strict=True):
        game["attendance"] = audit.attendance_in(await table[0].events(game))
    assert list(audit.faults("pig", ended, exports)) == []
    listed = {user_id: (rank, value) for rank, user_id, value in await board(players[0])}
    assert listed == audit.board("pig", exports) != {}


async def test_a_rating_board_has_no_periods_or_clubs_and_the_race_has_none(alice):
    club, path = await found(alice), "/v1/leaderboards/pig_rating"
    assert faulty_fields(await alice.get(path, period="week")) == ["period"]
    assert faulty_fields(await alice.get(f"{path}/me", club_id=club["id"])) == ["club_id"]
    assert faulty_fields(await alice.get("/v1/leaderboards/race_rating")) == ["board"]


async def test_teams_are_rated_together(tmp_path):
    (variants := tmp_path / "variants.py").write_text(VARIANTS)
    games = ["pig", str(variants)]
    async with open_site(f"sqlite:///{tmp_path / 'site.db'}", games=games) as site:
        players = [await site.guest() for _ in range(4)]
        alice, bob, *_ = players
        assert {it["kind"]: it["rating_board"] for it in await alice.every("/v1/rulesets")} == {
            "pig": "pig_rating",
            "doubles": "doubles_rating",
            "together": None,
        }
        assert (await beat(alice, bob, kind="together"))["unrated_reason"] == "no_ratings"
        game = await resign(bob, await contested(PIG | {"kind": "doubles", "players": 4}, *players))
        assert len(game["winner_seats"]) == 2
        assert shown(game) == [
            (1500, 11 if n in game["winner_seats"] else -11) for n in range(1, 5)
        ]


async def test_guests_who_resign_before_any_roll_lift_nobody(site, alice):
    for _ in range(4):
        guest = await site.guest()
        for _ in range(3):
            ended = await resign(guest, await seated(PIG, alice, guest))
    assert [seat["unrated_reason"] for seat in ended["seats"]] == ["no_contest", None]
    assert await rating_of(alice) == (1500, 0)
    assert (await rating_of(guest))[0] < 1500
    assert await board(alice) == []


async def established(site, player):
    """It takes ten rated games to get onto the board."""
    others = [await site.guest() for _ in range(4)]
    for number in range(10):
        await resign(player, await seated(PIG, others[number % 4], player))
    return await rating_of(player)


async def test_newcomers_do_not_move_an_established_rating(site, alice, bob, carol):
    begun_as_a_newcomer = await contested(PIG, alice, bob)
    before = await established(site, alice)
    for ended in (await resign(bob, begun_as_a_newcomer), await beat(carol, alice)):
        [hers] = (seat for seat in ended["seats"] if seat["user_id"] == alice.id)
        assert hers["rating_change"] is None
        assert hers["unrated_reason"] == "new_opponents"
    assert await rating_of(alice) == before
    assert (await rating_of(carol))[0] > 1500 > (await rating_of(bob))[0]


async def test_becoming_established_in_mid_game_does_not_void_a_loss(site, alice, bob):
    begun_as_a_newcomer = await contested(PIG, alice, bob)
    before, _ = await established(site, alice)
    await resign(alice, begun_as_a_newcomer)
    after, _ = await rating_of(alice)
    assert after < before


async def test_the_board_lists_only_those_with_a_rated_game_in_ninety_days(site, alice, bob):
    for player in (alice, bob):
        await established(site, player)
    admin = await new_admin(site)
    for days, listed in ((89, 2), (2, 0)):
        await site.wait(alice, bob, admin, days=days)
        await housekeeping.prune(site.db)
        assert len(await board(admin)) == listed
    comeback = await beat(alice, bob)
    assert [rank for rank, _, _ in await board(admin)] == [1, 2]
    await void(admin, comeback)
    assert await board(admin) == []
