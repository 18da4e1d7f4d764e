"""An open game follows who may read its chat, who its players are, and whether it counts."""

import pytest
from playwright.async_api import expect

from tests.browser.steps import at, button, link
from tests.support.client import guest, ok, online, play_out, seated

pytestmark = pytest.mark.anyio


def chat(page):
    return page.locator(".chat li")


async def test_chat_comes_with_a_seat_and_goes_with_its_author(browse, http):
    ada, bob = await guest(http, "Ada"), await guest(http, "Mallory")
    game = await bob.create(online(invite=[ada.id], turn_seconds=600, visibility="public"))
    ok(await bob.act(game, "chat", text="early words"), 201)
    page = await browse(at(game), ada)
    await expect(page.get_by_text("The chat is for those who sit")).to_be_visible()
    await expect(chat(page)).to_have_count(0)
    await button(page, "Accept").click()
    await expect(page.get_by_label("Message")).to_be_visible()
    ok(await bob.act(game, "chat", text="later words"), 201)
    await expect(chat(page)).to_have_text(["Mallory later words"])

    onlooker = await browse(at(game), await guest(http))
    await play_out(await ada.fresh(game), ada, bob)
    await expect(button(page, "Rematch")).to_be_visible()
    await page.get_by_label("Message").fill("half typed")
    # The newer tab holds the stream, and must pass the news on.
    tab = await page.context.new_page()
    await tab.goto(at(game))
    await expect(chat(tab)).to_have_count(1)
    ok(await bob.request("PATCH", "/v1/me", json={"display_name": "Trent"}))
    for each in (page, tab, onlooker):
        await expect(each.locator("main")).not_to_contain_text("Mallory")
        await expect(each.locator(".track")).to_contain_text("Trent")
    await expect(chat(onlooker)).to_have_count(0)

    ok(await bob.request("DELETE", "/v1/me"), 204)
    for each in (page, tab, onlooker):
        await expect(each.locator("main")).not_to_contain_text("Trent")
        await expect(chat(each)).to_have_count(0)
        await expect(button(each, "Rematch")).to_have_count(0)
    await expect(page.get_by_label("Message")).to_have_value("half typed")
    await expect(page.get_by_text("Dice verified")).to_be_visible()


async def test_a_finished_game_is_read_again_when_its_tab_is_looked_at(browse, http, line):
    ada, bob = await guest(http), await guest(http, "Mallory")
    game = await play_out(await seated(online(), ada, bob), ada, bob)
    page = await browse(at(game), ada, via=line)
    await expect(page.get_by_text("The record is consistent")).to_be_visible()
    # A change of which no stream tells.
    line.tamper(lambda fields: fields.get("name") == "Mallory" and fields.update(name="Trent"))
    await page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    await expect(page.locator(".track")).to_contain_text("Trent")


async def test_a_game_says_why_it_does_not_count_and_home_tells_the_absentee_once(
    browse, http, line, admin
):
    ada, bob = await guest(http, "Ada"), await guest(http, "Bob")
    game = await seated(online(), ada, bob)
    page = await browse(at(game), bob, via=line)
    line.tamper(lambda fields: "last_event" in fields and fields.update(notice="restored"))
    await page.reload()
    await expect(page.locator(".notice")).to_contain_text("put back to an earlier time")

    def as_if_ada_never_came(fields):
        if "last_event" in fields:
            fields["notice"] = "absent"
        elif fields.get("type") == "cancelled":
            fields["absent_seat"] = 1

    line.tamper(as_if_ada_never_came)
    ok(await admin.post(f"/v1/admin/games/{game['id']}/cancel", {"reason": "A test"}), 204)
    await expect(page.locator(".notice")).to_contain_text("Ada\u2069 was away when it started")

    home = await browse("/", ada, via=line)
    await expect(home.locator(".notice")).to_contain_text("started while you were away")
    await link(home, "Race to 10").click()
    await expect(home.locator(".notice")).to_contain_text("you were away when it started")
    for each in (page, home):
        async with each.expect_response("**/games?status=cancelled*"):
            await link(each, "Play").click()
        await expect(each.get_by_text("Nothing in play")).to_be_visible()
        await expect(each.locator(".notice")).to_have_count(0)
