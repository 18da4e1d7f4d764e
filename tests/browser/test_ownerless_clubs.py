"""A club whose owner is banned or deleted waits for an admin."""

import pytest
from playwright.async_api import expect

from tests.browser.dialogs import agree
from tests.browser.steps import PHONE, button, heading, link, scrolls_sideways, unique
from tests.support.client import guest, ok, refusal
from tests.support.clubs import App, at_club, found, moderate

pytestmark = pytest.mark.anyio


def row(page, text):
    return page.get_by_role("listitem").filter(has_text=text)


async def test_an_admin_passes_a_banned_owners_club_to_a_member(browse, http, admin):
    owner, bob = await guest(http, "Ada"), await guest(http, "Bob")
    club = await found(owner, bob, name=unique("Class"))
    await moderate(admin, owner, banned=True)
    page = await browse("/#/admin", admin, **PHONE)
    await link(page.locator("main"), "Clubs").click()
    await link(row(page, club["name"]), "Pass to a member").click()
    await expect(button(page, "Make owner")).to_have_count(1)
    assert not await scrolls_sideways(page)
    await button(row(page, "Bob"), "Make owner").click()
    await agree(page, "Pass it on")
    await expect(heading(page, "Clubs without an owner")).to_be_visible()
    await expect(row(page, club["name"])).to_have_count(0)
    assert ok(await bob.get(at_club(club)))["owner_id"] == bob.id


async def test_an_admin_closes_a_deleted_owners_club_with_its_accounts(browse, http, admin):
    app = await App.of(owner := await guest(http))
    ok(await owner.request("PATCH", at_club(app.club), json={"name": (name := unique("App"))}))
    for user in ("one", "two"):
        await app.member(user)
    ok(await admin.request("DELETE", f"/v1/admin/users/{owner.id}"), 204)
    page = await browse("/#/admin/clubs", admin, **PHONE)
    await button(row(page, name), "Close").click()
    await button(page, "Close it").press("Enter")
    await expect(heading(page, "Delete 2 accounts too?")).to_be_visible()
    await agree(page, "Delete and close")
    await expect(row(page, name)).to_have_count(0)
    assert refusal(await admin.get(at_club(app.club))) == (404, "not_found")
