import re

import pytest
from playwright.async_api import expect

from tests.browser.dialogs import agree
from tests.browser.steps import PHONE, at, button, each_moves, link, scrolls_sideways
from tests.support.client import guest, ok, online, seated
from tests.support.clubs import found

pytestmark = pytest.mark.anyio


async def open_season(page, name):
    await button(page, "Open a new season").click()
    await page.get_by_role("dialog").get_by_label("Name").fill(name)
    await agree(page, "Open the season")
    await expect(page.get_by_label("Which season")).to_contain_text(re.compile(f"{name}. \\(now"))


async def show_the_last(page, period):
    await page.get_by_label(f"Which {period}").select_option(index=1)
    await button(page, "Show").click()


async def test_past_boards_are_read_and_lead_an_admin_to_a_void(browse, http, admin):
    ada, eve = await guest(http, "Ada"), await guest(http, "Eve")
    club = await found(ada, eve, admin)
    boards = f"/#/club/{club['id']}/boards/race"
    owner = await browse(boards, ada, **PHONE)
    await link(owner, "Season").click()
    await expect(owner.get_by_text("No season has been opened yet.")).to_be_visible()
    await open_season(owner, "Autumn")
    game = await seated(online(club_id=club["id"], visibility="public"), ada, eve)
    ok(await ada.act(game, "resign"))
    await open_season(owner, "Winter")
    await expect(owner.get_by_text("Nobody yet.")).to_be_visible()
    await show_the_last(owner, "season")
    await expect(owner.get_by_text("You were 2nd")).to_be_visible()
    assert not await scrolls_sideways(owner)
    await link(owner, "This week").click()
    await show_the_last(owner, "week")
    await expect(owner.get_by_text("Nobody finished a ranked game then.")).to_be_visible()
    await owner.goto(at(game))
    await expect(button(owner, "Rematch")).to_be_visible()

    spectator = await browse(at(game), admin)
    await expect(spectator.get_by_role("list", name="Moves")).to_contain_text("resigned")

    page = await browse(boards, admin)
    await button(page, "Eve").click()
    await agree(page, "Ranked games")
    await button(page, "Void").click()
    await agree(page, "Void the game", reason="Agreed in advance")
    await expect(page.locator(".entries .badge")).to_have_text("Voided")
    for each in (owner, spectator):
        await expect(each.get_by_text("This game was voided. It counts for nobody")).to_be_visible()
    await page.goto(boards)
    await expect(page.get_by_text("Nobody yet.")).to_be_visible()


async def test_a_rating_is_at_the_table_and_on_the_profile_and_each_board_says_what_it_is(
    browse, http
):
    ada, eve = await guest(http, "Ada"), await guest(http, "Eve")
    game = await seated({"kind": "pig", "players": 2, "seating": "online"}, ada, eve)
    page = await browse(at(game), ada, **PHONE)
    ratings = page.get_by_role("list", name="Standings").locator(".rating")
    await expect(ratings).to_have_text(["rated 1500"] * 2)
    await each_moves(game, ada, eve)
    ok(await eve.act(game, "resign"))
    await expect(ratings).to_have_text(["rated 1512 (+12)", "rated 1488 (−12)"])
    assert not await scrolls_sideways(page)
    await page.goto("/#/profile")
    await expect(page.get_by_text(re.compile(r"1512\s*rating"))).to_be_visible()
    await page.goto("/#/leaderboards/pig/week")
    for tab, line in (("Wins", "how many"), ("League", "steady play"), ("Rating", "skill")):
        await link(page, tab).click()
        await expect(page.get_by_text(f"Measures {line}")).to_be_visible()
    await expect(page.get_by_text("Finish 9 more rated games to appear here.")).to_be_visible()
    await expect(link(page, "This week")).to_have_count(0)
    assert not await scrolls_sideways(page)
