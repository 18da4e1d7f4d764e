import pytest
from playwright.async_api import expect

from tests.browser.dialogs import agree
from tests.browser.steps import (
    PHONE,
    at,
    button,
    finish_three_dice,
    heading,
    link,
    say,
    scrolls_sideways,
)
from tests.support.client import guest, ok, online, play_out, refusal, seated
from tests.support.clubs import at_club, by_key, found, remove

pytestmark = pytest.mark.anyio

NAME = "<b>Class</b> <img src=x>"


def row(page, text):
    return page.get_by_role("listitem").filter(has_text=text)


async def test_a_newcomer_joins_by_link_and_meets_the_owner_in_the_lobby(browse, http):
    owner = await browse("/", await guest(http, "Ada"))
    await link(owner, "Clubs").click()
    await owner.get_by_label("Its name").fill(NAME)
    await button(owner, "Start").click()
    join_link = await owner.get_by_label("Join link").input_value()
    await owner.get_by_label("Game").select_option("Pig")
    await button(owner, "Play now").click()
    await expect(heading(owner, "Pig")).to_be_visible()

    bob = await browse(join_link, **PHONE)
    await expect(heading(bob, "This is a link to a club")).to_be_visible()
    await bob.get_by_label("Your name").fill("Bob")
    await button(bob, "Play as a guest").click()
    await expect(bob.locator("main")).to_contain_text(f"{NAME} · 1 member")
    await expect(bob.get_by_text("Results are private")).to_be_visible()
    await button(bob, "Join the club").click()
    await expect(heading(bob, NAME)).to_be_visible()
    await expect(bob.locator("main img, main b")).to_have_count(0)
    await expect(link(bob, "Settings")).to_have_count(0)
    await expect(row(bob, "1 of 2 seats")).to_contain_text("Ada")
    assert not await scrolls_sideways(bob)

    await link(bob, "Members").click()
    await button(bob, "Leave the club").click()
    await agree(bob, "Leave")
    await expect(bob.get_by_text("You are in no club yet.")).to_be_visible()
    await bob.get_by_label("Its code or link").fill(f" {join_link} ")
    await link(owner, NAME).click()
    await link(owner, "Settings").click()
    await button(owner, "Make results public").click()
    await agree(owner, "Make results public")
    await expect(owner.get_by_text("Results are public")).to_be_visible()
    await button(bob, "Find").click()
    await expect(bob.get_by_text("Results are public")).to_be_visible()
    await button(bob, "Join the club").click()
    await expect(heading(bob, NAME)).to_be_visible()


async def test_the_clubs_board_holds_only_its_own_games(browse, http):
    ada, bob = await guest(http, "Ada"), await guest(http, "Bob")
    club = await found(ada, bob)
    await play_out(await seated(online(), ada, bob), ada, bob)
    game = await play_out(await seated(online(club_id=club["id"]), ada, bob), ada, bob)

    page = await browse(f"/#/club/{club['id']}", ada)
    await link(page, "Boards").click()
    await link(page, "Race").click()
    top = page.locator("section", has=heading(page, "Top players")).locator("tbody tr")
    await expect(top.locator("td:last-child")).to_have_text(["1", "0"])
    await expect(top.first).to_contain_text(game["seats"][game["winner_seat"] - 1]["name"])


async def test_whatever_starts_from_a_club_is_the_clubs(browse, http):
    ada, bob = await guest(http, "Ada"), await guest(http, "Bob")
    club = await found(ada, bob)
    page = await browse(f"/#/club/{club['id']}", ada)
    back = link(page, club["name"])

    await page.get_by_label("Game").select_option("Three dice")
    await button(page, "Play alone").click()
    await finish_three_dice(page)
    await expect(page.get_by_text("best in the club")).to_be_visible()
    boards = f"#/club/{club['id']}/boards/three_dice"
    await expect(link(page, "See the leaderboard")).to_have_attribute("href", boards)
    await button(page, "Play again").click()
    await expect(button(page, "Roll die 1")).to_be_visible()
    await back.click()

    await page.get_by_label("Game").select_option("Yacht")
    await button(page, "Play alone").click()
    await back.click()
    await page.get_by_label("Game").select_option("Yacht")
    await button(page, "Custom game").click()
    await page.get_by_label("Players").fill("1")
    await button(page, "Start the game").click()
    await expect(heading(page, "Yacht")).to_be_visible()
    await back.click()

    await link(page, "Members").click()
    await button(page, "Bob").click()
    await button(page, "Challenge to a game").press("Enter")
    await button(page, "Start the game").click()
    await expect(heading(page, "Waiting for an answer")).to_be_visible()
    await link(page, "Play").click()
    await expect(page.locator(".games li", has_text=club["name"])).to_have_count(4)
    assert [game["club_id"] for game in await ada.every("/v1/games")] == [club["id"]] * 5


