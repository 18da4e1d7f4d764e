"""The page tells the truth when the line or the server fails it."""

import sqlite3
from contextlib import closing
from itertools import count

import pytest
from playwright.async_api import expect

from tests.browser.steps import (
    ENDLESS,
    PHONE,
    at,
    button,
    eventually,
    game_card,
    heading,
    link,
    my_turn,
    say,
    sign_in,
    sign_up,
    unique,
)
from tests.support.client import PASSWORD, guest, ok, online, race, register, seated, to_move

pytestmark = pytest.mark.anyio

BLOCK_SITE_DATA = """for (const name of ["localStorage", "sessionStorage", "BroadcastChannel"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""


def banner(page):
    return page.get_by_text("Reconnecting…")


async def mover_and_waiter(http, **settings):
    players = await guest(http), await guest(http)
    game = await seated(online(**ENDLESS, **settings), *players)
    mover = to_move(game, *players)
    return game, mover, next(player for player in players if player is not mover)


async def test_a_silent_line_is_noticed_within_30_seconds_and_mended(browse, http, line):
    game, mover, waiter = await mover_and_waiter(http, turn_seconds=300)
    page = await browse(at(game), waiter, via=line, clock=True)
    await say(page, "hello")
    await expect(page.get_by_role("list", name="Chat")).to_contain_text("hello")
    line.fall_silent()
    ok(await mover.act(game, "turn"))
    await page.clock.pause_at(await page.evaluate("Date.now() / 1000 + 29"))
    await expect(banner(page)).to_be_visible()

    line.mend()
    # Each connection that the browser had kept must time out in its turn.
    # The pauses grow, or on a slow machine each new one would time out too.
    pauses = count(100, 25)
    while not await my_turn(page).count():
        await page.clock.fast_forward(8000)
        await page.wait_for_timeout(next(pauses))
    await page.clock.resume()
    await expect(page.locator(".last-words")).to_contain_text("for a total of")


async def test_a_deadline_that_passes_in_silence_is_noticed_at_once(browse, http, line):
    game, mover, _ = await mover_and_waiter(http, turn_seconds=15)
    page = await browse(at(game), mover, via=line, clock=True)
    await say(page, "hello")
    await expect(page.get_by_role("list", name="Chat")).to_contain_text("hello")
    line.fall_silent()
    # Too little for the stream itself to be given up.
    await page.clock.pause_at(await page.evaluate("Date.now() / 1000 + 16"))
    await page.clock.run_for(3000)
    await expect(banner(page)).to_be_visible()
    await expect(page.get_by_role("timer")).to_have_text("Time is up")


async def test_lost_replies_make_one_game_one_move_and_one_line(browse, http, line):
    game, mover, _ = await mover_and_waiter(http, turn_seconds=300)
    page = await browse(at(game), mover, via=line)
    for path in ("/moves", "/chat", "/v1/games$"):
        line.lose_reply(f"POST .*{path}")
    await button(page, "Roll").click()
    async with page.expect_response(lambda reply: reply.url.endswith("/chat") and reply.ok):
        await say(page, "once")
    await expect(page.locator(".last-words")).to_contain_text("for a total of")
    await link(page, "Play").click()
    await button(page, "Play three dice").click()
    await expect(page.locator(".dice-tray")).to_be_visible()

    assert [line.count(f"POST .*{path}") for path in ("/moves", "/chat", "/games$")] == [2, 2, 2]
    assert sorted(e["type"] for e in (await mover.events(game))[3:]) == ["chat", "rolled"]
    assert len(await mover.every("/v1/games")) == 2


async def test_a_sign_up_and_a_password_change_outlast_their_lost_replies(browse, line):
    page = await browse(via=line)
    line.lose_reply("/auth/register")
    line.lose_reply("/me/password")
    await sign_up(page, username := unique("ada"))
    await link(page, "Profile").click()
    await page.get_by_text("Change your password").click()
    await page.get_by_label("Current password").fill(PASSWORD)
    await page.get_by_label("New password").fill("another horse")
    await button(page, "Change password").click()
    await expect(page.locator("#toasts")).to_contain_text("Your password is changed")
    await button(page, "Sign out").click()
    await link(page, "Sign in").click()
    await sign_in(page, username, "another horse")
    await expect(heading(page, f"Hello, {username}")).to_be_visible()


async def test_a_claim_outlasts_its_lost_reply_and_a_taken_name_is_still_refused(
    browse, http, line
):
    await register(http, taken := unique("ada"))
    page = await browse("/#/sign-up", await guest(http), via=line)
    await page.get_by_label("Username").fill(taken)
    await page.get_by_label("Password").fill(PASSWORD)
    await button(page, "Keep my account").click()
    await expect(page.locator(".field").first).to_contain_text("That username is taken")
    line.lose_reply("/me/claim")
    await page.get_by_label("Username").fill(username := unique("Bob"))
    await button(page, "Keep my account").click()
    await expect(page.get_by_text(f"@{username}", exact=True)).to_be_visible()


async def test_signing_out_needs_no_server(browse, http, line):
    page = await browse("/", await register(http, unique("ada")), via=line)
    await expect(button(page, "Sign out")).to_be_visible()
    line.fall_silent()
    await button(page, "Sign out").click()
    await expect(button(page, "Play as a guest")).to_be_visible()
    await expect(page.get_by_text("You were signed out")).to_have_count(0)
    assert await page.evaluate("localStorage['dicehall.session']") is None


async def test_being_signed_out_from_elsewhere_is_explained(browse, http):
    ada = await guest(http)
    page = await browse("/", ada)
    await expect(page.get_by_text("Nothing in play")).to_be_visible()
    ok(await ada.post("/v1/auth/logout"), 204)
    await expect(page.get_by_text("You were signed out")).to_be_visible()


async def test_a_browser_that_blocks_site_data_plays_for_this_visit(browse):
    page = await browse(script=BLOCK_SITE_DATA)
    await expect(page.get_by_text("for this visit only")).to_be_visible()
    await button(page, "Play as a guest").click()
    await link(game_card(page, "Race"), "Custom").click()
    await page.get_by_label("Bots", exact=True).fill("1")
    await page.get_by_label("Points needed").fill("1")
    await button(page, "Start the game").click()
    await my_turn(page).click()
    await expect(page.get_by_text("1 with a seed of its own")).to_be_visible()


async def test_the_page_follows_a_restart_and_a_restored_backup(browse, http, line, server, folder):
    def copy(source, target):
        with (
            closing(sqlite3.connect(folder / source)) as original,
            closing(sqlite3.connect(folder / target)) as duplicate,
        ):
            original.backup(duplicate)

    async def roll(times):
        for _ in range(times):
            await my_turn(page).click()
            await expect(page.locator(".rolling")).to_have_count(0)

    ada = await guest(http)
    game = await ada.create(race(500, rules={**ENDLESS["rules"], "max_rolls": 2}))
    page = await browse(at(game), ada, via=line)
    rolls = page.locator(".feed [data-type=rolled]")
    await roll(1)
    copy("dicehall.db", "backup.db")
    await roll(2)
    await expect(rolls).to_have_count(3)
    before = await rolls.all_inner_texts()

    server.kill()
    await expect(banner(page)).to_be_visible()
    copy("backup.db", "dicehall.db")
    server.start()
    await expect(rolls).to_have_count(1)
    await expect(banner(page)).to_be_hidden()
    await roll(3)
    await expect(page.locator(".verdict")).to_contain_text("the server took back some moves")
    assert (await rolls.all_inner_texts())[:3] == before


async def test_nine_tabs_of_live_games_share_one_connection(browse, http, line):
    ada, bob = await guest(http), await guest(http)
    games = [await seated(online(**ENDLESS, turn_seconds=600), ada, bob) for _ in range(9)]
    for game in games:
        if to_move(game, ada, bob) is ada:
            ok(await ada.act(game, "turn"))
    # All of them count as in view, and are painted without a graphics card.
    tabs = [await browse(at(games[0]), ada, via=line, reduced_motion="reduce", **PHONE)]
    for game in games[1:]:
        tabs.append(await tabs[0].context.new_page())
        await tabs[-1].goto(line.url + at(game))
    await expect(tabs[-1].get_by_role("timer")).to_be_visible()

    # The last tab holds the stream, and another must take it over.
    await tabs.pop().goto("about:blank")
    for game in games:
        ok(await bob.act(game, "turn"))
    for tab in tabs:
        await expect(my_turn(tab)).to_be_visible()
    await my_turn(tabs[0]).click()
    await expect(tabs[7].locator("#calls")).to_contain_text("Your turn in 7 games")
    # A stream that was handed over takes a moment to close.
    await eventually(lambda: line.open_streams == 1)
