"""The page says what happened, in a player's words, and where the player is looking."""

import re
import sqlite3
from contextlib import closing

import pytest
from playwright.async_api import expect

from tests.browser.steps import (
    PHONE,
    at,
    button,
    each_moves,
    heading,
    link,
    roll_die,
    scrolls_sideways,
    sign_in,
    unique,
)
from tests.support.client import (
    THREE_DICE,
    guest,
    ok,
    online,
    play_out,
    race,
    register,
    seated,
    to_move,
)

pytestmark = pytest.mark.anyio

LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff the Elder of Hamburg"


async def test_refusals_are_in_a_players_words(browse, http, line):
    ada = await register(http, username := unique("ada"))
    page = await browse("/#/sign-in", via=line)
    limited = {"status": 429, "json": {"code": "rate_limited"}, "headers": {"Retry-After": "42"}}
    await page.route("**/auth/token", lambda route: route.fulfill(**limited), times=1)
    await sign_in(page, username)
    await expect(page.locator(".problem")).to_have_text("Too many tries. Wait 42 s first.")
    await sign_in(page, username)
    await link(page, "Profile").click()
    await page.get_by_label("Display name").fill("x" * 61)
    await button(page, "Save").click()
    await expect(page.locator(".field .problem")).to_have_text("Must have at most 60 characters.")
    await page.get_by_text("Change your password").click()
    await page.get_by_label("Current password").fill("not the one")
    await page.get_by_label("New password").fill("another horse")
    await button(page, "Change password").click()
    await expect(page.get_by_text("That is not your current password.")).to_be_visible()

    line.refuse("PATCH /v1/me", 500, "internal_error")
    await page.get_by_label("Ruby").evaluate("input => { input.disabled = false; input.click(); }")
    await expect(page.locator("#toasts")).to_contain_text("Something went wrong")
    await expect(page.get_by_label("Classic")).to_be_checked()
    assert (await ada.me())["dice_skin"] == "classic"


async def test_a_custom_race_keeps_what_was_typed_and_shows_refusals_by_their_fields(browse, http):
    page = await browse("/#/new/race", await guest(http), **PHONE)
    await page.get_by_label("Players").fill("3")
    await page.get_by_label("Bots", exact=True).fill("3")
    await page.get_by_label("Max rolls").fill("2")
    await page.get_by_label("No bonus face").check()
    await expect(page.locator("aside")).to_contain_text("the most that 2 rolls can score is 12")
    await button(page, "Start the game").click()
    await expect(page.get_by_text("Leave a seat for yourself")).to_be_in_viewport()
    await page.locator("[aria-invalid]").fill("2")
    await link(page, "Three dice").click()
    await expect(page.get_by_label("Winning score")).to_be_visible()
    await page.go_back()
    await expect(page.get_by_label("Points needed")).to_be_visible()
    await expect(page.get_by_label("Max rolls")).to_have_value("2")
    await expect(page.get_by_label("No bonus face")).to_be_checked()
    await button(page, "Start the game").click()
    await expect(page.locator(".track em")).to_have_count(3)


async def test_people_at_one_device_have_names_and_their_ranks_outlast_a_stop(browse, http):
    page = await browse("/#/new/race", await guest(http))
    await page.get_by_label("Where").select_option("local")
    await page.get_by_label("Players").fill("3")
    await page.get_by_label("Names", exact=False).last.fill("Ann , Ben;Cat,")
    await page.get_by_label("Points needed").fill("1")
    await button(page, "Start the game").click()
    await button(page, "Roll").click()
    await expect(page.get_by_text("has won")).to_be_visible()
    await button(page, "End the race").click()
    await button(page.get_by_role("dialog"), "End the race").click()
    await expect(page.locator(".turn-heading h2")).to_have_text(re.compile("(Ann|Ben|Cat) wins"))
    await expect(page.locator(".track .rank")).to_have_text(["1st", "2nd", "2nd"])
    await button(page, "Rematch").click()
    await expect(button(page, "Roll")).to_be_visible()
    assert sorted(await page.locator(".track .name").all_inner_texts()) == ["Ann", "Ben", "Cat"]


async def test_the_winner_is_told_at_once_and_missed_moves_are_shown(browse, http, folder):
    players = await guest(http), await guest(http)
    game = await seated(online(1), *players)
    page = await browse(at(game), winner := to_move(game, *players))
    await button(page, "Roll").click()
    await expect(heading(page, "You win!")).to_be_visible()
    assert (await winner.fresh(game))["status"] == "active"

    game = await seated(online(200, turn_seconds=300), *players)
    # Or the first timeout of someone who never came would cancel the game.
    await each_moves(game, *players)
    await page.goto(at(game))
    await expect(heading(page, "Race to 200")).to_be_visible()
    # One deadline passes. With short turns, the game could end before the page had shown it.
    with closing(sqlite3.connect(folder / "dicehall.db", timeout=60)) as database, database:
        database.execute("UPDATE games SET due_at = created_at WHERE id = ?", [game["id"]])
    await expect(page.locator(".turn-notes")).to_contain_text("missed 1 move; 3 in a row put")


