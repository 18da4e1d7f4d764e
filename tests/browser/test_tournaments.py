import asyncio
from datetime import UTC, datetime, timedelta

import pytest
from playwright.async_api import expect

from tests.browser.dialogs import agree
from tests.browser.moves import move_made_by
from tests.browser.steps import button, heading, link, scrolls_sideways, unique
from tests.support.client import guest, ok, play_out
from tests.support.clubs import after_game, at_tournament, found, in_play, matches, started

pytestmark = pytest.mark.anyio

SLOW_RACE = {"kind": "race", "rules": {"target": 2}, "turn_seconds": 3600}


def page_of(tournament):
    return f"/#/tournament/{tournament['id']}"


async def roll_until_out(page):
    """Follows no link, so only the page itself can bring the next game. True for the winner."""
    won = heading(page, "You won the tournament!")
    over = won.or_(page.get_by_text("You went out in"))
    roll = button(page, "Roll").and_(page.locator("[aria-disabled=false]"))
    while True:
        await expect(over.or_(roll)).to_be_visible()
        if await over.count():
            return bool(await won.count())
        await move_made_by(page, roll.press("Enter"))


async def test_five_browsers_play_a_clubs_tournament_from_its_screens(browse, http):
    players = [await guest(http, name) for name in ("Ada", "Bob", "Cy", "Di", "<b>Ed</b>")]
    club = await found(*players)

    def arrive(player):
        # Five pages are painted without a graphics card.
        return browse(f"/#/club/{club['id']}", player, reduced_motion="reduce")

    organiser = await arrive(players[0])
    await link(organiser, "New tournament").click()
    await organiser.get_by_label("Name").fill("Winter cup")
    await organiser.get_by_role("combobox", name="Game").select_option("Pig")
    await organiser.get_by_label("Target").fill("2")
    await organiser.get_by_label("Seconds a move").fill("600")
    await button(organiser, "Announce it").click()
    await expect(heading(organiser, "You are entered")).to_be_visible()
    address = organiser.url
    others = [await arrive(player) for player in players[1:]]
    for page in others:
        await page.get_by_role("link", name="Winter cup").click()
        await button(page, "Enter").click()
        await expect(button(page, "Withdraw")).to_be_focused()
    await expect(heading(organiser, "5 entrants")).to_be_visible()
    await button(organiser, "Start the tournament").click()
    await agree(organiser, "Start")

    victories = await asyncio.gather(*map(roll_until_out, [organiser, *others]))

    tournament = ok(await players[0].get(at_tournament({"id": address.rpartition("/")[2]})))
    assert victories == [player.id == tournament["winner_id"] for player in players]
    for match in filter(lambda match: match["game_id"], matches(tournament)):
        events = await players[0].events({"id": match["game_id"]})
        assert {event["by"] for event in events if event.get("move")} == {"player"}
    await organiser.goto(address)
    await expect(organiser.get_by_role("heading", name="won the tournament")).to_be_visible()
    await expect(organiser.get_by_text("Draw verified")).to_be_visible()
    await expect(organiser.get_by_text("Bye", exact=True)).to_have_count(3)
    await expect(organiser.locator("a.match")).to_have_count(4)
    await expect(organiser.locator("main b")).to_have_count(0)


async def test_a_bracket_of_64_fits_a_phone_and_follows_the_play(browse, http):
    players = [await guest(http, f"A rather long name, number {n}") for n in range(64)]
    tournament = await started(players[0], *players, game=SLOW_RACE)
    match = in_play(tournament)[-1]
    me = next(player for player in players if player.id in match["user_ids"])
    page = await browse(page_of(tournament), me, viewport={"width": 320, "height": 568})
    await page.wait_for_url(f"**/game/{match['game_id']}")
    await link(page, "See the bracket").click()

    await expect(link(page, "Go to your game")).to_be_visible()
    await expect(page.get_by_role("list", name="Round 1").get_by_role("link")).to_have_count(32)
    assert not await scrolls_sideways(page)
    await button(page, "Find me").click()
    await expect(page.locator(".match[aria-current]")).to_be_in_viewport()
    await button(page, "Round: next").click()
    await expect(page.get_by_role("list", name="Round 1")).to_be_hidden()
    second_round = page.get_by_role("list", name="Round 2")
    await expect(second_round.get_by_text("To be decided")).to_have_count(32)
    await play_out(await me.fresh({"id": in_play(tournament)[0]["game_id"]}), *players)
    await expect(second_round.get_by_text("To be decided")).to_have_count(31)


