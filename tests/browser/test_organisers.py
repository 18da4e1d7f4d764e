"""The pages say what is so, to whoever runs a club or the site and to those whom that touches."""

import pytest
from playwright.async_api import expect

from tests.browser.dialogs import agree
from tests.browser.steps import PHONE, at, button, heading, link, scrolls_sideways, unique
from tests.moderation.steps import amend, report
from tests.support.client import guest, ok, online, play_out, register, seated
from tests.support.clubs import announce, at_club, found, moderate

pytestmark = pytest.mark.anyio


def row(page, text):
    return page.get_by_role("listitem").filter(has_text=text)


async def test_an_owner_sees_the_club_as_it_is_and_its_members_are_told(browse, http, admin):
    ada, sam, other_sam = [await guest(http, name) for name in ("Ada", "Sam", "Sam")]
    club = await found(ada, sam, other_sam)
    await play_out(await seated(online(club_id=club["id"]), sam, other_sam), sam, other_sam)
    await seated(online(club_id=club["id"], turn_seconds=600), sam, other_sam)
    home = f"/#/club/{club['id']}"
    page, removed = await browse(home, ada, **PHONE), await browse(home, sam)
    private = page.locator("section", has=heading(page, "Games by invitation"))
    await expect(private.get_by_role("link")).to_contain_text("In play")
    await link(page, "Boards").click()
    await expect(page.locator("table.board").first).to_contain_text("Sam")

    await moderate(admin, other_sam, banned=True)
    await link(page, "Members").click()
    await expect(row(page, "Banned from the site")).to_have_count(1)
    username = (await sam.me())["username"]
    await button(row(page, username), "Remove").click()
    await expect(page.get_by_role("dialog")).to_contain_text(f"@{username}")
    await page.get_by_label("Replace the link and code too").press("Space")
    await agree(page, "Remove")
    await expect(heading(removed, "You are not in this club")).to_be_visible()
    await expect(page.get_by_text("2 members")).to_be_visible()
    assert ok(await ada.get(at_club(club)))["join_code"] != club["join_code"]
    assert not await scrolls_sideways(page)
    await removed.goto(f"/#/join-club/{club['join_code']}")
    await expect(heading(removed, "This link does not work")).to_be_visible()

    heirloom = await found(other := await guest(http), sam, name="Heirloom")
    ok(await other.request("PATCH", at_club(heirloom), json={"owner_id": sam.id}))
    await expect(removed.get_by_text("You are now the owner of Heirloom.")).to_be_visible()


async def test_an_owner_reads_a_finished_games_chat_and_turns_the_switches_off(browse, http):
    ada, sam, eve = [await guest(http, name) for name in ("Ada", "Sam", "Eve")]
    club = await found(ada, sam, eve)
    game = await seated(online(club_id=club["id"], turn_seconds=600), sam, eve)
    ok(await eve.act(game, "chat", text="Rude words"), 201)
    ok(await sam.act(game, "resign"))
    home = f"/#/club/{club['id']}"
    page = await browse(f"{home}/settings", ada, **PHONE)
    for label in ("Chat in the club", "Open games and tournaments"):
        await page.get_by_label(label).click()
        await expect(page.get_by_label(label)).not_to_be_checked()
    saved = ok(await ada.get(at_club(club)))
    assert saved["chat"] is saved["members_open_games"] is False
    assert not await scrolls_sideways(page)
    await page.get_by_role("navigation", name="Club").get_by_role("link", name="Games").click()
    await row(page, "Eve").get_by_role("link").click()
    await expect(page.get_by_text("Rude words")).to_be_visible()

    members = await browse(home, sam)
    await expect(members.get_by_text("Only its owner opens games")).to_be_visible()
    await expect(button(members, "Play now")).to_have_count(0)


async def test_an_admin_sees_what_was_done_and_the_player_is_told_at_once(browse, http, admin):
    ada, eve = await guest(http), await register(http, rude := unique("Rude"))
    game = await seated(online(turn_seconds=600), ada, eve)
    ok(await report(ada, eve, game_id=game["id"], reason="In confidence"), 201)
    hers, page = await browse(at(game), eve), await browse("/#/admin", admin, **PHONE)
    card = row(page, "In confidence")
    await expect(link(card, "The game and its chat")).to_have_attribute(
        "href", f"#/admin/games/{game['id']}"
    )
    await expect(hers.get_by_label("Message")).to_be_visible()
    await button(card, "Mute").click()
    await agree(page, "Mute")
    await expect(hers.get_by_text("You are muted.")).to_be_visible()
    await button(card, "Change username").click()
    await page.get_by_label("New username").fill(polite := unique("polite"))
    await agree(page, "Change username")
    await expect(hers.get_by_text(f"changed your username to @{polite}.")).to_be_visible()
    await button(hers, "Got it").press("Enter")
    await expect(button(hers, "Got it")).to_have_count(0)
    assert await eve.every("/v1/me/notices") == []
    export = (await eve.get("/v1/me/export")).text
    assert (rude in export, "In confidence" in export) == (False, False)

    ok(await ada.act(game, "resign"))
    await page.reload()
    await expect(card).to_contain_text("Muted")
    await expect(card).to_contain_text("The game has finished")
    await expect(button(card, "Mute").or_(button(card, "Cancel the game"))).to_have_count(0)
    await page.goto(f"/#/admin/accounts/{admin.id}")
    await button(row(page, "Ranked games"), "Ban").click()
    await expect(page.get_by_role("dialog")).to_contain_text("This is your own account")

    ok(await amend(admin, eve, muted=False))
    await expect(hers.get_by_label("Message")).to_be_visible()
    ok(await amend(admin, eve, banned=True))
    await expect(heading(hers, "This account is banned")).to_be_visible()


async def test_deleting_an_account_says_what_it_does_to_others_on_a_phone(browse, http, admin):
    club = await found(admin, pupil := await guest(http), name="Class 4")
    await announce(admin, club_id=club["id"])
    page = await browse("/#/profile", admin, **PHONE)
    await expect(link(page, "Admin")).to_be_in_viewport(ratio=1)
    await button(page, "Delete account").press("Enter")
    dialog = page.get_by_role("dialog")
    await expect(dialog).to_contain_text("Others are in Class 4. Hand it to one of them")
    await expect(button(dialog, "Delete")).to_have_count(0)
    await agree(page, "Cancel")

    ok(await pupil.request("DELETE", at_club(club, f"/members/{pupil.id}")), 204)
    await button(page, "Delete account").press("Enter")
    await expect(dialog).to_contain_text("Your club Class 4 closes.")
    await expect(dialog).to_contain_text("Your tournament Winter cup is called off.")
    await agree(page, "Delete")
    await expect(button(page, "Play as a guest")).to_be_visible()
    await page.goto("/#/join-club/REPLACED")
    await expect(heading(page, "This is a link to a club")).to_be_visible()


async def test_an_owner_is_told_that_a_restore_revoked_the_clubs_keys(browse, http, line):
    ada, bob = await guest(http), await guest(http)
    club = await found(ada, bob, name="Our app")
    ok(await ada.request("PATCH", at_club(club), json={"owner_id": bob.id}))
    # The proxy turns the notice of that into the one that a restore leaves.
    line.tamper(lambda it: it.get("type") == "club_received" and it.update(type="keys_revoked"))
    page = await browse("/", bob, via=line)
    await expect(page.get_by_text("The keys of Our app were revoked")).to_be_visible()
    await link(page, "Make new ones").click()
    await expect(button(page, "Make a key")).to_be_visible()
