"""Sound, notice and a win; and that what to press is plain."""

import pytest
from playwright.async_api import expect

from tests.browser.kit_steps import die, fresh, move, sent
from tests.browser.steps import ENDLESS, TALL_PHONE, at, button, heading, link, my_turn
from tests.support.client import guest, ok, online, seated, to_move

pytestmark = pytest.mark.anyio

LAPTOP = {"viewport": {"width": 1280, "height": 800}}
# Each sound begins with a pitch of its own.
ROLL, TURN, WIN = 310, 659, 1047
LISTEN = """window.pitches = [];
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (when) {
    pitches.push(this.frequency.value);
    start.call(this, when);
};"""
# A headless browser hides no tab, and shows no notification.
HIDDEN_TAB = """window.notified = [];
Object.defineProperty(document, "hidden", { get: () => window.isHidden ?? false });
window.Notification = class {
    static permission = "default";
    static requestPermission = async () => (Notification.permission = "granted");
    constructor(title, { body }) { notified.push(`${title}: ${body}`); }
    close() {}
};"""
RUNNING = """(element) => element.shadowRoot.getAnimations()
    .filter(({ playState }) => playState === "running").length"""
# `scrollWidth` is rounded, and a part of a pixel is enough for an ellipsis.
CUT_SHORT = """(elements) => elements.filter((element) => {
    const { width } = element.getBoundingClientRect();
    element.style.minWidth = "max-content";
    return element.getBoundingClientRect().width > width;
}).map((element) => element.textContent)"""


@pytest.fixture(scope="module")
def server(kit_server):
    return kit_server


async def duel(http, settings):
    """A game for two, who is to move in it, and who waits."""
    players = await guest(http, "Ada"), await guest(http, "Bob")
    game = await seated(settings, *players)
    mover = to_move(game, *players)
    return game, mover, next(player for player in players if player is not mover)


async def test_a_roll_and_my_turn_sound_until_switched_off_and_a_hidden_tab_notifies(embed, http):
    game, mover, me = await duel(http, online(**ENDLESS, turn_seconds=300))
    page = await embed(game, me, script=LISTEN + HIDDEN_TAB)
    await button(page, "Notify me of my turn").click()
    await expect(button(page, "Notify me of my turn")).to_have_attribute("aria-pressed", "true")
    ok(await mover.act(game, "turn"))
    await expect(my_turn(page)).to_be_visible()
    assert {ROLL, TURN} <= set(await page.evaluate("pitches.splice(0)"))
    assert await page.evaluate("notified") == []

    await button(page, "Sound").click()
    await my_turn(page).click()
    await expect(page.locator(".feed [data-type=rolled]")).to_have_count(2)
    await page.evaluate("window.isHidden = true")
    ok(await mover.act(game, "turn"))
    await expect(my_turn(page)).to_be_visible()
    assert await page.evaluate("pitches") == []
    assert await page.evaluate("notified") == ["Your turn: Race to 500"]
    await page.reload()
    await expect(button(page, "Sound")).to_have_attribute("aria-pressed", "false")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
async def test_a_win_has_a_banner_a_fanfare_and_unless_unwanted_confetti(browse, http, motion):
    game, me, _ = await duel(http, online(1, turn_seconds=300))
    page = await browse(at(game), me, script=LISTEN, reduced_motion=motion)
    # Held still, the confetti cannot have landed by the time that it is counted.
    devtools = await page.context.new_cdp_session(page)
    await devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    await button(page, "Roll").click()
    await expect(page.locator(".win")).to_contain_text("You beat")
    running = await page.locator("dicehall-game").evaluate(RUNNING)
    assert (running > 20) if motion == "no-preference" else (running == 0)
    assert WIN in await page.evaluate("pitches")


async def test_both_can_ask_for_a_rematch_as_soon_as_a_race_for_two_is_won(browse, http):
    game, winner, loser = await duel(http, online(1, turn_seconds=300))
    winners, losers = await browse(at(game), winner), await browse(at(game), loser)
    ok(await winner.act(game, "turn"))
    await button(winners, "Rematch").click()
    await expect(button(losers, "Roll")).to_be_enabled()
    await expect(losers.locator(".win")).to_be_hidden()
    await button(losers, "Rematch").click()
    for page in (winners, losers):
        await expect(page).not_to_have_url(at(game))
    finished = await loser.fresh(game)
    assert finished["winner_seat"] == game["current_seat"]


