import re

import pytest
from playwright.async_api import expect

from tests.browser import gem_hunt
from tests.browser.kit_steps import choice, die, fresh, move, sent
from tests.browser.steps import at, button, heading, scrolls_sideways
from tests.support.client import guest, seated, to_move

pytestmark = pytest.mark.anyio

NARROW = {"viewport": {"width": 320, "height": 568}, "has_touch": True}
ONLINE = {"seating": "online", "players": 2, "turn_seconds": 300}
# Where it is on the page, however far that is scrolled.
PLACE = "(e) => { const r = e.getBoundingClientRect(); return [r.x, r.y + scrollY, r.width] }"


@pytest.fixture(scope="module")
def server(kit_server):
    return kit_server


async def test_pig_is_played_to_a_verified_end_and_its_buttons_stay_put(browse, http):
    ada = await guest(http)
    game = await ada.create({"kind": "pig", "players": 2, "rules": {"target": 14}})
    page = await browse(at(game), ada, **NARROW)
    roll = button(page, "Roll")
    place = await roll.evaluate(PLACE)
    await expect(heading(page, "Live odds")).to_have_count(0)
    await page.get_by_text("How to play").tap()
    await expect(page.get_by_text("Roll one die as often as you dare.")).to_be_visible()

    while (game := await fresh(ada, game))["status"] == "active":
        assert await roll.evaluate(PLACE) == place
        wanted = "hold" if game["view"]["turn_total"] > 6 else "roll"
        assert await sent(page, button(page, wanted.title()).tap()) == {"type": wanted}

    await expect(heading(page, f"Player-{game['winner_seat']} wins")).to_be_visible()
    await expect(page.get_by_text("Rolls verified")).to_be_visible()
    await expect(roll).to_be_hidden()
    assert not await scrolls_sideways(page)


async def test_yacht_keeps_dice_by_pointer_or_keys_and_scores_on_the_card(embed, http):
    ada = await guest(http)
    game = await ada.create({"kind": "yacht", "players": 1})
    page = await embed(game, ada)
    await expect(die(page, 1)).to_be_disabled()
    assert (await sent(page, button(page, "Roll").click()))["dice"] == [1, 2, 3, 4, 5]

    await die(page, 2).click()
    await page.keyboard.press("5")
    assert (await sent(page, button(page, "Roll 3 dice").press("Enter")))["dice"] == [1, 3, 4]
    await expect(page.locator(".recent-moves")).to_contain_text("rerolled 3 dice")
    await page.reload()
    await expect(die(page, 5)).to_have_attribute("aria-pressed", "true")
    await expect(button(page, "Roll 3 dice")).to_be_enabled()
    await button(page, "Roll 3 dice").focus()
    for number in "134":
        await page.keyboard.press(number)
    await expect(button(page, "Roll")).to_be_disabled()
    await page.keyboard.press("2")
    assert (await sent(page, page.keyboard.press("Enter")))["dice"] == [2]

    # The card offers the scores, so no other control does.
    await expect(page.locator(".action-buttons button")).to_have_text(["Roll"])
    await expect(page.get_by_role("button", name="Score ")).to_have_count(12)
    total = sum((await fresh(ada, game))["view"]["dice"])
    scored = await sent(page, button(page, f"Score Choice: +{total}").press("Enter"))
    assert scored == {"type": "score", "category": "choice"}
    await expect(page.get_by_role("row", name="Total")).to_have_text(f"Total{total}")
    await expect(button(page, "Roll")).to_be_focused()
    await expect(page.locator("[data-words=Kept]")).to_have_count(0)
    await button(page, "Resign").click()
    await expect(page.get_by_role("dialog")).to_contain_text("Your score becomes 0")


async def test_a_card_for_four_shows_every_name_whole_on_a_phone(browse, http):
    ada = await guest(http)
    game = await ada.create({"kind": "yacht", "players": 4})
    page = await browse(at(game), ada, viewport={"width": 390, "height": 800})
    await expect(page.get_by_role("columnheader", name="Player-4")).to_be_visible()
    clipped = "(all) => all.filter((e) => e.scrollWidth > e.clientWidth).length"
    assert await page.locator(".sheet, .sheet th").evaluate_all(clipped) == 0


async def test_a_card_for_eight_shows_the_column_to_play_in_on_a_phone(browse, http):
    ada = await guest(http)
    game = await ada.create({"kind": "yacht", "players": 8})
    while game["current_seat"] != 8 or game["view"]["rolls_left"] == 3:
        game = await move(ada, game, game["actions"][-1])
    page = await browse(at(game), ada, **NARROW)

    await page.get_by_role("rowheader", name="Total").scroll_into_view_if_needed()
    await expect(page.get_by_role("button", name="Score Yacht")).to_be_in_viewport(ratio=0.99)
    await expect(die(page, 1)).to_be_in_viewport()
    assert not await scrolls_sideways(page)


