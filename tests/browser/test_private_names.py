"""Nobody's name leaves a club with private results unless they say so."""

import pytest
from playwright.async_api import expect

from tests.browser.dialogs import agree
from tests.browser.steps import (
    PHONE,
    at,
    button,
    heading,
    link,
    race_bots,
    scrolls_sideways,
)
from tests.support.client import THREE_DICE, guest, ok, online, play_out
from tests.support.clubs import announce, at_club, found

pytestmark = pytest.mark.anyio

QUESTION = "Play in public?"


async def test_the_hall_leads_a_pupil_back_and_asks_once_before_a_game_outside(browse, http):
    pupil = await guest(http)
    club = await found(await guest(http), name="Class 4")
    page = await browse(f"/#/join-club/{club['join_code']}", pupil, **PHONE)
    await button(page, "Join the club").click()
    await expect(heading(page, "Class 4")).to_be_visible()
    hall = link(page.locator("header"), "Play")
    await hall.click()
    await expect(link(page, "Play in Class 4")).to_be_in_viewport(ratio=1)
    assert not await scrolls_sideways(page)

    await button(page, "Play three dice").click()
    await link(page.get_by_role("dialog"), "Play in Class 4").press("Enter")
    await expect(heading(page, "Class 4")).to_be_visible()
    assert await pupil.every("/v1/games") == []

    await hall.click()
    await race_bots(page).click()
    await agree(page, "Play in public")
    await expect(heading(page, "Race to 30")).to_be_visible()
    assert (await pupil.me())["name_is_private"]
    await hall.click()
    await page.reload()
    await button(page, "Play three dice").click()
    await expect(button(page, "Roll die 1")).to_be_visible()


async def test_every_way_out_of_the_club_asks_first(browse, http):
    pupil, stranger = await guest(http), await guest(http)
    await found(await guest(http), pupil)
    lobby = await stranger.create(online(visibility="public"))
    await stranger.create(online(invite=[pupil.id]))
    cup = await announce(stranger)
    page = await browse("/", pupil)
    for path, label in (
        ("/#/", "Play now"),
        ("/#/", "Accept"),
        ("/#/new/pig", "Start the game"),
        (at(lobby), "Join the race"),
        (f"/#/invite/{lobby['invite_code']}", "Join the race"),
        (f"/#/tournament/{cup['id']}", "Enter"),
    ):
        await page.goto(path)
        await page.reload()
        await button(page, label).first.click()
        await expect(heading(page, QUESTION)).to_be_visible()
        await agree(page, "Cancel")
    assert (await pupil.me())["name_is_private"]
    assert ok(await pupil.get(f"/v1/tournaments/{cup['id']}"))["entrants"] == []


async def test_a_new_tournament_is_for_the_organisers_club_unless_they_choose(browse, http):
    teacher = await guest(http)
    club = await found(teacher, name="Class 4")
    page = await browse("/#/new-tournament", teacher, **PHONE)
    await expect(
        page.get_by_text("For the members of Class 4. Results are private")
    ).to_be_visible()
    await page.get_by_label("Name", exact=True).fill("Spring cup")
    await page.get_by_label("Open to").select_option("Anyone on the site")
    await button(page, "Announce it").click()
    await expect(heading(page, QUESTION)).to_be_visible()
    await agree(page, "Cancel")

    await page.get_by_label("Open to").select_option("Class 4")
    await button(page, "Announce it").click()
    await expect(page.get_by_text("Its results stay in the club.")).to_be_visible()
    [cup] = await teacher.every("/v1/tournaments", club_id=club["id"])
    assert cup["name"] == "Spring cup"


async def test_an_open_club_page_changes_with_the_clubs_privacy(browse, http):
    owner, pupil = await guest(http), await guest(http)
    club = await found(owner, pupil, name="Class 4")
    page = await browse(f"/#/club/{club['id']}", pupil, **PHONE)
    await expect(page.locator("main")).to_contain_text("Results are private")
    ok(await owner.request("PATCH", at_club(club), json={"private_results": False}))
    await expect(page.locator("main")).to_contain_text("Results are public")
    news = "The owner of Class 4 changed its privacy. Results are public"
    await expect(page.locator(".account-news")).to_contain_text(news)


async def test_a_switch_takes_an_account_off_the_sites_boards(browse, http):
    ada = await guest(http)
    await play_out(await ada.create(THREE_DICE), ada)
    page = await browse("/#/profile", ada, **PHONE)
    switch = page.get_by_role("switch", name="Show me on")
    await switch.uncheck()
    await expect(page.get_by_text("You are off the site")).to_be_visible()
    await link(page, "Leaderboards").click()
    await expect(page.get_by_text("You have taken yourself off")).to_be_visible()
    await link(page, "Profile").click()
    await expect(switch).not_to_be_checked()
    await switch.check()
    await expect(page.get_by_text("You are on the site")).to_be_visible()
    assert (await ada.me())["listed"]
