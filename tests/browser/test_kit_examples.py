"""The examples, and all else that a game can say, on the generic screen."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.kit_steps import die, fresh, move, sent
from tests.browser.moves import NO_SOCKET
from tests.browser.steps import PHONE, TALL_PHONE, at, button, heading, scrolls_sideways
from tests.rules.vectors import vector
from tests.support.client import guest, seated, to_move
from tests.support.tamperings import in_games, where

pytestmark = pytest.mark.anyio

ONLINE = {"seating": "online", "turn_seconds": 300}
SHORT_CLIMB = {"kind": "expedition", "players": 4, "rules": {"summit": 10}}


@pytest.fixture(scope="module")
def server(kit_server):
    return kit_server


def space(page, name):
    return page.get_by_role("button", name=f"{name}:")


async def test_crown_and_anchor_keeps_a_typed_stake_while_others_stake(browse, http):
    ada, bob, cy = [await guest(http, name) for name in ("Ada", "Bob", "Cy")]
    settings = {"kind": "crown_and_anchor", "players": 3, "rules": {"rounds": 2}, **ONLINE}
    game = await seated(settings, ada, bob, cy)
    page = await browse(at(game), ada, script=NO_SOCKET, **PHONE)
    chips, stake = page.get_by_role("spinbutton", name="Chips"), page.locator("button.big")
    clocks, small = page.locator(".standings").get_by_role("timer"), game["actions"][0]
    await expect(clocks).to_have_count(3)
    await expect(page).to_have_title(re.compile("^Your turn"))

    for typed in ("101", "2.5", ""):
        await chips.fill(typed)
        await expect(page.get_by_text("Give a whole number, 1 to 100")).to_be_visible()
        await expect(stake).to_be_disabled()
    await space(page, "Heart").tap()
    await chips.fill("")
    await page.keyboard.type("2")
    await move(bob, game, small)
    await expect(clocks).to_have_count(2)
    await page.keyboard.type("4")
    await button(page, "Chips: more").tap()

    async def let_cy_in_first(route):
        await move(cy, game, small)
        await route.continue_()

    await page.route("**/moves", let_cy_in_first, times=1)
    assert await sent(page, stake.tap()) == {"type": "stake", "symbol": "heart", "chips": 25}
    showing = (await fresh(ada, game))["view"]["showing"]
    for caption, words in zip(await page.locator(".shown small").all(), showing, strict=True):
        await expect(caption).to_have_attribute("data-words", words)

    await space(page, "Crown").tap()
    await sent(page, chips.press("Enter"))
    await expect(heading(page, "Waiting for 2 players")).to_be_visible()
    await expect(page).not_to_have_title(re.compile("^Your turn"))
    for player in (bob, cy):
        await move(player, game, small)
    verdict = "checked 2 rolls against the sealed seed, 1 with a seed of its own"
    await expect(page.locator(".verdict.good")).to_contain_text(verdict)
    assert not await scrolls_sideways(page)


async def test_backgammon_is_played_by_touch_and_by_keys_and_its_dice_verify(embed, http):
    players = [await guest(http), await guest(http)]
    game = await seated({"kind": "backgammon", "players": 2, **ONLINE}, *players)
    me, seat = to_move(game, *players), game["current_seat"]
    page = await embed(game, me, **TALL_PHONE)
    own, (low, high) = ("white", "black")[seat - 1], sorted(game["view"]["to_play"])
    await expect(space(page, "Point 8")).to_have_accessible_name(f"Point 8: 3 {own}, can be chosen")
    await expect(page.locator(".piece")).to_have_count(30)
    await expect(page.locator(".action-buttons button")).to_have_count(0)
    assert not await scrolls_sideways(page)

    await space(page, "Point 8").tap()
    await expect(page.get_by_role("button", name="move here")).to_have_count(2)
    made = await sent(page, space(page, f"Point {8 - high}").tap())
    assert made == {"type": "move", "start": 8, "pips": high}

    await space(page, "Point 8").press("Enter")
    await page.keyboard.press("Escape")
    await expect(page.get_by_role("button", name="move here")).to_have_count(0)
    await page.keyboard.press("Enter")
    # The bar is between points 7 and 6.
    for _ in range(low + (low > 1)):
        await page.keyboard.press("ArrowRight")
    assert await sent(page, page.keyboard.press("Enter")) == {**made, "pips": low}
    await sent(page, button(page, "Confirm").tap())

    game = await fresh(me, game)
    while game["current_seat"] != seat:
        game = await move(to_move(game, *players), game, game["actions"][0])
        await expect(page.get_by_role("group", name="Move")).to_have_count(0)
    await expect(page.locator(".action-controls").get_by_role("button")).to_have_text(["Roll"])
    await expect(button(page, "Roll")).to_be_in_viewport(ratio=1)
    assert await sent(page, button(page, "Roll").tap()) == {"type": "roll"}
    await move(me, game, {"type": "resign"})
    await expect(page.get_by_text("Rolls verified")).to_be_visible()


async def test_expedition_offers_a_call_out_of_turn_and_a_team_wins(browse, http):
    players = [await guest(http, name) for name in ("Ada", "Bob", "Cy", "Di")]
    game = await seated({**SHORT_CLIMB, **ONLINE, "rules": {"summit": 300}}, *players)
    while not game["view"]["slipped"]:
        action = {"type": "climb" if game["view"]["bag"] else "camp"}
        game = await move(to_move(game, *players), game, action)
    place = game["order"].index(game["current_seat"])
    climber, rival, partner = (players[game["order"][(place + n) % 4] - 1] for n in range(3))
    page = await browse(at(game), partner)
    await expect(page.get_by_role("img", name=re.compile(r"d(8|12) \d: a slip"))).to_be_visible()
    await expect(page.get_by_text("You may do this out of turn.")).to_be_visible()
    assert await sent(page, button(page, "Belay your partner").click()) == {"type": "belay"}
    await expect(button(page, "Belay your partner")).to_have_count(0)

    await move(climber, game, {"type": "camp"})
    game = await move(rival, game, {"type": "climb"})
    if to_move(game, *players) is rival:
        await move(rival, game, {"type": "camp"})
    assert await sent(page, button(page, "Climb").click()) == {"type": "climb"}
    await move(rival, game, {"type": "resign"})
    await expect(heading(page, "Your team wins!")).to_be_visible()
    await expect(page.locator(".standings .rank")).to_have_text(["Won", "Won", "Lost", "Lost"])
    await expect(page.locator(".verdict.good")).to_contain_text("2 with a seed of its own")


def other_draw(faces):
    return [faces[0] % 2 + 1, *faces[1:]]


TAMPERINGS = {
    "a draw": (where("faces", other_draw, action="climb"), "do not follow from the seeds"),
    "a draw cut short": (where("faces", lambda f: f[:1], action="climb"), "do not follow"),
    "a step's dice": (where("faces", other_draw, by="rules"), "do not follow from the seeds"),
    "a step's seed": (where("client_seed", lambda _: "chosen", by="rules"), "lacks the seed"),
    "the winners": (in_games(where("winner_seats", lambda s: s[:1])), "not that of the record"),
}


async def test_an_altered_draw_step_or_team_fails_the_dice_check(browse, http, line):
    ada = await guest(http)
    game = await ada.create(SHORT_CLIMB)
    while game["status"] == "active":
        game = await move(ada, game, game["actions"][0])
    page = await browse(at(game), ada, via=line)
    await expect(page.locator(".verdict")).to_contain_text("The record is consistent")
    for alter, complaint in TAMPERINGS.values():
        # Away from the table, which would write its failed check down again.
        await page.goto(f"{line.url}/healthz")
        await page.evaluate(
            "(key) => localStorage.removeItem(key)", f"dicehall.ledger.{game['id']}"
        )
        line.tamper(alter)
        await page.goto(line.url + at(game))
        await expect(page.locator(".verdict.bad")).to_contain_text(complaint)


async def test_the_page_agrees_with_the_vectors(browse):
    page, known = await browse(), vector("fair-dice")
    alike = [{**roll, "sides": [roll["sides"]] * roll["count"]} for roll in known["rolls"]]
    rolls = [*alike, *known["mixed"], *known["draws"], *known["steps"]]
    found = await page.evaluate(
        """async ([known, rolls]) => {
            const check = await import("/static/web/client/verify/dice.js");
            const faces = (roll) => check.facesFrom(known, roll.move, roll.client_seed, roll.sides);
            const seedOf = (_, index, all) => all[check.seederOf(all, index)]?.client_seed ?? "";
            return [
                await check.commitmentOf(known),
                await Promise.all(rolls.map(faces)),
                await Promise.all(known.orders.map((each) => check.orderFrom(known, each.players))),
                known.steps.map(seedOf),
            ];
        }""",
        [known, rolls],
    )
    assert found == [
        known["commitment"],
        [roll["faces"] for roll in rolls],
        [case["order"] for case in known["orders"]],
        [step["client_seed"] for step in known["steps"]],
    ]


async def test_colours_are_named_and_picks_outlast_another_seats_move(browse, http):
    ada, bob = await guest(http), await guest(http)
    game = await seated({"kind": "market", "players": 2, **ONLINE}, ada, bob)
    page = await browse(at(game), ada)
    await expect(die(page, 1)).to_have_accessible_name("Die 1: red brain")
    await expect(page.locator(".pickable small").nth(1)).to_have_attribute(
        "data-words", "orange d4"
    )
    await die(page, 2).click()
    await button(page, "Mark: 4, blue").focus()

    await move(bob, game, {"type": "mark", "box": 3})
    await expect(page.get_by_role("cell", name=re.compile("3 ?, green, crossed"))).to_be_visible()
    await expect(die(page, 2)).to_have_attribute("aria-pressed", "true")
    assert await sent(page, page.keyboard.press("Enter")) == {"type": "mark", "box": 4}
    assert await sent(page, space(page, "Stall 1").click()) == {"type": "place", "stall": 1}
    await expect(space(page, "Stall 1")).to_have_accessible_name(
        "Stall 1: orange, 1 purple, last moved to"
    )

    await expect(page.locator(".action-buttons .gold")).to_have_text("Go home")
    await expect(button(page, "Give up")).to_have_accessible_description("Risky")
    assert await sent(page, button(page, "Give up").click()) == {"type": "close", "mood": "sad"}
    await expect(heading(page, "Nobody wins")).to_be_visible()


async def test_a_move_that_is_overtaken_says_so(browse, http):
    ada = await guest(http)
    game = await ada.create({"kind": "market", "players": 2})
    page = await browse(at(game), ada, script=NO_SOCKET)

    async def move_in_another_tab(route):
        await move(ada, game, {"type": "mark", "box": 0})
        await route.continue_()

    await page.route("**/moves", move_in_another_tab)
    await button(page, "Go home").click()
    await expect(page.get_by_role("alert").filter(has_text="yours was not made")).to_be_visible()


async def test_the_form_offers_only_tables_that_fit(browse, http):
    page = await browse("/#/new/market", await guest(http))
    await expect(page.get_by_label("Players").locator("option")).to_have_text(["2", "4"])
    await page.goto("/#/new/expedition")
    await expect(page.get_by_label("Players").locator("option")).to_have_text(["4"])
    await expect(page.get_by_label("Where")).to_contain_text("This device")
    await page.goto("/#/new/liars_dice")
    await expect(page.get_by_label("Where")).not_to_contain_text("This device")
    await page.get_by_label("Players").fill("3")
    await page.locator("[name=bots]").fill("2")
    await button(page, "Start the game").click()
    await expect(page.locator(".standings li")).to_have_count(3)
