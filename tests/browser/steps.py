"""What a person does on the page."""

import asyncio
from itertools import count

from playwright.async_api import expect

from tests.browser.moves import move_made_by
from tests.support.client import PASSWORD, ok, to_move

PHONE = {"viewport": {"width": 375, "height": 553}, "has_touch": True}
TALL_PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True}
# Every roll passes the turn, and the race does not end.
ENDLESS = {"target": 500, "rules": {"bonus_face": None, "penalty_face": None}}
_numbers = count(1)


def unique(username):
    """For an account on the shared server."""
    return f"{username}{next(_numbers)}"


async def eventually(condition):
    """For what the proxy sees, which no locator can wait for."""
    async with asyncio.timeout(60):
        while not condition():
            await asyncio.sleep(0.02)


def at(game):
    return f"/#/game/{game['id']}"


def heading(page, name):
    return page.get_by_role("heading", name=name, exact=True)


async def scrolls_sideways(page):
    return await page.evaluate("document.documentElement.scrollWidth > innerWidth")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def game_card(page, name):
    return page.get_by_role("region", name=name, exact=True)


def race_bots(page):
    return button(game_card(page, "Race"), "Play a bot")


def my_turn(page):
    return page.locator("button.big[aria-disabled=false]")


def login_of(player):
    return {"access": player.tokens["access_token"], "userId": player.id}


async def sign_up(page, username, display_name=""):
    await link(page, "Create an account").click()
    await page.get_by_label("Username").fill(username)
    await page.get_by_label("Password").fill(PASSWORD)
    await page.get_by_label("Display name").fill(display_name)
    await button(page, "Sign up").click()


async def sign_in(page, username, password=PASSWORD):
    await page.get_by_label("Username").fill(username)
    await page.get_by_label("Password").fill(password)
    await button(page, "Sign in").click()


async def say(page, text):
    await page.get_by_label("Message").fill(text)
    await page.keyboard.press("Enter")


async def start_as_guest(page, game):
    await button(page, "Play as a guest").click()
    await button(page, game).click()


async def roll_die(page, number):
    await button(page, f"Roll die {number}").click()
    await expect(page.get_by_role("button", name=f"Die {number} shows")).to_be_visible()


async def finish_three_dice(page):
    await expect(page.locator(".dice-tray")).to_be_visible()
    for number in (1, 3, 2):
        if (
            await button(page, f"Roll die {number}")
            .and_(page.locator("[aria-disabled=false]"))
            .count()
        ):
            await roll_die(page, number)
    await expect(page.locator(".final-score")).to_be_visible()


async def each_moves(game, *players):
    """Through the API, until every one of them has made a move of their own."""
    waiting = set(players)
    while waiting:
        mover = to_move(game, *players)
        game = await mover.fresh(game)
        game = ok(await mover.act(game, "moves", action=game["actions"][-1]))["game"]
        waiting.discard(mover)


async def take_a_turn(*pages):
    """Whoever may roll does. False once the race is over."""
    while True:
        for page in pages:
            if await link(page, "Review").count():
                return False
            if await page.locator("button.big[aria-disabled=false]").count():
                await move_made_by(page, button(page, "Roll").press("Enter"))
                await expect(page.locator(".rolling")).to_have_count(0)
                return True
        await pages[0].wait_for_timeout(50)
