"""A club's tournament, run from a phone."""

import pytest
from playwright.async_api import expect

from tests.browser.dialogs import agree
from tests.browser.steps import button, heading, link, scrolls_sideways
from tests.support.client import guest, ok, to_move
from tests.support.clubs import after_game, at_tournament, found, in_play, remove, started

pytestmark = pytest.mark.anyio

PHONE = {"viewport": {"width": 375, "height": 667}, "reduced_motion": "reduce"}
ONE_ROLL = {"kind": "race", "rules": {"target": 1}, "turn_seconds": 3600}


async def test_an_organiser_puts_a_tournament_right_and_a_newcomer_finds_the_way_in(browse, http):
    ada, bob, cy = [await guest(http, name) for name in ("Ada", "Bob", "Cy")]
    club = await found(ada, cy)
    page = await browse(f"/#/new-tournament/{club['id']}", ada, **PHONE)
    await expect(page.get_by_text("Its games are ranked with")).to_be_visible()
    await page.get_by_label("Name").fill("Wintr cup")
    await page.get_by_label("Max rolls").fill("1")
    await page.get_by_label("Max rolls").press("Enter")
    await expect(page.get_by_text("or nobody could reach 50")).to_be_visible()
    await page.get_by_label("Max rolls").fill("")
    await page.get_by_label("Name").press("Enter")
    await button(page, "Edit").press("Enter")
    await page.get_by_role("dialog").get_by_label("Name").fill("Winter cup")
    await agree(page, "Save")
    await expect(heading(page, "Winter cup")).to_be_visible()
    cup = {"id": page.url.rpartition("/")[2]}

    newcomer = await browse(f"/#/tournament/{cup['id']}", bob, **PHONE)
    await newcomer.get_by_label("code or link").fill(club["join_code"])
    await expect(newcomer.get_by_text("Winter cup")).to_have_count(0)
    await button(newcomer, "Find").press("Enter")
    await agree(newcomer, "Join the club")
    ok(await cy.post(at_tournament(cup, "/join")))
    await button(newcomer, "Enter").press("Enter")
    await expect(heading(page, "3 entrants")).to_be_visible()
    taken_out = await browse(f"/#/tournament/{cup['id']}", cy)
    await expect(button(taken_out, "Withdraw")).to_be_visible()
    await button(page, "Take someone out").press("Enter")
    await page.get_by_role("dialog").get_by_label("Entrant").select_option(cy.id)
    await agree(page, "Take out")
    await expect(heading(page, "2 entrants")).to_be_visible()
    await expect(heading(taken_out, "You are no longer entered")).to_be_visible()
    assert not await scrolls_sideways(page)

    await page.goto("/#/clubs")
    await expect(heading(page, "Clubs")).to_be_visible()
    ok(await ada.post(at_tournament(cup, "/start")))
    await link(newcomer, "See the bracket").press("Enter")
    await button(newcomer, "Forfeit").press("Enter")
    await agree(newcomer, "Forfeit")
    await expect(newcomer.get_by_text("You left or were taken out")).to_be_visible()


async def test_an_entrant_is_called_and_a_forfeit_is_explained_to_both(browse, http):
    owner, *players = [await guest(http) for _ in range(3)]
    club = await found(owner, *players)
    cup = await started(owner, *players, club_id=club["id"], game=ONE_ROLL)
    game = await owner.fresh({"id": in_play(cup)[0]["game_id"]})
    first = to_move(game, *players)
    [second] = (each for each in players if each is not first)
    stays = await browse("/#/clubs", second, **PHONE)
    await link(stays, "Your tournament game").press("Enter")
    removed = await browse(f"/#/game/{game['id']}", first, **PHONE)
    await expect(link(removed, "See the bracket")).to_be_visible()
    ok(await remove(owner, club, first), 204)
    ok(await first.act(game, "turn"))
    await expect(removed.get_by_text("A win in this one stands.")).to_be_visible()
    await expect(stays.get_by_text("You went out in the final.")).to_be_visible()


async def test_an_admin_who_cancels_a_tournaments_game_chooses_who_goes_on(browse, http, admin):
    owner, *players = [await guest(http) for _ in range(3)]
    cup = await started(owner, *players, game=ONE_ROLL)
    [match] = in_play(cup)
    page = await browse(f"/#/admin/games/{match['game_id']}", admin, **PHONE)
    await button(page, "Cancel the game").press("Enter")
    await expect(page.get_by_role("dialog")).to_contain_text("game, between")
    await page.get_by_label("Take out of the tournament").select_option(match["user_ids"][0])
    await agree(page, "Cancel the game", "Abuse")
    assert (await after_game(owner, cup, match["game_id"]))["winner_id"] == match["user_ids"][1]
