"""A control acts once and stays in view, and the page says only what is so."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.browser.steps import (
    ENDLESS,
    PHONE,
    at,
    button,
    game_card,
    heading,
    link,
    my_turn,
    race_bots,
    sign_in,
    unique,
)
from tests.support.client import guest, ok, online, play_out, race, register, seated, to_move

pytestmark = pytest.mark.anyio

NO_HTTPS = "delete Crypto.prototype.subtle"
# Whether it is wholly in view, with nothing on top of its middle.
UNCOVERED = """(e) => {
    const { x, y, width, height, right, bottom } = e.getBoundingClientRect();
    const inView = x >= 0 && y >= 0 && right <= innerWidth && bottom <= innerHeight;
    return inView && e.contains(e.getRootNode().elementFromPoint(x + width / 2, y + height / 2));
}"""
# A click that is queued behind the reply comes before the browser's `hashchange`.
PRESS_AGAIN_WHEN_FREE = """(e) => new MutationObserver(() => e.ariaBusy || e.click())
    .observe(e, { attributeFilter: ["aria-busy"] })"""


async def middle_of(control):
    await control.hover()
    box = await control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def press_in_turn(page, controls, gap):
    for spot in [await middle_of(control) for control in controls]:
        await page.mouse.click(*spot)
        await asyncio.sleep(gap)


async def due_for(player, other, settings):
    game = await seated(settings, player, other)
    while to_move(game, player, other) is other:
        game = ok(await other.act(game, "turn"))["game"]
    return game


async def test_on_a_slow_line_each_press_acts_once(browse, http, line):
    ada, bob = await guest(http, "Ada"), await guest(http)
    page = await browse("/", ada, via=line, clock=True)
    spot = await middle_of(button(page, "Play three dice"))
    await expect(link(page, "Claim your account")).to_have_count(0)
    line.latency = 0.1
    # The second press comes once the game is made, while its screen is on its way.
    line_opens = asyncio.Event()

    async def hold(route):
        await line_opens.wait()
        await route.continue_()

    await page.route("**/events?*", hold, times=1)
    await page.mouse.click(*spot)
    await expect(page).to_have_url(re.compile("#/game/"))
    await page.mouse.click(*spot)
    line_opens.set()
    dice = [button(page, f"Roll die {number}") for number in (1, 2, 3)]
    await expect(dice[0]).to_be_visible()
    assert len(ok(await ada.get("/v1/games"))["items"]) == 1

    # With a spare roll, no two faces end the game early.
    game = await ada.create({"kind": "three_dice", "rules": {"max_rolls": 5}})
    await page.goto(line.url + at(game))
    await expect(page.get_by_text("2 spare rolls left")).to_be_visible()
    await press_in_turn(page, dice, 0.33)
    await expect(page.get_by_role("button", name="Die 3 shows")).to_be_visible()
    events = ok(await ada.get(f"/v1/games/{game['id']}/events"))["items"]
    assert [event["die"] for event in events if "die" in event] == [1, 2, 3]

    await page.goto(line.url + at(await play_out(await seated(online(), ada, bob), ada, bob)))
    spot = await middle_of(button(page, "Rematch"))
    # Time stands still, so the second click is early however busy the machine is.
    await page.clock.pause_at(await page.evaluate("Date.now() / 1000 + 1"))
    await page.mouse.click(*spot)
    await expect(button(page, "Withdraw")).to_be_visible()
    await page.mouse.click(*spot)
    assert await button(page, "Withdraw").get_attribute("aria-busy") is None
    await page.clock.resume()
    assert line.count("/leave") == 0
    await button(page, "Withdraw").click()
    await expect(button(page, "Rematch")).to_be_visible()

    await link(page, "Play").click()
    await expect(link(page, "Claim your account")).to_be_visible()
    await race_bots(page).evaluate(PRESS_AGAIN_WHEN_FREE)
    await press_in_turn(page, [race_bots(page)] * 2, 0.15)
    await expect(page.get_by_role("list", name="Standings")).to_contain_text("Ada")
    in_play = ok(await ada.get("/v1/games", status="active"))["items"]
    assert [game["kind"] for game in in_play].count("race") == 1


async def test_calls_are_in_view_and_cover_nothing_and_signing_out_is_explained(browse, http, line):
    ada, bob = await register(http, unique("ada")), await guest(http)
    await register(http, next_person := unique("cy"))
    yacht = await seated({"kind": "yacht", "seating": "online", "turn_seconds": 300}, ada, bob)
    while to_move(yacht, ada, bob) is ada:
        yacht = ok(await ada.act(yacht, "moves", action=yacht["actions"][-1]))["game"]
    page = await browse(at(yacht), ada, via=line, **PHONE)
    await expect(page.get_by_role("timer")).to_be_visible()
    due = await due_for(ada, bob, online(**ENDLESS, turn_seconds=300))
    await bob.create(online(invite=[ada.id]))
    ok(await bob.act(yacht, "chat", text="psst"), 201)
    calls = [page.get_by_role("link", name="Your turn in Race to 500"), link(page, "1 invitation")]
    for shown in (*calls, button(page, "1 new message"), link(page, "Play"), page.locator("h1")):
        await expect(shown).to_be_visible()
        assert await shown.evaluate(UNCOVERED)
    await expect(page).to_have_title("(1 due) Invitation · Yacht · Dicehall")
    for width in (375, 1280):
        await page.set_viewport_size({"width": width, "height": 553})
        await page.evaluate("scrollTo(0, 400)")
        for call in calls:
            assert await call.evaluate(UNCOVERED)

    await page.set_viewport_size(PHONE["viewport"])
    await page.evaluate("document.documentElement.style.fontSize = '200%'; scrollTo(0, 0)")
    assert await link(page, "Profile").evaluate(UNCOVERED)
    await link(page, "Play").click()
    tab = await page.context.new_page()
    await tab.goto(line.url + at(due))
    await expect(tab).to_have_title("Your turn · Invitation · Race to 500 · Dicehall")
    await expect(page).to_have_title(re.compile(r"^\(1 due\) Invitation · Hello"))

    line.refuse("/logout", 503, "unavailable", times=12)
    await button(page, "Sign out").click()
    await expect(page.get_by_role("dialog")).to_contain_text("Leave 2 timed games?")
    await button(page.get_by_role("dialog"), "Sign out").click()
    await expect(page.locator("#toasts")).to_contain_text("it is still valid there")
    await link(tab, "Sign in").click()
    await sign_in(tab, next_person)
    await expect(heading(tab, f"Hello, {next_person}")).to_be_visible()


async def test_forms_and_notices_say_what_is_so(browse, http):
    page = await browse(script=NO_HTTPS, **PHONE)
    await expect(page.locator(".hero")).to_contain_text("a record that you can check")
    await button(page, "Play as a guest").click()
    await link(game_card(page, "Three dice"), "Custom").click()
    await page.locator("[name$=dice]").fill("5")
    await page.locator("[name$=sides]").fill("4")
    await expect(page.locator("aside")).to_contain_text("at least the number of dice")
    await link(page, "Race").click()
    await page.locator("[name=players]").fill("12")
    await expect(page.locator(".bars li")).to_have_count(12)
    await page.locator("[name=players]").fill("2")
    await page.get_by_label("Where").select_option("local")
    await page.locator("[name=names]").fill("Sam, sam")
    await button(page, "Start the game").click()
    await expect(page.get_by_text("Give each seat its own name.")).to_be_visible()
    await page.locator("[name=names]").fill("Sam, Kim")
    await button(page, "Start the game").click()
    await expect(page.locator(".fairness")).to_contain_text("this page cannot check the dice")
    await page.goto("/#/leaderboards/race_league")
    await expect(page.get_by_text("it adds up your wins")).to_be_visible()


async def test_whoever_has_finished_or_missed_a_move_is_not_left_wondering(browse, http, line):
    ada, bob = await guest(http), await guest(http)
    page = await browse("/", ada, via=line, **PHONE)
    await expect(race_bots(page)).to_be_visible()
    game = await ada.create(online(**ENDLESS, turn_seconds=2))
    await page.goto(line.url + at(game))
    await expect(heading(page, "Waiting for players")).to_be_visible()
    ok(await bob.post(f"/v1/invites/{game['invite_code']}/join"))
    await expect(page.locator("#toasts")).to_contain_text("you missed a move")

    # The dice cannot be fixed, so the proxy says that she is over the line.
    line.tamper(lambda seat: seat.get("user_id") == ada.id and seat.update(state="finished"))
    game = await ada.create(race(500, players=3, bots=2))
    await page.goto(line.url + at(game))
    await expect(link(page, "Back to the hall")).to_be_visible()
    await button(page, "Rematch").click()
    await expect(page).not_to_have_url(line.url + at(game))


async def test_after_a_cut_play_goes_on_within_ten_seconds_and_no_turn_is_missed(
    browse, http, line
):
    ada, bob = await guest(http), await guest(http)
    game = await seated(online(**ENDLESS, players=3, turn_seconds=15), ada, bob)
    pages = {player: await browse(at(game), player, via=line) for player in (ada, bob)}
    for page in pages.values():
        await expect(heading(page, "Waiting for players")).to_be_visible()
    line.latency = 0.1
    game = ok(await ada.act(game, "start"))
    mover, waiter = (ada, bob) if to_move(game, ada, bob) is ada else (bob, ada)
    await expect(my_turn(pages[mover])).to_be_visible()
    await expect(pages[waiter].get_by_role("timer")).to_be_visible()

    line.fall_silent()
    await button(pages[mover], "Roll").press("Enter")
    await asyncio.sleep(5)
    line.mend()
    await expect(my_turn(pages[waiter])).to_be_visible(timeout=10_000)

    # The shortest cut is the worst: all of the stream's silence comes after the line's return.
    await expect(pages[mover].get_by_text("Reconnecting…")).to_be_hidden()
    await pages[mover].evaluate(
        "Promise.all(Array.from({ length: 12 }, (_, n) => fetch(`v1/site?_${n}`)))"
    )
    game = ok(await waiter.act(await waiter.fresh(game), "turn"))["game"]
    await expect(my_turn(pages[mover])).to_be_visible()
    await button(pages[mover], "Roll").press("Enter")
    await expect(pages[mover].locator(".feed [data-type=rolled]")).to_have_count(3)
    line.fall_silent()
    line.mend()
    ok(await waiter.act(await waiter.fresh(game), "turn"))
    await expect(my_turn(pages[mover])).to_be_visible(timeout=10_000)
    events = ok(await ada.get(f"/v1/games/{game['id']}/events"))["items"]
    assert [event["by"] for event in events if event["type"] == "rolled"] == ["player"] * 4


async def test_on_a_phone_start_now_is_in_view_however_many_seats_there_are(browse, http):
    ada, bob = await guest(http), await guest(http)
    page = await browse(at(await seated(online(players=6), ada, bob)), ada, **PHONE)
    await expect(button(page, "Start now")).to_be_in_viewport(ratio=1)
