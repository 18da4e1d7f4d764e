import re

import pytest
from playwright.async_api import expect

from tests.browser.moves import move_made_by
from tests.browser.steps import (
    PHONE,
    at,
    button,
    game_card,
    heading,
    link,
    scrolls_sideways,
)
from tests.support.client import guest, ok

pytestmark = pytest.mark.anyio


async def played(player, settings, choose):
    game = await player.create(settings)
    while game["status"] == "active":
        if game["seats"][game["current_seat"] - 1]["bot"]:
            ok(await player.look(game, "/events", after=game["last_event"], wait=30))
            game = await player.fresh(game)
            continue
        body = {"action": choose(game)}
        game = ok(await player.post(f"/v1/games/{game['id']}/moves", body))["game"]
    return game


async def test_a_review_names_the_costliest_move_and_any_game_can_be_stepped_through(browse, http):
    ada = await guest(http)
    # Scoring every first roll in the first free line is far from the best play.
    game = await played(
        ada,
        {"kind": "yacht", "players": 1},
        lambda game: next((a for a in game["actions"] if "category" in a), game["actions"][0]),
    )
    review = ok(await ada.look(game, "/review"))
    worst = max(review["moves"], key=lambda move: move["lost"])
    page = await browse("/#/profile", ada, **PHONE)
    await page.locator(".games a").click()

    await expect(heading(page, f"You scored {game['seats'][0]['score']}")).to_be_visible()
    why = page.locator(".why")
    await expect(why).to_contain_text(f"choices cost {round(review['seats'][0]['lost'])} points")
    await expect(why).to_contain_text("not the best chance to win")
    await expect(page.get_by_role("img", name="It began at 167")).to_be_visible()
    costliest = page.get_by_role("link", name="It was better to").first
    await expect(costliest).to_contain_text(re.compile(r"You chose to score \d+ in [A-Z]"))
    await costliest.click()
    await expect(page).to_have_url(re.compile(f"/review/{game['id']}/{worst['move'] - 1}$"))
    await expect(page.locator(".told")).to_contain_text("It was better to")
    await expect(page.locator(".sheet button")).to_have_count(0)
    await page.keyboard.press("ArrowRight")
    await expect(page).to_have_url(re.compile(f"/{worst['move']}$"))
    await page.reload()
    await expect(page.locator(".told")).to_contain_text(f"Move {worst['move']} of 24")
    assert not await scrolls_sideways(page)

    bluffs = {"kind": "liars_dice", "players": 2, "bots": 1}
    game = await played(ada, bluffs, lambda game: game["actions"][-1])
    await page.goto(at(game))
    await link(page, "Review").click()
    await expect(page.locator(".told")).to_contain_text("The start")
    await page.keyboard.press("ArrowRight")
    await expect(page.locator(".told")).to_contain_text("Move 1 of")
    await page.get_by_role("slider").press("End")
    await expect(page.locator(".turn-heading")).to_contain_text("win")


async def test_practice_has_hints_that_make_the_best_move(browse, http):
    ada = await guest(http)
    page = await browse("/", ada, **PHONE)
    yacht = game_card(page, "Yacht")
    await button(yacht, "Play alone").click()
    await expect(page.get_by_text("Ranked", exact=True)).to_be_visible()
    await expect(button(page, "Hint")).to_have_count(0)

    await page.go_back()
    await button(yacht, "Practise").click()
    await expect(page.get_by_text("Unranked", exact=True)).to_be_visible()
    await page.locator("button.big").click()
    await expect(page.locator(".recent-moves")).to_contain_text("rolled")
    async with page.expect_response("**/advice") as advice:
        await button(page, "Hint").click()
    best = (await (await advice.value).json())["choices"][0]["action"]
    action, _ = await move_made_by(page, page.locator("button.advised, .advised button").click())
    assert action == best
    await expect(page.locator(".advised")).to_have_count(0)
