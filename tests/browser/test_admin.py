import pytest
from playwright.async_api import expect

from tests.browser.dialogs import agree
from tests.browser.steps import PHONE, at, button, heading, link, scrolls_sideways, unique
from tests.support.client import guest, ok, online, refusal, seated
from tests.support.clubs import announce, at_tournament, found

pytestmark = pytest.mark.anyio

NAME = "<b>Eve</b><img src=x>"
LINE = "<img src=x onerror=alert(1)><script>alert(2)</script>"
REASON = "<i>rude</i> & <a href=x>worse</a>"
ELEMENTS_OF_THAT_MARKUP = ":is(main, dialog) :is(img, script, b, i, [href=x])"


async def test_a_reported_line_is_text_and_is_removed_from_open_pages(browse, http, admin):
    ada, eve = await guest(http), await guest(http, NAME)
    game = await seated(online(turn_seconds=300), ada, eve)
    line = ok(await eve.post(f"/v1/games/{game['id']}/chat", {"text": LINE}), 201)
    body = {"user_id": eve.id, "reason": REASON, "game_id": game["id"], "seq": line["seq"]}
    ok(await ada.post("/v1/reports", body), 201)
    playing = await browse(at(game), ada)
    await expect(playing.get_by_role("list", name="Chat")).to_contain_text(LINE)

    page = await browse("/", admin, **PHONE)
    await link(page, "Admin").click()
    report = page.get_by_role("listitem").filter(has=heading(page, NAME))
    await expect(report.locator("blockquote")).to_have_text(LINE)
    await expect(report).to_contain_text(REASON)
    await button(report, "Remove the message").click()
    await expect(page.locator("dialog blockquote")).to_have_text(LINE)
    await expect(page.locator(ELEMENTS_OF_THAT_MARKUP)).to_have_count(0)
    await agree(page, "Remove")
    await expect(playing.get_by_role("list", name="Chat")).not_to_contain_text(LINE)

    await page.reload()
    await expect(report.locator("blockquote")).to_have_text(LINE)
    await expect(page.locator(ELEMENTS_OF_THAT_MARKUP)).to_have_count(0)
    assert not await scrolls_sideways(page)
    await button(report, "Cancel the game").click()
    await agree(page, "Cancel the game")
    await expect(heading(playing, "The race was cancelled")).to_be_visible()
    await button(report, "Close the report").click()
    await expect(report).to_have_count(0)

    await link(page, "Log").click()
    removal = page.get_by_role("listitem").filter(has_text=f"Remove chat: {NAME}")
    await expect(removal).to_contain_text("After a report")
    await expect(page.locator(".entries strong").first).to_have_text("Close report")
    await expect(page.locator(ELEMENTS_OF_THAT_MARKUP)).to_have_count(0)


async def test_every_power_over_an_account_is_used_and_undone(browse, http, admin):
    name = unique("Mallory")
    mallory = await guest(http, name)
    page = await browse("/#/admin/accounts", admin)
    await page.get_by_label("Name or id").fill(f" {name.lower()} ")
    await page.keyboard.press("Enter")
    await expect(page.locator(".entries > li")).to_have_count(1)

    async def stored():
        return ok(await admin.get("/v1/admin/users", q=mallory.id))["items"]

    for label, flag, value in [
        *(("Mute", "muted", True), ("Unrank", "ranked", False), ("Ban", "banned", True)),
        *(("Unmute", "muted", False), ("Rerank", "ranked", True), ("Unban", "banned", False)),
    ]:
        await button(page, label).click()
        await agree(page, label, "Spam")
        assert (await stored())[0][flag] is value

    await button(page, "Rename").click()
    await page.get_by_label("New display name").fill("Reformed")
    await agree(page, "Rename", "An offensive name")
    await expect(page.locator(".entries strong")).to_have_text("Reformed")
    await button(page, "Delete").click()
    await agree(page, "Delete the account", "They asked")
    await expect(page.get_by_text("No such account.")).to_be_visible()
    assert await stored() == []


async def test_games_and_tournaments_are_reached_by_link_and_days_are_charted(browse, http, admin):
    ada, eve = await guest(http), await guest(http)
    game = await seated(online(turn_seconds=300, visibility="public"), ada, eve)
    ok(await eve.post(f"/v1/games/{game['id']}/chat", {"text": LINE}), 201)
    private = await ada.create(online())
    tournament = await announce(ada, club_id=(await found(ada))["id"])
    page = await browse("/#/admin/games", admin)

    await page.get_by_label("Tournament link").fill(f"{page.url}/tournament/{tournament['id']}")
    await button(page, "Call off").click()
    await agree(page, "Call it off")
    await expect(page.get_by_text("The tournament is cancelled.")).to_be_visible()
    assert ok(await ada.get(at_tournament(tournament)))["status"] == "cancelled"

    await page.get_by_label("Game link or id").fill(f"http://example.com{at(game)}")
    await button(page, "Find").click()
    await expect(page.get_by_text("only once it is reported")).to_be_visible()
    report = {"user_id": eve.id, "game_id": game["id"], "reason": "Rude"}
    ok(await ada.post("/v1/reports", report), 201)
    await page.reload()
    await button(page.get_by_role("listitem").filter(has_text=LINE), "Remove").click()
    await agree(page, "Remove", "Rude")
    assert LINE not in [event.get("text") for event in await ada.events(game)]

    await page.goto(f"/#/admin/games/{private['id']}")
    await expect(heading(page, "A game that you cannot see")).to_be_visible()
    await button(page, "Cancel the game").click()
    await agree(page, "Cancel the game", "Stuck")
    assert (await ada.fresh(private))["status"] == "cancelled"

    # Other tests' games still run on this server, so a second request could get other counts.
    async with page.expect_response("**/admin/stats") as stats:
        await link(page, "Days").click()
    await expect(page.get_by_role("img", name="Games a day").locator("i")).to_have_count(30)
    await page.get_by_text("The days as a table").click()
    today = (await (await stats.value).json())["days"][-1]
    counts = [str(today["players"]), str(today["games"])]
    await expect(page.locator("tbody tr").first.locator("td")).to_have_text(counts)


async def test_a_player_has_no_admin_screen(browse, http):
    ada = await guest(http)
    page = await browse("/#/admin", ada)
    await expect(page.get_by_text("This screen is for the site's admins.")).to_be_visible()
    await expect(link(page, "Admin")).to_have_count(0)
    assert refusal(await ada.get("/v1/admin/log")) == (403, "not_admin")