async def test_the_owner_removes_a_line_and_then_its_author(browse, http):
    ada, bob, cy = [await guest(http, name) for name in ("Ada", "Bob", "Cyrus")]
    club = await found(ada, bob, cy)
    game = await seated(online(club_id=club["id"], turn_seconds=600), bob, cy)
    owner, pupil = [await browse(at(game), player) for player in (ada, bob)]
    for text in ("rude", "fine"):
        await say(pupil, text)
    await button(row(owner, "rude"), "Remove the message of Bob").click()
    await agree(owner, "Remove")
    await expect(pupil.get_by_role("list", name="Chat")).to_have_text("Bob fine")
    await expect(owner.get_by_label("Message", exact=True)).to_have_count(0)

    ok(await remove(ada, club, bob), 204)
    await say(pupil, "again")
    await expect(pupil.get_by_text("its chat is closed to you")).to_be_visible()
    await expect(pupil.get_by_label("Message")).to_have_count(0)

    ok(await ada.request("DELETE", f"/v1/clubs/{club['id']}"), 204)
    stayer = await browse(at(game), cy)
    await say(stayer, "still here")
    await expect(stayer.get_by_role("list", name="Chat")).to_contain_text("Cyrus still here")


async def test_the_owners_tools(browse, http):
    ada, bob, cy = [await guest(http, name) for name in ("Ada", "Bob", "Cyrus")]
    club = await found(ada, bob, cy)
    page = await browse(f"/#/club/{club['id']}/settings", ada)

    await page.get_by_label("Name", exact=True).fill("Friday dice")
    await button(page, "Rename").click()
    await expect(heading(page, "Friday dice")).to_be_visible()
    await button(page, "Replace the code").click()
    await agree(page, "Replace it")
    await expect(page.get_by_text(club["join_code"])).to_have_count(0)
    late = await browse(f"/#/join-club/{club['join_code']}", await guest(http))
    await expect(late.locator("main")).to_contain_text("code")
    await expect(button(late, "Join the club")).to_have_count(0)

    await button(page, "Make a key").click()
    key = {"key": await page.get_by_role("dialog").get_by_label("Key").input_value()}
    await agree(page, "Done")
    ok(await by_key(http, key, "chat-1"))
    await button(page, "Revoke").click()
    assert key["key"] not in await page.content()
    await agree(page, "Revoke")
    await expect(page.get_by_text("The club has no keys.")).to_be_visible()
    assert refusal(await by_key(http, key, "chat-1")) == (401, "unauthenticated")

    await link(page, "Members").click()
    await button(row(page, "Cyrus"), "Remove").click()
    await agree(page, "Remove")
    await expect(button(row(page, "Cyrus"), "Allow back")).to_be_visible()
    assert refusal(await cy.get(at_club(club))) == (404, "not_found")
    await button(page, "Allow back").click()
    await expect(row(page, "Cyrus")).to_have_count(0)
    ok(await cy.post("/v1/clubs/join", {"code": ok(await ada.get(at_club(club)))["join_code"]}))

    await button(row(page, "Bob"), "Make owner").click()
    await agree(page, "Hand it over")
    await expect(button(page, "Leave the club")).to_be_visible()
    heir = await browse(f"/#/club/{club['id']}/settings", bob)
    await button(heir, "Close the club").click()
    await button(heir, "Close it").press("Enter")
    await expect(heading(heir, "Delete 1 account too?")).to_be_visible()
    await agree(heir, "Cancel")
    ok(await bob.get(at_club(club)))
    await button(heir, "Close the club").click()
    await button(heir, "Close it").press("Enter")
    await agree(heir, "Delete and close")
    await expect(heir.get_by_text("You are in no club yet.")).to_be_visible()
    await page.reload()
    await expect(heading(page, "You are not in this club")).to_be_visible()
