from datetime import timedelta

import pytest

from tests.moderation.steps import amend, new_admin
from tests.support.client import THREE_DICE, faulty_fields, ok, refusal
from tests.support.clubs import found, standings

pytestmark = pytest.mark.anyio

BOARD = "/v1/leaderboards/three_dice"


def open_season(player, name, key=None, **more):
    return player.post("/v1/seasons", {"name": name, **more}, key)


async def test_a_season_holds_the_games_that_end_in_it(site, alice, bob):
    admin = await new_admin(site)
    await site.three_dice(bob, 6, 5, 4)
    assert "No season" in (await bob.get(BOARD, period="season")).json()["detail"]
    winter = ok(await open_season(admin, "Winter"), 201)
    await site.three_dice(alice, 6, 5, 4)
    begun = await bob.create(THREE_DICE)
    site.clock.now -= timedelta(seconds=5)
    spring = ok(await open_season(admin, "Spring", key="once"), 201)
    assert ok(await open_season(admin, "Spring", key="once"), 201) == spring
    ok(await bob.act(begun, "resign"))
    ended = winter | {"ended_at": spring["started_at"]}
    for limit in (1, 2):
        assert await bob.every("/v1/seasons", limit=limit) == [spring, ended]
    for board in ("three_dice", "three_dice_league"):
        assert await standings(bob, board, period="season") == [(1, "Bob", 0)]
        past = await standings(bob, board, period="season", season=winter["id"])
        assert past == [(1, "Alice", 120)]
    mine = ok(await alice.get(f"{BOARD}/me", period="season", season=winter["id"]))
    assert mine["entry"]["rank"] == 1
    assert [each["action"] for each in await admin.every("/v1/admin/log")].count("open_season") == 2


async def test_a_clubs_seasons_are_opened_by_its_owner_and_hidden_from_outsiders(
    site, alice, bob, carol
):
    admin, club = await new_admin(site), await found(alice, bob)
    own = {"club_id": club["id"]}
    assert refusal(await open_season(alice, "Term")) == (403, "not_admin")
    assert refusal(await open_season(bob, "Term", **own)) == (403, "not_owner")
    assert refusal(await open_season(carol, "Term", **own)) == (404, "not_found")
    assert refusal(await open_season(admin, "Term", club_id="0" * 32)) == (404, "not_found")
    term = ok(await open_season(alice, "Term", **own), 201)
    assert (await bob.every("/v1/seasons", **own), await bob.every("/v1/seasons")) == ([term], [])
    assert refusal(await carol.get("/v1/seasons", **own)) == (404, "not_found")
    assert faulty_fields(await carol.get(BOARD, period="season", season=term["id"])) == ["season"]
    ok(await open_season(admin, "Holidays", **own), 201)
    ok(await amend(admin, alice, muted=True))
    assert refusal(await open_season(alice, "Rude", **own)) == (403, "muted")


async def test_a_bad_date_or_season_is_named(alice):
    for query in (
        *({"period": "day", "on": on} for on in ("2026-02-30", "21/12/2026", "0", "", "2026-W52")),
        {"on": "2026-12-21"},
        {"period": "season", "on": "2026-12-21"},
        *({"period": "season", "season": season} for season in ("Winter", "0" * 32, "\0", "")),
        {"period": "week", "season": "0" * 32},
    ):
        for path in (BOARD, f"{BOARD}/me"):
            assert faulty_fields(await alice.get(path, **query)) == [list(query)[-1]], query
    for on in ("0001-01-01", "9999-12-31"):
        assert await standings(alice, "race", period="week", on=on) == []
