"""The first screens: the welcome, the menu and the ways to start a game."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.steps import TALL_PHONE, button, game_card, heading, link, scrolls_sideways
from tests.support.client import guest, ok, online, seated, to_move

pytestmark = pytest.mark.anyio


@pytest.fixture(scope="module")
def server(kit_server):
    return kit_server


async def game_on(page, player):
    await expect(page).to_have_url(re.compile("#/game/"))
    return ok(await player.look({"id": page.url.rpartition("/")[2]}))


async def test_each_game_has_one_main_button_and_the_same_few_choices(browse, http):
    page = await browse("/", ada := await guest(http))
    for ruleset in ok(await ada.get("/v1/rulesets"))["items"]:
        card = game_card(page, ruleset["name"])
        await expect(card.locator("button:not(.quiet)")).to_have_count(1)
        ways = await card.locator(".ways button").all_inner_texts()
        company = ["Play a bot", "Play a friend"] if ruleset["max_players"] > 1 else []
        assert [way for way in ways if way != "Play alone"] == [*company, "Practise"]


async def test_a_bot_is_played_at_a_level_which_is_kept(browse, http):
    page = await browse("/", ada := await guest(http))
    await button(game_card(page, "Pig"), "Play a bot").click()
    await button(page, "Best").click()
    assert (await game_on(page, ada))["bot_level"] == "best"
    await expect(page.get_by_role("list", name="Standings")).to_contain_text("best bot")
    await page.go_back()
    await page.reload()
    await button(game_card(page, "Pig"), "Play a bot").click()
    await expect(button(page, "Best")).to_be_focused()


@pytest.mark.parametrize(("name", "seats"), [("Yacht", 1), ("Shut the box", 1), ("Pig", 2)])
async def test_practice_is_alone_or_else_against_a_bot(browse, http, name, seats):
    page = await browse("/", ada := await guest(http))
    await button(game_card(page, name), "Practise").click()
    game = await game_on(page, ada)
    assert game["practice"]
    assert [seat["bot"] for seat in game["seats"]] == [False, True][:seats]


async def test_the_welcome_shows_the_games_and_an_invite_names_its_host_and_game(browse, http):
    host = await browse("/", await guest(http, "<b>Ada</b>"))
    await button(game_card(host, "Backgammon"), "Play a friend").click()
    await button(host, "Get a link to send").click()
    invite = await host.get_by_label("Invite link").input_value()

    page = await browse("/")
    await expect(page.get_by_role("list", name="The games")).to_contain_text("Backgammon")
    await page.goto(invite)
    await expect(heading(page, "<b>Ada</b> invites you to Backgammon")).to_be_visible()
    await button(page, "Play as a guest").click()
    await expect(button(page, "Join the game")).to_be_visible()
    await expect(heading(page, "<b>Ada</b> invites you to Backgammon")).to_be_visible()


async def assert_one_row_of_large_targets(page, among="Tournaments"):
    await expect(link(page.locator("header"), among)).to_be_visible()
    assert (await page.locator("header").bounding_box())["height"] <= 48
    for target in await page.locator("header a:visible").all():
        box = await target.bounding_box()
        assert min(box["width"], box["height"]) >= 44, await target.inner_text()
        await expect(target).to_be_in_viewport(ratio=0.99)
    assert not await scrolls_sideways(page)


async def test_a_phones_menu_is_one_row_of_large_targets_even_beside_an_alert(browse, http):
    await assert_one_row_of_large_targets(await browse("/", **TALL_PHONE), among="Sign in")

    players = await guest(http), await guest(http)
    page = await browse("/", players[0], **TALL_PHONE)
    await assert_one_row_of_large_targets(page)

    game = await seated(online(50, turn_seconds=300), *players)
    page = await browse("/", to_move(game, *players), **TALL_PHONE)
    await expect(page.locator("#calls")).to_contain_text("Your turn")
    await assert_one_row_of_large_targets(page)
    await link(page, "Clubs").click()
    await expect(heading(page, "Clubs")).to_be_visible()
