"""The terms of games that release 1.2.0 stored."""

import pytest

from domain.games import store
from tests.support.client import Player, ok, sign_in
from tests.support.releases import old_database
from tests.support.site import open_site

pytestmark = [pytest.mark.anyio, pytest.mark.parametrize("engine", ["sqlite", "postgres"])]

PUBLIC_CLUBS = "UPDATE clubs SET private_results = false;"
PIG_IN_A_PRIVATE_CLUB = (
    "UPDATE games SET club_id = (SELECT min(id) FROM clubs), private_results = true"
    " WHERE kind = 'pig' AND status = 'active';"
)


async def games_after_upgrade(request, engine, changes):
    async with open_site(*old_database(request, "1.2.0", engine, changes)) as site:
        ada = Player(site.http, ok(await sign_in(site.http, "ada")))
        return await ada.every("/v1/games")


async def test_a_game_in_play_takes_its_clubs_setting_and_a_finished_one_keeps_its_own(
    request, engine
):
    games = await games_after_upgrade(request, engine, PUBLIC_CLUBS)
    in_clubs = {
        (it["status"], it["opened_by"], it["private_results"]) for it in games if it["club_id"]
    }
    assert in_clubs == {("active", "tournament", False), ("finished", "player", True)}


async def test_a_game_in_play_whose_results_are_now_private_is_not_rated(request, engine):
    games = await games_after_upgrade(request, engine, PIG_IN_A_PRIVATE_CLUB)
    online = (it for it in games if it["status"] == "active" and it["seating"] == "online")
    assert {game["kind"]: game["unrated_reason"] for game in online} == {
        "pig": "private_results",
        "race": "no_ratings",
        "yacht": None,
        "liars_dice": None,
    }


async def test_a_move_from_before_the_upgrade_counts_as_ones_own(request, engine):
    async with open_site(*old_database(request, "1.2.0", engine)) as site:
        ada = Player(site.http, ok(await sign_in(site.http, "ada")))
        [game] = await ada.every("/v1/games", kind="pig", status="active")
        stored = await site.db.read(store.read, game["id"])
    assert stored.own_moves == {game["order"][0]: (1, 1)}
