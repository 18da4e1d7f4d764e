import pytest
from playwright.async_api import expect

from tests.browser.steps import (
    button,
    game_card,
    link,
    race_bots,
    sign_up,
    start_as_guest,
    take_a_turn,
    unique,
)

pytestmark = pytest.mark.anyio

MARKUP = "<b>Bob</b><img src=x>"


async def test_two_browsers_race_with_chat_a_reload_and_a_rematch(browse):
    ada = await browse()
    await sign_up(ada, unique("ada"))
    await link(game_card(ada, "Race"), "Custom").click()
    await ada.get_by_label("Points needed").fill("13")
    await button(ada, "Start the game").click()
    bob = await browse(await ada.get_by_label("Invite link").input_value(), color_scheme="dark")
    await sign_up(bob, unique("bob"), MARKUP)
    await button(bob, "Join the race").click()

    for page in (ada, bob):
        await expect(page.get_by_role("timer")).to_contain_text("s left")
        await expect(page.get_by_role("list", name="Standings")).to_contain_text(MARKUP)
    await expect(button(ada, "Roll")).to_be_focused()
    await bob.get_by_label("Message").fill("<script>alert(1)</script> 🎲")
    await bob.keyboard.press("Enter")
    said = f"{MARKUP} <script>alert(1)</script> 🎲"
    await expect(ada.get_by_role("list", name="Chat")).to_have_text(said)
    await expect(ada.locator("main img, main script, .track b")).to_have_count(0)

    for _ in range(2):
        assert await take_a_turn(ada, bob)
    await ada.reload()
    await expect(ada.get_by_role("list", name="Chat")).to_have_text(said)
    while await take_a_turn(ada, bob):
        pass
    for page in (ada, bob):
        await expect(page.get_by_text("Dice verified")).to_be_visible()
    assert (
        await ada.locator(".score").all_inner_texts()
        == await bob.locator(".score").all_inner_texts()
    )

    finished = ada.url
    await button(ada, "Rematch").click()
    await button(bob, "Join the rematch").click()
    for page in (ada, bob):
        await expect(page.locator(".score")).to_have_text(["0", "0"])
    assert ada.url == bob.url != finished


async def test_a_race_against_a_bot_by_keyboard(browse):
    page = await browse("/#/new/race")
    await button(page, "Play as a guest").press("Enter")
    await page.get_by_label("Where").select_option("local")
    await page.get_by_label("Bots", exact=True).fill("1")
    await page.get_by_label("Points needed").fill("8")
    await page.keyboard.press("Enter")
    while await take_a_turn(page):
        pass
    await expect(page.get_by_role("list", name="Moves")).to_contain_text("Pip finished")
    await expect(page.get_by_text("Dice verified")).to_be_visible()


async def test_a_question_does_not_follow_the_player_to_another_screen(browse):
    page = await browse()
    await button(page, "Play as a guest").click()
    await race_bots(page).click()
    await button(page, "End the race").click()
    await expect(page.get_by_role("dialog")).to_be_visible()
    await page.go_back()
    await expect(page.get_by_role("dialog")).to_have_count(0)
    await expect(page.locator(".games li").first).to_contain_text("Against 3 bots")


async def test_a_screen_that_failed_can_be_tried_again(browse):
    page = await browse()
    problem = {"status": 500, "code": "internal_error", "detail": "The server failed."}
    await page.route("**/v1/me*", lambda route: route.fulfill(status=500, json=problem), times=1)
    await start_as_guest(page, "Try again")
    await expect(race_bots(page)).to_be_visible()
