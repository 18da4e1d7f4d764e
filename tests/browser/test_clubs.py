import pytest
from playwright.async_api import expect

from tests.browser.dialogs import agree
from tests.browser.steps import PHONE, button, heading, link, scrolls_sideways
from tests.support.client import guest, ok, online, play_out, refusal, seated
from tests.support.clubs import at_club, by_key, found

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
    await expect(heading(bob, "You are invited to a club")).to_be_visible()
    await bob.get_by_label("Your name").fill("Bob")
    await button(bob, "Play as a guest").click()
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
    await button(bob, "Join").click()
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


async def test_the_owners_tools(browse, http):
    ada, bob, cy = [await guest(http, name) for name in ("Ada", "Bob", "Cyrus")]
    club = await found(ada, bob, cy)
    page = await browse(f"/#/club/{club['id']}/settings", ada)

    await page.get_by_label("Name").fill("Friday dice")
    await button(page, "Rename").click()
    await expect(heading(page, "Friday dice")).to_be_visible()
    await button(page, "Replace the code").click()
    await agree(page, "Replace it")
    await expect(page.get_by_text(club["join_code"])).to_have_count(0)
    late = await browse(f"/#/join-club/{club['join_code']}", await guest(http))
    await button(late, "Join the club").click()
    await expect(late.locator(".problem")).to_contain_text("code")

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
    await agree(heir, "Close it")
    await expect(heir.get_by_text("You are in no club yet.")).to_be_visible()
    await page.reload()
    await expect(heading(page, "Nothing here")).to_be_visible()
