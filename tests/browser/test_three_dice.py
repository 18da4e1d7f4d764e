import pytest
from playwright.async_api import expect

from dicehall.engine.record import Record
from tests.browser.moves import NO_SOCKET
from tests.browser.steps import (
    button,
    finish_three_dice,
    game_card,
    link,
    roll_die,
    sign_in,
    sign_up,
    start_as_guest,
    unique,
)
from tests.support.client import PASSWORD
from tests.support.records import verify

pytestmark = pytest.mark.anyio

MARKUP = "<img src=x onerror=alert(1)>"


async def test_from_sign_up_to_the_leaderboard(browse, serve):
    page = await browse(via=serve(rate_limits="on"))
    await sign_up(page, "ada", MARKUP)
    await button(page, "Play three dice").click()
    await expect(page.locator("aside")).to_contain_text("4.38mean score")
    await expect(page.get_by_text("best move")).to_have_count(0)
    await finish_three_dice(page)
    # First, as an announcement is soon taken away.
    await expect(page.locator("#announcer")).to_contain_text("Game over")
    score = await page.locator(".final-score").inner_text()
    await expect(page.locator(".solo .figures")).to_have_text(
        f"{score}your best{score}best overall ({MARKUP})"
    )
    await expect(page.get_by_text("Dice verified")).to_be_visible()
    async with page.expect_download() as download:
        await link(page, "Download the record").click()
    record = Record.model_validate_json((await (await download.value).path()).read_bytes())
    verify(record)
    assert len({move.client_seed for move in record.moves} - {""}) == len(record.moves)

    await link(page, "See the leaderboard").click()
    await expect(page.get_by_role("heading", name="You are 1st")).to_be_visible()
    await expect(page.locator("tbody tr").first.locator("bdi, strong")).to_have_text(
        [MARKUP, score]
    )
    await expect(page.locator("main img")).to_have_count(0)


async def test_a_double_click_rolls_once_and_a_second_roll_asks_first(browse):
    page = await browse(viewport={"width": 360, "height": 740}, reduced_motion="reduce")
    await start_as_guest(page, "Play three dice")
    die = page.locator(".die-button").first
    await die.dblclick(delay=300)
    await expect(page.get_by_text("Pick the next die.")).to_be_visible()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    assert await page.evaluate("document.documentElement.scrollWidth") == 360

    await page.keyboard.press("Enter")
    await expect(page.get_by_role("dialog")).to_contain_text("ends the game with a score of −1")
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await expect(page.locator(".final-score")).to_have_count(0)
    await die.click()
    await button(page, "Roll again").click()
    await expect(page.locator(".final-score")).to_have_text("−1")


async def test_play_goes_on_through_a_lost_reply_a_bad_token_and_a_restart(browse, server):
    page = await browse(script=NO_SOCKET)
    await start_as_guest(page, "Play three dice")

    async def lose_the_reply(route):
        await route.fetch()
        await route.abort()

    await page.route("**/moves", lose_the_reply, times=1)
    await roll_die(page, 1)
    await page.evaluate("""() => {
        const session = JSON.parse(localStorage["dicehall.session"]);
        localStorage["dicehall.session"] = JSON.stringify({ ...session, access: "expired" });
    }""")
    server.kill()
    await expect(page.get_by_text("Reconnecting…")).to_be_visible()
    server.start()
    await expect(page.get_by_text("Reconnecting…")).to_be_hidden()
    await finish_three_dice(page)
    await expect(page.locator(".final-score")).not_to_have_text("−1")
    await expect(page.get_by_text("Dice verified")).to_be_visible()


async def test_a_guest_plays_custom_rules_claims_the_account_and_signs_in_again(browse):
    page = await browse()
    await button(page, "Play as a guest").click()
    await link(game_card(page, "Three dice"), "Custom").click()
    await page.get_by_label("Winning score").fill("121")
    await expect(page.locator("aside")).to_contain_text("must be at most 120")
    await page.get_by_label("Winning score").fill("1")
    await page.get_by_label("Max rolls").fill("5")
    await expect(page.locator("aside")).to_contain_text("mean score")
    await button(page, "Start the game").click()
    for number in (1, 2, 3):
        await roll_die(page, number)
    await button(page, "Stand").click()
    await expect(page.get_by_text("Dice verified")).to_be_visible()

    await link(page, "Profile").click()
    await link(page, "Keep this account").click()
    await page.get_by_label("Username").fill(username := unique("ada"))
    await page.get_by_label("Password").fill(PASSWORD)
    await button(page, "Keep my account").click()
    await button(page, "Sign out").click()
    await link(page, "Sign in").click()
    await sign_in(page, username)
    await expect(page.get_by_role("heading", name=f"Hello, {username}")).to_be_visible()
    await link(page, "Profile").click()
    await expect(page.locator(".achievements .earned")).to_contain_text("First Game")
    await expect(page.locator(".games li")).to_contain_text("Custom rules")
