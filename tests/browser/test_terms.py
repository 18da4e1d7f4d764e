"""The page says what a game counts for, and why no rating moved."""

import asyncio
from datetime import UTC, datetime, timedelta

import pytest
from playwright.async_api import expect

from tests.browser.steps import PHONE, at, button, each_moves, heading, scrolls_sideways
from tests.support.client import THREE_DICE, connect, guest, ok, seated
from tests.support.clubs import App, announce

pytestmark = pytest.mark.anyio

PIG = {"kind": "pig", "players": 2, "seating": "online"}


async def lose(loser, winner):
    game = await seated(PIG, loser, winner)
    await each_moves(game, loser, winner)
    ok(await loser.act(game, "resign"))


async def test_a_fourth_game_in_a_day_is_said_not_to_be_rated(browse, http):
    ada, bob = await guest(http), await guest(http)
    for _ in range(3):
        await lose(ada, bob)
    game = await ada.create(PIG)
    page = await browse(at(game), ada, **PHONE)
    await expect(page.locator(".terms")).to_contain_text("It is ranked, and counts for the site")
    await expect(page.locator(".terms")).to_contain_text("rated is settled as it starts")

    ok(await bob.post(f"/v1/invites/{game['invite_code']}/join"))
    await expect(page.get_by_text("Ranked, not rated")).to_be_visible()
    await expect(page.locator("main .notice")).to_contain_text("rated games together for today")
    assert not await scrolls_sideways(page)


async def test_a_clubs_game_says_that_it_is_private_and_who_opened_it(browse, http):
    app = await App.of(await guest(http))
    ada = await app.member("ada", scope=None)
    await app.member("bob")
    game = ok(await app.open("ada", "bob"), 201)
    ada.tokens["refresh_token"] = None
    terms = (await browse(at(game), ada)).locator(".terms")
    await expect(terms).to_contain_text("Its result stays in the club.")
    await expect(terms).to_contain_text("app opened it.")


async def test_a_win_with_no_contest_says_why_the_rating_stayed(browse, http):
    ada, bob = await guest(http, "Ada"), await guest(http, "Bob")
    game = await seated(PIG, ada, bob)
    winner, loser = await browse(at(game), ada, **PHONE), await browse(at(game), bob)
    await expect(winner.locator(".terms")).to_contain_text("It is rated.")
    ok(await bob.act(game, "resign"))
    why = "rating did not move, as a win counts only if both sides made a move"
    await expect(winner.locator("main .notice")).to_contain_text(f"Your {why}")
    await expect(loser.locator(".terms")).to_contain_text(why)
    await expect(loser.locator("main .notice")).to_be_hidden()


async def test_a_veteran_is_told_that_a_newcomer_cannot_move_their_rating(browse, http):
    ada, bob = await guest(http), await guest(http)
    for _ in range(10):
        await lose(ada, await guest(http))
    game = await seated(PIG, ada, bob)
    ok(await ada.act(game, "resign"))
    notice = (await browse(at(game), ada)).locator("main .notice")
    await expect(notice).to_contain_text("your opponents have fewer than 10 rated games")


@pytest.mark.parametrize(
    ("reason", "words"),
    [("never_came", "as you never came"), ("abandoned", "as the game was abandoned")],
)
async def test_a_withheld_win_is_not_called_a_win(browse, http, line, reason, words):
    """The proxy plays the server's part, as a real absence takes minutes."""

    def withhold(fields):
        if "win_withheld" in fields:
            fields["win_withheld"] = True
            fields["seats"][0]["unrated_reason"] = reason

    ada, bob = await guest(http), await guest(http)
    game = await seated(PIG, ada, bob)
    ok(await bob.act(game, "resign"))
    line.tamper(withhold)
    page = await browse(at(game), ada, via=line)
    await expect(page.locator("main .notice")).to_contain_text(words)
    await expect(heading(page, "No win is credited")).to_be_visible()
    await page.goto(f"{line.url}/#/profile")
    await expect(page.locator(".games .badge")).to_have_text("No win")


async def test_an_organiser_is_warned_that_an_early_start_is_not_rated(browse, http):
    ada, bob = await guest(http), await guest(http)
    tomorrow = (datetime.now(UTC) + timedelta(days=1)).isoformat()
    cup = await announce(ada, ada, bob, game={"kind": "pig"}, starts_at=tomorrow)
    page = await browse(f"/#/tournament/{cup['id']}", ada)
    await button(page, "Start the tournament").click()
    await expect(page.get_by_role("dialog")).to_contain_text("its games will not be rated")
    await button(page, "Start").press("Enter")
    await expect(page.locator("main .notice")).to_contain_text("before the announced time")


async def test_a_game_that_an_outage_interrupted_says_so(browse, serve):
    server = serve(interruption_seconds="1")
    async with connect(server) as http:
        ada = await guest(http)
        game = await ada.create(THREE_DICE)
    server.stop()
    await asyncio.sleep(2)
    server.start()
    page = await browse(at(game), ada, via=server)
    await expect(page.locator("main .notice")).to_contain_text("The site was down for a while")
    await expect(page.get_by_text("Unranked", exact=True)).to_be_visible()
