import asyncio
import json
import time

import pytest
from playwright.async_api import expect

from tests.browser.conftest import PATIENCE_MS
from tests.browser.steps import at, button, heading, link, say, sign_in, unique
from tests.support.client import THREE_DICE, guest, ok, online, play_out, register, seated

pytestmark = pytest.mark.anyio


async def test_a_banned_guest_is_told_and_carries_on_when_the_ban_is_lifted(browse, http, admin):
    ada = await guest(http, "Ada")
    page = await browse("/", ada)
    await expect(page.get_by_text("Nothing in play")).to_be_visible()
    for banned, title in ((True, "This account is banned"), (False, "Hello, Ada")):
        change = {"banned": banned, "reason": "A test"}
        ok(await admin.request("PATCH", f"/v1/admin/users/{ada.id}", json=change))
        await expect(heading(page, title)).to_be_visible()
        await expect(page.get_by_text("Reconnecting…")).to_be_hidden()


async def test_a_line_is_reported_and_its_author_blocked(browse, http, admin):
    ada, bob = await guest(http), await guest(http, "Bob")
    game = await seated(online(), ada, bob)
    page = await browse(at(game), ada)
    chat = page.get_by_role("list", name="Chat")
    rude = ok(await bob.act(game, "chat", text="<b>rude</b>"), 201)
    await button(chat, "Bob").click()
    await button(page, "Report this message").click()
    await page.get_by_label("What is wrong?").fill("Insults")
    await page.keyboard.press("Enter")
    await expect(page.locator("#toasts")).to_contain_text("The moderators have your report")
    [report] = [r for r in await admin.every("/v1/admin/reports") if r["user_id"] == bob.id]
    assert (report["reason"], report["text"]) == ("Insults", "<b>rude</b>")

    ok(await bob.act(game, "chat", text="still here"), 201)
    ok(await admin.request("DELETE", f"/v1/admin/games/{game['id']}/events/{rude['seq']}"), 204)
    await expect(chat).to_have_text("Bob still here")
    await button(chat, "Bob").click()
    await button(page, "Block").click()
    await expect(page.get_by_role("dialog")).to_contain_text("They are not told")
    await button(page, "Block").click()
    await expect(chat).to_be_empty()
    ok(await bob.act(game, "chat", text="unheard"), 201)
    await say(page, "peace")
    await expect(chat.get_by_role("listitem")).to_contain_text(["peace"])
    await expect(chat).not_to_contain_text("Bob")

    await link(page, "Profile").click()
    await button(page, "Unblock").click()
    await expect(page.get_by_text("Unblocked")).to_be_visible()
    assert await ada.every("/v1/me/blocks") == []
    async with page.expect_download() as download:
        await button(page, "Download my data").click()
    assert "peace" in json.dumps(json.loads((await (await download.value).path()).read_bytes()))


async def test_the_host_removes_a_player_who_is_told(browse, http):
    players = await guest(http), await guest(http, "Bob")
    game = await seated(online(players=3), *players)
    host, bob = [await browse(at(game), player) for player in players]
    await expect(button(bob, "Leave")).to_be_visible()
    await expect(button(bob, "Remove")).to_have_count(0)
    await button(host, "Remove").click()
    await button(host.get_by_role("dialog"), "Remove").click()
    await expect(bob.get_by_text("The host removed you")).to_be_visible()
    await expect(host.locator(".seats")).not_to_contain_text("Bob")


async def test_a_public_lobby_offers_join_to_one_who_left_and_not_to_one_removed(browse, http):
    host, bob = await guest(http), await guest(http)
    game = await seated(online(players=3, visibility="public"), host, bob)
    page = await browse(at(game), bob)
    await button(page, "Leave").click()
    await expect(page.get_by_text("Nothing in play")).to_be_visible()
    await page.goto(at(game))
    await button(page, "Join the race").click()
    await expect(button(page, "Leave")).to_be_visible()

    ok(await host.act(game, "kick", user_id=bob.id), 204)
    await page.reload()
    # A browser that never had the seat can only find out by asking for it.
    elsewhere = await browse(at(game), bob)
    await button(elsewhere, "Join the race").click()
    for each in (page, elsewhere):
        await expect(each.locator(".table")).to_contain_text("The host removed you from this game.")
        await expect(button(each, "Join the race")).to_have_count(0)


async def test_one_host_cannot_fill_the_lobby(browse, http):
    host = await guest(http, name := unique("Flooder"))
    for _ in range(4):
        await host.create(online(visibility="public"))
    page = await browse("/", await guest(http))
    await expect(page.get_by_role("link", name=name)).to_have_count(2)


@pytest.mark.parametrize(("mode", "accounts"), [("no_guests", 1), ("closed", 0)])
async def test_only_the_sign_ups_that_are_allowed_are_offered(browse, line, mode, accounts):
    line.tamper(lambda site: "sign_ups" in site and site.update(sign_ups=mode))
    page = await browse(via=line)
    await expect(heading(page, "Dice you can trust")).to_be_visible()
    await expect(button(page, "Play as a guest")).to_have_count(0)
    await expect(link(page, "Create an account")).to_have_count(accounts)
    await link(page, "Sign in").click()
    await expect(heading(page, "Sign in")).to_be_visible()
    await expect(link(page, "Create an account")).to_have_count(accounts)


async def clear_of_midnight():
    """A real server's league day ends at midnight UTC, so wait for one with time left in it."""
    if (left := -time.time() % 86_400) < 2 * PATIENCE_MS / 1000:
        await asyncio.sleep(left + 1)


async def test_a_league_stands_beside_its_board_and_tells_equal_names_apart(browse, http):
    ada = await register(http, unique("twin"))
    ok(await ada.request("PATCH", "/v1/me", json={"display_name": "Twin"}))
    await clear_of_midnight()
    for _ in range(3):
        await play_out(await ada.create(THREE_DICE), ada)
    page = await browse("/#/leaderboards", ada)
    await link(page, "League").click()
    await expect(page.get_by_text("You have 7 league games left today.")).to_be_visible()
    await link(page, "Today").click()
    await expect(page.get_by_text("Days start at midnight UTC")).to_be_visible()
    username = ada.tokens["user"]["username"]
    await expect(page.locator("tr[aria-current] th").last).to_have_text(f"Twin@{username}")


async def test_a_guest_is_warned_before_signing_in_as_someone_else(browse, http):
    await register(http, username := unique("ada"))
    page = await browse("/#/sign-in", await guest(http, "Visitor"))
    await sign_in(page, username)
    await expect(page.get_by_role("dialog")).to_contain_text("you could never get back")
    await button(page, "Sign in anyway").click()
    await expect(heading(page, f"Hello, {username}")).to_be_visible()
