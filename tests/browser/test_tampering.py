"""Whatever a proxy changes in a game, the page does not call it verified."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.steps import at, button, finish_three_dice, link, roll_die
from tests.support.client import THREE_DICE, guest, ok, race
from tests.support.tamperings import (
    AGAINST_A_BOT,
    LIARS_DICE,
    PIG,
    TAMPERINGS,
    in_events,
    in_games,
    other_faces,
    other_seats_scores,
    where,
)

pytestmark = pytest.mark.anyio


async def play_out(player, game):
    while (game := await player.fresh(game))["status"] == "active":
        if game["seats"][game["current_seat"] - 1]["bot"]:
            await player.look(game, "/events", after=game["last_event"], wait=5)
        else:
            ok(await player.act(game, "moves", action=game["actions"][-1], client_seed="mine"))


async def verdict_on(browse, http, line, settings, alter):
    ada = await guest(http)
    game = await ada.create(settings)
    line.tamper(alter)
    page = await browse(at(game), ada, via=line)
    await expect(page.get_by_text("sealed its seed")).to_be_visible()
    if settings is THREE_DICE:
        await finish_three_dice(page)
    else:
        await play_out(ada, game)
    return page.locator(".verdict")


@pytest.mark.parametrize(("settings", "alter", "complaint"), TAMPERINGS.values(), ids=TAMPERINGS)
async def test_the_check_fails(browse, http, line, settings, alter, complaint):
    verdict = await verdict_on(browse, http, line, settings, alter)
    await expect(verdict).to_contain_text("Check failed")
    await expect(verdict).to_contain_text(complaint)


@pytest.mark.parametrize("settings", [AGAINST_A_BOT, PIG, LIARS_DICE], ids=lambda s: s["kind"])
async def test_an_honest_game_is_verified_with_what_was_not_checked(browse, http, line, settings):
    verdict = await verdict_on(browse, http, line, settings, lambda _: None)
    drawn = settings is not AGAINST_A_BOT
    await expect(verdict).to_contain_text("Rolls verified" if drawn else "Dice verified")
    assert ("leaves out the faces on the board" in await verdict.inner_text()) is drawn
    await expect(verdict.page.get_by_text("The rolls that were checked")).to_have_count(int(drawn))
    await expect(verdict.page.locator(".fairness")).to_contain_text("Not checked: that the moves")


async def test_a_wrong_face_is_remembered_across_reloads(browse, http, line):
    ada = await guest(http)
    game = await ada.create(THREE_DICE)
    line.tamper(in_games(where("dice", other_faces)))
    page = await browse(at(game), ada, via=line)
    await roll_die(page, 1)
    line.tamper(lambda _: None)
    await page.reload()
    await finish_three_dice(page)
    face = (await ada.fresh(game))["dice"][0]
    difference = f"dice {face % 6 + 1}, ?, ? here, {face}, ?, ? in the record"
    await expect(page.locator(".verdict.bad")).to_contain_text(difference)

    # In a game that this browser first saw when it was over, and though no record comes again.
    game = await ada.create(race(1))
    await play_out(ada, game)
    line.tamper(in_events(where("faces", other_faces)))
    await page.goto(line.url + at(game))
    await expect(page.locator(".verdict.bad")).to_contain_text("Move 1 is not the one")
    line.tamper(lambda _: None)
    for refusals in (0, 2):
        line.refuse("/record$", 500, "internal_error", times=refusals)
        async with page.expect_response("**/record"):
            await page.reload()
        if not refusals:
            await expect(link(page, "Download the record")).to_be_visible()
        await expect(page.locator(".verdict.bad")).to_contain_text("Move 1 is not the one")


async def test_no_altered_sentence_of_a_race_is_shown(browse, http, line):
    # Each roll of this die is a bonus or a penalty.
    settings = race(12, rules={"target": 12, "sides": 2, "penalty_streak": 1})
    alter = where("message", lambda _: "Someone rolled 66.")
    verdict = await verdict_on(browse, http, line, settings, alter)
    page = verdict.page
    await expect(verdict).to_contain_text("Dice verified")
    await expect(page.locator(".feed [data-type=rolled]").first).to_contain_text("total of")
    await expect(page.locator(".feed [data-type=completed]").first).to_contain_text("rank 1")
    await expect(page.locator(".feed [data-type=game_over]")).to_contain_text("wins")
    await expect(page.locator("body")).not_to_contain_text("rolled 66")

    await link(page, "Review").click()
    await expect(page.locator(".review .verdict")).to_contain_text("Dice verified")
    await expect(page.locator(".told")).to_contain_text("finished with rank 2")
    await expect(page.locator("body")).not_to_contain_text("rolled 66")


async def test_the_page_words_the_end_of_a_kit_game(browse, http, line):
    alter = where("message", lambda _: "The proxy wins.", type="game_over")
    verdict = await verdict_on(browse, http, line, PIG, alter)
    await expect(verdict).to_contain_text("Rolls verified")
    await expect(verdict.page.locator(".feed [data-type=game_over]")).to_contain_text("Player-")


async def test_an_altered_outcome_is_not_shown(browse, http, line):
    alter = where("outcome", lambda _: "resigned")
    verdict = await verdict_on(browse, http, line, THREE_DICE, alter)
    await expect(verdict).to_contain_text("Dice verified")
    await expect(verdict.page.locator(".solo")).to_contain_text(re.compile("The dice|No way of"))
    await expect(verdict.page.locator("body")).not_to_contain_text("resigned")


HONEST_RACES = {
    "exact": {"finish": "exact", "target": 7},
    "few rolls": {"max_rolls": 2, "target": 9},
    "too few rolls": {"max_rolls": 1},
    "first finish": {"end": "first_finish", "dice": 2, "sides": 2},
}


@pytest.mark.parametrize("rules", HONEST_RACES.values(), ids=HONEST_RACES)
async def test_the_review_of_an_honest_race_finds_no_fault(browse, http, rules):
    ada = await guest(http)
    game = await ada.create(race(players=3, rules={"target": 20, **rules}))
    await play_out(ada, game)
    page = await browse(f"/#/review/{game['id']}", ada)
    await expect(page.locator(".verdict")).to_contain_text("The record is consistent")


REVIEWS = {
    "a total": (in_events(where("score", lambda score: score + 1, move=1)), "after move 1"),
    "a position": (
        in_games(where("seats", other_seats_scores, move=1)),
        "The scores shown after move 1",
    ),
}


@pytest.mark.parametrize(("alter", "complaint"), REVIEWS.values(), ids=REVIEWS)
async def test_the_check_fails_in_a_review(browse, http, line, alter, complaint):
    ada = await guest(http)
    game = await ada.create(race(20))
    await play_out(ada, game)
    line.tamper(alter)
    page = await browse(f"/#/review/{game['id']}", ada, via=line)
    await expect(page.locator(".verdict.bad")).to_contain_text("Check failed")
    await expect(page.locator(".verdict.bad")).to_contain_text(complaint)


async def test_a_record_that_fails_is_asked_for_again(browse, http, line):
    ada = await guest(http)
    game = await ada.create(THREE_DICE)
    line.refuse("/record$", 500, "internal_error", times=3)
    page = await browse(at(game), ada, via=line)
    await roll_die(page, 1)
    ok(await ada.act(game, "resign"))
    await button(page, "Check again").click()
    await expect(page.get_by_text("Dice verified")).to_be_visible()
    assert line.count("/record$") == 4
