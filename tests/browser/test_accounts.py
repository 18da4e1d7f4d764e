"""The page acts for the account that it shows, and reports only what happened."""

import pytest
from playwright.async_api import expect

from tests.browser.dialogs import agree
from tests.browser.steps import button, heading, link, sign_up, unique
from tests.support.client import PASSWORD, guest, ok, register, sign_in

pytestmark = pytest.mark.anyio

# A tab is not told of its own writes, so this is another tab's change before the news arrives.
STORE_LOGIN = "(login) => localStorage.setItem('dicehall.session', JSON.stringify(login))"
TELL = "dispatchEvent(new StorageEvent('storage'))"


def login_of(player):
    tokens = player.tokens
    return {
        "access": tokens["access_token"],
        "refresh": tokens["refresh_token"],
        "userId": player.id,
    }


async def test_a_dialog_belongs_to_the_account_that_opened_it(browse, http, line):
    ada, bob, cy = [await guest(http, name) for name in ("Ada", "Bob", "Cyrus")]
    page = await browse("/#/profile", ada, via=line)
    dialog = page.get_by_role("dialog")
    await button(page, "Delete account").click()
    await expect(dialog).to_contain_text(f"Ada (@{ada.tokens['user']['username']})")
    other_tab = await page.context.new_page()
    await other_tab.goto(line.url + "/client.js")
    await other_tab.evaluate(STORE_LOGIN, login_of(bob))
    await expect(heading(page, "Bob")).to_be_visible()
    await expect(dialog).to_have_count(0)

    await button(page, "Delete account").click()
    await expect(dialog).to_be_visible()
    await page.evaluate(STORE_LOGIN, login_of(cy))
    await agree(page, "Delete")
    await page.evaluate(TELL)
    await expect(heading(page, "Cyrus")).to_be_visible()

    await button(page, "Delete account").click()
    await expect(dialog).to_be_visible()
    ok(await cy.post("/v1/auth/logout"), 204)
    await expect(page.get_by_text("You were signed out")).to_be_visible()
    await expect(dialog).to_have_count(0)
    assert line.count("DELETE") == 0


async def test_a_request_is_never_repeated_as_another_account(browse, http, line):
    ada, bob = await guest(http, "Ada"), await guest(http, "Bob")
    page = await browse("/#/profile", ada, via=line)

    async def refuse_once_bob_has_come(route):
        await page.evaluate(STORE_LOGIN, login_of(bob))
        await page.evaluate(TELL)
        await route.fulfill(status=401, json={"code": "unauthenticated", "detail": "Expired."})

    await page.get_by_label("Display name").fill("Ada II")
    await page.route("**/v1/me", refuse_once_bob_has_come, times=1)
    await button(page, "Save").click()
    await expect(heading(page, "Bob")).to_be_visible()
    await link(page, "Play").click()
    await expect(heading(page, "Hello, Bob")).to_be_visible()
    assert line.count("PATCH") == 0


async def test_a_deletion_is_reported_only_if_it_happened(browse, http, line):
    page = await browse("/#/profile", await guest(http), via=line)
    await button(page, "Delete account").click()
    line.refuse("DELETE", 401, "unauthenticated", times=2)
    await agree(page, "Delete")
    await expect(page.locator("#toasts")).to_contain_text("nothing was deleted")
    await button(page, "Delete account").click()
    line.lose_reply("DELETE")
    await agree(page, "Delete")
    await expect(page.locator("#toasts")).to_contain_text("Your account is deleted")


async def test_a_refusal_is_not_taken_for_a_lost_reply(browse, http):
    ada = await register(http, username := unique("ada"))
    other_device = {"Authorization": f"Bearer {ok(await sign_in(http, username))['access_token']}"}
    page = await browse("/#/profile", ada)
    await page.get_by_text("Change your password").click()
    await page.get_by_label("Current password").fill("not my password")
    await page.get_by_label("New password").fill(PASSWORD)
    await button(page, "Change password").click()
    await expect(page.get_by_text("That is not your current password.")).to_be_visible()
    ok(await http.get("/v1/me", headers=other_device))

    await button(page, "Sign out").click()
    await sign_up(page, username)
    await expect(page.get_by_text("That username is taken")).to_be_visible()

    bob = await guest(http)
    await page.evaluate(STORE_LOGIN, login_of(bob))
    await page.evaluate(TELL)
    await expect(heading(page, "Keep your account")).to_be_visible()
    await page.get_by_label("Username").fill(username := unique("bob"))
    await page.get_by_label("Password").fill("typed in this tab")
    ok(await bob.post("/v1/me/claim", {"username": username, "password": PASSWORD}))
    await button(page, "Keep my account").click()
    await expect(page.get_by_text("already has a username and password")).to_be_visible()


async def test_a_very_common_password_is_refused_by_its_field(browse):
    page = await browse("/#/sign-up")
    await page.get_by_label("Username").fill(unique("ada"))
    await page.get_by_label("Password").fill("password")
    await button(page, "Sign up").click()
    await expect(page.locator(".field .problem")).to_contain_text("very common")