async def test_ties_and_forfeits_are_explained(browse, http):
    organiser, *players = [await guest(http) for _ in range(5)]
    tournament = await started(organiser, *players, game=SLOW_RACE)
    by_id = {player.id: player for player in players}
    (_, second), (third, fourth) = (
        map(by_id.get, match["user_ids"]) for match in tournament["rounds"][0]
    )
    ok(await fourth.request("DELETE", "/v1/me"), 204)
    await after_game(organiser, tournament, tournament["rounds"][0][1]["game_id"])
    ok(await third.request("DELETE", "/v1/me"), 204)
    page = await browse(page_of(tournament), organiser)
    deserted, final = (page.locator(".match").nth(n) for n in (1, 2))
    await expect(deserted.locator(".name")).to_have_text(
        ["Deleted player", "Deleted playerwithdrawn"]
    )
    await expect(final).to_have_text("To be decidedDeleted playerwithdrawn")

    game = {"id": in_play(tournament)[0]["game_id"]}
    ok(await second.act(game, "resign"))
    tournament = await after_game(organiser, tournament, game["id"])
    await expect(final.locator("small")).to_have_text("Forfeit")
    # As if they had tied three times, which no dice can be relied on to do.
    tournament["rounds"][0][0]["ties"] = 3
    loser = await browse("/", second)
    await loser.route(
        f"**{at_tournament(tournament)}", lambda route: route.fulfill(json=tournament)
    )
    await loser.goto(page_of(tournament))
    await expect(loser.get_by_role("status").filter(has_text="You went out")).to_contain_text(
        "A third tie goes to the earlier in the draw."
    )
    await expect(loser.locator(".match small").first).to_have_text("3 ties")


async def test_a_place_that_nobody_will_reach_is_a_bye(browse, http):
    players = [await guest(http) for _ in range(4)]
    tournament = await started(players[0], *players, game=SLOW_RACE)
    # As if both had forfeited at one moment, which two requests cannot bring about.
    tournament["rounds"][0][0]["decided"] = True
    page = await browse("/", await guest(http))
    await page.route(f"**{at_tournament(tournament)}", lambda route: route.fulfill(json=tournament))
    await page.goto(page_of(tournament))
    await expect(page.locator(".vacant")).to_have_text(["Bye", "To be decided"])

    for match in matches(tournament):
        match["decided"] = True
    tournament |= {"status": "cancelled", "cancel_reason": "all_forfeited"}
    await page.reload()
    await expect(page.locator(".vacant")).to_have_text(["Nobody", "Nobody"])
    await expect(page.get_by_text("All who were left in it forfeited.")).to_be_visible()


async def test_a_draw_that_does_not_follow_from_the_seed_is_called_wrong(browse, http):
    players = [await guest(http) for _ in range(3)]
    tournament = await started(players[0], *players, game=SLOW_RACE)
    tournament["rounds"][0][1]["user_ids"].reverse()
    page = await browse("/", await guest(http))
    await page.route(f"**{at_tournament(tournament)}", lambda route: route.fulfill(json=tournament))
    await page.goto(page_of(tournament))
    await expect(page.get_by_text("The first round does not follow from the seed.")).to_be_visible()


async def test_a_public_tournament_is_scheduled_in_local_time_and_called_off(browse, http):
    ada, name = await guest(http), unique("Open ")
    page = await browse("/", ada, timezone_id="Asia/Tokyo")
    await link(page, "Tournaments").click()
    await link(page, "New tournament").click()
    await page.get_by_label("Name").fill(name)
    await page.get_by_label("I play too").uncheck()
    await page.get_by_label("Starts at").fill("2020-01-01T09:00")
    await button(page, "Announce it").click()
    await expect(page.get_by_text("Choose a time that is still to come.")).to_be_visible()
    day = (datetime.now(UTC) + timedelta(days=2)).date()
    await page.get_by_label("Starts at").fill(f"{day}T18:30")
    await button(page, "Announce it").click()
    await expect(heading(page, "0 entrants")).to_be_visible()
    tournament = ok(await ada.get(at_tournament({"id": page.url.rpartition("/")[2]})))
    assert tournament["starts_at"] == f"{day}T09:30:00Z"

    bob = await browse("/#/tournaments", await guest(http))
    await bob.get_by_role("link", name=name).click()
    await button(bob, "Enter").click()
    await expect(heading(page, "1 entrant")).to_be_visible()
    await expect(button(bob, "Call it off")).to_have_count(0)
    await button(bob, "Withdraw").click()
    await expect(heading(bob, "0 entrants")).to_be_visible()
    await button(page, "Call it off").click()
    await agree(page, "Call it off")
    await expect(heading(bob, "The tournament was cancelled")).to_be_visible()
    await expect(bob.get_by_text("Its organiser called it off.")).to_be_visible()