async def test_the_loser_of_a_race_for_two_can_leave_and_keeps_nobody_waiting(browse, http):
    game, winner, loser = await duel(http, online(1, turn_seconds=300))
    ok(await winner.act(game, "turn"))
    page = await browse(at(game), loser)
    await link(page, "Back to the hall").click()
    await expect(page.get_by_text("Nothing in play")).to_be_visible()
    assert (await winner.fresh(game))["status"] == "finished"


async def test_only_what_can_be_done_now_is_shown(embed, http):
    game, mover, me = await duel(http, {"kind": "pig", "seating": "online", "turn_seconds": 300})
    page = await embed(game, me)
    controls = page.locator(".action-controls").get_by_role("button")
    game = await move(mover, game, {"type": "roll"})
    if to_move(game, mover, me) is mover:
        await expect(page.locator(".recent-moves")).to_contain_text("rolled")
        await expect(controls).to_have_count(0)
        await move(mover, game, {"type": "hold"})
    await expect(controls).to_have_text(["Roll"])


async def test_a_number_key_and_enter_make_the_picked_move_and_only_with_the_focus(embed, http):
    ada = await guest(http)
    page = await embed(await ada.create({"kind": "market", "players": 2}), ada)
    await expect(die(page, 1)).to_be_enabled()
    await page.keyboard.press("1")
    await expect(die(page, 1)).to_have_attribute("aria-pressed", "false")

    await button(page, "Go home").focus()
    await page.keyboard.press("2")
    assert (await sent(page, page.keyboard.press("Enter")))["dice"] == [2]


async def at_first_turn(http, ruleset, me):
    """A game in which I am to move. It is dealt again if lucky dice end it before that."""
    players = next((count for count in ruleset["player_counts"] if count > 1), 1)
    others = [await guest(http) for _ in range(players - 1)]
    table = {"players": players, "seating": "online", "turn_seconds": 300} if others else {}
    game = await seated({"kind": ruleset["kind"], **table}, me, *others)
    while (game := await fresh(me, game))["status"] == "active":
        if (mover := to_move(game, me, *others)) is me:
            return game
        await move(mover, game, (await fresh(mover, game))["actions"][0])
    return await at_first_turn(http, ruleset, me)


@pytest.mark.parametrize("screen", [TALL_PHONE, LAPTOP], ids=["phone", "laptop"])
async def test_the_dice_and_the_main_control_are_on_the_first_screen(browse, http, screen):
    page = await browse("/", ada := await guest(http), reduced_motion="reduce", **screen)
    for ruleset in ok(await ada.get("/v1/rulesets"))["items"]:
        if ruleset["kind"] in ("market", "gem_hunt"):
            continue
        game = await at_first_turn(http, ruleset, ada)
        if ruleset["has_secrets"] and game["actions"] == [{"type": "roll"}]:
            await move(ada, game, game["actions"][0])
        await page.goto(at(game))
        await expect(page.locator("dicehall-game h1")).to_contain_text(ruleset["name"])
        await expect(heading(page, "Fair dice")).to_be_attached()
        main = ".felt button.big:visible, .die-button, .space[data-role=start]"
        dice = ".dice-block:not(.small, .below *) .picture, .last-dice, .things .die"
        await expect(page.locator(main).first).to_be_visible()
        for shown in await page.locator(f"{main}, {dice}").all():
            await expect(shown, ruleset["name"]).to_be_in_viewport(ratio=0.99, timeout=5000)


async def test_a_long_title_and_seats_clocks_cut_no_short_word_on_a_phone(browse, http):
    settings = {"kind": "crown_and_anchor", "players": 2, "seating": "online", "turn_seconds": 300}
    game, me, _ = await duel(http, settings)
    page = await browse(at(game), me, **TALL_PHONE)
    await expect(page.locator(".standings").get_by_role("timer")).to_have_count(2)
    words = page.locator(".title > .badge, .standings bdi")
    await expect(words).to_have_count(3)
    assert await words.evaluate_all(CUT_SHORT) == []
