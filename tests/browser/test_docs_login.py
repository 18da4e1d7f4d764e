"""The docs page behind nginx under a prefix, across reloads."""

import pytest
from playwright.async_api import expect

from tests.browser.test_bad_lines import BLOCK_SITE_DATA
from tests.browser.test_docs_page import execute
from tests.support.client import PASSWORD, connect, register
from tests.support.nginx import SETTINGS, nginx_before

pytestmark = pytest.mark.anyio


@pytest.fixture
def server(chromium, serve, tmp_path):
    with nginx_before(serve(**SETTINGS), tmp_path) as proxy:
        yield proxy


async def test_the_last_login_and_game_outlast_a_reload_and_a_logout_does_too(browse, server):
    async with connect(server) as http:
        ada = await register(http, "ada")
    page = await browse("/dice/docs")
    await execute(page, "guest")
    _, game = await execute(page, "create_game")
    await page.reload()
    assert await execute(page, "get_game") == (200, game)

    await page.locator("button.authorize").click()
    await page.locator("#oauth_username").fill("ada")
    await page.locator("#oauth_password").fill(PASSWORD)
    await page.get_by_role("button", name="Apply given OAuth2 credentials").click()
    await expect(page.locator("input#oauth_username")).to_have_count(0)
    await page.reload()
    assert await execute(page, "get_me") == (200, ada.tokens["user"])
    assert PASSWORD not in await page.evaluate("JSON.stringify([localStorage, sessionStorage])")

    await page.locator("button.authorize").click()
    await page.get_by_role("button", name="Remove authorization").click()
    await page.reload()
    await expect(page.locator("button.authorize.unlocked")).to_be_visible()


async def test_the_examples_of_clubs_keys_and_tournaments_run_as_they_are(browse):
    page = await browse("/dice/docs")
    await expect(page.locator(".opblock")).to_have_count(16)
    await page.get_by_role("link", name="all operations").click()
    _, tokens = await execute(page, "register")
    found = (await execute(page, "find_user"))[1]["items"]
    assert [each["id"] for each in found] == [tokens["user"]["id"]]
    for operation in (
        "create_club",
        "join_club",
        "create_club_key",
        "sign_in_external",
        "create_tournament",
        "join_tournament",
    ):
        assert (await execute(page, operation))[0] < 300, operation


async def test_the_page_works_with_site_data_blocked(browse):
    page = await browse("/dice/docs", script=BLOCK_SITE_DATA)
    await execute(page, "guest")
    _, game = await execute(page, "create_game")
    assert await execute(page, "get_game") == (200, game)
