import json

import pytest
from playwright.async_api import expect

pytestmark = pytest.mark.anyio


async def execute(page, operation):
    """Run an operation with its examples as they are; returns the status and the reply."""
    block = page.locator(f".opblock[id$='-{operation}']")
    if not await block.locator(".opblock-body").count():
        await block.locator(".opblock-summary-control").click()
    async with page.expect_response("**/v1/**") as sent:
        await block.get_by_role("button", name="Execute").click()
    response = await sent.value
    await expect(block.locator(".loading-container")).to_have_count(0)
    await expect(block.locator(".live-responses-table")).to_contain_text(str(response.status))
    return response.status, json.loads(await response.text() or "null")


async def test_a_new_user_goes_from_authorize_through_a_whole_game(browse):
    page = await browse("/docs")
    status, tokens = await execute(page, "register")
    assert status == 201
    assert (await execute(page, "get_me"))[1] == tokens["user"]

    await page.reload()
    await page.locator("button.authorize").click()
    await page.locator("#oauth_username").fill(tokens["user"]["username"])
    await page.locator("#oauth_password").fill("correct horse")
    await page.get_by_role("button", name="Apply given OAuth2 credentials").click()
    # Until the reply, the token from the sign-up has a button of the same name.
    await expect(page.locator("input#oauth_username")).to_have_count(0)
    await expect(page.get_by_role("button", name="Remove authorization")).to_be_visible()
    await page.locator(".close-modal").click()

    status, game = await execute(page, "create_game")
    while game["status"] == "active":
        status, result = await execute(page, "take_turn")
        assert status == 200
        game = result["game"]
    for operation in (
        "get_rankings",
        "get_record",
        "get_leaderboard",
        "list_games",
        "token",
        "update_me",
    ):
        assert (await execute(page, operation))[0] == 200, operation


async def test_authorize_takes_a_pasted_token(browse):
    page = await browse("/docs")
    _, tokens = await execute(page, "guest")
    page = await browse("/docs")
    await page.locator("button.authorize").click()
    form = page.locator("form").filter(has_text="Or paste")
    await form.locator("#auth-bearer-value").fill(tokens["access_token"])
    await form.get_by_role("button", name="Apply credentials").click()
    await page.locator(".close-modal").click()
    assert await execute(page, "get_me") == (200, tokens["user"])