async def test_an_overshoot_is_explained(browse, http):
    ada, score = await guest(http), 1
    while score:
        game = await ada.create(race(1, rules={"finish": "exact", "sides": 20}))
        score = ok(await ada.act(game, "turn"))["events"][0]["score"]
    page = await browse(at(game), ada)
    await expect(page.get_by_text("Too far, so it scores nothing: 1 to go.")).to_be_visible()


async def test_custom_three_dice_has_odds_to_win_and_a_result_of_its_own(browse, http):
    ada = await guest(http)
    game = await ada.create({**THREE_DICE, "rules": {"dice": 2, "winning_score": 24}})
    page = await browse(at(game), ada)
    # Only 6 then 4, or 6 then 5, scores 24.
    await expect(page.locator(".odds")).to_contain_text("Playing to win5.6%to win")
    ok(await ada.act(game, "resign"))
    await expect(page.locator(".solo")).to_contain_text("You lose")
    await expect(page.locator(".solo")).to_contain_text("It takes 24 or more to win.")
    await expect(page.locator(".solo")).not_to_contain_text("best overall")


async def test_odds_are_current_or_pending_and_never_round_to_a_certainty(browse, http, line):
    ada = await guest(http)
    game = await ada.create(race(200))
    line.refuse("/odds$", 422, "odds_unavailable")
    line.tamper(lambda seat: "win_probability" in seat and seat.update(win_probability=0.9975))
    page = await browse(at(game), ada, via=line, clock=True)
    notes = page.locator(".track small")
    await expect(notes).to_have_text(["", ""])
    ok(await ada.act(game, "turn"))
    await expect(notes).to_have_text(["99.8% to win"] * 2)
    line.refuse("/odds$", 429, "rate_limited", times=100)
    ok(await ada.act(game, "turn"))
    await expect(notes.first).to_have_text(re.compile("… to win|Misses a turn"))


async def test_chat_lines_typed_in_a_hurry_stay_apart(browse, http, line):
    players = await guest(http, "Ada"), await guest(http)
    page = await browse(at(await seated(online(), *players)), players[0], via=line)
    line.refuse("/chat$", 503, "unavailable")
    for text in ("good luck", "   ", "you too"):
        await page.get_by_label("Message").press_sequentially(text + "\n")
    await expect(page.locator(".chat li")).to_have_text(["Ada good luck", "Ada you too"])
    assert line.count("/chat$") == 3


async def test_a_second_tap_does_not_answer_the_dialog_that_the_first_opened(browse, http):
    ada = await guest(http)
    page = await browse(at(game := await ada.create(THREE_DICE)), ada, clock=True, **PHONE)
    await roll_die(page, 3)
    await expect(page.locator(".rolling")).to_have_count(0)
    await page.clock.pause_at(await page.evaluate("Date.now() / 1000 + 10"))
    await page.locator(".die-button").last.tap()
    await page.clock.run_for(430)
    await button(page, "Roll again").tap(force=True)
    await page.clock.resume()
    await button(page, "Cancel").tap()
    assert (await ada.fresh(game))["move"] == 1


async def test_on_a_phone_roll_stays_put_ranks_are_in_order_and_chat_is_noticed(browse, http):
    ada, bob = await guest(http), await guest(http, LONG_NAME)
    game = await seated(online(200), ada, bob)
    page = await browse(at(game), ada, **PHONE)
    places = set()
    for rolled in range(1, 7):
        game = ok(await to_move(game, ada, bob).act(game, "turn"))["game"]
        await expect(page.locator(".feed [data-type=rolled]")).to_have_count(rolled)
        places.add(tuple((await button(page, "Roll").bounding_box()).values()))
        scores = sorted((seat["score"] for seat in game["seats"]), reverse=True)
        await expect(page.locator(".score")).to_have_text(list(map(str, scores)))
    assert len(places) == 1
    ok(await bob.act(game, "chat", text="psst"), 201)
    await button(page, "1 new message").tap()
    await expect(page.locator(".chat li")).to_be_in_viewport()
    await expect(page.locator(".unread")).to_be_hidden()


@pytest.mark.parametrize(("width", "text"), [(320, "100%"), (375, "200%")])
async def test_no_screen_scrolls_sideways(browse, http, width, text):
    ada, bob = await guest(http, LONG_NAME), await guest(http, LONG_NAME)
    games = [
        await play_out(await ada.create(THREE_DICE), ada),
        await seated(online(players=3), ada, bob),
        await seated(online(), ada, bob),
    ]
    page = await browse("/", ada, viewport={"width": width, "height": 640})
    await page.evaluate("size => document.documentElement.style.fontSize = size", text)
    for path in [*map(at, games), "/#/new/race", "/#/leaderboards", "/#/profile", "/#/"]:
        await expect(page.locator("h1")).to_be_visible()
        old = await page.query_selector("h1")
        await page.goto(path)
        await old.wait_for_element_state("hidden")
        assert not await scrolls_sideways(page), path
