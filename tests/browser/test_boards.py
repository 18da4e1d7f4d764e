"""What any game's board, seats, art and offers get from the table."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.kit_steps import die, fresh, move, sent
from tests.browser.steps import at, button, scrolls_sideways
from tests.support.client import guest

pytestmark = pytest.mark.anyio

PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
NOTE_SLIDES = """
    window.slides = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, timing) {
        if (this.matches(".piece")) slides.push(frames.translate?.[0]);
        return animate.call(this, frames, timing);
    };
"""


@pytest.fixture
def server(kit_server):
    return kit_server


@pytest.fixture
def play(browse, http):
    """Opens a new game of that kind on one device. Returns its page, its player and the game."""

    async def open_game(kind, players=1, bots=0, **options):
        ada = await guest(http)
        game = await ada.create({"kind": kind, "players": players, "bots": bots, "practice": True})
        page = await browse(at(game), ada, **(PHONE | options))
        await expect(page.locator(".spaces")).to_be_visible()
        return page, ada, game

    return open_game


def space(page, name):
    return page.get_by_role("button", name=re.compile(f"^{name}:"))


async def middle(locator):
    box = await locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


async def drag(page, start, end):
    await page.mouse.move(*await middle(start))
    await page.mouse.down()
    await page.mouse.move(*await middle(end), steps=4)
    await page.mouse.up()


@pytest.mark.parametrize(("motion", "count"), [("no-preference", 1), ("reduce", 0)])
async def test_a_piece_slides_from_its_last_space_unless_motion_is_unwanted(play, motion, count):
    page, *_ = await play("ludo", script=NOTE_SLIDES, reduced_motion=motion)
    width = (await space(page, "1,1").bounding_box())["width"]
    await sent(page, space(page, "1,1").tap())
    offsets = [float(slide.split("px")[0]) for slide in await page.evaluate("slides")]
    assert offsets == pytest.approx([-width] * count, abs=1)


async def test_the_last_move_stays_marked_also_after_a_reload(play):
    page, ada, game = await play("ludo", players=2)
    for pawn in (1, 0):
        await move(ada, game, {"type": "advance", "pawn": pawn})
        await expect(space(page, f"2,{1 + 2 * pawn}")).to_have_attribute("data-last", "to")
    await page.reload()
    await expect(space(page, "1,1")).to_have_accessible_name(re.compile("last moved from"))
    await expect(space(page, "2,1")).to_have_accessible_name(re.compile("last moved to"))
    await expect(page.get_by_role("button", name="last moved")).to_have_count(2)


async def test_a_press_near_a_small_space_finds_the_nearest_legal_one(play):
    page, *_ = await play("ludo")
    await page.touchscreen.tap(*await middle(space(page, "5,3")))
    x, y = await middle(space(page, "1,2"))
    assert await sent(page, page.touchscreen.tap(x, y + 4)) == {"type": "advance", "pawn": 1}
    await expect(page.locator(".recent-moves p")).to_have_count(1)


async def test_a_marker_is_a_bright_line_between_dark_ones(play):
    page, *_ = await play("ludo")
    piece = space(page, "1,1").locator(".piece")
    dark, bright = r"rgb\(16, 35, 27\)", r"rgb\(62, 232, 159\)"
    await expect(piece).to_have_css("box-shadow", re.compile(f"{dark}.*{bright}.*{dark}"))


@pytest.mark.parametrize("screen", [PHONE, DESKTOP], ids=["phone", "desktop"])
async def test_a_board_fills_its_width_and_leaves_the_controls_in_view(play, screen):
    page, *_ = await play("backgammon", players=2, **screen)
    room, board = [await page.locator(each).bounding_box() for each in (".board-block", ".spaces")]
    assert board["width"] == pytest.approx(room["width"], abs=2)
    await expect(page.locator(".action-buttons")).to_be_in_viewport(ratio=1)
    assert not await scrolls_sideways(page)


async def test_a_checker_is_dragged_taken_back_and_the_turn_confirmed(play):
    page, ada, game = await play("backgammon", players=2, **DESKTOP)
    high = max(game["view"]["to_play"])
    start, end = space(page, "Point 8"), space(page, f"Point {8 - high}")
    await drag(page, start, space(page, "Point 20"))
    await expect(page.locator(".dragged")).to_have_count(0)
    assert await sent(page, drag(page, start, end)) == {"type": "move", "start": 8, "pips": high}
    await expect(end).to_have_attribute("data-last", "to")

    assert await sent(page, button(page, "Undo").click()) == {"type": "undo"}
    await expect(page.get_by_role("button", name="last moved")).to_have_count(0)
    for _ in range(2):
        game = await move(ada, game, (await fresh(ada, game))["actions"][0])
    assert await sent(page, button(page, "Confirm").click()) == {"type": "confirm"}
    await expect(button(page, "Roll")).to_be_enabled()


async def test_a_hint_marks_its_spaces_and_names_them(play):
    page, *_ = await play("backgammon", players=2)
    await button(page, "Hint").tap()
    words = re.compile(r"Hint: move from (Point \d+) to (Point \d+)\.")
    await expect(page.locator(".advice")).to_have_text(words)
    for name in words.match(await page.locator(".advice").inner_text()).groups():
        await expect(space(page, name)).to_have_accessible_name(re.compile("hinted"))
    await expect(page.locator(".hinted")).to_have_count(2)


async def test_tiles_are_picked_by_touch_or_keys_and_a_hint_has_the_buttons_words(play):
    page, ada, game = await play("shut_the_box")
    await sent(page, button(page, "Roll").tap())
    await button(page, "Hint").tap()
    hinted, *_, longest = (await fresh(ada, game))["actions"] * 2
    words = ", ".join(map(str, hinted["tiles"]))
    await expect(page.locator(".advice")).to_have_text(f"Hint: shut {words}.")
    await expect(button(page, f"Shut {words}")).to_be_enabled()

    for tile in hinted["tiles"]:
        await space(page, tile).press("Space")
    await expect(button(page, "Shut")).to_be_disabled()
    for tile in longest["tiles"]:
        await space(page, tile).tap()
    assert await sent(page, page.locator("button.big", has_text="Shut").tap()) == longest
    await expect(page.get_by_role("button", name="face down")).to_have_count(len(longest["tiles"]))


async def test_offers_of_one_action_are_one_button_with_the_label_of_the_pick(play):
    page, *_ = await play("ludo")
    buttons = page.locator(".action-buttons button")
    await expect(buttons).to_have_text(["Keep"])
    await die(page, 2).tap()
    await expect(buttons).to_have_text(["Keep 50 and roll"])
    await die(page, 1).tap()
    await expect(buttons).to_have_text(["Keep 150 and roll"])
    await button(page, "Hint").tap()
    await expect(page.locator(".advice")).to_have_text("Hint: press “Keep 50 and roll”.")
    assert await sent(page, buttons.tap()) == {"type": "keep", "dice": [2]}


async def test_a_seat_has_its_colour_and_figures(play):
    page, *_ = await play("ludo")
    seat = page.get_by_role("list", name="Standings").get_by_role("listitem")
    await expect(seat.get_by_role("img", name="red")).to_be_visible()
    await expect(seat.get_by_role("term")).to_have_text(["Health", "Stars"])
    await sent(page, space(page, "1,1").tap())
    await expect(seat.get_by_role("definition")).to_have_text(["7", "3"])


async def test_a_bot_has_a_name_and_shows_its_level(browse, http):
    ada = await guest(http)
    game = await ada.create({"kind": "pig", "players": 2, "bots": 1, "bot_level": "easy"})
    page = await browse(at(game), ada)
    await expect(page.locator(".standings li", has_text="Pip")).to_contain_text("easy bot")


async def test_a_board_its_spaces_and_dice_show_their_art_on_another_origin(embed, http):
    ada = await guest(http)
    page = await embed(await ada.create({"kind": "crown_and_anchor", "bots": 1}), ada, **PHONE)
    await space(page, "Anchor").tap()
    await sent(page, button(page, "Stake Anchor · 1").tap())
    for selector, count in ((".backdrop", 1), (".space", 6), (".die", 3)):
        await expect(page.locator(f"{selector} img")).to_have_count(count)
    await page.locator("img.art").evaluate_all("(all) => Promise.all(all.map((i) => i.decode()))")


async def test_a_script_in_art_does_not_run_even_at_its_own_address(play, browser):
    page, *_ = await play("ludo")
    address = await page.locator(".piece img").first.evaluate("(i) => i.decode().then(() => i.src)")
    async with await browser.new_context() as context:
        alone = await context.new_page()
        await alone.goto(address)
        await expect(alone.locator("path")).to_be_visible()
        assert await alone.locator("svg").get_attribute("id") is None