async def test_liars_dice_offers_only_higher_bids_and_keeps_the_last_cups_on_show(embed, http):
    players = [await guest(http, "Ada"), await guest(http, "Bob")]
    game = await seated({"kind": "liars_dice", **ONLINE}, *players)
    first = to_move(game, *players)
    [second] = set(players) - {first}
    await move(first, game, {"type": "roll"})
    page = await embed(game, second, **NARROW)
    bid = page.get_by_role("button", name=re.compile("^Bid"))
    await expect(page.get_by_role("img", name="unknown")).to_have_count(5)
    await expect(bid).to_have_count(0)

    await move(first, game, {"type": "bid", "quantity": 3, "face": 4})
    await expect(bid).to_have_accessible_name(re.compile(r"Bid 3 \W 5"))
    place = await bid.evaluate(PLACE)
    await choice(page, "2").tap()
    await expect(bid).to_have_accessible_name(re.compile(r"Bid 4 \W 2"))
    await button(page, "Quantity: next").tap()
    await choice(page, "2").press("ArrowRight")
    assert await bid.evaluate(PLACE) == place
    made = await sent(page, page.keyboard.press("Enter"))
    assert made == {"type": "bid", "quantity": 5, "face": 3}

    await expect(bid).to_have_count(0)
    await move(first, game, {"type": "bid", "quantity": 10, "face": 6})
    await expect(button(page, "Challenge")).to_be_enabled()
    await expect(bid).to_have_count(0)
    await expect(page.get_by_role("radio")).to_have_count(0)
    across = (await button(page, "Challenge").evaluate(PLACE))[0]
    other_tab = await embed(game, second, **NARROW)
    assert (await button(other_tab, "Challenge").evaluate(PLACE))[0] == across
    assert await sent(page, button(page, "Challenge").tap()) == {"type": "challenge"}
    await expect(page.get_by_text("The cups held")).to_be_visible()
    await expect(page.get_by_role("img", name="unknown")).to_have_count(0)

    await move(to_move(await fresh(first, game), *players), game, {"type": "roll"})
    cup = ", ".join(map(str, (await fresh(second, game))["view"]["cup"]))
    await expect(page.locator("#announcer")).to_contain_text(f"Your cup: {cup}.")
    await expect(page.get_by_text("Last round:")).to_be_visible()
    await expect(page.locator(".below").get_by_role("img")).to_have_count(10)
    assert not await scrolls_sideways(page)


async def test_a_spectator_sees_no_cup_and_no_control(browse, http):
    players = [await guest(http), await guest(http)]
    game = await seated({"kind": "liars_dice", "visibility": "public", **ONLINE}, *players)
    await move(to_move(game, *players), game, {"type": "roll"})
    page = await browse(at(game), await guest(http))

    await expect(page.get_by_role("img", name="unknown")).to_have_count(10)
    await expect(page.get_by_text("Watching")).to_be_visible()
    await expect(page.locator(".generic").get_by_role("button")).to_have_count(0)


async def test_shut_the_box_shows_a_stuck_go_until_the_next_player_rolls(browse, http):
    ada = await guest(http)
    # Taking the most tiles at each roll leaves the high ones, and twelve are all but never shut.
    game = await ada.create({"kind": "shut_the_box", "players": 4, "rules": {"tiles": 12}})
    while not game["view"]["last_stuck"]:
        left = ", ".join(map(str, game["view"]["standing"]))
        game = await move(ada, game, game["actions"][-1])
    total = sum(game["view"]["dice"])
    page = await browse(at(game), ada)
    await expect(page.get_by_text(f"A go got stuck on {total}, with {left} left.")).to_be_visible()
    await sent(page, button(page, "Roll").click())
    await expect(page.get_by_text("Shut tiles that add up to").first).to_be_visible()
    await expect(page.get_by_text("A go got stuck")).to_have_count(0)


async def test_a_game_from_a_file_gets_large_dice_words_and_its_text_as_text(browse, http):
    ada = await guest(http)
    game = await ada.create({"kind": "gem_hunt"})
    page = await browse(at(game), ada)
    await sent(page, button(page, "Roll 1, 2, 3").click())
    faces = (await fresh(ada, game))["view"]["dice"]
    await expect(page.locator(".faces .die")).to_have_text(list(map(str, faces)))

    await expect(die(page, 2)).to_be_disabled()
    assert await sent(page, die(page, 3).click()) == {"type": "take", "die": 3}
    assert await sent(page, die(page, 2).click()) == {"type": "take", "die": 2}

    await die(page, 1).click()
    await expect(button(page, "Trade")).to_be_disabled()
    await die(page, 2).click()
    await expect(choice(page, "Ruby")).to_be_checked()
    await expect(choice(page, "Black pearl")).to_have_count(0)
    await die(page, 2).click()
    await die(page, 3).click()
    await choice(page, "Black pearl").click()
    traded = await sent(page, page.get_by_role("button", name="Trade").click())
    assert traded == {"type": "trade", "dice": [1, 3], "gem": "black_pearl"}

    await expect(button(page, "Play again")).to_be_visible()
    await expect(page.locator(".blocks").get_by_text(gem_hunt.MARKUP)).to_have_count(5)
    await expect(page.locator("main img, main :not(.die) > b")).to_have_count(0)


async def test_a_games_own_odds_follow_the_play(browse, http):
    ada = await guest(http, "Ada")
    game = await ada.create({"kind": "gem_hunt"})
    page = await browse(at(game), ada, **NARROW)
    others = ["67%", gem_hunt.MARKUP, re.compile(r"Ada\W+win probability 99.8%")]
    await expect(page.locator(".odds dd")).to_have_text(["4", *others])
    labels = ["Steps left", "Ruby chance", "Advice", "Seats"]
    await expect(page.locator(".odds dt")).to_have_text(labels)
    assert not await scrolls_sideways(page)
    await move(ada, game, game["actions"][0])
    await expect(page.locator(".odds dd")).to_have_text(["3", *others])
    await move(ada, game, {"type": "resign"})
    await expect(heading(page, "Live odds")).to_be_hidden()
